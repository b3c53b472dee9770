//! Running the searches that Explain teaches.

use puzzle::maze::Maze;
use puzzle::search::teach::{
    Algorithm, Comparison, Mistake, Origin, SearchResult, Side, Tally, Trace,
};
use puzzle::work::{Cancelled, Work};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::task::Task;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RecordSearch {
    pub maze: Maze,
    pub algorithm: Algorithm,
    pub origin: Origin,
}

impl RecordSearch {
    /// `None` unless that side shows an algorithm.
    pub fn of_side(comparison: Comparison, side: Side, maze: &Maze) -> Option<Self> {
        Some(Self {
            maze: maze.clone(),
            algorithm: comparison.search(side)?.algorithm()?,
            origin: comparison.origin(side),
        })
    }
}

impl Task for RecordSearch {
    /// With the mistake, for plain BFS where it is wrong.
    type Output = (Trace, Option<Mistake>);

    fn run(&self, work: &Work) -> Result<Self::Output, Cancelled> {
        let mistake = match self.algorithm {
            Algorithm::PlainBfs => Mistake::find(&self.maze, self.origin, work),
            _ => None,
        };
        let trace = Trace::record(&self.maze, self.algorithm, self.origin, work)?;
        Ok((trace, mistake))
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CountEverySearch {
    pub maze: Maze,
    pub origin: Origin,
}

impl Task for CountEverySearch {
    /// In the order of [`Algorithm::VARIANTS`].
    type Output = Vec<(SearchResult, Tally)>;

    fn run(&self, work: &Work) -> Result<Self::Output, Cancelled> {
        let mut counts = Vec::new();
        for algorithm in Algorithm::VARIANTS {
            counts.push(algorithm.run_and_count(&self.maze, self.origin, work));
            work.check()?;
        }
        Ok(counts)
    }
}

#[derive(Serialize, Deserialize)]
pub struct ShrinkToMistake {
    pub maze: Maze,
    pub origin: Origin,
}

impl Task for ShrinkToMistake {
    /// `None` where plain BFS is right.
    type Output = Option<Maze>;

    fn run(&self, work: &Work) -> Result<Self::Output, Cancelled> {
        let mistake = Mistake::find(&self.maze, self.origin, work);
        work.check()?;
        mistake
            .map(|mistake| mistake.shrink(&self.maze, self.origin, work))
            .transpose()
    }
}
