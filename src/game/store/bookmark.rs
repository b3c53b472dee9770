//! The level that was last played and the moves made in it, for Continue.

use std::path::PathBuf;

use bevy::prelude::*;
use language::translate;
use puzzle::generate::Recipe;
use puzzle::maze::{Direction, Pos, Route};
use serde::{Deserialize, Serialize};

use super::day::Day;
use super::folder::{UserFolder, load_or_report};
use super::puzzle_id::PuzzleId;
use super::stored::{StoreError, Stored, Version};
use crate::game::base::{Clock, FrameSet, MadeUpName, Notices, PuzzleKind, day_of_siege_named};
use crate::game::platform::ABILITIES;

/// From a change to writing it, so that a run of steps is not written at every one.
const DELAY_SECONDS: f32 = if ABILITIES.has_time_to_close {
    0.8
} else {
    0.0
};

pub(super) fn plugin(app: &mut App) {
    let file: BookmarkFile = load_or_report(app.world_mut());
    let folder = app.world().resource::<UserFolder>().clone();
    app.insert_resource(BookmarkKeeper {
        bookmark: file.last_played.clone(),
        file,
        folder,
        seconds_behind: 0.0,
        has_failed: false,
    });
    app.add_systems(Update, write_when_due.in_set(FrameSet::Jobs));
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bookmark {
    pub name: String,
    pub level: BookmarkedLevel,
    /// In a Rescue level. A Warden level's pieces are kept with the progress.
    pub walk: Option<StoredWalk>,
}

impl Bookmark {
    /// In the chosen language, if the name is the game's own.
    pub fn shown_name(&self) -> String {
        match self.level {
            BookmarkedLevel::BuiltIn => match day_of_siege_named(&self.name) {
                Some(date) => MadeUpName::Siege(date).shown(),
                None => translate(&self.name).to_owned(),
            },
            BookmarkedLevel::Daily(kind, Day(date)) => MadeUpName::Daily(kind, date).shown(),
            BookmarkedLevel::Generated(kind, recipe) => MadeUpName::Generated(kind, recipe).shown(),
            BookmarkedLevel::File { .. }
            | BookmarkedLevel::Text(_)
            | BookmarkedLevel::InPack { .. } => self.name.clone(),
        }
    }
}

/// How to get the level again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum BookmarkedLevel {
    /// By the bookmark's name, which may be that of a Siege.
    BuiltIn,
    Daily(PuzzleKind, Day),
    Generated(PuzzleKind, Recipe),
    /// `case` counts from 1.
    File {
        path: PathBuf,
        case: usize,
    },
    /// A level that is nowhere else, as RON.
    Text(String),
    /// A level of a pack that is nowhere else.
    InPack {
        share_code: String,
        case: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredWalk {
    /// The moves mean nothing if the maze has changed since.
    pub puzzle: PuzzleId,
    /// Row and column, from 1.
    start: (u16, u16),
    /// The first letter of each direction.
    moves: String,
}

impl StoredWalk {
    pub fn new(puzzle: PuzzleId, walk: &Route) -> Self {
        let directions = walk
            .cells()
            .array_windows()
            .filter_map(|&[from, to]| from.direction_to(to));
        Self {
            puzzle,
            start: (walk.start().row() as u16 + 1, walk.start().col() as u16 + 1),
            moves: directions.map(|direction| &direction.word()[..1]).collect(),
        }
    }

    pub fn start(&self) -> Pos {
        let (row, col) = self.start;
        Pos::new(row.saturating_sub(1).into(), col.saturating_sub(1).into())
    }

    /// The file may have been edited by hand, so the caller must check each one.
    pub fn moves(&self) -> impl Iterator<Item = Direction> {
        let direction = |letter: char| {
            Direction::ALL
                .into_iter()
                .find(|direction| direction.word().starts_with(letter))
        };
        self.moves.chars().map_while(direction)
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BookmarkFile {
    version: Version<{ <BookmarkFile as Stored>::VERSION }>,
    pub last_played: Option<Bookmark>,
}

impl Stored for BookmarkFile {
    const NAME: &'static str = "bookmark";
    const VERSION: u32 = 1;
}

#[derive(Resource)]
pub struct BookmarkKeeper {
    /// Change it freely: it is written soon after, and on the way out.
    pub bookmark: Option<Bookmark>,
    file: BookmarkFile,
    folder: UserFolder,
    seconds_behind: f32,
    has_failed: bool,
}

impl BookmarkKeeper {
    fn is_behind(&self) -> bool {
        self.bookmark != self.file.last_played
    }

    fn write(&mut self) -> Result<(), StoreError> {
        self.seconds_behind = 0.0;
        self.folder.update(&mut self.file, |file| {
            file.last_played.clone_from(&self.bookmark)
        })
    }
}

/// However the game ends, short of being killed, it drops the world's resources.
impl Drop for BookmarkKeeper {
    fn drop(&mut self) {
        if !self.is_behind() {
            return;
        }
        if let Err(fault) = self.write() {
            error!("the bookmark could not be kept: {fault}");
        }
    }
}

fn write_when_due(
    clock: Res<Clock>,
    mut keeper: ResMut<BookmarkKeeper>,
    mut notices: ResMut<Notices>,
) {
    if !keeper.is_behind() {
        return;
    }
    keeper.seconds_behind += clock.delta;
    if keeper.seconds_behind < DELAY_SECONDS {
        return;
    }
    let written = keeper.write();
    // Told once, and not at every step.
    if let Err(fault) = &written
        && !keeper.has_failed
    {
        notices.error(fault);
    }
    keeper.has_failed = written.is_err();
}
