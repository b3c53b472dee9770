//! Searching the placements of a Warden level.

use std::time::Duration;

use super::task::Task;
use crate::level::{Level, Pieces};
use crate::maze::Maze;
use crate::warden::{Best, BestAnswers, Limits, best_answers, best_placement, one_at_a_time};
use crate::work::{Cancelled, Work};

const MOST_ANSWERS: usize = 500;

/// All of a level that its target depends on.
#[derive(Clone, PartialEq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct WardenPuzzle {
    pub maze: Maze,
    pub pieces: Pieces,
}

impl WardenPuzzle {
    /// `None` for a Rescue level.
    pub fn of(level: &Level) -> Option<Self> {
        Some(Self {
            maze: level.maze.clone(),
            pieces: level.warden?,
        })
    }
}

#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct FindBest {
    pub puzzle: WardenPuzzle,
    pub time: Duration,
}

impl Task for FindBest {
    /// `None` where Angel cannot be reached even with no pieces.
    type Output = Option<Best>;

    fn run(&self, work: &Work) -> Result<Self::Output, Cancelled> {
        let WardenPuzzle { maze, pieces } = &self.puzzle;
        best_placement(maze, *pieces, Limits::all_cores(self.time), work)
    }
}

#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct ListAnswers {
    pub puzzle: WardenPuzzle,
    pub target: u32,
    pub time: Duration,
}

impl Task for ListAnswers {
    type Output = BestAnswers;

    fn run(&self, work: &Work) -> Result<Self::Output, Cancelled> {
        let WardenPuzzle { maze, pieces } = &self.puzzle;
        let limits = Limits::all_cores(self.time);
        best_answers(maze, *pieces, self.target, MOST_ANSWERS, limits, work)
    }
}

#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct PlaceOneAtATime {
    pub puzzle: WardenPuzzle,
    pub time: Duration,
}

impl Task for PlaceOneAtATime {
    /// The ticks that this reaches. `None` if time ran out.
    type Output = Option<u32>;

    fn run(&self, work: &Work) -> Result<Self::Output, Cancelled> {
        let WardenPuzzle { maze, pieces } = &self.puzzle;
        one_at_a_time(maze, *pieces, Limits::all_cores(self.time), work)
    }
}
