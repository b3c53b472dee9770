//! How one source fared, and what its student is told.

use std::io;

use check::{CheckError, Fault, Report};
use language::{Phrase, phrase, tr};

use crate::cli::check::write_text;

const NO_SOURCE: Phrase = phrase!(
    "No source was found here. It must be a .c, .cpp, .py, .java or .rs file, and not inside an archive."
);

pub(super) enum Outcome {
    Checked(Report),
    NoSource,
    /// It does not compile, or could not be run.
    Unchecked(CheckError),
}

impl Outcome {
    /// As in the sheet of marks. Programs read it, so it is the same in every language.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Checked(report) if report.faults.is_empty() => "passed",
            Self::Checked(_) => "failed",
            Self::NoSource => "no source",
            Self::Unchecked(CheckError::DoesNotCompile { .. }) => "does not compile",
            Self::Unchecked(_) => "not checked",
        }
    }

    pub fn in_words(&self) -> &'static str {
        match self {
            Self::Checked(report) if report.faults.is_empty() => {
                tr!("the result of marking" => "passed")
            }
            Self::Checked(_) => tr!("the result of marking" => "failed"),
            Self::NoSource => tr!("the result of marking" => "no source"),
            Self::Unchecked(CheckError::DoesNotCompile { .. }) => {
                tr!("the result of marking" => "does not compile")
            }
            Self::Unchecked(_) => tr!("the result of marking" => "not checked"),
        }
    }

    pub fn faults(&self) -> &[Fault] {
        match self {
            Self::Checked(report) => &report.faults,
            Self::NoSource | Self::Unchecked(_) => &[],
        }
    }

    /// One line for the teacher.
    pub fn detail(&self) -> String {
        match self {
            Self::Checked(report) => report
                .faults
                .iter()
                .map(Fault::title)
                .reduce(|first, second| tr!("{first}; {second}"))
                .unwrap_or_default(),
            Self::NoSource => NO_SOURCE.to_string(),
            Self::Unchecked(CheckError::DoesNotCompile { messages, .. }) => {
                let first_error = messages
                    .lines()
                    .find(|line| line.to_lowercase().contains("error"));
                first_error.unwrap_or_default().to_owned()
            }
            Self::Unchecked(error) => error.to_string(),
        }
    }

    /// As `check` prints it.
    pub fn feedback(&self) -> io::Result<String> {
        Ok(match self {
            Self::Checked(report) => {
                let mut text = Vec::new();
                write_text(&mut text, report, &vec![None; report.faults.len()])?;
                String::from_utf8_lossy(&text).into_owned()
            }
            Self::NoSource => format!("{NO_SOURCE}\n"),
            Self::Unchecked(error) => format!("{error}\n"),
        })
    }
}
