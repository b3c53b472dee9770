//! Asking before a change of mode shows the answer to the puzzle that is being played.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use language::tr;

use super::controls::Controls;
use super::dialog::{self, Reply};
use super::dialog_stack::{DialogAppExt, DialogCommandsExt};
use crate::game::document::{AcceptSpoiler, AnswerAtRisk, Document, LevelOpened, day_of_siege};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(close)
        .add_dialog::<SpoilerPrompt, _>(draw);
}

#[derive(Resource)]
struct SpoilerPrompt(AnswerAtRisk);

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    KeepPlaying,
    Show,
}

fn open(risk: On<AnswerAtRisk>, mut commands: Commands) {
    commands.open_dialog(SpoilerPrompt(risk.event().clone()));
}

fn close(_: On<LevelOpened>, mut commands: Commands) {
    commands.close_dialog::<SpoilerPrompt>();
}

fn draw(
    InMut(ui): InMut<Ui>,
    prompt: Res<SpoilerPrompt>,
    document: Res<Document>,
    mut controls: Controls,
    mut commands: Commands,
) {
    let reply = dialog::show(ui, tr!("See the answer?"), 420.0, |ui| {
        let mode = prompt.0.mode;
        ui.label(match day_of_siege(document.level()) {
            Some(_) => tr!("{mode} can show a strong answer. That finishes this Siege, and your score is then final."),
            None => tr!("{mode} shows the answer to this puzzle. After that, a win here is marked as helped."),
        });
        dialog::choices(
            ui,
            &[
                (tr!("Keep playing"), Answer::KeepPlaying),
                (tr!("Show the answer"), Answer::Show),
            ],
        )
    });
    let Some(reply) = reply else { return };
    commands.close_dialog::<SpoilerPrompt>();
    if reply == Reply::Chose(Answer::Show) {
        controls.send(AcceptSpoiler);
        controls.send_any(prompt.0.action.clone());
    }
}
