//! The Watch screen.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use language::{Phrase, phrase, plural, tr};
use puzzle::maze::Maze;

use super::state::{ToggleLayer, Watch};
use super::subject::Subject;
use super::welcome::Welcome;
use crate::game::base::{Mode, Playback, SetMode};
use crate::game::board::rescue::{Layers, narrate};
use crate::game::board::{Framing, Ink, ViewAction, WindowBoard};
use crate::game::document::{Target, Verdict, day_of_siege, why_no_route};
use crate::game::store::Progress;
use crate::game::ui::phone::is_phone;
use crate::game::ui::theme::Themed;
use crate::game::ui::{
    Controls, Landmarks, Panels, Panes, Part, Share, rules, spoken, theme, timeline, widgets,
};

/// In a shorter window the opening screen has no room for the ticks.
const HEIGHT_FOR_TICKS_AND_WAYS_IN: f32 = 750.0;

const MOTTO: Phrase = phrase!("A step takes one tick, and a fight one more. Angel is waiting.");

pub(super) fn draw(
    InMut(ui): InMut<Ui>,
    subject: Subject,
    watch: Res<Watch>,
    framing: Res<Framing>,
    welcome: Welcome,
    progress: Res<Progress>,
    mut panes: Panes,
    mut controls: Controls,
) {
    let route = subject.verdict().and_then(Verdict::route);
    let landmarks = Landmarks {
        fights: route.map(|route| route.fight_ticks()).unwrap_or_default(),
        flag: None,
    };
    let panels = Panels {
        id: "watch",
        has_bar: !welcome.is_shown(),
        on_upright_phone: Share::Body(if welcome.is_shown() { 246.0 } else { 150.0 }),
    };
    panels.show(ui, |ui, part| match part {
        // Little of a phone's panel is in view, so the ways in come first.
        Part::Body if welcome.is_shown() && is_phone(ui) => {
            welcome.ways_in(ui, &mut controls);
            ui.label(theme::muted(MOTTO.text()));
        }
        Part::Body if welcome.is_shown() => {
            ui.label(theme::strong(tr!("Angel Rescue"), 32.0).color(ui.colours().angel));
            ui.label(theme::muted(MOTTO.text()));
            widgets::separator(ui);
            if ui.ctx().content_rect().height() >= HEIGHT_FOR_TICKS_AND_WAYS_IN {
                tick_count(ui, &subject, &watch.playback);
                ui.add_space(2.0);
            }
            welcome.ways_in(ui, &mut controls);
        }
        Part::Footer if welcome.is_shown() => welcome.footer(ui, &mut controls),
        Part::Body => {
            if !is_phone(ui) {
                widgets::heading(ui, tr!("Tick"));
            }
            tick_count(ui, &subject, &watch.playback);
            tally(ui, &subject, &watch.playback);
            switches(ui, subject.maze(), watch.layers, &framing, &mut controls);
            rules::section(ui, subject.maze(), &progress);
        }
        Part::Footer => {
            controls.row(ui, 2, |row| {
                row.button(tr!("Try it yourself"), SetMode(Mode::Play));
                row.button(tr!("Edit maze"), SetMode(Mode::Edit));
            });
            if !is_phone(ui) {
                welcome.continue_button(ui, &mut controls);
            }
        }
        Part::Bar => timeline(ui, &watch.playback, &landmarks, &mut controls),
    });
    panes.show(ui, WindowBoard::Main, &mut controls);
}

fn tick_count(ui: &mut Ui, subject: &Subject, playback: &Playback) {
    let maze = subject.maze();
    let Some(verdict) = subject.verdict() else {
        let task = if subject.needs_target() {
            tr!("Finding the best placement")
        } else {
            tr!("Finding the best route")
        };
        widgets::big_figure(ui, "…", "", ui.colours().muted);
        widgets::callout(ui, task, ui.colours().muted, 2);
        return;
    };

    let (sentence, ink) = narrate(maze, verdict, playback.time());
    let total = match verdict {
        Verdict::Rescue(_) => tr!("of {total}", total = playback.length()),
        Verdict::NoRoute(_) => tr!("no route").to_owned(),
        Verdict::GaveUp => tr!("par unknown").to_owned(),
    };
    let colour = if ink == Ink::Angel {
        ui.colours().angel
    } else {
        ui.colours().text
    };
    widgets::big_figure(ui, &playback.count().to_string(), &total, colour);
    if !playback.is_playing() {
        spoken::say_on_appearing(ui, &sentence);
    }
    widgets::silent_callout(ui, &sentence, ui.colours().of(ink), 2);
}

fn tally(ui: &mut Ui, subject: &Subject, playback: &Playback) {
    let Some(verdict) = subject.verdict() else {
        return;
    };
    let maze = subject.maze();
    let mut facts = facts(verdict, maze, playback.time());
    facts.push(match subject.target() {
        Some(Target { best, .. }) => {
            let name = if day_of_siege(subject.document.level()).is_some() {
                tr!("The machine's pieces add")
            } else if best.is_proved {
                tr!("The best placement adds")
            } else {
                tr!("The best found adds")
            };
            (name, (best.ticks - best.par).to_string())
        }
        None => (tr!("Maze"), format!("{} × {}", maze.rows(), maze.cols())),
    });
    widgets::facts(ui, &facts);
}

fn facts(verdict: &Verdict, maze: &Maze, time: f64) -> Vec<(&'static str, String)> {
    let mut facts = Vec::new();
    match verdict {
        Verdict::Rescue(route) => {
            let moment = route.moment(time);
            facts.push((
                tr!("Steps"),
                tr!(
                    "{number} of {total}",
                    number = moment.steps,
                    total = route.steps()
                ),
            ));
            facts.push((
                tr!("Fights"),
                tr!(
                    "{number} of {total}",
                    number = moment.fights,
                    total = route.fights()
                ),
            ));
        }
        Verdict::NoRoute(reach) => {
            facts.push((tr!("Why"), why_no_route(maze).to_owned()));
            if reach.furthest() > 0 {
                facts.push((
                    tr!("The teams get as far as"),
                    plural!("{n} tick", "{n} ticks", reach.furthest()),
                ));
            }
        }
        Verdict::GaveUp => {}
    }
    facts
}

fn switches(ui: &mut Ui, maze: &Maze, layers: Layers, framing: &Framing, controls: &mut Controls) {
    widgets::section(ui, tr!("Show"));
    controls.switch(ui, tr!("Route"), layers.route, ToggleLayer::Route);
    if !maze.has_keys() {
        controls.switch(
            ui,
            tr!("Ticks left from each cell"),
            layers.ticks_left,
            ToggleLayer::TicksLeft,
        );
        controls.switch(
            ui,
            tr!("Every best route"),
            layers.best_routes,
            ToggleLayer::BestRoutes,
        );
    }
    controls.switch(
        ui,
        tr!("Follow the team"),
        framing.is_following(),
        ViewAction::ToggleFollow,
    );
}
