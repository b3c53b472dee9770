//! Finding where a path leads. Unlike `canonicalize`, this works when no file is there yet.

use std::ffi::OsStr;
use std::path::{self, Path, PathBuf};
use std::{fs, io};

use language::tr;

/// Linux gives up after this many too.
const MAX_LINKS: usize = 40;

pub(super) enum Destination {
    Stdout,
    Stderr,
    /// Something else that the shell opened for this program, such as `/dev/fd/3`.
    OtherDescriptor,
    /// An absolute path that is not a symbolic link.
    Path(PathBuf),
}

pub(super) fn follow(path: &Path) -> io::Result<Destination> {
    let mut path = path::absolute(path)?;
    for _ in 0..=MAX_LINKS {
        // After `>> log`, `/dev/stdout` is a link to the log. Following it would replace the log.
        if let Some(descriptor) = as_descriptor(&path) {
            return Ok(descriptor);
        }
        if !path.is_symlink() {
            return Ok(Destination::Path(path));
        }

        // A relative link starts from its own folder. Pushing an absolute one replaces the path.
        let points_to = fs::read_link(&path)?;
        path.pop();
        path.push(points_to);
    }
    Err(io::Error::other(tr!(
        "its symbolic links form a loop, or are too many"
    )))
}

/// Recognises the files in `/dev/fd`, under any of that folder's names.
fn as_descriptor(path: &Path) -> Option<Destination> {
    if !cfg!(unix) {
        return None;
    }
    let folder = fs::canonicalize(path.parent()?).ok()?;
    if folder != fs::canonicalize("/dev/fd").ok()? {
        return None;
    }

    match path.file_name().and_then(OsStr::to_str)? {
        "1" => Some(Destination::Stdout),
        "2" => Some(Destination::Stderr),
        _ => Some(Destination::OtherDescriptor),
    }
}
