//! Saving by renaming a finished copy. Even after a crash, the file is all old or all new.

use std::fs::{File, Metadata};
use std::io;
use std::path::Path;
use std::time::Duration;

use tempfile::NamedTempFile;

use super::contents::Contents;

const MAX_RETRIES: u32 = 10;
const PAUSE_BEFORE_RETRY: Duration = Duration::from_millis(30);

/// The copy for a `target` that is not there yet. Dropping a copy deletes it.
pub(super) fn new_file(target: &Path, contents: &Contents) -> io::Result<NamedTempFile> {
    // `create_new` gives the usual permissions. `tempfile` alone would make the file private.
    let create_new = |path: &Path| File::create_new(path);
    let mut copy = tempfile::Builder::new().make_in(folder_of(target), create_new)?;
    contents.write_to(copy.as_file_mut())?;
    Ok(copy)
}

/// Fails unless the copy can be given all that the `old` file has besides its contents.
pub(super) fn replacement(
    target: &Path,
    old: &Metadata,
    contents: &Contents,
) -> io::Result<NamedTempFile> {
    // The copy starts private, in case the old file is.
    let mut copy = NamedTempFile::new_in(folder_of(target))?;
    copy_owner(old, copy.as_file())?;
    copy.as_file().set_permissions(old.permissions())?;
    #[cfg(target_os = "linux")]
    if attributes(target)? != attributes(copy.path())? {
        return Err(io::ErrorKind::Unsupported.into());
    }
    contents.write_to(copy.as_file_mut())?;
    // A write clears the set-user-ID bit.
    copy.as_file().set_permissions(old.permissions())?;
    Ok(copy)
}

pub(super) fn finish(copy: NamedTempFile, target: &Path) -> io::Result<()> {
    rename(copy, target, is_held_open_on_windows)
}

/// A file's extended attributes, of which its access control list is one.
#[cfg(target_os = "linux")]
fn attributes(path: &Path) -> io::Result<Vec<(std::ffi::OsString, Option<Vec<u8>>)>> {
    let names = match xattr::list(path) {
        Err(error) if error.kind() == io::ErrorKind::Unsupported => return Ok(Vec::new()),
        names => names?,
    };
    let mut attributes = Vec::new();
    for name in names {
        let value = xattr::get(path, &name)?;
        attributes.push((name, value));
    }
    attributes.sort();
    Ok(attributes)
}

/// `target` must be absolute.
pub(super) fn folder_of(target: &Path) -> &Path {
    target.parent().unwrap_or(target)
}

fn rename(
    mut copy: NamedTempFile,
    target: &Path,
    mut is_worth_retrying: impl FnMut(&io::Error) -> bool,
) -> io::Result<()> {
    let mut retries = 0;
    while let Err(failure) = copy.persist(target) {
        if retries == MAX_RETRIES || !is_worth_retrying(&failure.error) {
            return Err(failure.error);
        }
        copy = failure.file;
        retries += 1;
        std::thread::sleep(PAUSE_BEFORE_RETRY);
    }
    Ok(())
}

/// A virus scanner opens each new file for a moment, and until it is done a rename fails.
fn is_held_open_on_windows(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;

    cfg!(windows)
        && matches!(
            error.raw_os_error(),
            Some(ACCESS_DENIED | SHARING_VIOLATION)
        )
}

#[cfg(unix)]
fn copy_owner(old: &Metadata, copy: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};

    let new = copy.metadata()?;
    if new.uid() == old.uid() && new.gid() == old.gid() {
        return Ok(());
    }
    fchown(copy, Some(old.uid()), Some(old.gid()))
}

/// The standard library cannot set an owner on Windows.
#[cfg(not(unix))]
fn copy_owner(_old: &Metadata, _copy: &File) -> io::Result<()> {
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_blocked_rename_is_tried_again_but_not_for_ever() {
        let folder = tempfile::tempdir().unwrap();
        let new_copy = || NamedTempFile::new_in(&folder).unwrap();
        // A folder in the way blocks a rename on every system.
        let target = folder.path().join("level.ron");
        fs::create_dir(&target).unwrap();

        rename(new_copy(), &target, |_| true).unwrap_err();
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);

        let clear_the_way = |_: &io::Error| {
            fs::remove_dir(&target).unwrap();
            true
        };
        rename(new_copy(), &target, clear_the_way).unwrap();
        assert!(target.is_file());
    }
}
