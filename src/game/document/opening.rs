//! A level that is about to be opened, and where it comes from.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::civil::Date;

use crate::game::platform::{Stamp, disk};
use crate::generate::Recipe;
use crate::level::catalogue::LevelId;
use crate::level::{Encoding, Legend, Level, Levels, OpenError, Pack, PackTitle, ReadError};

/// The name of a maze that came with none.
pub const PASTED_MAZE: &str = "Pasted maze";

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    BuiltIn(LevelId),
    Generated(Recipe),
    Daily(Date),
    /// New, pasted or shrunk: it has no file yet.
    Unfiled,
    File(SourceFile),
}

#[derive(Clone, Debug, PartialEq)]
pub struct SourceFile {
    pub path: PathBuf,
    pub encoding: Encoding,
    /// From when it was last read or written.
    pub stamp: Option<Stamp>,
    /// What it was read with, and is reloaded with.
    pub legend: Legend,
}

impl Source {
    pub fn file(&self) -> Option<&SourceFile> {
        match self {
            Self::File(file) => Some(file),
            _ => None,
        }
    }

    pub fn path(&self) -> Option<&Path> {
        self.file().map(|file| file.path.as_path())
    }
}

/// A level, with any others from the same text.
#[derive(Clone, Debug)]
pub struct Opening {
    /// Never empty.
    pub levels: Arc<[Level]>,
    pub index: usize,
    /// Set if the levels are a pack.
    pub pack_title: Option<PackTitle>,
    pub source: Source,
    /// What the reader passed over, for the user to check.
    pub warnings: Vec<String>,
}

impl Opening {
    pub fn single(level: Level, source: Source) -> Self {
        Self {
            levels: [level].into(),
            index: 0,
            pack_title: None,
            source,
            warnings: Vec::new(),
        }
    }

    pub fn of_pack(pack: Pack, index: usize, source: Source) -> Self {
        Self {
            index: index.min(pack.levels.len() - 1),
            levels: pack.levels.into(),
            pack_title: Some(pack.title),
            source,
            warnings: Vec::new(),
        }
    }

    pub fn pack(&self) -> Option<Pack> {
        Some(Pack {
            title: self.pack_title.clone()?,
            levels: self.levels.to_vec(),
        })
    }

    /// A pack or a share code was made to be played, so its answer should not show unasked.
    pub fn is_for_playing(&self) -> bool {
        let is_code = self
            .source
            .file()
            .is_some_and(|file| file.encoding == Encoding::ShareCode);
        is_code || self.pack_title.is_some()
    }

    pub fn built_in(id: LevelId) -> Self {
        Self::single(id.level(), Source::BuiltIn(id))
    }

    pub fn unfiled(found: Levels) -> Self {
        Self {
            levels: found.levels.into(),
            index: 0,
            pack_title: found.pack_title,
            source: Source::Unfiled,
            warnings: found.warnings,
        }
    }

    pub fn read_pasted(text: &str, legend: &Legend) -> Result<Levels, ReadError> {
        Levels::read(text.as_bytes(), PASTED_MAZE, legend)
    }

    /// `case` counts from 1.
    pub fn file(path: &Path, case: usize, legend: &Legend) -> Result<Self, OpenError> {
        // Taken first, so that a change during the reading shows as a change.
        let stamp = Stamp::of(path);
        let found = Levels::from_file(disk::open(path), path, legend)?;
        let file = SourceFile {
            path: disk::absolute(path),
            encoding: found.encoding,
            stamp,
            legend: legend.clone(),
        };
        Ok(Self {
            index: found.index_of(case, path)?,
            source: Source::File(file),
            ..Self::unfiled(found)
        })
    }

    pub fn level(&self) -> &Level {
        &self.levels[self.index]
    }
}
