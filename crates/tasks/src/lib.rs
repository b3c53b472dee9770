//! The game's work that can take seconds, as plain data.
//!
//! A browser has no threads that share the game's memory, so there a task is sent to a worker.
//!
//! This crate is a part of `angel-rescue`. Any name in it may change in any release.

mod list;
pub mod making;
pub mod palette;
pub mod printing;
pub mod searching;
pub mod solving;
mod task;
pub mod warden;
#[cfg(feature = "worker")]
mod worker;

pub use list::answer;
pub use task::{Setting, Task};
