//! The Explain screen.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Layout, Margin, Panel, ScrollArea, Ui};
use language::tr;
use puzzle::maze::Maze;

use super::clicker::Clicker;
use super::phone;
use super::screen::Screen;
use super::stage::Stage;
use super::table::{FULL_TABLE_WIDTH, SHORT_TABLE_WIDTH};
use crate::game::board::{WindowBoard, has_room_for_letters};
use crate::game::ui::phone::is_phone;
use crate::game::ui::{CellClick, Controls, Panes, bottom_bar, rules, widgets};

const NEXT_BUTTON_WIDTH: f32 = 214.0;
const PROBLEM_COLUMN_WIDTH: f32 = 366.0;
const NARROWEST_BOARD_BY_THE_TABLE: f32 = 200.0;

/// A shorter screen leaves out the line that explains the marks.
const ROOM_FOR_THE_HINT: f32 = 560.0;

pub(super) fn draw(InMut(ui): InMut<Ui>, screen: Screen, mut panes: Panes, mut controls: Controls) {
    let click = if is_phone(ui) {
        phone::draw(ui, &screen, &mut panes, &mut controls)
    } else {
        draw_on_a_desktop(ui, &screen, &mut panes, &mut controls)
    };
    if let Some(click) = click {
        screen.take_click(click, &mut controls);
    }
}

fn draw_on_a_desktop(
    ui: &mut Ui,
    screen: &Screen,
    panes: &mut Panes,
    controls: &mut Controls,
) -> Option<CellClick> {
    clicker_and_timeline(ui, screen, controls);
    let has_side_column = match *screen.stage {
        Stage::Searches => screen.searches.comparison.right.is_none(),
        Stage::Problem { .. } => true,
        Stage::Table { .. } => false,
    };
    if let Some(card) = screen.lesson_card().filter(|_| !has_side_column) {
        inset(Panel::bottom("lesson"), 4, 8).show(ui, |ui| card.draw(ui, controls));
    }
    if let Some(toolbar) = screen.toolbar() {
        let has_hint = ui.available_height() >= ROOM_FOR_THE_HINT;
        inset(Panel::bottom("toolbar"), 4, 10).show(ui, |ui| {
            if has_hint {
                toolbar.draw_hint(ui);
            }
            toolbar.draw(ui, controls);
        });
    }

    let has_letters = has_room_for_letters(&panes.view(WindowBoard::Main));
    let side_card =
        |ui: &mut Ui, controls: &mut Controls| screen.draw_cards(ui, has_letters, controls);
    match *screen.stage {
        Stage::Searches => screen.search_cards().draw(ui, panes, controls, side_card),
        Stage::Problem { .. } => problem(ui, screen.document.maze(), panes, controls, side_card),
        Stage::Table { shows_answer } => table_and_board(ui, panes, controls, |ui| {
            screen.draw_table(ui, shows_answer)
        }),
    }
}

/// The clicker's two buttons, the timeline, or the one between the others.
fn clicker_and_timeline(ui: &mut Ui, screen: &Screen, controls: &mut Controls) {
    let moves = &screen.moves;
    let has_clicker = moves.is_clicker_in_use();
    if !has_clicker && !screen.has_timeline() {
        return;
    }
    bottom_bar(ui, |ui| {
        if has_clicker {
            ui.spacing_mut().interact_size.y = 36.0;
            controls.button_if(
                ui,
                moves.back().is_some(),
                tr!("in a lesson" => "Back"),
                Clicker::Back,
            );
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if has_clicker {
                controls.primary(ui, moves.next_label(), Clicker::Next, NEXT_BUTTON_WIDTH);
            }
            if screen.has_timeline() {
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    screen.draw_timeline(ui, controls)
                });
            }
        });
    });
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
    let wanted = (room * 0.64).max(FULL_TABLE_WIDTH + 32.0);
    let width = if room - wanted >= NARROWEST_BOARD_BY_THE_TABLE {
        wanted
    } else {
        SHORT_TABLE_WIDTH + 32.0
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
