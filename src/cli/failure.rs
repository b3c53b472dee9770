//! How a command fails, and what the user is then told.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use check::harmless;
use language::tr;
use print::PrintError;
use puzzle::generate::GenerateError;
use puzzle::level::OpenError;

use crate::atomic::WriteError;

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("{0}")]
    Usage(String),
    #[error("{0}")]
    Other(String),
    /// The command has said all that there is to say, and only its exit status is left.
    #[error("exit status {0}")]
    Status(u8),
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error(transparent)]
    Write(#[from] WriteError),
    #[error(transparent)]
    Generate(#[from] GenerateError),
    #[error(transparent)]
    Print(#[from] PrintError),
    #[error("{}", tr!("could not write the output: {cause}", cause = .0))]
    Output(#[from] io::Error),
}

impl Failure {
    pub fn other(message: impl Display) -> Self {
        Self::Other(message.to_string())
    }

    /// Tells the user, and returns the exit status.
    pub fn report(&self) -> ExitCode {
        let status = match self {
            // Whoever was reading has all that they wanted.
            Self::Output(cause) if cause.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Status(status) => return ExitCode::from(*status),
            Self::Usage(_) => 2,
            _ => 1,
        };
        tell(self);
        ExitCode::from(status)
    }
}

pub(super) fn warn(warning: impl Display) {
    tell(tr!("warning: {warning}"));
}

/// Unlike `eprintln!`, this does not panic when standard error is closed. A message may quote a
/// name or a file, whose escape codes must not reach the terminal.
pub(super) fn tell(message: impl Display) {
    let message = harmless(&message.to_string());
    _ = writeln!(io::stderr(), "angel-rescue: {message}");
}
