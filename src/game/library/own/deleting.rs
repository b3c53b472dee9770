//! Asking before a level is deleted from the game's own bin, which cannot be undone.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use language::tr;

use super::changes::{Change, ChangeFile};
use crate::game::files::file_name;
use crate::game::ui::dialog::{self, Confirmation, Reply};
use crate::game::ui::{Controls, DialogAppExt, DialogCommandsExt};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_dialog::<Question, _>(draw);
}

#[derive(Event, Clone, PartialEq)]
pub struct AskToDelete(pub PathBuf);

#[derive(Resource)]
struct Question(PathBuf);

fn open(request: On<AskToDelete>, mut commands: Commands) {
    commands.open_dialog(Question(request.0.clone()));
}

fn draw(
    InMut(ui): InMut<Ui>,
    question: Res<Question>,
    mut controls: Controls,
    mut commands: Commands,
) {
    let reply = dialog::show(ui, tr!("Delete it for good?"), 420.0, |ui| {
        ui.label(tr!(
            "{name} cannot be brought back after this.",
            name = file_name(&question.0)
        ));
        // Enter takes the first, so that is never the one that destroys.
        dialog::choices(
            ui,
            &[
                (tr!("Keep it"), Confirmation::Cancel),
                (tr!("Delete"), Confirmation::Confirm),
            ],
        )
    });
    let Some(reply) = reply else { return };
    commands.close_dialog::<Question>();
    if reply == Reply::Chose(Confirmation::Confirm) {
        controls.send(ChangeFile(question.0.clone(), Change::DeleteForGood));
    }
}
