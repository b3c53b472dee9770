//! Files and folders, as far as a page has them.
//!
//! All that is written goes into the browser's storage. A file that the player picked or dropped has a
//! bare name, and can only be read.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use language::tr;
use wasm_bindgen::prelude::*;

use crate::game::platform::free_path::free_path;
use crate::game::platform::stamp::Stamp;

const STORAGE: &str = "storage";
const BIN: &str = "storage/bin";

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = readStored)]
    fn read_stored(path: &str) -> Option<String>;

    /// Whether the browser took it.
    #[wasm_bindgen(js_name = writeStored)]
    fn write_stored(path: &str, text: &str) -> bool;

    /// For as long as the page is open. The player is told, once.
    #[wasm_bindgen(js_name = holdInMemory)]
    fn hold_in_memory(path: &str, text: &str);

    #[wasm_bindgen(js_name = removeStored)]
    fn remove_stored(path: &str);

    #[wasm_bindgen(js_name = storedPaths)]
    fn stored_paths() -> Vec<String>;

    /// In milliseconds since 1970.
    #[wasm_bindgen(js_name = storedAt)]
    fn stored_at(path: &str) -> Option<f64>;

    /// It works even when storage is full. Returns whether the browser took it.
    #[wasm_bindgen(js_name = moveStored)]
    fn move_stored(from: &str, to: &str) -> bool;
}

#[wasm_bindgen(raw_module = "./copies.js")]
extern "C" {
    #[wasm_bindgen(js_name = noteCopyKept)]
    fn note_copy_of(path: &str);
}

#[wasm_bindgen(raw_module = "./locks.js")]
extern "C" {
    #[wasm_bindgen(js_name = tryLock)]
    fn try_lock(name: &str) -> bool;

    fn unlock(name: &str);
}

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = readPicked)]
    fn read_picked(name: &str) -> Option<Vec<u8>>;
}

thread_local! {
    /// Storage has only files, so an empty folder lasts as long as the page.
    static MADE_FOLDERS: RefCell<BTreeSet<PathBuf>> = RefCell::default();
}

#[derive(Debug, thiserror::Error)]
#[error("{}", tr!("could not keep {name}: this browser's storage is full or switched off", name = name_of(.0)))]
pub struct WriteError(PathBuf);

fn is_in_storage(path: &Path) -> bool {
    path.starts_with(STORAGE)
}

fn key(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

fn name_of(path: &Path) -> String {
    key(Path::new(path.file_name().unwrap_or_default()))
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let found = if is_in_storage(path) {
        read_stored(&key(path)).map(String::into_bytes)
    } else {
        read_picked(&key(path))
    };
    found.ok_or_else(|| ErrorKind::NotFound.into())
}

pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), WriteError> {
    // The game stores only RON.
    let text = String::from_utf8_lossy(bytes.as_ref());
    if is_in_storage(path) && write_stored(&key(path), &text) {
        Ok(())
    } else {
        Err(WriteError(path.to_owned()))
    }
}

/// For what the game keeps unasked. Without storage it goes on, and keeps that until the page closes.
pub fn write_own(path: &Path, text: String) -> Result<(), WriteError> {
    if !write_stored(&key(path), &text) {
        hold_in_memory(&key(path), &text);
    }
    Ok(())
}

impl Stamp {
    /// `None` unless `path` is in storage: a picked file cannot be looked at again.
    pub fn of(path: &Path) -> Option<Self> {
        let modified = Duration::from_millis(stored_at(&key(path))? as u64);
        // Storage keeps the time of every write, so the size would tell nothing more.
        Some(Self::new(0, SystemTime::UNIX_EPOCH + modified))
    }
}

pub fn open(path: &Path) -> io::Result<impl Read + use<>> {
    read(path).map(Cursor::new)
}

/// Whether writing to `path` changes the file that is read from there.
pub fn can_write_back(path: &Path) -> bool {
    is_in_storage(path) && !path.starts_with(BIN)
}

pub fn would_replace(path: &Path) -> bool {
    is_file(path)
}

pub fn exists(path: &Path) -> bool {
    is_file(path) || is_folder(path)
}

pub fn is_file(path: &Path) -> bool {
    stored_at(&key(path)).is_some()
}

pub fn is_folder(path: &Path) -> bool {
    MADE_FOLDERS.with_borrow(|made| made.contains(path)) || files_in(path).next().is_some()
}

/// The files in `folder`, sorted.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<_> = files_in(folder).collect();
    paths.sort();
    Ok(paths)
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let paths = stored_paths().into_iter().map(PathBuf::from);
    paths.filter(move |path| path.parent() == Some(folder))
}

pub fn make_folder(path: &Path) -> io::Result<()> {
    MADE_FOLDERS.with_borrow_mut(|made| made.insert(path.to_owned()));
    Ok(())
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    if exists(to) {
        return Err(ErrorKind::AlreadyExists.into());
    }
    let is_moved = move_stored(&key(from), &key(to));
    if is_moved {
        Ok(())
    } else {
        Err(io::Error::other(WriteError(to.to_owned())))
    }
}

/// Fails if there is already a file at `to`.
pub fn copy(from: &Path, to: &Path) -> io::Result<()> {
    if exists(to) {
        return Err(ErrorKind::AlreadyExists.into());
    }
    write(to, read(from)?).map_err(io::Error::other)
}

pub fn move_to_bin(path: &Path) -> io::Result<()> {
    rename(path, &free_path(Path::new(BIN), path, exists))
}

/// A browser has no bin, and some drop a download without a word.
pub fn own_bin() -> Option<PathBuf> {
    Some(BIN.into())
}

/// The player has downloaded this file, and needs no reminder until it changes.
pub fn note_copy_kept(path: &Path) {
    note_copy_of(&key(path));
}

pub fn remove(path: &Path) -> io::Result<()> {
    remove_stored(&key(path));
    Ok(())
}

pub fn absolute(path: &Path) -> PathBuf {
    path.to_owned()
}

pub fn home_folder() -> Option<PathBuf> {
    None
}

pub fn data_folder() -> PathBuf {
    STORAGE.into()
}

/// A name that no other tab will choose. Later names sort after earlier ones.
pub fn unique_name() -> String {
    format!(
        "{}-{}",
        jiff::Timestamp::now().as_nanosecond(),
        puzzle::generate::fresh_seed()
    )
}

/// Held by one tab at a time. The browser releases it when that tab closes.
pub struct Lock(String);

impl Lock {
    /// Fails for a draft that was there when this tab opened, unless this tab was then granted it.
    pub fn try_take(path: &Path) -> io::Result<Self> {
        let name = key(path);
        let is_taken = try_lock(&name);
        if is_taken {
            Ok(Self(name))
        } else {
            Err(ErrorKind::WouldBlock.into())
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        unlock(&self.0);
    }
}

/// The player acts in one tab at a time, and a change to storage is over within one turn of that tab.
pub fn exclusively<T>(_path: &Path, change: impl FnOnce() -> T) -> T {
    change()
}
