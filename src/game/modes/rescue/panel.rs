//! The Play screen.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Color32, Layout, Sense, Ui, vec2};
use language::{plural, tr};
use puzzle::maze::{Cell, Direction, Key};
use puzzle::search::review::Loss;

use super::actions::PlayAction;
use super::coach::{Hint, describe};
use super::state::{Play, RunResult};
use crate::game::base::{Clock, Idle, Mode, SetMode};
use crate::game::board::{Art, icons};
use crate::game::document::{Document, GAVE_UP, Solution, why_no_route};
use crate::game::library::{
    GoToNextLevel, all_levels_button, level_heading, next_label, skip_label,
};
use crate::game::store::{Progress, RescueScore};
use crate::game::ui::phone::is_phone;
use crate::game::ui::scrolling::reveal_on_change;
use crate::game::ui::stars::Award;
use crate::game::ui::theme::Themed;
use crate::game::ui::{
    ButtonRow, Controls, Panels, Panes, Part, Share, rules, spoken, theme, widgets,
};

const MOST_LOSSES_LISTED: usize = 30;
const ROOM_FOR_ARROWS: f32 = 150.0;
const ARROWS: [(&str, Direction); 4] = [
    (icons::ARROW_LEFT, Direction::Left),
    (icons::ARROW_UP, Direction::Up),
    (icons::ARROW_DOWN, Direction::Down),
    (icons::ARROW_RIGHT, Direction::Right),
];

pub(super) fn draw(
    InMut(ui): InMut<Ui>,
    document: Res<Document>,
    solution: Res<Solution>,
    play: Res<Play>,
    progress: Res<Progress>,
    clock: Res<Clock>,
    mut panes: Panes,
    mut controls: Controls,
) {
    let screen = Screen {
        document: &document,
        solution: &solution,
        play: &play,
        progress: &progress,
        best: play.shown_best(&progress),
        idle: clock.idle,
    };
    let panels = Panels {
        id: "play",
        has_bar: true,
        on_upright_phone: Share::Body(176.0),
    };
    let is_walking_by_touch = is_phone(ui) && play.shown_result().is_none();
    panels.show(ui, |ui, part| match part {
        Part::Body => screen.body(ui, &mut controls),
        Part::Footer if is_walking_by_touch => {
            _ = ui.horizontal(|ui| screen.moves(ui, &mut controls))
        }
        Part::Footer => screen.footer(ui, &mut controls),
        Part::Bar if is_walking_by_touch => controls.row(ui, 4, big_arrows),
        Part::Bar => screen.moves(ui, &mut controls),
    });
    for pointer in panes.interact(ui, &mut controls) {
        controls.send(PlayAction::Pointer(pointer));
    }
}

struct Screen<'a> {
    document: &'a Document,
    solution: &'a Solution,
    play: &'a Play,
    progress: &'a Progress,
    best: Option<RescueScore>,
    idle: Idle,
}

impl Screen<'_> {
    fn body(&self, ui: &mut Ui, controls: &mut Controls) {
        if !is_phone(ui) {
            level_heading(ui, self.document, tr!("Ticks"));
        }
        match (self.play.shown_result(), self.solution.par()) {
            (Some(result), Some(par)) => self.outcome(ui, result, par),
            _ if is_phone(ui) => {
                widgets::figure_with(ui, |ui| self.tick_count(ui), |ui| self.belt(ui));
                self.guidance(ui, controls);
            }
            _ => {
                self.tick_count(ui);
                self.guidance(ui, controls);
                self.belt(ui);
            }
        }
        if is_phone(ui) {
            self.ways_on(ui, controls);
        }
        match (self.play.shown_result(), self.best) {
            (Some(_), _) => self.tally(ui),
            (None, Some(best)) => {
                _ = ui.label(theme::muted(tr!(
                    "Your best: {best}",
                    best = in_words(best)
                )))
            }
            (None, None) => {}
        }
        match self.play.shown_review() {
            Some(losses) => review(ui, losses),
            None => rules::section(ui, self.document.maze(), self.progress),
        }
    }

    fn tick_count(&self, ui: &mut Ui) {
        let ticks = self.play.attempt.time.ceil() as u32;
        let after = match self.solution.par() {
            Some(par) => tr!("par {par}"),
            None => plural!("tick", "ticks", ticks),
        };
        let is_won = self.play.shown_result().is_some();
        widgets::big_figure(
            ui,
            &ticks.to_string(),
            &after,
            if is_won {
                ui.colours().angel
            } else {
                ui.colours().text
            },
        );
    }

    fn guidance(&self, ui: &mut Ui, controls: &mut Controls) {
        if self.solution.has_no_route() {
            let why = why_no_route(self.document.maze());
            widgets::callout(
                ui,
                tr!("This maze cannot be won. {why}."),
                ui.colours().guard,
                2,
            );
            controls.row(ui, 1, |row| {
                row.button(tr!("Fix it in Edit"), SetMode(Mode::Edit))
            });
            return;
        }

        let hint = self.play.hint;
        let colours = ui.colours();
        let news = match self.play.standing(self.solution) {
            _ if let Some((_, key)) = self.play.wanted_key() => Some((
                tr!(
                    "That door is locked. It needs the {key} key.",
                    key = key.name()
                ),
                colours.guard,
            )),
            Some(standing) => Some((standing.advice(hint), colours.angel)),
            _ if self.solution.has_given_up() => Some((
                tr!("{why} So there are no stars.", why = GAVE_UP),
                colours.guard,
            )),
            None if hint >= Hint::Pace => Some((tr!("Thinking…").to_owned(), colours.muted)),
            None => None,
        };
        let nudge = Some(self.document.shown_words(&self.document.level().hint))
            .filter(|nudge| hint >= Hint::Nudge && !nudge.trim().is_empty());
        let task = |ui: &mut Ui| widgets::callout(ui, self.task(is_phone(ui)), colours.team, 2);
        // A phone has room for one, so the latest comes first.
        match (news, nudge) {
            (Some((text, colour)), nudge) => {
                widgets::news(ui, "standing", text, colour, 2);
                if let Some(nudge) = nudge {
                    widgets::callout(ui, nudge, colours.angel, 1);
                }
            }
            (None, Some(nudge)) if is_phone(ui) => {
                widgets::news(ui, "nudge", nudge, colours.angel, 1);
                if !self.play.attempt.has_moved() {
                    task(ui);
                }
            }
            (None, Some(nudge)) => {
                task(ui);
                widgets::news(ui, "nudge", nudge, colours.angel, 1);
            }
            (None, None) => task(ui),
        }
    }

    fn task(&self, is_by_touch: bool) -> &'static str {
        let attempt = &self.play.attempt;
        if attempt.has_moved() {
            tr!("Reach Angel in as few ticks as you can.")
        } else if is_by_touch && attempt.has_choice_of_team() {
            tr!("Tap a team to pick it. Then move with the arrows, or tap a cell in line.")
        } else if is_by_touch {
            tr!("Lead the team to Angel with the arrows, or tap a cell in line with it.")
        } else if attempt.has_choice_of_team() {
            tr!("Pick a team with Tab or a click. Then move with the arrow keys.")
        } else {
            tr!("Lead the team to Angel with the arrow keys, or click in a line.")
        }
    }

    fn outcome(&self, ui: &mut Ui, result: RunResult, par: u32) {
        let award = Award {
            stars: result.score.stars,
            is_new_best: result.is_new_best,
            helped: result.score.helped,
        };
        let seconds = self.play.attempt.seconds_since_caught_up;
        widgets::figure_with(
            ui,
            |ui| self.tick_count(ui),
            |ui| award.draw(ui, 46.0, seconds, self.idle),
        );

        let verdict = match result.score.ticks - par {
            0 => tr!("Angel is free, and nobody could have been quicker!").to_owned(),
            over => plural!(
                "Angel is free, {n} tick over par. Can you find a quicker way?",
                "Angel is free, {n} ticks over par. Can you find a quicker way?",
                over
            ),
        };
        widgets::news(ui, "outcome", verdict, ui.colours().angel, 2);
    }

    /// The keys of the level, lit once they are held.
    fn belt(&self, ui: &mut Ui) {
        let attempt = &self.play.attempt;
        let in_level = Key::ALL
            .into_iter()
            .filter(|&key| attempt.maze.find(Cell::Key(key)).next().is_some());
        let side = if is_phone(ui) { 40.0 } else { 44.0 };
        ui.horizontal_wrapped(|ui| {
            for key in in_level {
                let (rect, response) = ui.allocate_exact_size(vec2(side, side), Sense::hover());
                let (tint, name) = if attempt.keys().has(key) {
                    (Color32::WHITE, tr!("The {key} key: held", key = key.name()))
                } else {
                    (
                        Color32::from_white_alpha(50),
                        tr!("The {key} key: not held", key = key.name()),
                    )
                };
                ui.painter().rect_filled(rect, 8, ui.colours().line);
                widgets::paint_tinted_art(ui, Art::Key(key), rect.shrink(3.0), tint);
                spoken::read_as(&response, name);
            }
        });
    }

    fn tally(&self, ui: &mut Ui) {
        let attempt = &self.play.attempt;
        let moment = attempt.walk.as_ref().map(|walk| walk.moment(attempt.time));
        let (steps, fights) = moment.map_or((0, 0), |moment| (moment.steps, moment.fights));
        let best = self.best.map_or(tr!("None yet").to_owned(), in_words);
        widgets::facts(
            ui,
            &[
                (tr!("Steps"), steps.to_string()),
                (tr!("Fights"), fights.to_string()),
                (tr!("Your best"), best),
            ],
        );
    }

    fn footer(&self, ui: &mut Ui, controls: &mut Controls) {
        if !is_phone(ui) {
            self.ways_on(ui, controls);
        }
        let width = ui.available_width();
        if self.play.can_review() {
            controls.primary(ui, tr!("Try again"), PlayAction::Restart, width);
        } else if self.play.shown_result().is_some() {
            let next = next_label(self.document).unwrap_or(tr!("Pick a level"));
            controls.primary(ui, next, PlayAction::NextLevel, width);
        }
    }

    /// The two buttons that go with the main one.
    fn ways_on(&self, ui: &mut Ui, controls: &mut Controls) {
        let next = next_label(self.document);
        controls.row(ui, 2, |row| {
            if self.play.can_review() {
                row.button(next.unwrap_or(tr!("Pick a level")), PlayAction::NextLevel);
                all_levels_button(row, self.document);
            } else if self.play.shown_result().is_some() {
                row.button(tr!("Try again"), PlayAction::Restart);
                match next {
                    Some(_) => all_levels_button(row, self.document),
                    None => row.button(tr!("Edit maze"), SetMode(Mode::Edit)),
                }
            } else {
                let can_go_on = self.play.can_go_on(self.progress);
                match (next, skip_label(self.document)) {
                    (Some(next), _) if can_go_on => row.button(next, PlayAction::NextLevel),
                    // No key skips a level, so this button shows none.
                    (_, Some(skip)) => row.button(skip, GoToNextLevel),
                    (_, None) => row.button(tr!("Edit maze"), SetMode(Mode::Edit)),
                }
                all_levels_button(row, self.document);
            }
        });
    }

    fn moves(&self, ui: &mut Ui, controls: &mut Controls) {
        let attempt = &self.play.attempt;
        if is_phone(ui) {
            ui.spacing_mut().item_spacing.x = 6.0;
            ui.spacing_mut().button_padding.x = 9.0;
        }
        if attempt.has_choice_of_team() {
            controls.button(ui, tr!("Next team"), PlayAction::NextTeam);
        } else {
            controls.button_if(ui, attempt.has_moved(), tr!("Undo"), PlayAction::Undo);
            controls.button_if(ui, attempt.has_moved(), tr!("Restart"), PlayAction::Restart);
        }
        if self.play.can_review() {
            controls.button_if(
                ui,
                !self.play.is_reviewing,
                tr!("Review (counts as help)"),
                PlayAction::Review,
            );
        } else {
            let offer = self.play.hint.next(self.document.level()).offer();
            controls.button_if(
                ui,
                self.play.can_use_hint(self.solution),
                offer,
                PlayAction::Hint,
            );
        }
        if ui.available_width() >= ROOM_FOR_ARROWS && !is_phone(ui) {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                arrows(ui, controls)
            });
        }
    }
}

fn in_words(best: RescueScore) -> String {
    if best.helped {
        tr!("{ticks}, helped", ticks = best.ticks)
    } else {
        best.ticks.to_string()
    }
}

fn review(ui: &mut Ui, losses: &[Loss]) {
    widgets::section(ui, tr!("Where the ticks went"));

    let legend = ui.label(theme::muted(tr!(
        "The solid line is your route, and the dots are a best one."
    )));
    let with_first_loss = legend.rect.expand2(vec2(0.0, 50.0));
    reveal_on_change(ui, "review", losses.len(), with_first_loss);
    for loss in losses.iter().take(MOST_LOSSES_LISTED) {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            let ink = widgets::ink_on_tint(ui, ui.colours().guard);
            ui.label(theme::strong(describe(loss), theme::BODY).color(ink));
            ui.label(theme::muted(tr!("at {cell}", cell = loss.at)));
        });
    }
    if losses.len() > MOST_LOSSES_LISTED {
        let unlisted = losses.len() - MOST_LOSSES_LISTED;
        ui.label(theme::muted(tr!("and {unlisted} more")));
    }
}

/// Laid out from the right.
fn arrows(ui: &mut Ui, controls: &mut Controls) {
    ui.spacing_mut().item_spacing.x = 4.0;
    for (glyph, direction) in ARROWS.into_iter().rev() {
        controls.icon(
            ui,
            glyph,
            name_of_move(direction),
            PlayAction::Move(direction),
        );
    }
}

fn big_arrows(row: &mut ButtonRow) {
    for (glyph, direction) in ARROWS {
        row.icon(glyph, name_of_move(direction), PlayAction::Move(direction));
    }
}

fn name_of_move(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => tr!("Move up"),
        Direction::Down => tr!("Move down"),
        Direction::Left => tr!("Move left"),
        Direction::Right => tr!("Move right"),
    }
}
