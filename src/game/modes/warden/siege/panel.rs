//! The Siege's side panel, and the machine's board beside the player's.

use bevy_egui::egui::{Color32, Margin, Panel, Ui};
use language::{plural, tr};
use puzzle::warden::siege::Medal;

use super::ending::ToggleMachine;
use super::finishing::AskToFinish;
use crate::game::board::WindowBoard;
use crate::game::library::{ChallengeAFriend, GoToNextLevel, ShowLevels};
use crate::game::modes::warden::actions::WardenAction;
use crate::game::modes::warden::phase::Phase;
use crate::game::modes::warden::phase_keys::PhaseKey;
use crate::game::modes::warden::siege_round::SiegeRound;
use crate::game::modes::warden::state::Warden;
use crate::game::modes::warden::{tray, words};
use crate::game::store::Progress;
use crate::game::ui::phone::is_phone;
use crate::game::ui::theme::Themed;
use crate::game::ui::{Controls, Panes, theme, widgets};

/// Boards are wider than they are tall, so in a space that is less wide than this they are stacked.
const WIDTH_FOR_SIDE_BY_SIDE: f32 = 1.55;

/// Of a board with its title.
const HEIGHT_FOR_WIDTH: f32 = 0.78;

pub struct Screen<'a> {
    warden: &'a Warden,
    siege: &'a SiegeRound,
    best: Option<u32>,
    friends_score: Option<u32>,
}

impl<'a> Screen<'a> {
    pub fn of(warden: &'a Warden, progress: &Progress) -> Option<Self> {
        let siege = warden.siege.as_ref()?;
        Some(Self {
            warden,
            siege,
            best: progress.sieges.score(siege.date).map(|score| score.ticks),
            friends_score: progress.sieges.challenge(siege.date),
        })
    }

    pub fn body(&self, ui: &mut Ui, controls: &mut Controls) {
        if self.siege.shown_layout().is_some() {
            return self.result(ui, controls);
        }
        if is_phone(ui) {
            self.standing(ui);
            self.ways_on(ui, controls);
            self.scores(ui);
            return;
        }
        widgets::heading(
            ui,
            if self.siege.is_over {
                tr!("The Siege · practice")
            } else {
                tr!("The Siege")
            },
        );
        ui.label(theme::muted(tr!("The rescue now takes")));
        self.standing(ui);
        self.scores(ui);
        widgets::section(ui, tr!("Your pieces"));
        tray::draw(ui, self.warden, controls);
    }

    fn standing(&self, ui: &mut Ui) {
        let Warden {
            defence,
            alarm,
            last_move,
            ..
        } = self.warden;
        let ticks = alarm
            .as_ref()
            .map_or(defence.ticks(), |alarm| alarm.playback.count());
        let (after, colour) = match self.best {
            Some(best) if best == ticks => (tr!("your best").to_owned(), ui.colours().angel),
            Some(best) => (tr!("best {best}"), ui.colours().text),
            None => (plural!("tick", "ticks", ticks), ui.colours().text),
        };
        let to_beat = self
            .friends_score
            .filter(|&theirs| self.best.is_none_or(|best| best <= theirs));
        // On a phone, little else of the panel is in view.
        let after = to_beat
            .filter(|_| is_phone(ui))
            .map_or(after, |theirs| tr!("to beat: {theirs}"));
        widgets::big_figure(ui, &ticks.to_string(), &after, colour);

        let (sentence, colour) = match last_move.and_then(|last| words::news_of(defence, last)) {
            Some((sentence, ink)) => (sentence, ui.colours().of(ink)),
            None => (self.task().to_owned(), ui.colours().team),
        };
        widgets::news(ui, "status", sentence, colour, 2);
    }

    fn task(&self) -> &'static str {
        match self.warden.phase() {
            Phase::Rescuing => tr!("The alarm rings. Here they come!"),
            _ if self.siege.is_over => tr!("This Siege is over. You can still try things out."),
            _ if self.best.is_some() => tr!("Your best is kept as you play. Raise it if you can."),
            _ => tr!("There is no target. Make the rescue as slow as you can."),
        }
    }

    fn scores(&self, ui: &mut Ui) {
        let mut scores = Vec::new();
        if let Some(ticks) = self.friends_score {
            scores.push((tr!("A friend's score to beat"), ticks.to_string()));
        }
        if self.siege.is_over {
            scores.push((
                tr!("The machine's score"),
                self.machines_score().to_string(),
            ));
        }
        scores.push((tr!("With no pieces"), self.warden.defence.par.to_string()));
        widgets::facts(ui, &scores);
    }

    fn machines_score(&self) -> u32 {
        self.siege.machine.route.ticks()
    }

    fn result(&self, ui: &mut Ui, controls: &mut Controls) {
        let (par, machine) = (self.warden.defence.par, self.machines_score());
        let medal = self.best.and_then(|best| Medal::earned(best, par, machine));
        let colour = ui.colours().of_medal(medal);
        if !is_phone(ui) {
            widgets::heading(ui, tr!("The Siege is over"));
        }
        let score = self.best.map_or("–".to_owned(), |best| best.to_string());
        widgets::big_figure(
            ui,
            &score,
            medal.map_or(tr!("no medal"), Medal::name),
            colour,
        );
        widgets::news(ui, "outcome", verdict(self.best, par, machine), colour, 2);
        if is_phone(ui) {
            self.ways_on(ui, controls);
        }
        self.scores(ui);

        widgets::section(ui, tr!("Medals"));
        let needed = |medal: Medal| (medal.name(), medal.least_ticks(par, machine).to_string());
        widgets::facts(ui, &Medal::ALL.map(needed));
    }

    /// The two buttons that go with the main one.
    fn ways_on(&self, ui: &mut Ui, controls: &mut Controls) {
        let is_below_best = self
            .best
            .is_some_and(|best| best > self.warden.defence.ticks());
        let is_comparing = self.siege.shown_layout().is_some();
        controls.row(ui, 2, |row| {
            if is_below_best {
                row.button(tr!("Back to best"), WardenAction::BackToBest);
            } else if self.best.is_some() {
                row.button(tr!("Challenge…"), ChallengeAFriend(self.siege.date));
            } else if is_comparing {
                row.button(tr!("All levels"), ShowLevels);
            } else {
                row.button(tr!("Daily puzzles"), GoToNextLevel);
            }
            match (self.siege.is_over, is_comparing) {
                (false, _) => row.button(tr!("Finish…"), AskToFinish),
                (true, false) => row.button(tr!("Compare"), ToggleMachine),
                (true, true) => row.button(tr!("Your board"), ToggleMachine),
            }
        });
    }

    pub fn footer(&self, ui: &mut Ui, controls: &mut Controls) {
        if !is_phone(ui) {
            self.ways_on(ui, controls);
        }
        if self.siege.shown_layout().is_some() {
            return controls.primary(
                ui,
                tr!("Daily puzzles"),
                GoToNextLevel,
                ui.available_width(),
            );
        }
        let label = match self.warden.phase() {
            Phase::Placing => tr!("Run the rescue"),
            Phase::Rescuing => tr!("Skip the rescue"),
            Phase::MetTarget | Phase::MissedTarget => tr!("Back to the pieces"),
        };
        tray::beside_main_button(ui, self.warden, label, PhaseKey::Space, controls);
    }

    /// Takes half of the room for boards, or on a phone all of it. Returns whether any is left for the player's.
    pub fn machines_board(&self, ui: &mut Ui, panes: &mut Panes, controls: &mut Controls) -> bool {
        if self.siege.shown_layout().is_none() {
            return true;
        }
        let mut draw_machine = |ui: &mut Ui| {
            board_title(
                ui,
                tr!("The machine: {ticks}", ticks = self.machines_score()),
                ui.colours().text,
            );
            panes.show(ui, WindowBoard::Second, controls);
        };
        if is_phone(ui) {
            draw_machine(ui);
            return false;
        }

        let room = ui.available_size();
        let half = if room.x > WIDTH_FOR_SIDE_BY_SIDE * room.y {
            // So that each title stands just over its board.
            let spare = (room.y - room.x / 2.0 * HEIGHT_FOR_WIDTH).max(0.0);
            for margin in [Panel::top("above boards"), Panel::bottom("below boards")] {
                widgets::bare(margin.exact_size(spare / 2.0), Margin::ZERO).show(ui, |_| {});
            }
            Panel::right("machine beside").exact_size(room.x / 2.0)
        } else {
            Panel::bottom("machine below").exact_size(room.y / 2.0)
        };
        widgets::bare(half, Margin::ZERO).show(ui, draw_machine);
        let ticks = self.warden.defence.ticks();
        let title = if self.best == Some(ticks) {
            tr!("You: {ticks}")
        } else {
            tr!("Practice: {ticks}")
        };
        board_title(ui, title, ui.colours().team);
        true
    }
}

fn board_title(ui: &mut Ui, title: String, colour: Color32) {
    ui.vertical_centered(|ui| ui.label(theme::strong(title, 17.0).color(colour)));
}

fn verdict(best: Option<u32>, par: u32, machine: u32) -> String {
    match best {
        None => tr!("This Siege ended before you had a score.").to_owned(),
        Some(best) if best > machine => {
            tr!("You beat the machine by {ticks}!", ticks = best - machine)
        }
        Some(best) if best == machine => tr!("You matched the machine!").to_owned(),
        Some(best) => tr!(
            "You added {percent}% of the delay that the machine did.",
            percent = 100 * best.saturating_sub(par) / (machine - par).max(1)
        ),
    }
}
