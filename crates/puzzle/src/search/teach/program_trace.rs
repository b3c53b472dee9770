//! What someone's own program wrote to its grid of marks or times, on one maze.

use language::tr;

use super::search::Origin;
use crate::maze::{Maze, Pos};

/// Rows and columns count from 0 in the maze, and may lie outside it.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Write {
    pub row: i64,
    pub col: i64,
    pub value: String,
    /// Of the source, from 1. `None` where the program printed its own trace.
    pub line: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProgramTrace {
    pub maze: Maze,
    pub variable: Option<String>,
    pub steps: Vec<Write>,
    /// The program took more steps than these.
    pub is_cut_short: bool,
    pub origin: Origin,
    /// If the values are times, the one that stands for 0 ticks.
    pub zero_time: Option<i64>,
    /// All that the program printed.
    pub output: String,
    /// Its answer in a few words, such as "3 ticks" or "crashed".
    pub answer: String,
    pub is_right: bool,
}

impl Write {
    /// `None` outside the maze.
    pub fn cell_in(&self, maze: &Maze) -> Option<Pos> {
        let row = usize::try_from(self.row)
            .ok()
            .filter(|&row| row < maze.rows())?;
        let col = usize::try_from(self.col)
            .ok()
            .filter(|&col| col < maze.cols())?;
        Some(Pos::new(row, col))
    }

    /// What did it, to start a sentence with.
    pub fn subject(&self) -> String {
        match self.line {
            Some(line) => tr!("of a program, as the subject of a sentence" => "Line {line}"),
            None => tr!("the subject of a sentence" => "Your program").to_owned(),
        }
    }
}

impl ProgramTrace {
    pub fn describe(&self, write: &Write) -> String {
        let cell = write
            .cell_in(&self.maze)
            .map_or(tr!("a cell outside the maze").to_owned(), |cell| {
                cell.to_string()
            });
        let subject = write.subject();
        match (self.time_of(write), &self.variable) {
            (Some(_), _) => tr!(
                "{subject} gives {cell} {time}.",
                time = self.time_in_words(write)
            ),
            (None, Some(name)) if write.value != "set" => {
                tr!(
                    "{subject} sets {name} to {value} at {cell}.",
                    value = write.value
                )
            }
            (None, _) => tr!("{subject} marks {cell}."),
        }
    }

    /// For a program that keeps times. One that starts from 1 is shown its own number too.
    pub fn time_in_words(&self, write: &Write) -> String {
        match self.time_of(write) {
            Some(time) if self.zero_time != Some(0) => {
                tr!("the time {time} (stored as {value})", value = write.value)
            }
            _ => tr!("the time {time}", time = write.value),
        }
    }

    /// In ticks, if the program keeps times.
    pub fn time_of(&self, write: &Write) -> Option<i64> {
        Some(
            write
                .value
                .parse::<i64>()
                .ok()?
                .saturating_sub(self.zero_time?),
        )
    }
}
