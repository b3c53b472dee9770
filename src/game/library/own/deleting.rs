//! Deleting a level where there is no bin. It is downloaded first, and the player says if that worked.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::changes::{Change, ChangeFile};
use crate::game::base::Notices;
use crate::game::files::file_name;
use crate::game::platform::disk;
use crate::game::ui::dialog::{self, Confirmation, Reply};
use crate::game::ui::{Controls, DialogAppExt, DialogCommandsExt};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(download).add_dialog::<Question, _>(draw);
}

#[derive(Event, Clone, PartialEq)]
pub(super) struct DownloadAndAsk(pub PathBuf);

#[derive(Resource)]
struct Question(PathBuf);

fn download(request: On<DownloadAndAsk>, mut notices: ResMut<Notices>, mut commands: Commands) {
    let name = file_name(&request.0);
    // Writing to a bare name is a download.
    match disk::copy(&request.0, Path::new(&name)) {
        Ok(()) => commands.open_dialog(Question(request.0.clone())),
        Err(fault) => notices.error(format!("{name} could not be downloaded: {fault}")),
    }
}

fn draw(
    InMut(ui): InMut<Ui>,
    question: Res<Question>,
    mut controls: Controls,
    mut commands: Commands,
) {
    let reply = dialog::show(ui, "Delete it from this browser?", 420.0, |ui| {
        ui.label(format!(
            "A browser has no bin, so a copy of {} has been sent to your downloads.",
            file_name(&question.0)
        ));
        dialog::confirm_or_cancel(ui, "Delete")
    });
    let Some(reply) = reply else { return };
    commands.close_dialog::<Question>();
    if reply == Reply::Chose(Confirmation::Confirm) {
        controls.send(ChangeFile(question.0.clone(), Change::Delete));
    }
}
