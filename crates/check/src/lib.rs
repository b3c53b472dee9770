//! Running someone's own program on test mazes, and naming its mistakes.
//!
//! [`inquiry`] runs the stages in order. Each module of [`diagnose`] gathers the evidence for one kind
//! of mistake, and [`avoid`] then keeps that mistake out of the later tests.
//!
//! This crate is a part of `angel-rescue`. Any name in it may change in any release.

mod advice;
mod avoid;
mod batches;
mod capture;
mod checker;
mod command;
mod confinement;
mod confining;
mod crash;
mod diagnose;
mod error;
mod error_text;
mod fault;
mod finding;
mod fixes;
mod harmless;
mod hosted;
mod imitation;
mod inquiry;
mod judge;
mod language;
mod mazes;
mod memory_gauge;
mod meter;
mod model;
mod package;
mod process;
mod program;
mod runner;
mod shrinking;
mod source;
mod source_file;
mod subject;
mod test_set;
mod tracing;
mod trial;
mod usage;
mod warnings;
#[cfg(windows)]
mod windows_time;
mod witness;

pub use checker::{Checker, DEFAULT_SEED, Report};
pub use confinement::Confinement;
pub use confining::NoConfinement;
pub use crash::Crash;
pub use error::CheckError;
pub use fault::Fault;
pub use finding::Cause;
pub use harmless::harmless;
pub use hosted::{End, Engine, Host, Job, Outcome, prepare_hosted};
pub use judge::{Case, Framing, InputError, Judge, JudgeError, Misfit, WrongRoute};
pub use language::Language;
pub use package::{WrongSolution, problem_package, right_in_cpp, right_in_python, wrong_solutions};
pub use runner::{About, Aid, Ending, Listing, Run, Runner};
pub use source_file::runner_for;
pub use subject::Subject;
pub use test_set::{Test, test_set, tests_of};
pub use tracing::{TraceError, Tracer};
pub use trial::Verdict;
pub use usage::Usage;
