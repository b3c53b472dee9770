//! Check: running the user's own program on test mazes, and showing each fault on the board.

mod actions;
mod fault_view;
mod form;
mod judge_field;
mod packaging;
mod panel;
mod recording;
mod run;
mod scene;
mod source;
mod standing;
mod state;
#[cfg(test)]
mod tests;

use actions::CheckAction;
use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui};
use form::ShowForm;
use language::{phrase, tr};

use crate::game::base::{Mode, SetMode};
use crate::game::ui::keys::{Chord, KeysAppExt, Scope};
use crate::game::ui::{Controls, Topic, UiAppExt, add_timeline_keys};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<state::Check>();
    app.add_plugins((
        actions::plugin,
        form::plugin,
        judge_field::plugin,
        packaging::plugin,
        recording::plugin,
        scene::plugin,
        source::plugin,
    ));
    app.add_screen(Mode::Check, panel::draw);
    app.add_menu_entries(Topic::Lessons, menu);

    let scope = Scope::Only(Mode::Check);
    app.keys(scope, phrase!("Run again, or stop"))
        .bind(Chord::key(Key::R), CheckAction::RunOrStop);
    app.keys(scope, phrase!("Choose another program"))
        .bind(Chord::key(Key::C), ShowForm);
    app.keys(scope, phrase!("Next fault"))
        .bind(Chord::key(Key::N), CheckAction::OpenNextFault);
    app.keys(scope, phrase!("Copy the fault's input"))
        .bind(Chord::key(Key::K), CheckAction::CopyInput);
    add_timeline_keys(app, Mode::Check);
}

fn menu(InMut(ui): InMut<Ui>, mut controls: Controls) {
    controls.button(ui, tr!("Check my program"), SetMode(Mode::Check));
}
