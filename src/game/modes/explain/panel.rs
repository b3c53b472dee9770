//! The Explain screen.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Layout, Margin, Panel, ScrollArea, Ui};
use puzzle::maze::Maze;
use puzzle::search::teach::Answer;

use super::clicker::{Clicker, Moves};
use super::lesson::{Lesson, LessonCard};
use super::quiz::{self, Quiz, QuizAction, Reply};
use super::shrinking::Shrinking;
use super::stage::Stage;
use super::table::{NARROWEST_TABLE, Table};
use super::toggling::ToggleCell;
use super::toolbar::Toolbar;
use crate::game::base::Presenting;
use crate::game::board::{WindowBoard, has_room_for_letters};
use crate::game::document::{Document, Solution};
use crate::game::searches::{SearchCards, Searches, Side, Titles};
use crate::game::ui::{CellClick, Controls, Flag, Landmarks, Panes, rules, timeline, widgets};

const NEXT_BUTTON_WIDTH: f32 = 214.0;
const PROBLEM_COLUMN_WIDTH: f32 = 366.0;
const NARROWEST_BOARD_BY_THE_TABLE: f32 = 200.0;

/// A shorter screen leaves out the line that explains the marks.
const ROOM_FOR_THE_HINT: f32 = 560.0;

pub(super) fn draw(
    InMut(ui): InMut<Ui>,
    document: Res<Document>,
    solution: Res<Solution>,
    searches: Res<Searches>,
    stage: Res<Stage>,
    table: Res<Table>,
    lesson: Res<Lesson>,
    quiz: Option<Res<Quiz>>,
    shrinking: Option<Res<Shrinking>>,
    presenting: Res<Presenting>,
    moves: Moves,
    mut panes: Panes,
    mut controls: Controls,
) {
    let maze = document.maze();
    let has_timeline = *stage == Stage::Searches && quiz.is_none();
    bottom_bar(ui, has_timeline.then_some(&searches), &moves, &mut controls);

    let card = LessonCard::new(&lesson, *stage, &searches, maze, solution.verdict());
    let has_side_column = match *stage {
        Stage::Searches => searches.comparison.right.is_none(),
        Stage::Problem { .. } => true,
        Stage::Table { .. } => false,
    };
    if let Some(card) = &card {
        if !has_side_column {
            inset(Panel::bottom("lesson"), 4, 8).show(ui, |ui| card.draw(ui, &mut controls));
        }
    } else if quiz.is_none() {
        let toolbar = Toolbar {
            searches: &searches,
            stage: *stage,
            is_shrinking: shrinking.is_some(),
            is_presenting: **presenting,
        };
        let has_hint = ui.available_height() >= ROOM_FOR_THE_HINT;
        inset(Panel::bottom("toolbar"), 4, 10).show(ui, |ui| {
            if has_hint {
                toolbar.draw_hint(ui);
            }
            toolbar.draw(ui, &mut controls);
        });
    }

    let has_letters = has_room_for_letters(&panes.view(WindowBoard::Main));
    let round = quiz.as_ref().and_then(|quiz| quiz.round.as_ref());
    let side_card = |ui: &mut Ui, controls: &mut Controls| {
        if let Some(round) = round {
            quiz::draw_card(ui, round, has_letters, controls);
        }
        let is_asking = round.is_some_and(|round| round.turn().is_some());
        if !is_asking && let Some(card) = &card {
            card.draw(ui, controls);
        }
    };
    let click = match *stage {
        Stage::Searches => {
            let cards = SearchCards {
                searches: &searches,
                maze,
                par: solution.par(),
                titles: if quiz.is_some() {
                    Titles::Names
                } else {
                    Titles::Pickers
                },
            };
            cards.draw(ui, &mut panes, &mut controls, side_card)
        }
        Stage::Problem { .. } => problem(ui, maze, &mut panes, &mut controls, side_card),
        Stage::Table { shows_answer } => {
            let draw_table =
                |ui: &mut Ui| table.draw(ui, searches.comparison.origin(Side::Left), shows_answer);
            table_and_board(ui, &mut panes, &mut controls, draw_table)
        }
    };
    match click {
        Some(click) if quiz.is_some() => {
            controls.send(QuizAction::Reply(Reply::Given(Answer::Cell(click.at))))
        }
        Some(click) => controls.send(ToggleCell(click)),
        None => {}
    }
}

/// The clicker's two buttons, the timeline of `searches`, or the one between the others.
fn bottom_bar(ui: &mut Ui, searches: Option<&Searches>, moves: &Moves, controls: &mut Controls) {
    let has_clicker = moves.is_clicker_in_use();
    if !has_clicker && searches.is_none() {
        return;
    }
    widgets::bottom_bar(ui, |ui| {
        if has_clicker {
            ui.spacing_mut().interact_size.y = 36.0;
            controls.button_if(ui, moves.back().is_some(), "Back", Clicker::Back);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if has_clicker {
                let label = moves.next().map_or("Step", |next| next.label);
                controls.primary(ui, label, Clicker::Next, NEXT_BUTTON_WIDTH);
            }
            if let Some(searches) = searches {
                let landmarks = Landmarks {
                    fights: &[],
                    flag: mistake_flag(searches, has_clicker),
                };
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    timeline(ui, &searches.playback, &landmarks, controls)
                });
            }
        });
    });
}

/// Before a class, it would give away that a mistake is coming.
fn mistake_flag(searches: &Searches, is_before_a_class: bool) -> Option<Flag<'static>> {
    let step = searches.wrong_step().or_else(|| searches.mistake()?.step)?;
    let is_shown = !is_before_a_class || searches.steps_done() >= step;
    is_shown.then_some(Flag {
        time: step as u32,
        name: "the mistake",
    })
}

fn problem(
    ui: &mut Ui,
    maze: &Maze,
    panes: &mut Panes,
    controls: &mut Controls,
    card: impl FnOnce(&mut Ui, &mut Controls),
) -> Option<CellClick> {
    let column = Panel::right("problem").exact_size(PROBLEM_COLUMN_WIDTH);
    inset(column, 14, 8).show(ui, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            rules::list(ui, maze);
            ui.add_space(6.0);
            card(ui, controls);
        });
    });
    panes.show_clickable(ui, WindowBoard::Main, controls)
}

fn table_and_board(
    ui: &mut Ui,
    panes: &mut Panes,
    controls: &mut Controls,
    draw_table: impl FnOnce(&mut Ui),
) -> Option<CellClick> {
    let room = ui.available_width();
    let wanted = (room * 0.64).max(NARROWEST_TABLE + 32.0);
    let width = if room - wanted >= NARROWEST_BOARD_BY_THE_TABLE {
        wanted
    } else {
        room
    };
    inset(Panel::right("table").exact_size(width), 6, 0).show(ui, draw_table);
    panes.show_clickable(ui, WindowBoard::Main, controls)
}

fn inset(panel: Panel, top: i8, bottom: i8) -> Panel {
    widgets::bare(
        panel,
        Margin {
            left: 16,
            right: 16,
            top,
            bottom,
        },
    )
}
