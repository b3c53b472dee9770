//! Reading and writing one versioned RON file.

use std::io;
use std::path::{Path, PathBuf};

use language::tr;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::game::base::capitalised;
use crate::game::platform::disk::{self, WriteError};

/// A kind of file that the game writes. Its first field is `version: Version<{ Self::VERSION }>`.
pub trait Stored: Serialize + DeserializeOwned {
    /// The file's name in the user folder, and what to call it in a message.
    const NAME: &'static str;
    const VERSION: u32;
}

/// A file's `version` field. Whichever version was read, the one written is `CURRENT`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Version<const CURRENT: u32>;

impl<const CURRENT: u32> Serialize for Version<CURRENT> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        CURRENT.serialize(serializer)
    }
}

impl<'de, const CURRENT: u32> Deserialize<'de> for Version<CURRENT> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        u32::deserialize(deserializer).map(|_| Self)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{}", tr!("{path} could not be read: {cause}", path = path.display()))]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("{}", tr!(
        "{path} is version {version}, from a newer Angel Rescue. \
         It is left as it is, and changes are not kept.",
        path = path.display()
    ))]
    Newer { path: PathBuf, version: u32 },
    #[error("{}", tr!(
        "Your {name} file was damaged ({cause}). It has been set aside as {path}.",
        path = kept_as.display()
    ))]
    SetAside {
        name: &'static str,
        cause: String,
        kept_as: PathBuf,
    },
    #[error("{}", tr!("The folder {path} could not be made: {cause}", path = path.display()))]
    NoFolder { path: PathBuf, cause: io::Error },
    #[error("{}", capitalised(.0))]
    Write(#[from] WriteError),
}

/// What can be read of a file whose other fields we may not know.
#[derive(Deserialize)]
struct VersionOnly {
    version: u32,
}

/// `None` if there is no such file. A damaged one is renamed, so that it is never written over.
pub(super) fn read<T: Stored>(path: &Path) -> Result<Option<T>, StoreError> {
    let text = disk::open(path)
        .and_then(|file| io::read_to_string(encoding_rs_io::DecodeReaderBytes::new(file)));
    let text = match text {
        Ok(text) => text,
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(cause) if cause.kind() == io::ErrorKind::InvalidData => {
            return Err(set_aside::<T>(path, cause.to_string()));
        }
        Err(cause) => {
            return Err(StoreError::Unreadable {
                path: path.to_owned(),
                cause,
            });
        }
    };

    if let Some(version) = version_of(&text)
        && version > T::VERSION
    {
        return Err(StoreError::Newer {
            path: path.to_owned(),
            version,
        });
    }
    match ron::from_str(&text) {
        Ok(value) => Ok(Some(value)),
        Err(cause) => Err(set_aside::<T>(
            path,
            tr!("line {line}", line = cause.span.end.line),
        )),
    }
}

pub(super) fn version_of(text: &str) -> Option<u32> {
    let VersionOnly { version } = ron::from_str(text).ok()?;
    Some(version)
}

fn set_aside<T: Stored>(path: &Path, cause: String) -> StoreError {
    let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}.txt")));
    let kept_as = names.find(|name| !disk::exists(name)).unwrap_or_default();
    match disk::rename(path, &kept_as) {
        Ok(()) => StoreError::SetAside {
            name: T::NAME,
            cause,
            kept_as,
        },
        Err(cause) => StoreError::Unreadable {
            path: path.to_owned(),
            cause,
        },
    }
}

pub(super) fn write<T: Stored>(path: &Path, value: &T) -> Result<(), StoreError> {
    make_folder(path.parent().unwrap_or(path))?;
    Ok(disk::write_own(path, to_text(value))?)
}

pub(super) fn to_text<T: Stored>(value: &T) -> String {
    let style = ron::ser::PrettyConfig::new().new_line("\n");
    ron::ser::to_string_pretty(value, style).expect("stored types hold only text and numbers")
        + "\n"
}

pub(super) fn make_folder(path: &Path) -> Result<(), StoreError> {
    disk::make_folder(path).map_err(|cause| StoreError::NoFolder {
        path: path.to_owned(),
        cause,
    })
}
