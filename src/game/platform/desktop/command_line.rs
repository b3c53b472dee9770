//! A command as people type it on this system. No shell ever reads it.

use std::ffi::OsString;
use std::path::PathBuf;

/// The program and its arguments, or `None` if a quotation is left open.
pub fn split(typed: &str) -> Option<Vec<OsString>> {
    // On Windows a backslash separates folders, and escapes nothing.
    let escaped = if cfg!(windows) {
        typed.replace('\\', r"\\")
    } else {
        typed.to_owned()
    };
    Some(
        shlex::split(&escaped)?
            .into_iter()
            .map(OsString::from)
            .collect(),
    )
}

/// The text that [`split`] reads back as this one word.
pub fn quote(word: &str) -> String {
    if cfg!(windows) {
        return format!("\"{word}\"");
    }
    shlex::try_quote(word).unwrap_or_default().into_owned()
}

/// Where a command is started, and so where its relative paths lead from.
pub fn working_folder() -> PathBuf {
    std::env::current_dir().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quoted_path_is_read_back_as_one_word() {
        for path in [
            "a.out",
            "/home/my work/it's $mine",
            r"C:\My work\a.exe",
            "/作业/#1",
        ] {
            assert_eq!(split(&quote(path)), Some(vec![path.into()]));
        }
    }
}
