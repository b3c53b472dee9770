//! The Warden screen.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use language::{plural, tr};
use puzzle::search::keys::may_be_slow;
use puzzle::warden::Best;

use super::actions::WardenAction;
use super::alarm::{Alarm, AlarmResult};
use super::hints::Hint;
use super::phase::Phase;
use super::phase_keys::PhaseKey;
use super::state::Warden;
use super::{bottom_bar, gauge, siege, tray, words};
use crate::game::base::{Clock, Idle, Mode, SetMode};
use crate::game::board::{Ink, WindowBoard};
use crate::game::document::{Document, WardenSolution, why_no_route};
use crate::game::library::{
    GoToNextLevel, all_levels_button, level_heading, next_label, skip_label,
};
use crate::game::store::{Progress, WardenScore};
use crate::game::ui::phone::is_phone;
use crate::game::ui::stars::Award;
use crate::game::ui::theme::Themed;
use crate::game::ui::{Controls, Panels, Panes, Part, Share, theme, widgets};

pub(super) fn draw(
    InMut(ui): InMut<Ui>,
    document: Res<Document>,
    warden: Option<Res<Warden>>,
    solution: Res<WardenSolution>,
    progress: Res<Progress>,
    clock: Res<Clock>,
    mut panes: Panes,
    mut controls: Controls,
) {
    let Some(warden) = warden else {
        unplayable(ui, &document, &mut controls);
        panes.show(ui, WindowBoard::Main, &mut controls);
        return;
    };
    let screen = Screen {
        document: &document,
        warden: &warden,
        target: solution.target().map(|target| &target.best),
        own_best: progress.wardens.get(&warden.id),
        idle: clock.idle,
    };
    let siege = siege::Screen::of(&warden, &progress);
    panels(true).show(ui, |ui, part| match (&siege, part) {
        (None, Part::Body) => screen.body(ui, &mut controls),
        (None, Part::Footer) => screen.footer(ui, &mut controls),
        (Some(siege), Part::Body) => siege.body(ui, &mut controls),
        (Some(siege), Part::Footer) => siege.footer(ui, &mut controls),
        (_, Part::Bar) => bottom_bar::draw(ui, &warden, document.level(), &mut controls),
    });
    if let Some(siege) = &siege {
        let is_room_left = siege.machines_board(ui, &mut panes, &mut controls);
        if !is_room_left {
            return;
        }
    }
    for pointer in panes.interact(ui, &mut controls) {
        controls.send(WardenAction::Pointer(pointer));
    }
}

fn panels(has_bar: bool) -> Panels {
    Panels {
        id: "warden",
        has_bar,
        on_upright_phone: Share::Body(172.0),
    }
}

fn is_short(ui: &Ui) -> bool {
    const ROOM_FOR_STATUS_AND_HINT: f32 = 640.0;
    is_phone(ui) || ui.ctx().content_rect().height() < ROOM_FOR_STATUS_AND_HINT
}

fn unplayable(ui: &mut Ui, document: &Document, controls: &mut Controls) {
    panels(false).show(ui, |ui, part| match part {
        Part::Body => {
            widgets::heading(ui, tr!("Warden"));
            let maze = document.maze();
            let reason = if may_be_slow(maze) {
                tr!("This maze has too many keys and guards to be solved after every move.")
                    .to_owned()
            } else {
                tr!(
                    "There is no rescue here to slow down. {why}.",
                    why = why_no_route(maze)
                )
            };
            widgets::callout(ui, reason, ui.colours().guard, 2);
        }
        Part::Footer => controls.row(ui, 2, |row| {
            row.button(tr!("Edit maze"), SetMode(Mode::Edit));
            all_levels_button(row, document);
        }),
        Part::Bar => {}
    });
}

struct Screen<'a> {
    document: &'a Document,
    warden: &'a Warden,
    /// `None` while it is being worked out.
    target: Option<&'a Best>,
    own_best: Option<&'a WardenScore>,
    idle: Idle,
}

impl Screen<'_> {
    fn result(&self) -> Option<&AlarmResult> {
        self.warden.alarm.as_ref()?.shown_result()
    }

    fn has_met_target(&self) -> bool {
        self.result().is_some_and(|result| result.score.stars == 3)
    }

    fn body(&self, ui: &mut Ui, controls: &mut Controls) {
        if !is_phone(ui) {
            level_heading(ui, self.document, tr!("Warden"));
            ui.label(theme::muted(match self.warden.alarm {
                Some(_) => tr!("You hold them for"),
                None => tr!("The rescue now takes"),
            }));
        }
        match &self.warden.alarm {
            Some(alarm) => self.alarm(ui, alarm),
            None => self.standing(ui),
        }
        if is_phone(ui) {
            self.ways_on(ui, controls);
        } else {
            widgets::section(ui, tr!("Your pieces"));
            tray::draw(ui, self.warden, controls);
        }
        self.own_best(ui);
    }

    fn own_best(&self, ui: &mut Ui) {
        let best = match self.own_best {
            Some(best) if best.helped => tr!("{ticks}, helped", ticks = best.ticks),
            Some(best) => best.ticks.to_string(),
            None => tr!("None yet").to_owned(),
        };
        widgets::facts(ui, &[(tr!("Your best"), best)]);
    }

    fn standing(&self, ui: &mut Ui) {
        let defence = &self.warden.defence;
        let ticks = defence.ticks();
        let unit = plural!("tick", "ticks", ticks);
        widgets::figure_with(
            ui,
            |ui| widgets::big_figure(ui, &ticks.to_string(), &unit, ui.colours().text),
            |ui| gauge::draw(ui, ticks, self.target),
        );

        let (sentence, ink) = words::status(defence, self.warden.last_move, self.target);
        let status = ("status", sentence, ink);
        let hints = self
            .hints()
            .into_iter()
            .map(|(part, text)| (part, text, Ink::Angel));
        let mut messages: Vec<_> = hints.collect();
        // A short panel has room for one, so the latest comes first.
        let is_hint_latest = is_short(ui) && self.warden.last_move.is_none();
        messages.insert(if is_hint_latest { messages.len() } else { 0 }, status);
        for (index, (part, text, ink)) in messages.into_iter().enumerate() {
            let (colour, lines) = (ui.colours().of(ink), if part == "status" { 2 } else { 1 });
            if index == 0 || !is_short(ui) {
                widgets::news(ui, part, text, colour, lines);
            } else {
                widgets::callout(ui, text, colour, lines);
            }
        }
    }

    fn alarm(&self, ui: &mut Ui, alarm: &Alarm) {
        let ticks = alarm.playback.count();
        let after = match self.target {
            Some(target) if target.is_proved => tr!("target {ticks}", ticks = target.ticks),
            Some(target) => tr!("best found {ticks}", ticks = target.ticks),
            None => plural!("tick", "ticks", ticks),
        };
        let colour = if self.has_met_target() {
            ui.colours().angel
        } else {
            ui.colours().text
        };
        let figure = |ui: &mut Ui| widgets::big_figure(ui, &ticks.to_string(), &after, colour);

        match (alarm.shown_result(), self.target) {
            (Some(result), Some(target)) => {
                let award = Award {
                    stars: result.score.stars,
                    is_new_best: result.is_new_best,
                    helped: result.score.helped,
                };
                let seconds = alarm.playback.seconds_since_end();
                widgets::figure_with(ui, figure, |ui| {
                    award.draw(ui, gauge::HEIGHT, seconds, self.idle)
                });
                widgets::news(
                    ui,
                    "outcome",
                    words::outcome(result.score.ticks, target),
                    ui.colours().angel,
                    2,
                );
            }
            _ => {
                widgets::figure_with(ui, figure, |ui| gauge::draw(ui, ticks, self.target));
                let sentence = if alarm.is_over() {
                    tr!("Working out the target…")
                } else {
                    tr!("The alarm rings. Here they come!")
                };
                widgets::callout(ui, sentence, ui.colours().guard, 2);
            }
        }
    }

    /// Those that have been asked for, the latest first, each with a name for its place.
    fn hints(&self) -> Vec<(&'static str, String)> {
        let Warden { hint, defence, .. } = self.warden;
        let mut hints = Vec::new();
        if *hint >= Hint::Count {
            let nearness = self.target.and_then(|target| self.warden.nearness(target));
            let advice = match nearness {
                Some(nearness) if *hint == Hint::Piece => words::shown_piece(&nearness),
                Some(nearness) => {
                    let is_proved = self.target.is_some_and(|target| target.is_proved);
                    words::closeness(
                        &nearness,
                        defence.placement().len(),
                        is_proved && self.warden.knows_every_answer(),
                    )
                }
                None => tr!("Thinking…").to_owned(),
            };
            hints.push(("advice", advice));
        }
        let nudge = self.document.shown_words(&self.document.level().hint);
        if *hint >= Hint::Nudge && !nudge.trim().is_empty() {
            hints.push(("nudge", nudge.to_owned()));
        }
        hints
    }

    /// The two buttons that go with the main one.
    fn ways_on(&self, ui: &mut Ui, controls: &mut Controls) {
        let next = next_label(self.document);
        let has_met_target = self.has_met_target();
        let way_on = match self.own_best {
            Some(_) => next,
            None => skip_label(self.document),
        };
        let is_below_own_best = self
            .own_best
            .is_some_and(|best| best.ticks > self.warden.defence.ticks());
        controls.row(ui, 2, |row| {
            if has_met_target {
                row.button(tr!("Look again"), PhaseKey::Space);
            } else if is_below_own_best {
                row.button(tr!("Back to best"), WardenAction::BackToBest);
            } else if let Some(label) = way_on {
                row.button(label, GoToNextLevel);
            } else {
                row.button(tr!("Edit maze"), SetMode(Mode::Edit));
            }
            all_levels_button(row, self.document);
        });
    }

    fn footer(&self, ui: &mut Ui, controls: &mut Controls) {
        if !is_phone(ui) {
            self.ways_on(ui, controls);
        }
        let next = next_label(self.document);
        let (label, action) = match self.warden.phase() {
            Phase::Placing => (tr!("Sound the alarm"), PhaseKey::Space),
            Phase::Rescuing => (tr!("Skip the rescue"), PhaseKey::Space),
            Phase::MetTarget => (next.unwrap_or(tr!("Pick a level")), PhaseKey::Enter),
            Phase::MissedTarget => (tr!("Keep trying"), PhaseKey::Enter),
        };
        tray::beside_main_button(ui, self.warden, label, action, controls);
    }
}
