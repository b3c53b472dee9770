//! Carrying progress from one copy of the game to another, as a file.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use language::{plural, tr};

use super::request::{AskForFile, FileToWrite};
use super::save_place::{SavePlace, file_name};
use super::writing::WriteFile;
use crate::game::base::{Announce, FrameSet, Job, Jobs, Notices};
use crate::game::platform::disk;
use crate::game::store::{ImportError, Progress, Record, UserFolder};
use crate::game::ui::{Controls, Topic, UiAppExt, widgets};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask_for_file)
        .add_observer(export)
        .add_observer(start_reading);
    app.add_menu_entries(Topic::Progress, menu);
    app.add_systems(
        Update,
        merge
            .run_if(resource_exists::<Reading>)
            .in_set(FrameSet::Jobs),
    );
}

#[derive(Event, Clone, Copy, PartialEq)]
enum Transfer {
    Export,
    Merge,
}

#[derive(Event, Clone)]
struct ExportTo(SavePlace);

#[derive(Event, Clone)]
struct MergeFrom(PathBuf);

#[derive(Resource)]
struct Reading {
    name: String,
    job: Job<Result<Progress, ImportError>>,
}

fn menu(InMut(ui): InMut<Ui>, mut controls: Controls) {
    widgets::submenu(ui, tr!("Your progress"), |ui| {
        controls.button(ui, tr!("Export to a file…"), Transfer::Export);
        controls.button(ui, tr!("Merge from a file…"), Transfer::Merge);
    });
}

fn ask_for_file(action: On<Transfer>, mut commands: Commands) {
    commands.trigger(match *action {
        Transfer::Export => AskForFile::to_export(
            tr!("Export your progress"),
            FileToWrite::Other("ron"),
            ExportTo,
        )
        .suggesting("Angel Rescue", "-progress"),
        Transfer::Merge => AskForFile::to_read(tr!("Merge progress into yours"), MergeFrom),
    });
}

fn export(
    action: On<ExportTo>,
    progress: Res<Progress>,
    folder: Res<UserFolder>,
    mut commands: Commands,
) {
    disk::note_copy_kept(&folder.progress());
    commands.trigger(
        WriteFile::new(action.0.clone(), progress.to_text())
            .or_choose_again(Transfer::Export)
            .then(Announce(tr!("Exported {name}", name = action.0.name()))),
    );
}

fn start_reading(action: On<MergeFrom>, jobs: Res<Jobs>, mut commands: Commands) {
    let path = action.0.clone();
    commands.insert_resource(Reading {
        name: file_name(&path),
        job: jobs.start(move |_| Progress::import(&path)),
    });
}

fn merge(
    mut reading: ResMut<Reading>,
    progress: Res<Progress>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Some(result) = reading.job.poll() else {
        return;
    };
    commands.remove_resource::<Reading>();
    match result {
        Ok(other) => {
            notices.info(match other.bests_that_beat(&progress) {
                0 => tr!("Merged. You had all of those results, or better ones").to_owned(),
                better => plural!(
                    "Merged. It brought {n} new or better result",
                    "Merged. It brought {n} new or better results",
                    better
                ),
            });
            commands.trigger(Record::Merge(other.into()));
        }
        Err(fault) => notices.error(tr!("{name} was not merged: {fault}.", name = reading.name)),
    }
}
