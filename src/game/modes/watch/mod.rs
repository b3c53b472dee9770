//! Watch: the best rescue plays by itself.

mod panel;
mod state;
mod subject;
#[cfg(test)]
mod tests;
mod welcome;

use bevy::prelude::*;
use bevy_egui::egui::Key;
use language::phrase;
use state::{ToggleLayer, Watch};

use crate::game::base::Mode;
use crate::game::board::ViewAction;
use crate::game::export::{ExportAppExt, OnScreen, RescueFilm};
#[cfg(desktop)]
use crate::game::export::{FilmChoices, FilmMaker};
use crate::game::library::Continue;
use crate::game::ui::keys::{Chord, KeysAppExt, Scope};
use crate::game::ui::{UiAppExt, add_timeline_keys};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, welcome::plugin));
    app.add_screen(Mode::Watch, panel::draw);
    app.add_film(Mode::Watch, on_screen);

    let scope = Scope::Only(Mode::Watch);
    add_timeline_keys(app, Mode::Watch);
    app.keys(scope, phrase!("Route, ticks left, every best route"))
        .bind(Chord::key(Key::R), ToggleLayer::Route)
        .bind(Chord::key(Key::T), ToggleLayer::TicksLeft)
        .bind(Chord::key(Key::B), ToggleLayer::BestRoutes);
    app.keys(scope, phrase!("Follow the team"))
        .bind(Chord::key(Key::C), ViewAction::ToggleFollow);
    app.keys(scope, phrase!("Continue playing"))
        .bind(Chord::key(Key::Enter), Continue);
}

#[cfg(desktop)]
pub(super) fn film(choices: &FilmChoices) -> FilmMaker {
    RescueFilm::of_answer(choices.layers)
}

fn on_screen(watch: Res<Watch>) -> OnScreen {
    OnScreen {
        film: RescueFilm::of_answer(watch.layers),
        time: watch.playback.time(),
        has_labels: false,
    }
}
