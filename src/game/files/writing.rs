//! Writing a file for the user, and asking first if something in it would be lost.

use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use language::tr;
use puzzle::level::{Loss, MayReplace};

use super::save_place::SavePlace;
use crate::game::base::{Action, AnyAction, Notices, capitalised};
use crate::game::document::GoAhead;
use crate::game::platform::disk;
use crate::game::ui::dialog::{self, Reply};
use crate::game::ui::{Controls, DialogAppExt, DialogCommandsExt};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(write)
        .add_observer(withdraw_question)
        .add_dialog::<Question, _>(ask);
}

/// Every file that the user names is written through this.
#[derive(Event, Clone)]
pub struct WriteFile {
    place: SavePlace,
    bytes: Arc<[u8]>,
    is_told_to_replace: bool,
    /// The file may change again while the user is being asked.
    accepted_loss: Option<Loss>,
    afterwards: Vec<AnyAction>,
    choose_again: Option<AnyAction>,
    advice_on_failure: Option<&'static str>,
}

impl WriteFile {
    pub fn new(place: SavePlace, bytes: impl AsRef<[u8]>) -> Self {
        Self {
            place,
            bytes: bytes.as_ref().into(),
            is_told_to_replace: false,
            accepted_loss: None,
            afterwards: Vec::new(),
            choose_again: None,
            advice_on_failure: None,
        }
    }

    /// An action to take once the file is written.
    pub fn then(mut self, action: impl Action) -> Self {
        self.afterwards.push(AnyAction::new(action));
        self
    }

    /// The action that asks for another name, if the user would rather keep the old file.
    pub fn or_choose_again(mut self, action: impl Action) -> Self {
        self.choose_again = Some(AnyAction::new(action));
        self
    }

    pub(super) fn told_to_replace(mut self, is_told: bool) -> Self {
        self.is_told_to_replace = is_told;
        self
    }

    pub(super) fn advising_on_failure(mut self, advice: &'static str) -> Self {
        self.advice_on_failure = Some(advice);
        self
    }

    fn loss(&self) -> Option<Loss> {
        let SavePlace::File(path) = &self.place else {
            return None;
        };
        if self.is_told_to_replace || !disk::would_replace(path) {
            return None;
        }
        let old = disk::open(path);
        Loss::of(old, &self.bytes, MayReplace::WhatIsEasilyMadeAgain)
            .filter(|loss| Some(loss) != self.accepted_loss.as_ref())
    }
}

#[derive(Resource)]
struct Question {
    request: WriteFile,
    loss: Loss,
}

#[derive(Clone, Copy)]
enum Answer {
    ChooseAgain,
    Replace,
    Cancel,
}

fn write(request: On<WriteFile>, mut notices: ResMut<Notices>, mut commands: Commands) {
    let request = request.event().clone();
    if let Some(loss) = request.loss() {
        commands.open_dialog(Question { request, loss });
        return;
    }
    let written = match &request.place {
        SavePlace::File(path) => disk::write(path, &request.bytes),
        SavePlace::Download(download) => {
            download.send(&request.bytes);
            Ok(())
        }
    };
    match (written.map_err(capitalised), request.advice_on_failure) {
        (Err(fault), Some(advice)) => notices.error(tr!("{fault}. {advice}")),
        (Err(fault), None) => notices.error(fault),
        (Ok(()), _) => {
            for action in request.afterwards {
                commands.queue(action);
            }
        }
    }
}

/// What was to be written is no longer what is open, as after a reload.
fn withdraw_question(_: On<GoAhead>, mut commands: Commands) {
    commands.close_dialog::<Question>();
}

fn ask(
    InMut(ui): InMut<Ui>,
    question: Res<Question>,
    mut controls: Controls,
    mut commands: Commands,
) {
    let Question { request, loss } = &*question;
    let reply = dialog::show(ui, tr!("Replace the file?"), 480.0, |ui| {
        let name = request.place.name();
        ui.label(tr!(
            "Writing over {loss}.",
            loss = loss.describe(Path::new(&name))
        ));
        // Enter takes the first, so that is never the one that destroys.
        let replace = (tr!("Replace"), Answer::Replace);
        let cancel = (tr!("Cancel"), Answer::Cancel);
        match request.choose_again {
            Some(_) => {
                let choose_again = (tr!("Choose another name"), Answer::ChooseAgain);
                dialog::choices(ui, &[choose_again, replace, cancel])
            }
            None => dialog::choices(ui, &[cancel, replace]),
        }
    });
    let Some(reply) = reply else { return };
    commands.close_dialog::<Question>();
    match (reply, &request.choose_again) {
        (Reply::Chose(Answer::Replace), _) => controls.send(WriteFile {
            accepted_loss: Some(loss.clone()),
            ..request.clone()
        }),
        (Reply::Chose(Answer::ChooseAgain), Some(action)) => controls.send_any(action.clone()),
        (Reply::Chose(Answer::ChooseAgain | Answer::Cancel) | Reply::Dismissed, _) => {}
    }
}
