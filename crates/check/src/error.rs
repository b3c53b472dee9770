//! Why a check could not be made.

use std::ffi::OsStr;
use std::io;
use std::path::Path;

use language::tr;
use puzzle::work::Cancelled;

use super::error_text::line_at_fault;
use super::harmless::harmless;
use super::source_file::advice_for_source;

#[derive(Debug, thiserror::Error)]
pub enum CheckError {
    #[error("{}", tr!("the check was cancelled"))]
    Cancelled,
    /// The whole message, with what to do about it.
    #[error("{0}")]
    CannotStart(String),
    /// With the compiler's own words.
    #[error("{}\n{messages}", tr!("{file} does not compile:", file = .file))]
    DoesNotCompile { file: String, messages: String },
    /// The check ends here, and reports the slow run. A user never sees this.
    #[error("{}", tr!("the program is too slow to check any further"))]
    OutOfPatience,
    #[error("{}", tr!("could not run the program: {cause}", cause = .0))]
    System(#[from] io::Error),
}

impl From<Cancelled> for CheckError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl CheckError {
    /// Of the source, from 1: where the compiler's first error is.
    pub fn line(&self) -> Option<u32> {
        let Self::DoesNotCompile { file, messages } = self else {
            return None;
        };
        // A warning may come first. Python gives only the one error, in words of its own.
        let errors: Vec<&str> = messages
            .lines()
            .filter(|line| line.contains("error:"))
            .collect();
        if errors.is_empty() {
            line_at_fault(messages, file)
        } else {
            line_at_fault(&errors.join("\n"), file)
        }
    }

    pub(super) fn does_not_compile(file: &str, said: &str) -> Self {
        const MOST_LINES: usize = 40;

        let mut lines: Vec<String> = said.lines().take(MOST_LINES + 1).map(harmless).collect();
        if let Some(last) = lines.get_mut(MOST_LINES) {
            *last = "...".to_owned();
        }
        Self::DoesNotCompile {
            file: file.to_owned(),
            messages: lines.join("\n"),
        }
    }

    /// The compiler may have been given a copy with a plainer name.
    pub(super) fn about_file(self, path: &Path) -> Self {
        let Self::DoesNotCompile {
            file: copy,
            messages,
        } = self
        else {
            return self;
        };
        let file = harmless(&path.file_name().unwrap_or_default().to_string_lossy());
        let mut messages = messages.replace(&format!("{copy}:"), &format!("{file}:"));
        if messages.contains("Missing parentheses in call to 'print'") {
            messages += "\n";
            messages += tr!("This looks like Python 2. The checker runs Python 3.");
        }
        Self::DoesNotCompile { file, messages }
    }

    pub(super) fn cannot_start(program: &OsStr, cause: &io::Error) -> Self {
        let path = Path::new(program);
        let name = path.display();
        let is_missing = cause.kind() == io::ErrorKind::NotFound;
        let is_bare_name = path.components().count() == 1;

        let reason = if let Some(advice) = advice_for_source(path) {
            tr!("it is source code. {advice}")
        } else if is_missing && is_bare_name && path.is_file() {
            tr!("for a program in this folder, write ./{name}")
        } else if is_missing && name.to_string().contains(' ') {
            tr!("there is no such program. No shell is used, so do not put quotes round the whole command").to_owned()
        } else if is_missing && !path.exists() {
            tr!("there is no such program").to_owned()
        } else {
            cause.to_string()
        };
        Self::CannotStart(harmless(&tr!("{name} cannot be started: {reason}")))
    }
}
