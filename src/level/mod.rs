//! A named maze: reading and writing it, editing it, and the levels that come with the game.

#[cfg(any(test, for_game))]
pub(crate) mod catalogue;
mod comments;
#[cfg(any(test, for_game))]
mod edit;
mod error;
#[cfg(any(test, for_game))]
mod history;
mod judge;
mod legend;
mod loss;
mod pack;
mod pieces;
mod place;
mod read;
mod ron_fields;
mod ron_format;
mod ron_opening;
mod ron_tokens;
mod row_moves;
mod share;
#[cfg(test)]
mod tests;
mod text;

use std::io::Read;
use std::path::Path;

#[cfg(any(test, for_game))]
pub(crate) use edit::Edit;
pub(crate) use error::LetterCount;
pub use error::ReadError;
#[cfg(for_game)]
pub(crate) use history::{History, Revision};
pub(crate) use legend::Legend;
pub(crate) use loss::{Loss, MayReplace};
pub(crate) use pack::{MAX_PACK_LEVELS, Pack, PackTitle, PackTooLarge};
pub(crate) use pieces::Pieces;
pub(crate) use place::Place;
pub use read::read_levels;
pub(crate) use read::{Encoding, Format, LevelStream, Levels, OpenError, open_file};
#[cfg(any(test, for_game))]
pub(crate) use ron_format::embedded;

use crate::maze::Maze;

/// A maze with the words that go with it. Its par is never stored: [`solve`](crate::solve) finds it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub struct Level {
    /// What the level is called.
    pub name: String,
    /// Who made it; empty if unknown.
    pub author: String,
    /// A nudge for a player who is stuck; empty if there is none.
    pub hint: String,
    /// The maze itself.
    pub maze: Maze,
    /// The scenery.
    pub(crate) place: Place,
    /// What the player may place in a Warden level, which is never nothing. `None` in a Rescue level.
    pub(crate) warden: Option<Pieces>,
}

impl Level {
    /// A level with no author and no hint.
    pub fn new(name: impl Into<String>, maze: Maze) -> Self {
        Self {
            name: name.into(),
            author: String::new(),
            hint: String::new(),
            maze,
            place: Place::default(),
            warden: None,
        }
    }

    /// The level as a RON file, which [`read_levels`] reads back exactly.
    pub fn to_ron(&self) -> String {
        ron_format::write(self)
    }

    /// The same, with the comments that are now in `earlier`, the RON file that the level came from.
    ///
    /// A comment on a row follows it through flips and resizes. If the row is gone, it goes above the rows.
    pub(crate) fn to_ron_with_comments(&self, earlier: impl Read) -> String {
        let earlier = text::text_of(earlier).unwrap_or_default();
        comments::carry_over(&earlier, self)
    }

    pub(crate) fn to_text(&self, format: Format) -> String {
        match format {
            Format::Ron => self.to_ron(),
            Format::Judge => self.maze.to_string(),
        }
    }
}

pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|found| found.eq_ignore_ascii_case(extension))
}
