//! Progress as a file of the player's own, which is never changed or set aside.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use language::tr;

use super::folder::UserFolder;
use super::progress::Progress;
use super::stored::{self, Stored};
use crate::game::platform::disk;

/// Room for some 50,000 puzzles.
const MOST_BYTES: u64 = 16 << 20;

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("{}", tr!("it could not be read ({cause})", cause = .0))]
    Unreadable(#[from] io::Error),
    #[error("{}", tr!("it is past the limit of {most} MiB for progress", most = MOST_BYTES >> 20))]
    TooLarge,
    #[error("{}", tr!("it is from a newer Angel Rescue, so update this one first"))]
    Newer,
    #[error("{}", tr!("it is not an export of progress, or is damaged at line {line}", line = .0))]
    NotProgress(usize),
}

impl Progress {
    /// The same as the game's own file, which can therefore be merged too.
    pub fn to_text(&self) -> String {
        stored::to_text(self)
    }

    pub fn import(path: &Path) -> Result<Self, ImportError> {
        let decoded = encoding_rs_io::DecodeReaderBytes::new(disk::open(path)?);
        let text = io::read_to_string(decoded.take(MOST_BYTES + 1))?;
        if text.len() as u64 > MOST_BYTES {
            return Err(ImportError::TooLarge);
        }
        if stored::version_of(&text).is_some_and(|version| version > Self::VERSION) {
            return Err(ImportError::Newer);
        }
        ron::from_str(&text).map_err(|cause| ImportError::NotProgress(cause.span.end.line))
    }
}

impl UserFolder {
    /// The game's own file of progress.
    pub fn progress(&self) -> PathBuf {
        self.path::<Progress>()
    }
}
