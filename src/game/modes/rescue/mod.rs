//! Play: the player leads the team, and learns where each tick was lost.

mod actions;
mod attempt;
mod bookmarking;
mod coach;
mod narration;
mod panel;
mod scene;
mod scoring;
mod state;
#[cfg(test)]
mod tests;

use actions::PlayAction;
use bevy::prelude::*;
use bevy_egui::egui::Key;
use language::phrase;

use crate::game::base::Mode;
use crate::game::ui::UiAppExt;
use crate::game::ui::keys::{ARROWS, Chord, KeysAppExt, Scope};

/// In the order of [`puzzle::maze::Direction::ALL`].
const WASD: [Key; 4] = [Key::W, Key::A, Key::D, Key::S];

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        state::plugin,
        actions::plugin,
        scoring::plugin,
        scene::plugin,
        narration::plugin,
        bookmarking::plugin,
    ));
    app.add_screen(Mode::Play, panel::draw);

    let scope = Scope::Only(Mode::Play);
    app.keys(scope, phrase!("Move"))
        .bind_directions(ARROWS, PlayAction::Move)
        .bind_directions(WASD.map(Chord::place), PlayAction::Move);
    app.keys(scope, phrase!("Undo"))
        .bind(Chord::key(Key::Z), PlayAction::Undo)
        .bind(Chord::key(Key::Backspace), PlayAction::Undo)
        .bind(Chord::key(Key::Z).ctrl(), PlayAction::Undo)
        .repeat_while_held();
    app.keys(scope, phrase!("Restart"))
        .bind(Chord::key(Key::R), PlayAction::Restart);
    app.keys(scope, phrase!("Hint"))
        .bind(Chord::key(Key::H), PlayAction::Hint);
    app.keys(scope, phrase!("Review a rescue"))
        .bind(Chord::key(Key::V), PlayAction::Review);
    app.keys(scope, phrase!("Next team, before the first move"))
        .bind(Chord::key(Key::Tab), PlayAction::NextTeam);
    app.keys(scope, phrase!("Next level"))
        .bind(Chord::key(Key::Enter), PlayAction::NextLevel);
}
