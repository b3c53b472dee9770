//! Puts the game together, and opens its window.

#[cfg(browser)]
pub(super) mod browser;
#[cfg(desktop)]
pub(super) mod desktop;

use std::path::PathBuf;

use bevy::prelude::*;
use language::Language;
use puzzle::level::{Legend, LevelSet};

use super::base::{ActionQueue, Mode};
use super::catalogue::LevelId;
use super::document::{Document, OpenLevel, Source};
use super::files::FileRefused;
use super::platform::{GraphicsError, disk, graphics};
use super::store::{ForcedLanguage, UserFolder};
use super::{base, board, document, export, files, library, modes, platform, searches, store, ui};

pub(crate) struct Launch {
    pub file: Option<PathBuf>,
    /// Which maze of the file, from 1.
    pub case: usize,
    pub legend: Legend,
    /// In place of a file, mazes that have been read already.
    pub mazes: Option<LevelSet>,
    pub mode: Mode,
    /// `None` if `--language` was not given.
    pub language: Option<Language>,
}

/// Returns when the player quits or, in a browser, at once.
pub(crate) fn launch(launch: &Launch) -> Result<(), GraphicsError> {
    #[cfg(windows)]
    platform::console::close_if_unshared();
    let played = game_in_window(launch, UserFolder(disk::data_folder())).and_then(run_to_the_end);
    #[cfg(windows)]
    if let Err(fault) = &played {
        platform::console::show_failure_if_closed(&fault.to_string());
    }
    played
}

fn game_in_window(launch: &Launch, folder: UserFolder) -> Result<App, GraphicsError> {
    let mut app = graphics::app_with_window()?;
    install(&mut app, launch, folder);
    app.add_plugins(platform::frame_time::plugin);
    #[cfg(desktop)]
    app.add_plugins(platform::signals::plugin);
    Ok(app)
}

fn run_to_the_end(mut app: App) -> Result<(), GraphicsError> {
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(GraphicsError::NotDrawn),
    }
}

/// Adds the whole game to an app that has Bevy's own plugins.
pub(super) fn install(app: &mut App, launch: &Launch, folder: UserFolder) {
    let mut opening = OpenLevel::built_in(LevelId::CLASSIC);
    let mut first_actions = ActionQueue::default();
    if let Some(path) = launch.file.clone() {
        match OpenLevel::file(&path, launch.case, &launch.legend) {
            Ok(found) => opening = found,
            Err(fault) => first_actions.push(FileRefused { path, fault }),
        }
    }
    if let Some(mazes) = launch.mazes.clone() {
        opening = OpenLevel::new(mazes, Source::Unfiled).at(launch.case - 1);
    }

    app.insert_state(launch.mode.suiting(opening.level()))
        .insert_resource(Document::new(&opening))
        .insert_resource(folder)
        .insert_resource(ForcedLanguage(launch.language))
        .insert_resource(first_actions);
    app.add_plugins((
        base::plugin,
        platform::plugin,
        store::plugin,
        document::plugin,
        board::plugin,
        ui::plugin,
        files::plugin,
        export::plugin,
        library::plugin,
        searches::plugin,
        modes::plugin,
    ));
    app.add_systems(Startup, document::announce_first_level.with_input(opening));
}
