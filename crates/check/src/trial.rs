//! A run on some mazes, and the judge's verdict on it.

use language::tr;
use puzzle::maze::Maze;
use serde::Serialize;

use super::judge::{WrongRoute, first_difference, walk};
use super::runner::{Ending, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    WrongAnswer,
    Crash,
    TimeLimit,
    OutputLimit,
    MemoryLimit,
}

impl Verdict {
    pub fn in_words(self) -> &'static str {
        match self {
            Self::WrongAnswer => tr!("a verdict" => "wrong answer"),
            Self::Crash => tr!("a verdict" => "crash"),
            Self::TimeLimit => tr!("a verdict" => "time limit"),
            Self::OutputLimit => tr!("a verdict" => "output limit"),
            Self::MemoryLimit => tr!("a verdict" => "memory limit"),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Trial {
    pub mazes: Vec<Maze>,
    pub input: String,
    /// What the judge wants.
    pub right: String,
    /// The same, but as the program has it where another output is as good, or a mistake is forgiven.
    pub expected: String,
    pub run: Run,
}

impl Trial {
    /// `None` if the program passed.
    pub fn verdict(&self) -> Option<Verdict> {
        match self.run.ending {
            Ending::Crashed(_) => Some(Verdict::Crash),
            Ending::TooSlow => Some(Verdict::TimeLimit),
            Ending::TooMuchOutput => Some(Verdict::OutputLimit),
            Ending::TooMuchMemory => Some(Verdict::MemoryLimit),
            Ending::Finished => {
                first_difference(&self.expected, &self.run.output).map(|_| Verdict::WrongAnswer)
            }
        }
    }

    pub fn passed(&self) -> bool {
        self.verdict().is_none()
    }

    /// It ended by itself with no error, whatever its answers.
    pub fn finished(&self) -> bool {
        self.run.ending == Ending::Finished
    }

    pub fn is_too_slow(&self) -> bool {
        self.run.ending == Ending::TooSlow
    }

    /// It failed, and not for want of time.
    pub fn failed_in_time(&self) -> bool {
        !self.passed() && !self.is_too_slow()
    }

    /// `None` unless the program printed a route, and that goes wrong.
    pub fn wrong_route(&self) -> Option<WrongRoute> {
        walk(self.failing_maze(), &self.run.output)
            .filter(|_| self.finished())?
            .err()
    }

    pub fn failing_maze(&self) -> &Maze {
        &self.mazes[self.failing()]
    }

    /// The index of the first maze answered wrongly, or else of the last.
    pub fn failing(&self) -> usize {
        let last = self.mazes.len() - 1;
        first_difference(&self.expected, &self.run.output).map_or(last, |index| index.min(last))
    }
}
