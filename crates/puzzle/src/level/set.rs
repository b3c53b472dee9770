//! Levels in the order in which they are played: a pack, a campaign, the mazes of one text, or just one.

use std::io::Read;

use language::tr;

use super::error::MAX_TEXT_BYTES;
use super::{Level, comments, pack, text};

pub const MAX_PACK_LEVELS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PackTitle {
    pub name: String,
    /// Empty if unknown.
    pub author: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelSet {
    /// A pack has one.
    pub title: Option<PackTitle>,
    /// Never empty.
    pub levels: Vec<Level>,
}

/// A pack that could not be read again if it were written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PackTooLarge {
    #[error("{}", tr!("found more levels than the limit of {MAX_PACK_LEVELS} for one pack"))]
    Levels,
    #[error("{}", tr!("found more text than the limit of {limit} MiB for one pack", limit = MAX_TEXT_BYTES >> 20))]
    Text,
}

impl From<Level> for LevelSet {
    fn from(level: Level) -> Self {
        Self {
            title: None,
            levels: vec![level],
        }
    }
}

impl LevelSet {
    pub fn pack(title: PackTitle, levels: Vec<Level>) -> Self {
        Self {
            title: Some(title),
            levels,
        }
    }

    /// The level, if that is all there is. Any other set is written as a pack.
    pub fn lone_level(&self) -> Option<&Level> {
        match (&self.title, &self.levels[..]) {
            (None, [level]) => Some(level),
            _ => None,
        }
    }

    pub fn is_lesson(&self) -> bool {
        self.levels.iter().any(|level| level.lesson.is_some())
    }

    /// The pack's name, or else the first level's.
    pub fn name(&self) -> &str {
        self.title
            .as_ref()
            .map_or(&self.levels[0].name, |title| &title.name)
    }

    /// Several levels with no title become a pack.
    pub fn rename(&mut self, name: String) {
        match self.lone_level() {
            Some(_) => self.levels[0].name = name,
            None => self.title.get_or_insert_default().name = name,
        }
    }

    /// With the comments that are now in `earlier`, the RON file that the set came from, if any.
    ///
    /// A comment on a row follows it through flips and resizes. If the row is gone, it goes above the rows.
    pub fn to_ron(&self, earlier: Option<impl Read>) -> Result<String, PackTooLarge> {
        let earlier = earlier.and_then(text::text_of).unwrap_or_default();
        if let Some(level) = self.lone_level() {
            return Ok(comments::carry_over(&earlier, level));
        }
        self.check_size()?;
        let text = pack::comments::carry_over(&earlier, self);
        if text.len() > MAX_TEXT_BYTES {
            return Err(PackTooLarge::Text);
        }
        Ok(text)
    }

    pub fn area(&self) -> usize {
        self.levels.iter().map(|level| level.maze.area()).sum()
    }

    /// Quick, since it counts only the cells of the text.
    pub fn check_size(&self) -> Result<(), PackTooLarge> {
        if self.levels.len() > MAX_PACK_LEVELS {
            return Err(PackTooLarge::Levels);
        }
        if self.area() > MAX_TEXT_BYTES {
            return Err(PackTooLarge::Text);
        }
        Ok(())
    }
}
