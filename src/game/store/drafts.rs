//! Unsaved work on disk, one draft for each running copy of the game.
//!
//! A copy holds a lock beside its draft. The system releases it when the copy ends, so a draft
//! whose lock can be taken has lost its owner.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::folder::UserFolder;
use super::stored::{self, StoreError, Stored, Version};
use crate::game::platform::Stamp;
use crate::game::platform::disk::{self, Lock};
use crate::level::{Level, Pack, PackTitle, has_extension};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    version: Version<{ <Draft as Stored>::VERSION }>,
    pub file: Option<DraftFile>,
    #[serde(with = "crate::level::embedded")]
    pub level: Level,
    /// Version 1 has none.
    #[serde(default)]
    pack: Option<RestOfPack>,
}

/// The pack around a draft's level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RestOfPack {
    name: String,
    author: String,
    before: Vec<OtherLevel>,
    after: Vec<OtherLevel>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
struct OtherLevel(#[serde(with = "crate::level::embedded")] Level);

/// The RON file that a draft belongs to, and its stamp when it was last read or written.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DraftFile(pub PathBuf, pub Option<Stamp>);

impl Stored for Draft {
    const NAME: &'static str = "draft";
    const VERSION: u32 = 2;
}

impl Draft {
    pub fn new(level: Level, file: Option<DraftFile>) -> Self {
        // RON holds text, which a path need not be.
        let file = file.filter(|DraftFile(path, _)| path.to_str().is_some());
        Self {
            version: Version,
            file,
            level,
            pack: None,
        }
    }

    /// `index` is that of the draft's own level.
    pub fn within(self, pack: Pack, index: usize) -> Self {
        let others = |levels: &[Level]| levels.iter().cloned().map(OtherLevel).collect();
        let rest = RestOfPack {
            name: pack.title.name,
            author: pack.title.author,
            before: others(&pack.levels[..index]),
            after: others(&pack.levels[index + 1..]),
        };
        Self {
            pack: Some(rest),
            ..self
        }
    }

    /// The whole pack, if there is one, and the index of the draft's own level.
    pub fn pack(&self) -> Option<(Pack, usize)> {
        let RestOfPack {
            name,
            author,
            before,
            after,
        } = self.pack.clone()?;
        let index = before.len();
        let all = before
            .into_iter()
            .chain([OtherLevel(self.level.clone())])
            .chain(after);
        Some((
            Pack {
                title: PackTitle { name, author },
                levels: all.map(|other| other.0).collect(),
            },
            index,
        ))
    }
}

/// A place for one draft, which no other copy will touch while this value lives.
pub struct DraftSlot {
    path: PathBuf,
    _lock: Lock,
}

impl DraftSlot {
    pub fn new(folder: &UserFolder) -> Result<Self, StoreError> {
        let drafts = folder.drafts();
        stored::make_folder(&drafts)?;
        let path = drafts.join(disk::unique_name()).with_extension("ron");
        Self::claim(&path).map_err(|cause| StoreError::NoFolder {
            path: drafts,
            cause,
        })
    }

    /// The slots of copies that ended without saving, the oldest first.
    pub fn abandoned(folder: &UserFolder) -> Vec<Self> {
        let files = disk::list(&folder.drafts()).unwrap_or_default();
        let drafts = files.iter().filter(|path| has_extension(path, "ron"));
        drafts.filter_map(|path| Self::claim(path).ok()).collect()
    }

    fn claim(path: &Path) -> io::Result<Self> {
        let lock = Lock::try_take(&path.with_extension("lock"))?;
        Ok(Self {
            path: path.to_owned(),
            _lock: lock,
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn read(&self) -> Result<Option<Draft>, StoreError> {
        stored::read(&self.path)
    }

    pub fn write(&self, draft: &Draft) -> Result<(), StoreError> {
        stored::write(&self.path, draft)
    }

    /// A draft that will not go is only offered once more, so failure needs no message.
    pub fn discard(&self) {
        _ = disk::remove(&self.path);
        _ = disk::remove(&self.path.with_extension("lock"));
    }
}
