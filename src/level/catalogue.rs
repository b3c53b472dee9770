//! The levels in `levels/`, built into the program.

use super::{Level, Levels};

#[derive(Debug, Eq)]
pub(crate) struct BuiltIn {
    /// Its path under `levels/`, without the extension.
    id: &'static str,
    text: &'static str,
}

impl PartialEq for BuiltIn {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl BuiltIn {
    pub fn level(&self) -> Level {
        Levels::read(self.text.as_bytes(), self.id).expect("a test reads every built-in level").levels.remove(0)
    }
}

pub(crate) struct Chapter {
    pub name: &'static str,
    pub blurb: &'static str,
    pub levels: &'static [BuiltIn],
}

macro_rules! levels {
    ($folder:literal: $($file:literal),+ $(,)?) => {
        &[$(BuiltIn {
            id: concat!($folder, "/", $file),
            text: include_str!(concat!("../../levels/", $folder, "/", $file, ".ron")),
        }),+]
    };
}

pub(crate) const SHOWCASE: &[BuiltIn] =
    levels!("showcase": "classic", "three-guards", "nearer-team", "no-way-in", "open-yard", "great-prison");

/// The small levels that the guided lesson is taught on.
pub(crate) const LESSON: &[BuiltIn] = levels!("lesson": "no-guards", "lost-tie", "quicker-detour", "two-teams");

pub(crate) const CHAPTERS: &[Chapter] = &[
    Chapter { name: "x", blurb: "y", levels: SHOWCASE },
];

pub(crate) fn classic() -> &'static BuiltIn {
    &SHOWCASE[0]
}

/// A level on which plain BFS is wrong, from either end.
pub(crate) fn bfs_trap() -> &'static BuiltIn {
    &SHOWCASE[1]
}
