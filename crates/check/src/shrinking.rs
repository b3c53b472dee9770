//! Making a failing input as small as it can be.

use std::time::Duration;

use puzzle::maze::Maze;
use puzzle::maze::shrink::shrink;
use puzzle::work::Work;
use web_time::Instant;

use super::error::CheckError;
use super::program::Program;
use super::trial::Trial;

/// Runs the program on a smaller input, and gives the trial back if it shows the same mistake.
pub(super) type Retry<'a> = dyn Fn(&[Maze]) -> Result<Option<Trial>, CheckError> + 'a;

/// Shrinks for as long as the verdict stays, and `is_same_mistake` agrees.
pub(super) fn shrink_failure(
    program: &Program,
    trial: Trial,
    is_same_mistake: &dyn Fn(&Trial) -> Result<bool, CheckError>,
) -> Result<Trial, CheckError> {
    let verdict = trial.verdict();
    // Waiting out the whole limit for every try would take minutes.
    let limit = if trial.is_too_slow() {
        program.short_limit()
    } else {
        program.time_limit
    };
    let smallest = shrink_with(program, trial.clone(), &|mazes| {
        if !mazes.iter().all(|maze| program.is_fair_test(maze)) {
            return Ok(None);
        }
        let smaller = program.run_within(mazes, limit)?;
        let is_same = smaller.verdict() == verdict && is_same_mistake(&smaller)?;
        Ok(is_same.then_some(smaller))
    })?;

    let again = program.run(&smallest.mazes)?;
    Ok(if again.verdict() == verdict {
        again
    } else {
        trial
    })
}

/// Takes away whole mazes, then parts of each. It settles for what it has after some seconds.
pub(super) fn shrink_with(
    program: &Program,
    trial: Trial,
    retry: &Retry,
) -> Result<Trial, CheckError> {
    const SECONDS: Duration = Duration::from_secs(10);
    const STARTS: u32 = 20;

    let mut shrinker = Shrinker {
        smallest: trial,
        retry,
        deadline: Instant::now() + SECONDS + program.start_time * STARTS,
        work: program.work,
    };
    shrinker.drop_earlier_mazes()?;
    loop {
        let before = shrinker.smallest.mazes.clone();
        for index in (0..before.len()).rev() {
            shrinker.shrink_maze(index)?;
        }
        // A smaller first maze may let the second shrink further.
        if before.len() == 1 || shrinker.smallest.mazes == before {
            return Ok(shrinker.smallest);
        }
    }
}

struct Shrinker<'a> {
    smallest: Trial,
    retry: &'a Retry<'a>,
    deadline: Instant,
    work: &'a Work,
}

impl Shrinker<'_> {
    fn has_time(&self) -> bool {
        Instant::now() < self.deadline
    }

    /// Keeps `mazes` if they still fail, and tells whether they did.
    fn try_instead(&mut self, mazes: &[Maze]) -> Result<bool, CheckError> {
        self.work.check()?;
        let Some(smaller) = (self.retry)(mazes)? else {
            return Ok(false);
        };
        self.smallest = smaller;
        Ok(true)
    }

    /// Halves, then quarters, and so on. The last maze is the one that fails, and stays.
    fn drop_earlier_mazes(&mut self) -> Result<(), CheckError> {
        let mut chunk = self.smallest.mazes.len() / 2;
        while chunk > 0 {
            let mut first = 0;
            while first + chunk < self.smallest.mazes.len() && self.has_time() {
                let mut fewer = self.smallest.mazes.clone();
                fewer.drain(first..first + chunk);
                let still_fails = self.try_instead(&fewer)?;
                if !still_fails {
                    first += chunk;
                }
            }
            chunk /= 2;
        }
        Ok(())
    }

    fn shrink_maze(&mut self, index: usize) -> Result<(), CheckError> {
        if !self.has_time() {
            return Ok(());
        }
        let stop = Work::default();
        let mut error = None;
        let maze = self.smallest.mazes[index].clone();
        // Its result is also in `self.smallest`, which is kept when it is stopped early.
        _ = shrink(&maze, &stop, |smaller| {
            let mut mazes = self.smallest.mazes.clone();
            mazes[index] = smaller.clone();
            let still_fails = self.try_instead(&mazes).unwrap_or_else(|cause| {
                error = Some(cause);
                false
            });
            if error.is_some() || !self.has_time() {
                stop.cancel();
            }
            still_fails
        });
        error.map_or(Ok(()), Err)
    }
}
