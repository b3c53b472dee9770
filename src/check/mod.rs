//! Running someone's own program on test mazes, and naming its mistakes.
//!
//! [`inquiry`] runs the stages in order. Each module of [`diagnose`] gathers the evidence for one kind
//! of mistake, and [`avoid`] then keeps that mistake out of the later tests.

mod advice;
mod avoid;
mod batches;
mod capture;
mod checker;
mod diagnose;
mod error;
mod fault;
mod finding;
mod harmless;
mod imitation;
mod inquiry;
mod judge;
mod mazes;
mod meter;
mod model;
mod process;
mod program;
mod shrinking;
mod source_file;
mod test_set;
#[cfg(test)]
mod tests;
mod trial;
mod warnings;
#[cfg(windows)]
mod windows_time;

pub(crate) use checker::{Checker, DEFAULT_SEED, Report};
pub(crate) use error::CheckError;
pub(crate) use fault::Fault;
pub(crate) use harmless::harmless;
pub(crate) use judge::Judge;
#[cfg(feature = "game")]
pub(crate) use source_file::runner_for;
pub(crate) use test_set::{Test, test_set};
pub(crate) use trial::Verdict;
