//! Building and running a source where no process can be started, as in a browser.
//!
//! The [`Host`] only runs things. What to run, and what the result means, is decided here.

mod clang;
mod host;
mod python;
mod session;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use clang::ClangBuild;
pub use host::{End, Engine, Host, Job, Outcome};
use language::tr;
use puzzle::work::Work;
use python::PythonBuild;
use session::Session;

use crate::error::CheckError;
use crate::judge::Judge;
use crate::language::Language;
use crate::runner::{Listing, Runner};
use crate::tracing::Tracer;

/// Builds `text`. The host has nothing for Java or Rust.
pub fn prepare_hosted(
    host: Arc<dyn Host>,
    text: &str,
    language: Language,
    judge: Judge,
    work: &Work,
) -> Result<Tracer, CheckError> {
    let listing = |file: &str| Listing {
        file: file.to_owned(),
        text: text.replace("\r\n", "\n"),
    };
    let session = Session::new(host);
    let runner: Arc<dyn Runner> = match language {
        Language::C => Arc::new(ClangBuild::new(
            session,
            language,
            listing("program.c"),
            work,
        )?),
        Language::Cpp => Arc::new(ClangBuild::new(
            session,
            language,
            listing("program.cpp"),
            work,
        )?),
        Language::Python => Arc::new(PythonBuild::new(
            session,
            listing("program.py"),
            judge,
            work,
        )?),
        Language::Java | Language::Rust => {
            return Err(CheckError::CannotStart(
                tr!("Only C, C++ and Python can be checked here.").to_owned(),
            ));
        }
    };
    Ok(Tracer::new(tr!("Your program").to_owned(), runner, judge))
}
