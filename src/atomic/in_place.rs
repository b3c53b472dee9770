//! Saving by writing over a file, which keeps everything about it but its contents.
//!
//! A failure halfway would leave a mix of old and new. Two things guard against that:
//!
//! 1. The new contents go to a recovery copy first, which stays until the file is whole again.
//! 2. The file grows to its new length before any old byte changes. That is when a disk fills, and
//!    cutting the file back undoes it.

use std::fs::File;
use std::io::{self, Seek, SeekFrom};
use std::path::Path;

use language::tr;
use tempfile::NamedTempFile;

use super::contents::{Contents, sync};

/// The recovery copy goes in `folder` if it can, and otherwise in the system's temporary folder.
pub(super) fn recovery_copy(folder: &Path, contents: &Contents) -> io::Result<NamedTempFile> {
    write_recovery_copy(folder, contents)
        .or_else(|_| write_recovery_copy(&std::env::temp_dir(), contents))
        .map_err(|cause| {
            io::Error::new(cause.kind(), tr!("no recovery copy could be made: {cause}"))
        })
}

/// Dropping the recovery copy deletes it.
pub(super) fn overwrite(
    target: &Path,
    recovery_copy: NamedTempFile,
    contents: &Contents,
) -> io::Result<()> {
    let mut file = File::options().write(true).open(target)?;
    let old_len = file.metadata()?.len();
    let new_len = contents.bytes.len();
    let overlap = old_len.min(new_len as u64) as usize;

    file.seek(SeekFrom::End(0))?;
    if let Err(cause) = contents.write_part_to(&mut file, overlap..new_len) {
        return match file.set_len(old_len) {
            Ok(()) => Err(cause),
            Err(_) => Err(report_damage(&cause, recovery_copy)),
        };
    }

    replace_old_bytes(&mut file, overlap, contents)
        .map_err(|cause| report_damage(&cause, recovery_copy))
}

/// Keeps the recovery copy, and tells the user where it is.
fn report_damage(cause: &io::Error, mut recovery_copy: NamedTempFile) -> io::Error {
    recovery_copy.disable_cleanup(true);
    let copy = recovery_copy.path().display();
    io::Error::other(tr!(
        "{cause}; the file may be damaged, but all that you were saving is in {copy}"
    ))
}

fn write_recovery_copy(folder: &Path, contents: &Contents) -> io::Result<NamedTempFile> {
    let mut copy = NamedTempFile::with_prefix_in("angel-rescue-recovery-", folder)?;
    contents.write_to(copy.as_file_mut())?;
    Ok(copy)
}

/// Writes the first `count` bytes, and cuts off whatever is left of a longer old file.
fn replace_old_bytes(file: &mut File, count: usize, contents: &Contents) -> io::Result<()> {
    file.rewind()?;
    contents.write_part_to(file, 0..count)?;
    file.set_len(contents.bytes.len() as u64)?;
    sync(file)
}
