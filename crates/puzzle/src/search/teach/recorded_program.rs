//! What a program did on one maze, as a lesson keeps it. It holds nothing that can be run.

use serde::{Deserialize, Serialize};

use super::program_trace::{ProgramTrace, Write};
use super::replay::Replay;
use super::search::Origin;
use crate::maze::Maze;

/// Its fields are those of [`ProgramTrace`] and [`Replay`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordedProgram {
    pub name: String,
    /// The fingerprint of the maze that it ran on.
    pub maze: String,
    pub variable: Option<String>,
    pub origin: Origin,
    pub zero_time: Option<i64>,
    pub answer: String,
    pub is_right: bool,
    pub is_cut_short: bool,
    pub source: Vec<String>,
    pub steps: Vec<Write>,
}

impl RecordedProgram {
    /// No trace has more.
    pub const MOST_STEPS: usize = 20_000;

    pub fn new(name: impl Into<String>, replay: &Replay) -> Self {
        let trace = replay.trace.clone();
        Self {
            name: name.into(),
            maze: trace.maze.fingerprint(),
            variable: trace.variable,
            origin: trace.origin,
            zero_time: trace.zero_time,
            answer: trace.answer,
            is_right: trace.is_right,
            is_cut_short: trace.is_cut_short,
            source: replay.source.to_vec(),
            steps: trace.steps,
        }
    }

    pub fn ran_on(&self, maze: &Maze) -> bool {
        self.maze == maze.fingerprint()
    }

    /// `None` for any maze but the one that it ran on.
    pub fn replay(&self, maze: &Maze) -> Option<Replay> {
        if !self.ran_on(maze) {
            return None;
        }
        let trace = ProgramTrace {
            maze: maze.clone(),
            variable: self.variable.clone(),
            steps: self.steps.clone(),
            is_cut_short: self.is_cut_short,
            origin: self.origin,
            zero_time: self.zero_time,
            output: String::new(),
            answer: self.answer.clone(),
            is_right: self.is_right,
        };
        Some(Replay::new(trace, self.source.iter().cloned().collect()))
    }
}
