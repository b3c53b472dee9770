//! The algorithms that Explain teaches, one to a file.
//!
//! Each keeps its own queue and tells a `Search` what it does. `solve --algorithm` and the screen
//! run the same code; the screen also asks for a `Trace`.

mod a_star;
mod algorithm;
#[cfg(for_game)]
mod changes;
mod dfs;
mod early_a_star;
#[cfg(for_game)]
mod mistake;
mod one_team;
mod plain_bfs;
mod priority_queue;
#[cfg(for_game)]
mod pseudocode;
#[cfg(for_game)]
mod question;
mod relaxing_bfs;
mod requeue_bfs;
mod search;
#[cfg(test)]
mod tests;
#[cfg(for_game)]
mod trace;

pub(crate) use algorithm::Algorithm;
#[cfg(for_game)]
pub(crate) use algorithm::Order;
#[cfg(for_game)]
pub(crate) use mistake::{Mistake, MistakeKind};
#[cfg(for_game)]
pub(crate) use pseudocode::MOST_CODE_LINES;
#[cfg(for_game)]
pub(crate) use question::{Answer, Asking, Question};
pub(crate) use search::Origin;
#[cfg(for_game)]
pub(crate) use search::{BUDGET, Event, SearchResult, Step, Tally};
#[cfg(for_game)]
pub(crate) use trace::{Entry, MAX_TRACE_STEPS, Trace};
