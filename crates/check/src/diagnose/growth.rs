//! Finding the size at which a shape of maze starts to fail.

use puzzle::maze::Maze;

use crate::error::CheckError;
use crate::mazes::shapes::Shape;
use crate::program::Program;
use crate::trial::Trial;

/// One shape at every size, as the program is to be given it.
pub struct Growth<'a> {
    pub program: &'a Program<'a>,
    pub shape: Shape,
    pub seed: u64,
}

pub struct Failure {
    pub side: usize,
    pub trial: Trial,
}

impl Growth<'_> {
    /// `None` if it would not be a fair test.
    pub fn maze(&self, rows: usize, cols: usize) -> Option<Maze> {
        // The wall that is added must fit too.
        let wall = if self.program.avoid.open_edges { 2 } else { 0 };
        let longest = self.program.judge.longest_tested_side() - wall;
        let maze = self
            .shape
            .maze(rows.min(longest), cols.min(longest), self.seed);
        self.program.adapt(&maze)
    }

    /// Works upwards, since a run that passes is quick and one that times out is not.
    pub fn first_failure(
        &self,
        sides: impl IntoIterator<Item = usize>,
    ) -> Result<Option<Failure>, CheckError> {
        // An input that is only just too slow might pass when the student tries it.
        let limit = self.program.time_limit;
        let limit = limit.saturating_add(limit / 2);
        for side in sides {
            let Some(maze) = self.maze(side, side) else {
                continue;
            };
            let trial = self.program.run_within(&[maze], limit)?;
            if !trial.passed() {
                return Ok(Some(Failure { side, trial }));
            }
        }
        Ok(None)
    }

    /// Finds the fewest rows that still fail, and then the fewest columns.
    pub fn narrow(&self, failure: Failure) -> Result<Trial, CheckError> {
        let side = failure.side;
        let fewest_rows = self.bisect(failure, |rows| self.maze(rows, side))?;
        let rows = fewest_rows.side;
        let failure = Failure {
            side,
            trial: fewest_rows.trial,
        };
        Ok(self.bisect(failure, |cols| self.maze(rows, cols))?.trial)
    }

    fn bisect(
        &self,
        mut smallest: Failure,
        maze_of_side: impl Fn(usize) -> Option<Maze>,
    ) -> Result<Failure, CheckError> {
        let mut passing_side = 0;
        while smallest.side - passing_side > 1 {
            let side = passing_side.midpoint(smallest.side);
            match self.steady_failure(maze_of_side(side))? {
                Some(trial) => smallest = Failure { side, trial },
                None => passing_side = side,
            }
        }
        Ok(smallest)
    }

    /// Writing just past the end of an array may do harm in one run and none in the next.
    fn steady_failure(&self, maze: Option<Maze>) -> Result<Option<Trial>, CheckError> {
        const RUNS: usize = 3;

        let Some(maze) = maze else {
            return Ok(None);
        };
        let mut failure = None;
        for _ in 0..RUNS {
            let trial = self.program.run_alone(&maze)?;
            if !trial.failed_in_time() {
                return Ok(None);
            }
            failure = Some(trial);
        }
        Ok(failure)
    }
}
