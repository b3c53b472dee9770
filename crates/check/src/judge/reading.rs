//! Reading a judge's input, in its own letters and framing.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytes;
use language::{plural, tr};
use puzzle::maze::{Cell, Maze, Pos, Route};
use puzzle::words::shortened;

use super::{Framing, Judge, Misfit};
use crate::harmless::harmless;

const MOST_INPUT_BYTES: u64 = 64 << 20;

/// One maze of an input.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub maze: Maze,
    /// Only a rescue in fewer ticks than this counts.
    pub deadline: Option<u32>,
}

impl Case {
    pub fn in_time(&self, route: Option<Route>) -> Option<Route> {
        route.filter(|route| {
            self.deadline
                .is_none_or(|deadline| route.ticks() < deadline)
        })
    }
}

#[derive(Debug, thiserror::Error)]
pub enum InputError {
    #[error("{}", tr!("line {line}: {problem}", line = .line, problem = .problem))]
    At { line: usize, problem: String },
    #[error("{}", tr!("maze {number}: {misfit}", number = .number, misfit = .misfit))]
    Illegal { number: usize, misfit: Misfit },
    #[error("{}", tr!("there is no maze"))]
    Empty,
    #[error("{}", tr!("there is more than the limit of 64 MiB"))]
    TooLarge,
    #[error("{0}")]
    Unreadable(#[from] io::Error),
}

/// The words of a text, as a program reads them.
struct Words<'a> {
    words: std::iter::Peekable<Box<dyn Iterator<Item = (usize, &'a str)> + 'a>>,
    /// Of the word that was taken last.
    line: usize,
}

impl<'a> Words<'a> {
    fn of(text: &'a str) -> Self {
        let lines = (1_usize..).zip(text.lines());
        let words = lines
            .flat_map(|(number, line)| line.split_whitespace().map(move |word| (number, word)));
        Self {
            words: (Box::new(words) as Box<dyn Iterator<Item = _>>).peekable(),
            line: 1,
        }
    }

    fn is_at_end(&mut self) -> bool {
        self.words.peek().is_none()
    }

    fn next(&mut self, wanted: &str) -> Result<&'a str, InputError> {
        let Some((line, word)) = self.words.next() else {
            return Err(self.error(tr!("the input ends before {wanted}")));
        };
        self.line = line;
        Ok(word)
    }

    fn number(&mut self, wanted: &str) -> Result<u32, InputError> {
        let word = self.next(wanted)?;
        let found = || harmless(&shortened(word, 20));
        word.parse().map_err(|_| {
            self.error(tr!(
                "expected {wanted}, and found \"{found}\"",
                found = found()
            ))
        })
    }

    fn error(&self, problem: String) -> InputError {
        InputError::At {
            line: self.line,
            problem,
        }
    }
}

impl Judge {
    pub fn read(self, input: impl Read) -> Result<Vec<Case>, InputError> {
        let mut input = input.take(MOST_INPUT_BYTES + 1);
        let text = io::read_to_string(DecodeReaderBytes::new(&mut input))?;
        if input.limit() == 0 {
            return Err(InputError::TooLarge);
        }
        self.read_text(text.trim_start_matches('\u{feff}'))
    }

    /// Empty if the judge's file has none.
    pub(crate) fn sample(self) -> Result<Vec<Case>, InputError> {
        if self.sample.is_empty() {
            return Ok(Vec::new());
        }
        let cases = self.read_text(&self.sample.join("\n"))?;
        self.check_all(&cases)?;
        Ok(cases)
    }

    /// Whether the statement promises that a program may be given each of these.
    pub fn check_all(self, cases: &[Case]) -> Result<(), InputError> {
        for (number, case) in (1..).zip(cases) {
            self.check(&case.maze)
                .map_err(|misfit| InputError::Illegal { number, misfit })?;
        }
        Ok(())
    }

    fn read_text(self, text: &str) -> Result<Vec<Case>, InputError> {
        let mut words = Words::of(text);
        if words.is_at_end() {
            return Err(InputError::Empty);
        }
        let promised = match self.mazes {
            Framing::One => Some(1),
            Framing::AfterCount => Some(words.number(tr!("the number of mazes"))? as usize),
            Framing::UntilEnd | Framing::UntilZeros => None,
        };

        let mut cases = Vec::new();
        while promised.map_or(!words.is_at_end(), |promised| cases.len() < promised) {
            let rows = words.number(tr!("the number of rows"))? as usize;
            let cols = words.number(tr!("the number of columns"))? as usize;
            if self.mazes == Framing::UntilZeros && (rows, cols) == (0, 0) {
                break;
            }
            cases.push(self.read_case(&mut words, rows, cols)?);
        }
        if !words.is_at_end() {
            words.next("")?;
            return Err(words.error(plural!(
                "this judge's input ends after {n} maze",
                "this judge's input ends after {n} mazes",
                cases.len()
            )));
        }
        if cases.is_empty() {
            return Err(InputError::Empty);
        }
        Ok(cases)
    }

    fn read_case(self, words: &mut Words, rows: usize, cols: usize) -> Result<Case, InputError> {
        let longest = self.longest_side();
        if rows.min(cols) == 0 || rows.max(cols) > longest {
            return Err(words.error(tr!(
                "this judge's mazes have at most {longest} rows and columns, and at least 1"
            )));
        }
        let deadline = self
            .deadline
            .then(|| words.number(tr!("the deadline")))
            .transpose()?;

        let mut maze = Maze::filled(rows, cols, Cell::Wall);
        for row in 0..rows {
            let letters = words.next(&tr!("row {row} of {rows}", row = row + 1))?;
            let length = letters.chars().count();
            if length != cols {
                return Err(words.error(plural!(
                    "this row has {n} cell, and the size says {cols}",
                    "this row has {n} cells, and the size says {cols}",
                    length
                )));
            }
            for (col, letter) in letters.chars().enumerate() {
                let unknown = || {
                    tr!(
                        "'{letter}' is not one of this judge's letters: {legend}",
                        letter = letter.escape_debug(),
                        legend = self.legend()
                    )
                };
                let cell = self
                    .letters
                    .cell_for(letter)
                    .ok_or_else(|| words.error(unknown()))?;
                if cell == Cell::Angel && maze.angel().is_some() {
                    return Err(words.error(tr!("this maze has more than one '{letter}'")));
                }
                maze.set(Pos::new(row, col), cell);
            }
        }

        if self.has_ends_in_corners() {
            for (corner, end) in [
                (Pos::new(rows - 1, cols - 1), Cell::Angel),
                (Pos::new(0, 0), Cell::Team),
            ] {
                if maze.cell(corner) != Cell::Floor {
                    return Err(words.error(
                        tr!("the top left and the bottom right must be two cells of floor")
                            .to_owned(),
                    ));
                }
                maze.set(corner, end);
            }
        }
        Ok(Case { maze, deadline })
    }
}
