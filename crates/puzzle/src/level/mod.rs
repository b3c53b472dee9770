//! A named maze: reading, writing and editing it.

mod comments;
mod edit;
mod error;
mod history;
mod judge;
mod legend;
mod lesson;
mod lines;
mod loss;
mod pack;
mod pasted;
mod pieces;
mod place;
mod read;
mod ron_fields;
mod ron_format;
mod ron_opening;
mod ron_tokens;
mod row_moves;
mod set;
mod share;
#[cfg(test)]
mod tests;
mod text;
mod text_reader;

use std::io::Read;
use std::path::Path;

pub use edit::Edit;
pub use error::{LetterCount, ReadError};
pub use history::{History, Revision};
use language::tr;
pub use legend::Legend;
pub use lesson::{Activity, Page};
pub use loss::{Loss, MayReplace};
pub use pieces::Pieces;
pub use place::Place;
pub use read::{Encoding, Format, LevelStream, OpenError, Reading, open_file, read_levels};
pub use ron_format::embedded;
use serde::{Deserialize, Serialize};
pub use set::{LevelSet, MAX_PACK_LEVELS, PackTitle, PackTooLarge};

use crate::maze::Maze;

/// A maze with the words that go with it. Its par is never stored: [`solve`](crate::solve) finds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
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
    pub place: Place,
    /// What the player may place in a Warden level, which is never nothing. `None` in a Rescue level.
    pub warden: Option<Pieces>,
    /// Its page of a lesson.
    #[doc(hidden)]
    #[serde(default)]
    pub lesson: Option<Page>,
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
            lesson: None,
        }
    }

    /// The level as a RON file, which [`read_levels`] reads back exactly.
    pub fn to_ron(&self) -> String {
        ron_format::write(self)
    }
}

#[doc(hidden)]
impl Level {
    /// The same, with the comments that are now in `earlier`, the RON file that the level came from.
    pub fn to_ron_with_comments(&self, earlier: impl Read) -> String {
        let earlier = text::text_of(earlier).unwrap_or_default();
        comments::carry_over(&earlier, self)
    }

    pub fn to_text(&self, format: Format) -> Result<String, KeysInJudgeText> {
        match format {
            Format::Ron => Ok(self.to_ron()),
            Format::Judge if self.maze.has_keys() => Err(KeysInJudgeText),
            Format::Judge => Ok(self.maze.to_string()),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}", tr!("judge text cannot hold keys or doors; use RON or a share code"))]
pub struct KeysInJudgeText;

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|found| found.eq_ignore_ascii_case(extension))
}
