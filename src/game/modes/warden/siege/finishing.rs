//! Asking before the player ends a Siege early.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use language::tr;

use crate::game::document::{AcceptSpoiler, LevelOpened};
use crate::game::ui::dialog::{self, Reply};
use crate::game::ui::{Controls, DialogAppExt, DialogCommandsExt};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(close)
        .add_dialog::<FinishPrompt, _>(draw);
}

#[derive(Event, Clone, PartialEq)]
pub(super) struct AskToFinish;

#[derive(Resource)]
struct FinishPrompt;

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    KeepPlaying,
    Finish,
}

fn open(_: On<AskToFinish>, mut commands: Commands) {
    commands.open_dialog(FinishPrompt);
}

fn close(_: On<LevelOpened>, mut commands: Commands) {
    commands.close_dialog::<FinishPrompt>();
}

fn draw(InMut(ui): InMut<Ui>, mut controls: Controls, mut commands: Commands) {
    let reply = dialog::show(ui, tr!("Finish this Siege?"), 420.0, |ui| {
        ui.label(tr!("You will see the machine's score and pieces, and any medal that you have won. Your best is then final."));
        ui.label(tr!("If you keep playing, it finishes by itself tonight."));
        dialog::choices(
            ui,
            &[
                (tr!("Keep playing"), Answer::KeepPlaying),
                (tr!("Finish"), Answer::Finish),
            ],
        )
    });
    let Some(reply) = reply else { return };
    commands.close_dialog::<FinishPrompt>();
    if reply == Reply::Chose(Answer::Finish) {
        controls.send(AcceptSpoiler);
    }
}
