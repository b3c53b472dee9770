//! Writing a command's files, unless that would lose something.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use clap::Args;
use language::tr;
use puzzle::level::{Loss, MayReplace};

use super::failure::Failure;
use crate::atomic;

// For every command that writes a file. A doc comment here would become each command's help.
#[derive(Args)]
pub(super) struct OutputArgs {
    /// Write over a file even if something in it would be lost
    #[arg(long)]
    force: bool,
}

impl OutputArgs {
    pub fn write(&self, path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
        self.write_all(&[(path, bytes.as_ref())], MayReplace::WhatIsEasilyMadeAgain)
    }

    /// Writes all of them, or none.
    pub fn write_all(
        &self,
        files: &[(&Path, &[u8])],
        may_replace: MayReplace,
    ) -> Result<(), Failure> {
        for &(path, bytes) in files {
            if let Some(loss) = self.loss(path, bytes, may_replace) {
                return Err(refusal(path, &loss));
            }
        }
        Ok(atomic::write_all(files)?)
    }

    /// The same for files of a judge's kind in a folder. It, and any within it, are made if need be. The user's own
    /// tests are likely to have the very same names, so not even a bare maze is replaced.
    pub fn write_in_folder(&self, folder: &Path, files: &[(String, &str)]) -> Result<(), Failure> {
        let paths: Vec<_> = files.iter().map(|(name, _)| folder.join(name)).collect();
        let folders = paths.iter().filter_map(|path| path.parent());
        for folder in folders.filter(|folder| !folder.as_os_str().is_empty()) {
            fs::create_dir_all(folder).map_err(|cause| {
                let folder = folder.display();
                Failure::other(tr!("could not make the folder {folder}: {cause}"))
            })?;
        }
        let texts = files.iter().map(|(_, text)| text.as_bytes());
        let files: Vec<_> = paths.iter().map(PathBuf::as_path).zip(texts).collect();
        self.write_all(&files, MayReplace::Nothing)
    }

    /// What stands in the way of writing `bytes` to `path`.
    pub fn loss(&self, path: &Path, bytes: &[u8], may_replace: MayReplace) -> Option<Loss> {
        if self.force || !atomic::would_replace(path) {
            return None;
        }
        Loss::of(File::open(path), bytes, may_replace)
    }
}

pub(super) fn refusal(path: &Path, loss: &Loss) -> Failure {
    Failure::Other(tr!(
        "writing over {loss}; nothing was changed, and --force goes ahead",
        loss = loss.describe(path)
    ))
}

/// By identity, so that a hard link does not pass for another file.
pub(super) fn is_same_file(one: &Path, other: &Path) -> bool {
    // Opening a pipe to look at it would wait for its other end.
    one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}
