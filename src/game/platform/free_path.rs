//! Finding a name for a file that is moved to another folder.

use std::path::{Path, PathBuf};

/// In `folder`, with the name of `file` or, if that is taken, with a number after it.
pub fn free_path(folder: &Path, file: &Path, is_taken: impl Fn(&Path) -> bool) -> PathBuf {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let mut path = folder.join(file.file_name().unwrap_or_default());
    let mut number = 1;
    while is_taken(&path) {
        number += 1;
        path = folder
            .join(format!("{stem} {number}"))
            .with_added_extension(file.extension().unwrap_or_default());
    }
    path
}
