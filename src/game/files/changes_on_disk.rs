//! Noticing that another program has changed or deleted the open file.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use language::tr;
use puzzle::level::OpenError;

use super::save_place::file_name;
use crate::game::base::{Announce, FrameSet, Job, Jobs, Notices, take_finished};
use crate::game::document::{Arrival, Document, LevelOpened, OpenLevel, SourceFile};
use crate::game::platform::{FileWatcher, Stamp};
use crate::game::ui::dialog::{self, Reply};
use crate::game::ui::{Controls, DialogAppExt, DialogCommandsExt};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ChangesOnDisk>()
        .add_observer(keep_my_changes)
        .add_observer(forget);
    app.add_dialog::<Conflict, _>(ask);
    app.add_systems(
        Update,
        (notice_deletion, start_reading, finish_reading)
            .chain()
            .in_set(FrameSet::Jobs),
    );
}

#[derive(Resource, Default)]
struct ChangesOnDisk {
    /// The version of the file that was last read, so that one change gives one message.
    examined: Option<Stamp>,
    reading: Option<Job<Result<OpenLevel, OpenError>>>,
}

/// The file as it is now, while the open level has unsaved changes.
#[derive(Resource)]
struct Conflict(OpenLevel);

#[derive(Clone, Copy)]
enum Answer {
    Reload,
    KeepMine,
}

#[derive(Event, Clone)]
struct KeepMyChanges;

/// `None` if the file is as we know it, or gone: it may be halfway through an editor's save.
fn changed_stamp(file: &SourceFile) -> Option<Stamp> {
    Stamp::of(&file.path).filter(|&now| Some(now) != file.stamp)
}

fn notice_deletion(mut document: ResMut<Document>, mut notices: ResMut<Notices>) {
    let Some(file) = document.source().file() else {
        return;
    };
    let is_missing = file.stamp.is_some() && Stamp::of(&file.path).is_none();
    if is_missing == document.is_file_missing() {
        return;
    }
    if is_missing {
        let name = file_name(&file.path);
        notices.info(tr!("{name} is no longer there. Save writes it again"));
    }
    document.set_file_missing(is_missing);
}

fn start_reading(
    document: Res<Document>,
    jobs: Res<Jobs>,
    mut watcher: ResMut<FileWatcher>,
    mut changes: ResMut<ChangesOnDisk>,
) {
    watcher.watch("the open file", document.source().path());
    let Some(file) = document.source().file() else {
        return;
    };
    let new_stamp = changed_stamp(file);
    if new_stamp == changes.examined {
        return;
    }
    changes.examined = new_stamp;
    changes.reading = None;
    if new_stamp.is_some() {
        let file = file.clone();
        // The open level may be one that was added here, and is not in the file.
        let (_, index) = document.place_in_set();
        changes.reading =
            Some(jobs.start(move |_| Ok(OpenLevel::file(&file.path, 1, &file.legend)?.at(index))));
    }
}

fn finish_reading(
    document: Res<Document>,
    mut changes: ResMut<ChangesOnDisk>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    match take_finished(&mut changes.reading) {
        Some(Ok(opening)) if document.is_unsaved() => {
            commands.interrupt_with_dialog(Conflict(opening))
        }
        Some(Ok(opening)) => {
            let news = tr!(
                "Reloaded {name}, which changed on disk",
                name = name_of(&opening)
            );
            commands.trigger(reload(opening).then(Announce(news)));
        }
        Some(Err(fault)) => notices.error(tr!(
            "The file changed on disk and was not reloaded. {fault}"
        )),
        None => {}
    }
}

fn name_of(opening: &OpenLevel) -> String {
    opening.source().path().map(file_name).unwrap_or_default()
}

fn reload(opening: OpenLevel) -> OpenLevel {
    opening.arriving(Arrival::Reloaded)
}

fn ask(
    InMut(ui): InMut<Ui>,
    conflict: Res<Conflict>,
    mut controls: Controls,
    mut commands: Commands,
) {
    let on_disk = &conflict.0;
    let reply = dialog::show(ui, tr!("The file changed on disk"), 440.0, |ui| {
        let name = name_of(on_disk);
        ui.label(tr!("Another program changed {name}, and you have unsaved changes here. Reloading can be undone."));
        dialog::choices(
            ui,
            &[
                (tr!("Reload"), Answer::Reload),
                (tr!("Keep my changes"), Answer::KeepMine),
            ],
        )
    });
    let Some(reply) = reply else { return };
    commands.close_dialog::<Conflict>();
    match reply {
        Reply::Chose(Answer::Reload) => controls.send(reload(on_disk.clone())),
        Reply::Chose(Answer::KeepMine) | Reply::Dismissed => controls.send(KeepMyChanges),
    }
}

/// Save will still ask, and say what the other program wrote that would be lost.
fn keep_my_changes(_: On<KeepMyChanges>, mut document: ResMut<Document>) {
    document.mark_file_changed();
}

fn forget(_: On<LevelOpened>, mut changes: ResMut<ChangesOnDisk>, mut commands: Commands) {
    *changes = ChangesOnDisk::default();
    commands.close_dialog::<Conflict>();
}
