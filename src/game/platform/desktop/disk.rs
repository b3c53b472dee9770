//! Files and folders. No other part of the game touches one.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use language::tr;

pub(crate) use crate::atomic::{WriteError, would_replace, write, write_own};
use crate::game::platform::stamp::Stamp;

const LONGEST_WAIT_FOR_LOCK: Duration = Duration::from_secs(5);

impl Stamp {
    /// `None` unless there is an ordinary file at `path`.
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok().filter(fs::Metadata::is_file)?;
        Some(Self::new(metadata.len(), metadata.modified().ok()?))
    }
}

pub fn open(path: &Path) -> io::Result<impl Read + use<>> {
    File::open(path)
}

/// Whether writing to `path` changes the file that is read from there.
pub fn can_write_back(_path: &Path) -> bool {
    true
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// The files and folders in `folder`, sorted, without the hidden ones.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.flatten();
    let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<_> = shown.map(|entry| entry.path()).collect();
    paths.sort();
    Ok(paths)
}

pub fn make_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

/// Fails if there is already a file at `to`.
pub fn copy(from: &Path, to: &Path) -> io::Result<()> {
    io::copy(&mut File::open(from)?, &mut File::create_new(to)?).map(drop)
}

/// From where the system's file manager can bring it back.
pub fn move_to_bin(path: &Path) -> io::Result<()> {
    system_bin()
        .delete(path)
        .map_err(|cause| io::Error::other(tr!("the system's bin did not take it ({cause})")))
}

/// The usual way is to script Finder, for which macOS asks the player's permission.
#[cfg(target_os = "macos")]
fn system_bin() -> trash::TrashContext {
    use trash::macos::{DeleteMethod, TrashContextExtMacos};

    let mut bin = trash::TrashContext::new();
    bin.set_delete_method(DeleteMethod::NsFileManager);
    bin
}

#[cfg(not(target_os = "macos"))]
fn system_bin() -> trash::TrashContext {
    trash::TrashContext::new()
}

/// The system has a bin, so the game needs none of its own.
pub fn own_bin() -> Option<PathBuf> {
    None
}

/// Only a browser has to remind the player to keep copies.
pub fn note_copy_kept(_path: &Path) {}

pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

pub fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

pub fn home_folder() -> Option<PathBuf> {
    std::env::home_dir()
}

/// Where this system keeps a program's data for one user.
pub fn data_folder() -> PathBuf {
    match directories::ProjectDirs::from("", "", "angel-rescue") {
        Some(folders) => folders.data_dir().to_owned(),
        None => std::env::temp_dir().join("angel-rescue"),
    }
}

/// A name that no other copy of the game will choose. Later names sort after earlier ones.
pub fn unique_name() -> String {
    format!(
        "{}-{}",
        jiff::Timestamp::now().as_nanosecond(),
        std::process::id()
    )
}

/// Held by one copy of the game at a time. The system releases it when that copy ends in any way.
pub struct Lock {
    _file: File,
}

impl Lock {
    /// Fails if another copy holds it.
    pub fn try_take(path: &Path) -> io::Result<Self> {
        let file = File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(path)?;
        file.try_lock()?;
        Ok(Self { _file: file })
    }
}

/// Makes a change to the file at `path` while no other copy of the game does.
///
/// It goes ahead without the lock on a drive that has none, and after a while: that copy may have been suspended.
pub fn exclusively<T>(path: &Path, change: impl FnOnce() -> T) -> T {
    let deadline = Instant::now() + LONGEST_WAIT_FOR_LOCK;
    loop {
        let lock = Lock::try_take(&path.with_extension("lock"));
        let is_held = lock
            .as_ref()
            .is_err_and(|fault| fault.kind() == io::ErrorKind::WouldBlock);
        if !is_held || Instant::now() >= deadline {
            return change();
        }
        thread::sleep(Duration::from_millis(1));
    }
}
