//! Saving a file as a careful text editor does: a failed save loses nothing, and a successful one
//! changes only the contents.
//!
//! | the path leads to | it is saved by |
//! |---|---|
//! | nothing yet, or an ordinary file | renaming a finished copy to it: [`by_rename`] |
//! | a file whose owner, access list or hard links a rename would lose | writing over it: [`in_place`] |
//! | a file that may be written, but not replaced | writing over it too |
//! | a device, a pipe or `/dev/stdout` | sending the bytes to it |

mod by_rename;
mod contents;
mod in_place;
mod links;
#[cfg(test)]
mod tests;

use std::fs::{File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use language::tr;

use contents::Contents;
use links::Destination;
use tempfile::NamedTempFile;

#[derive(Debug, thiserror::Error)]
#[error("{}", tr!("could not write {path}: {cause}", path = .path.display()))]
pub(crate) struct WriteError {
    path: PathBuf,
    cause: io::Error,
}

pub(crate) fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), WriteError> {
    write_all(&[(path, bytes.as_ref())])
}

/// Writes all the files or, if one of them cannot be written, none.
pub(crate) fn write_all(files: &[(&Path, &[u8])]) -> Result<(), WriteError> {
    let mut ready = Vec::new();
    for &(path, bytes) in files {
        let contents = Contents::new(bytes);
        let way = prepare(path, &contents, Keep::Everything).map_err(WriteError::at(path))?;
        ready.push((path, contents, way));
    }
    // A rename can hardly fail any more, so the others go first.
    ready.sort_by_key(|(_, _, way)| matches!(way, Way::Rename { .. }));
    for (path, contents, way) in ready {
        way.finish(&contents).map_err(WriteError::at(path))?;
    }
    Ok(())
}

/// For the game's own files, which another copy of it may be reading at any moment.
#[cfg(feature = "game")]
pub(crate) fn write_own(path: &Path, text: String) -> Result<(), WriteError> {
    save(path, &Contents::new(text.as_bytes())).map_err(WriteError::at(path))
}

/// Whether writing to `path` takes away what an ordinary file holds now.
pub(crate) fn would_replace(path: &Path) -> bool {
    matches!(links::follow(path), Ok(Destination::Path(target)) if target.is_file())
}

/// With links and `..` followed, whether or not a file is there yet.
pub(crate) fn lead_to_one_place(one: &Path, other: &Path) -> bool {
    let place = |path| {
        let Ok(Destination::Path(target)) = links::follow(path) else {
            return None;
        };
        let folder = by_rename::folder_of(&target).canonicalize().ok()?;
        Some(folder.join(target.file_name()?))
    };
    one == other || (place(one).is_some() && place(one) == place(other))
}

impl WriteError {
    fn at(path: &Path) -> impl FnOnce(io::Error) -> Self {
        |cause| Self {
            path: path.to_owned(),
            cause,
        }
    }
}

/// What must stay as it is when a file's contents change.
#[derive(Clone, Copy, PartialEq)]
enum Keep {
    Everything,
    /// The access list comes from the folder, as it did when the file was made.
    #[cfg(any(test, feature = "game"))]
    AllButTheAccessList,
}

/// A save that has been got ready, and has changed nothing yet.
enum Way {
    Rename {
        copy: NamedTempFile,
        target: PathBuf,
    },
    InPlace {
        recovery_copy: NamedTempFile,
        target: PathBuf,
    },
    Send(Box<dyn Write>),
}

impl Way {
    fn in_place(target: PathBuf, contents: &Contents) -> io::Result<Self> {
        Ok(Self::InPlace {
            recovery_copy: in_place::recovery_copy(by_rename::folder_of(&target), contents)?,
            target,
        })
    }

    fn finish(self, contents: &Contents) -> io::Result<()> {
        match self {
            Self::Rename { copy, target } => match by_rename::finish(copy, &target) {
                Err(error) if target.exists() && rules_out_only_a_rename(&error) => {
                    Self::in_place(target, contents)?.finish(contents)
                }
                result => result,
            },
            Self::InPlace {
                recovery_copy,
                target,
            } => in_place::overwrite(&target, recovery_copy, contents),
            Self::Send(stream) => send(stream, contents),
        }
    }
}

#[cfg(any(test, feature = "game"))]
fn save(path: &Path, contents: &Contents) -> io::Result<()> {
    prepare(path, contents, Keep::AllButTheAccessList)?.finish(contents)
}

fn prepare(path: &Path, contents: &Contents, keep: Keep) -> io::Result<Way> {
    let target = match links::follow(path)? {
        Destination::Stdout => return Ok(Way::Send(Box::new(io::stdout()))),
        Destination::Stderr => return Ok(Way::Send(Box::new(io::stderr()))),
        Destination::OtherDescriptor => {
            let stream = File::options().append(true).open(path)?;
            return Ok(Way::Send(Box::new(stream)));
        }
        Destination::Path(target) => target,
    };
    if target.is_dir() {
        return Err(io::Error::other(tr!("it is a folder")));
    }

    // A rename asks only for the right to change the folder. Opening asks about the file itself,
    // and lets the system refuse a link that it does not trust. It changes nothing yet.
    match File::options().write(true).open(path) {
        Ok(file) => prepare_to_replace(file, target, contents, keep),
        Err(error) if error.kind() == ErrorKind::NotFound => prepare_to_create(target, contents),
        Err(error) if error.kind() == ErrorKind::PermissionDenied => Err(not_allowed(&target)),
        Err(error) => Err(error),
    }
}

fn prepare_to_create(target: PathBuf, contents: &Contents) -> io::Result<Way> {
    match by_rename::new_file(&target, contents) {
        Ok(copy) => Ok(Way::Rename { copy, target }),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let folder = by_rename::folder_of(&target).display();
            Err(io::Error::other(tr!("there is no folder {folder}")))
        }
        Err(error) if error.kind() == ErrorKind::PermissionDenied => Err(io::Error::other(tr!(
            "you do not have permission to add a file to that folder"
        ))),
        Err(error) => Err(error),
    }
}

fn prepare_to_replace(
    file: File,
    target: PathBuf,
    contents: &Contents,
    keep: Keep,
) -> io::Result<Way> {
    let old = file.metadata()?;
    if !old.is_file() {
        return Ok(Way::Send(Box::new(file)));
    }
    // Root may open any file, but a read-only one is still not meant to change.
    if old.permissions().readonly() {
        return Err(not_allowed(&target));
    }
    // Windows will not rename over a file that is open.
    drop(file);

    // Only Linux shows whether a copy has the same access list.
    let may_lose_access_list = keep == Keep::Everything && !cfg!(target_os = "linux");
    if has_other_names(&old) || may_lose_access_list {
        return Way::in_place(target, contents);
    }
    match by_rename::replacement(&target, &old, contents) {
        Ok(copy) => Ok(Way::Rename { copy, target }),
        Err(error) if rules_out_only_a_rename(&error) => Way::in_place(target, contents),
        Err(error) => Err(error),
    }
}

fn send(mut stream: impl Write, contents: &Contents) -> io::Result<()> {
    stream.write_all(contents.bytes)?;
    stream.flush()
}

fn not_allowed(target: &Path) -> io::Error {
    let is_read_only = target
        .metadata()
        .is_ok_and(|metadata| metadata.permissions().readonly());
    if is_read_only {
        io::Error::other(tr!("the file is read-only"))
    } else {
        io::Error::other(tr!("you do not have permission to change it"))
    }
}

/// Whether writing in place may still work. After a full or failing disk, it would risk the file.
fn rules_out_only_a_rename(error: &io::Error) -> bool {
    match error.kind() {
        // The folder is closed to this user, or the copy cannot be given to the file's owner.
        ErrorKind::PermissionDenied => true,
        // The copy has another access list, the file system has no owners, or the file's owner is
        // unknown inside this container.
        ErrorKind::Unsupported | ErrorKind::InvalidInput => true,
        // The file is mounted by itself, as in a container.
        ErrorKind::ResourceBusy | ErrorKind::CrossesDevices | ErrorKind::ReadOnlyFilesystem => true,
        _ => false,
    }
}

/// Whether the file has hard links, which a rename would leave with the old contents.
#[cfg(unix)]
fn has_other_names(file: &Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;

    file.nlink() > 1
}

/// Stable Rust cannot count a file's hard links on Windows.
#[cfg(not(unix))]
fn has_other_names(_file: &Metadata) -> bool {
    false
}
