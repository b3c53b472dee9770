//! Reading text that is not RON: mazes through the cleaner and the parser, or else share codes.

use std::collections::VecDeque;
use std::io::BufRead;
use std::mem;

use language::{Phrase, phrase};

use super::judge::Parser;
use super::lines::{Line, Lines};
use super::pasted::Cleaner;
use super::share::{self, Allowance};
use super::{Legend, LevelSet, ReadError};
use crate::maze::{Cell, Maze};

const CODE_BESIDE_MAZE: Phrase =
    phrase!("found both a share code and the rows of a maze; give one or the other");

pub(super) enum Found {
    Maze(Maze),
    Code(LevelSet),
}

enum Stage {
    Mazes,
    /// After a share code, the input is only searched for more. These have yet to be taken.
    Codes(VecDeque<LevelSet>),
    Ended,
}

pub(super) struct TextReader<R> {
    lines: Lines<R>,
    cleaner: Cleaner,
    parser: Parser,
    stage: Stage,
    left_for_codes: Allowance,
    has_met_row: bool,
    /// Then a line that is no row, such as the name "Sara" above a message, is no fault.
    is_code_ahead: bool,
}

impl<R: BufRead> TextReader<R> {
    pub fn new(input: R, legend: &Legend, is_code_ahead: bool) -> Self {
        Self {
            lines: Lines::new(input),
            cleaner: Cleaner::new(legend),
            parser: Parser::default(),
            stage: Stage::Mazes,
            left_for_codes: Allowance::default(),
            has_met_row: false,
            is_code_ahead,
        }
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        self.cleaner.take_warnings()
    }

    /// Nothing follows an error.
    pub fn next(&mut self) -> Result<Option<Found>, ReadError> {
        loop {
            let found = match &mut self.stage {
                Stage::Mazes => self.advance().map(|maze| maze.map(Found::Maze)),
                Stage::Codes(codes) => match codes.pop_front() {
                    Some(code) => Ok(Some(Found::Code(code))),
                    None => self.look_for_codes().map(|()| None),
                },
                Stage::Ended => return Ok(None),
            };
            if let Some(found) = found.inspect_err(|_| self.stage = Stage::Ended)? {
                self.lines.end_maze();
                return Ok(Some(found));
            }
        }
    }

    /// Gives the parser one clean line, or else reads more input.
    fn advance(&mut self) -> Result<Option<Maze>, ReadError> {
        let parsed = match self.cleaner.next_line() {
            Ok(Some(clean)) => self
                .parser
                .read(clean.line())
                .map_err(|fault| clean.locate(fault)),
            Ok(None) if self.cleaner.has_ended() => {
                self.stage = Stage::Ended;
                mem::take(&mut self.parser).finish(self.lines.number())
            }
            Ok(None) => return self.read_input(),
            Err(fault) => Err(fault),
        };

        match parsed {
            Err(_) if self.is_code_ahead && !self.has_met_row => {
                self.stage = Stage::Codes(VecDeque::new());
                Ok(None)
            }
            Err(fault) => Err(self.cleaner.explain(fault, &mut self.lines)),
            Ok(maze) => Ok(maze),
        }
    }

    /// Reads up to the end of a maze, or to a line that needs cleaning.
    fn read_input(&mut self) -> Result<Option<Maze>, ReadError> {
        while let Some(line) = self.lines.next()? {
            if let Some(size) = self.cleaner.clean_size(line)
                && let Ok(()) = self.parser.read_size(size)
            {
                self.cleaner.count_clean_size(size);
                continue;
            }
            if self.cleaner.could_be_clean_row(line)
                && let Ok(maze) = self.parser.read_row(line)
            {
                self.has_met_row = true;
                self.cleaner.count_clean_row(line);
                match maze {
                    Some(maze) => return Ok(Some(maze)),
                    None => continue,
                }
            }
            if share::codes_in(line.bytes).next().is_none() {
                self.has_met_row |= could_be_row(line);
                return self.cleaner.add(Some(line)).map(|()| None);
            }
            if self.cleaner.is_in_maze() && self.has_met_row {
                return Err(ReadError::on_line(line.number, CODE_BESIDE_MAZE.text()));
            }
            self.stage = Stage::Codes(read_codes(line, &mut self.left_for_codes)?);
            return Ok(None);
        }
        self.cleaner.add(None).map(|()| None)
    }

    fn look_for_codes(&mut self) -> Result<(), ReadError> {
        self.stage = match self.lines.next()? {
            Some(line) if could_be_row(line) => {
                return Err(ReadError::on_line(line.number, CODE_BESIDE_MAZE.text()));
            }
            Some(line) => Stage::Codes(read_codes(line, &mut self.left_for_codes)?),
            None => Stage::Ended,
        };
        Ok(())
    }
}

fn read_codes(line: Line, left: &mut Allowance) -> Result<VecDeque<LevelSet>, ReadError> {
    let mut codes: Vec<_> = share::codes_in(line.bytes).collect();
    // A link may have the same code in its words and in its address.
    codes.dedup();
    let read = codes.iter().map(|code| code.read(left));
    read.collect::<Result<_, _>>()
        .map_err(|fault| fault.with_line(line.number))
}

/// In a chat, `...` and `xxx` are no rows.
fn could_be_row(line: Line) -> bool {
    let symbols = line.bytes.trim_ascii().iter();
    let mut cells = symbols.map(|&byte| Cell::from_symbol(byte.into()));
    cells.clone().all(|cell| cell.is_some())
        && cells.any(|cell| cell == Some(Cell::Wall) || cell == Some(Cell::Team))
}
