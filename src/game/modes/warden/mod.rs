//! Warden: the player places barricades and guards, to make the best rescue as slow as it can be.

mod actions;
mod alarm;
mod bottom_bar;
mod defence;
mod gains;
mod gauge;
mod hints;
mod panel;
mod phase;
mod phase_keys;
mod scene;
mod scoring;
mod siege;
mod siege_round;
mod siege_score;
mod state;
#[cfg(test)]
mod tests;
mod tray;
mod words;

use actions::WardenAction;
use bevy::prelude::*;
use bevy_egui::egui::Key;
use language::phrase;
use phase_keys::PhaseKey;
use puzzle::warden::Piece;

use crate::game::base::Mode;
use crate::game::library::GoToNextLevel;
use crate::game::ui::UiAppExt;
use crate::game::ui::keys::{ARROWS, Chord, KeysAppExt, Scope};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        state::plugin,
        actions::plugin,
        phase_keys::plugin,
        gains::plugin,
        scoring::plugin,
        siege::plugin,
        scene::plugin,
    ));
    app.add_screen(Mode::Warden, panel::draw);

    let scope = Scope::Only(Mode::Warden);
    app.keys(scope, phrase!("Pick the barricade, the guard"))
        .bind(Chord::place(Key::Num1), WardenAction::Pick(Piece::Wall))
        .bind(Chord::place(Key::Num2), WardenAction::Pick(Piece::Guard));
    app.keys(scope, phrase!("Move the cursor"))
        .bind_directions(ARROWS, WardenAction::MoveCursor)
        .repeat_while_held();
    app.keys(scope, phrase!("Place a piece, or take it back"))
        .bind(Chord::key(Key::Enter), PhaseKey::Enter);
    app.keys(scope, phrase!("Undo"))
        .bind(Chord::key(Key::Z), WardenAction::Undo)
        .bind(Chord::key(Key::Backspace), WardenAction::Undo)
        .bind(Chord::key(Key::Z).ctrl(), WardenAction::Undo)
        .repeat_while_held();
    app.keys(scope, phrase!("Redo"))
        .bind(Chord::key(Key::X), WardenAction::Redo)
        .bind(Chord::key(Key::Y).ctrl(), WardenAction::Redo)
        .bind(Chord::key(Key::Z).ctrl().shift(), WardenAction::Redo)
        .repeat_while_held();
    app.keys(scope, phrase!("Clear the board"))
        .bind(Chord::key(Key::R), WardenAction::Clear);
    app.keys(scope, phrase!("Hint"))
        .bind(Chord::key(Key::H), WardenAction::Hint);
    app.keys(scope, phrase!("Every best route"))
        .bind(Chord::key(Key::B), WardenAction::ToggleBestRoutes);
    app.keys(scope, phrase!("What a piece would gain on each cell"))
        .bind(Chord::key(Key::G), WardenAction::ToggleGains);
    app.keys(scope, phrase!("Sound the alarm, or skip the rescue"))
        .bind(Chord::key(Key::Space), PhaseKey::Space);
    app.keys(scope, phrase!("Back to your best"))
        .bind(Chord::key(Key::Y), WardenAction::BackToBest);
    app.keys(scope, phrase!("Next level"))
        .bind(Chord::key(Key::N), GoToNextLevel);
}
