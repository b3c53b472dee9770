//! The game's work that can take seconds, as plain data.
//!
//! A browser has no threads that share the game's memory, so there a task is sent to a worker.

pub(crate) mod making;
pub(crate) mod palette;
pub(crate) mod printing;
pub(crate) mod searching;
mod task;
pub(crate) mod warden;
#[cfg(all(browser, feature = "web-worker"))]
pub(crate) mod worker;

pub(crate) use task::Task;
#[cfg(browser)]
pub(crate) use task::name_of;
