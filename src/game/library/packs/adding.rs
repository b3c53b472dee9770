//! Where a pack's new levels come from.

use std::path::PathBuf;

use bevy::prelude::*;
use language::tr;
use puzzle::level::{Legend, Level, OpenError, Reading};
use puzzle::maze::Maze;

use crate::game::base::{FrameSet, Job, Jobs, Notices};
use crate::game::document::{Document, PackAction, UNTITLED, read_pasted};
use crate::game::files::AskForFile;
use crate::game::platform::{Clipboard, disk};
use crate::game::store::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add)
        .add_observer(add_pasted)
        .add_observer(start_reading);
    app.add_systems(
        Update,
        finish_reading
            .run_if(resource_exists::<Loading>)
            .in_set(FrameSet::Jobs),
    );
}

#[derive(Event, Clone, Copy, PartialEq)]
pub(super) enum AddToPack {
    Empty,
    FromFile,
    FromClipboard,
}

#[derive(Event, Clone)]
struct FileChosen(PathBuf);

#[derive(Event, Clone)]
struct Pasted(String);

#[derive(Resource)]
struct Loading(Job<Result<Reading, OpenError>>);

/// It has the size and the place of the open one.
pub(super) fn empty_level(document: &Document, settings: &Settings) -> Level {
    let open = document.level();
    let room = Maze::walled_room(open.maze.rows().max(5), open.maze.cols().max(5));
    let mut level = Level::new(UNTITLED, room);
    level.author.clone_from(&settings.author);
    level.place = open.place;
    level
}

fn add(
    action: On<AddToPack>,
    document: Res<Document>,
    settings: Res<Settings>,
    mut clipboard: Clipboard,
    mut commands: Commands,
) {
    match *action {
        AddToPack::Empty => {
            commands.trigger(PackAction::Add(vec![empty_level(&document, &settings)]))
        }
        AddToPack::FromFile => commands.trigger(AskForFile::to_read(
            tr!("Add a file to the pack"),
            FileChosen,
        )),
        AddToPack::FromClipboard => clipboard.paste(Pasted, &mut commands),
    }
}

fn add_pasted(pasted: On<Pasted>, mut notices: ResMut<Notices>, mut commands: Commands) {
    match read_pasted(&pasted.0, &Legend::default()) {
        Ok(found) => add_found(found, &mut notices, &mut commands),
        Err(fault) => notices.error(tr!("The pasted text: {fault}")),
    }
}

fn start_reading(chosen: On<FileChosen>, jobs: Res<Jobs>, mut commands: Commands) {
    let path = chosen.0.clone();
    let job = jobs.start(move |_| Reading::from_file(disk::open(&path), &path, &Legend::default()));
    commands.insert_resource(Loading(job));
}

fn finish_reading(
    mut reading: ResMut<Loading>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Some(result) = reading.0.poll() else {
        return;
    };
    commands.remove_resource::<Loading>();
    match result {
        Ok(found) => add_found(found, &mut notices, &mut commands),
        Err(fault) => notices.error(fault),
    }
}

fn add_found(found: Reading, notices: &mut Notices, commands: &mut Commands) {
    for warning in &found.warnings {
        notices.error(tr!("Check this maze: {warning}"));
    }
    commands.trigger(PackAction::Add(found.into_numbered().levels));
}
