//! Following a program's own search on a small maze.
//!
//! In `source`, `c_writes` and `python_writes.py` make an unchanged program log its writes, and `search_grid` finds the
//! variable that is the search's. A traced run never decides a verdict.

mod log;
mod search_grid;

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use language::tr;
use puzzle::maze::Maze;
use puzzle::search::teach::{ProgramTrace, Replay};
use puzzle::work::Work;
use search_grid::{SearchGrid, probe};

use crate::error::CheckError;
use crate::harmless::harmless;
use crate::judge::{Answer, Judge, Misfit, first_difference, lines, walk};
use crate::runner::{Aid, Ending, Run, Runner};

/// `write_log.h` and `python_writes.py` leave out indices past 50, which allows for a border.
pub const LONGEST_TRACED_SIDE: usize = 40;
const MOST_STEPS: usize = 20_000;
const TIME_LIMIT: Duration = Duration::from_secs(2);

#[derive(Debug, thiserror::Error)]
pub enum TraceError {
    #[error("{}", tr!("A traced maze has at most {side} cells a side.", side = LONGEST_TRACED_SIDE))]
    TooLarge,
    #[error("{}", tr!("A traced maze has no keys or doors."))]
    HasKeys,
    #[error("{}", tr!("This maze cannot be given to the program: {misfit}.", misfit = .0))]
    Misfit(#[from] Misfit),
    #[error(
        "{}\n  {line}", tr!("The checker cannot tell where this program marks its cells. To follow its search, add this line where it marks one:")
    )]
    Unclear { line: &'static str },
    #[error("{}", tr!("The program answers differently while it is traced, so the trace would mislead. Look for a variable with no starting value.")
    )]
    Unsteady,
    #[error(transparent)]
    Check(#[from] CheckError),
}

pub struct Tracer {
    /// Of the program, for a heading.
    pub name: String,
    pub runner: Arc<dyn Runner>,
    pub judge: Judge,
    /// `None` inside if the program has none that can be found.
    grid: OnceLock<Option<SearchGrid>>,
}

impl Tracer {
    pub fn new(name: String, runner: Arc<dyn Runner>, judge: Judge) -> Self {
        Self {
            name,
            runner,
            judge,
            grid: OnceLock::new(),
        }
    }

    pub fn trace(&self, maze: &Maze, work: &Work) -> Result<Replay, TraceError> {
        if maze.has_keys() {
            return Err(TraceError::HasKeys);
        }
        if maze.rows().max(maze.cols()) > LONGEST_TRACED_SIDE {
            return Err(TraceError::TooLarge);
        }
        self.judge.check_letters(maze)?;
        let about = self.runner.about();
        let line = about.language.map_or(
            tr!("print `cell ROW COL TIME` on standard error"),
            |language| language.trace_line(),
        );
        let grid = self.grid(work)?.ok_or(TraceError::Unclear { line })?;
        let traced = self.run(maze, work)?;
        let mazes = std::slice::from_ref(maze);
        let plain = self
            .runner
            .run(&self.judge.input(mazes), TIME_LIMIT, work)?;
        // Logging takes time, so the traced run may be stopped where the plain one is not.
        let was_stopped = traced.ending == Ending::TooSlow;
        if plain.ending == Ending::Finished
            && !was_stopped
            && lines(&plain.output) != lines(&traced.output)
        {
            return Err(TraceError::Unsteady);
        }

        let log = log::writes_in(&traced.errors);
        let steps: Vec<_> = grid
            .steps(&log, maze)
            .map(|(_, step)| step)
            .take(MOST_STEPS)
            .collect();
        let trace = ProgramTrace {
            maze: maze.clone(),
            variable: Some(grid.variable.clone()).filter(|name| name != log::PRINTED),
            is_cut_short: was_stopped || steps.len() == MOST_STEPS,
            steps,
            origin: grid.origin,
            zero_time: grid.zero_time,
            answer: self.answer_of(&plain),
            is_right: plain.ending == Ending::Finished && self.is_right(maze, &plain.output),
            output: plain.output,
        };
        let source = about
            .listing
            .iter()
            .flat_map(|listing| listing.text.lines());
        Ok(Replay::new(
            trace,
            source
                .map(|line| harmless(&line.replace('\t', "    ")))
                .collect(),
        ))
    }

    fn grid(&self, work: &Work) -> Result<Option<&SearchGrid>, CheckError> {
        if self.grid.get().is_none() {
            let probe = probe(self.judge);
            let run = self.run(&probe, work)?;
            self.grid
                .get_or_init(|| SearchGrid::find(&log::writes_in(&run.errors), &probe));
        }
        Ok(self.grid.get().and_then(Option::as_ref))
    }

    fn run(&self, maze: &Maze, work: &Work) -> Result<Run, CheckError> {
        let input = self.judge.input(std::slice::from_ref(maze));
        match self
            .runner
            .run_aided(Aid::Trace, &input, TIME_LIMIT, work)?
        {
            Some(run) => Ok(run),
            None => self.runner.run(&input, TIME_LIMIT, work),
        }
    }

    fn is_right(&self, maze: &Maze, output: &str) -> bool {
        let is_a_best_route =
            self.judge.answer == Answer::Route && walk(maze, output) == Some(Ok(()));
        is_a_best_route
            || first_difference(&self.judge.output(std::slice::from_ref(maze)), output).is_none()
    }

    fn answer_of(&self, run: &Run) -> String {
        match (&run.ending, &lines(&run.output)[..]) {
            (Ending::Finished, [line]) if *line == self.judge.no_route_line() => {
                tr!("a judge's answer" => "No route").to_owned()
            }
            (Ending::Finished, [line] | ["YES", line, _])
                if let Ok(number) = line.parse::<i64>() =>
            {
                self.judge.amount(number)
            }
            (Ending::Finished, []) => tr!("No answer").to_owned(),
            (Ending::Finished | Ending::TooMuchOutput, _) => tr!("Other output").to_owned(),
            (Ending::Crashed(_), _) => tr!("Crashed").to_owned(),
            (Ending::TooSlow, _) => tr!("Too slow").to_owned(),
            (Ending::TooMuchMemory, _) => tr!("Too much memory").to_owned(),
        }
    }
}
