//! The algorithms that Explain teaches, one to a file.
//!
//! Each keeps its own queue and tells a `Search` what it does. `solve --algorithm` and the screen
//! run the same code; the screen also asks for a `Trace`.

mod a_star;
mod algorithm;
mod changes;
mod comparison;
mod dfs;
mod dijkstra;
mod early_a_star;
mod key_search;
mod mistake;
mod one_team;
mod plain_bfs;
mod priority_queue;
mod program_trace;
mod pseudocode;
mod question;
mod real_code;
mod recorded_program;
mod relaxing_bfs;
mod replay;
mod requeue_bfs;
mod search;
#[cfg(test)]
mod tests;
mod trace;
mod wrong_step;

pub use algorithm::{Algorithm, Order};
pub use changes::CellState;
pub use comparison::{Comparison, Ends, Search, Side};
pub use key_search::{KeyEvent, KeyStep, KeyTrace, Marks};
pub use mistake::{Mistake, MistakeKind};
pub use program_trace::{ProgramTrace, Write};
pub use pseudocode::MOST_CODE_LINES;
pub use question::{Answer, Asking, Question};
pub use real_code::{CodeLanguage, RealCode};
pub use recorded_program::RecordedProgram;
pub use replay::Replay;
pub use search::{BUDGET, Event, Origin, SearchResult, Step, Tally};
pub use trace::{Entry, MAX_TRACE_STEPS, Trace};
pub use wrong_step::WrongStep;
