//! Judge text, as people paste and save it. `docs/formats.md` gives the rules.
//!
//! The reader forgives whatever leaves no doubt, and refuses whatever could slide a cell into
//! another row. Each line goes through three steps:
//!
//! 1. `markup` takes away what surrounds the maze, and leaves pieces.
//! 2. `translate` turns other letters into the usual ones.
//! 3. `parser`, the strict reader, makes mazes of the pieces.
//!
//! The usual row under a size skips the first two, and so does a plain title.
//! When the parser refuses the text, `grid_finder`
//! looks at whether the cause is a grid of unknown letters.

mod comma_lines;
mod grid_finder;
mod grid_letters;
mod line_kind;
mod lines;
mod markup;
mod moving_ai;
mod open_maze;
mod parser;
mod piece;
mod spreadsheet;
mod symbols;
#[cfg(test)]
mod tests;
mod title;
mod transcript;
mod translate;
mod warnings;
mod words;

use std::collections::VecDeque;
use std::io::BufRead;

use super::share::{self, Allowance, Contents};
use super::{Legend, LetterCount, ReadError};
use crate::maze::{Cell, Maze};
use grid_finder::GridFinder;
use line_kind::plain_title;
use lines::{Line, Lines};
use markup::MarkupRemover;
use parser::Parser;
use piece::Piece;
use transcript::{Transcript, TranscriptLine};
use translate::Translator;

const CODE_BESIDE_MAZE: &str =
    "found both a share code and the rows of a maze; give one or the other";

pub(super) struct JudgeReader<R> {
    legend: Legend,
    lines: Lines<R>,
    is_out_of_lines: bool,
    markup: MarkupRemover,
    /// The pieces of the last line that the parser has yet to read.
    pieces: VecDeque<Piece>,
    translator: Translator,
    parser: Parser,
    transcript: Transcript,
    is_stopped: bool,
    /// Once a share code has been met, the rest of the input is only searched for more.
    codes: Option<VecDeque<Contents>>,
    left_for_codes: Allowance,
    has_met_row: bool,
    /// Then a line that is no row, such as the name "Sara" above a message, is no fault.
    pub is_code_ahead: bool,
}

impl<R: BufRead> JudgeReader<R> {
    pub fn new(input: R, legend: &Legend) -> Self {
        Self {
            legend: legend.clone(),
            lines: Lines::new(input),
            is_out_of_lines: false,
            markup: MarkupRemover::new(legend),
            pieces: VecDeque::new(),
            translator: Translator::new(legend),
            parser: Parser::new(legend.cell_of(' ')),
            transcript: Transcript::default(),
            is_stopped: false,
            codes: None,
            left_for_codes: Allowance::default(),
            has_met_row: false,
            is_code_ahead: false,
        }
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        self.parser.warnings.take()
    }

    /// For when the mazes have ended, which they do at the first share code.
    pub fn next_code_contents(&mut self) -> Result<Option<Contents>, ReadError> {
        // Taken, so that nothing follows an error.
        let Some(mut codes) = self.codes.take() else {
            return Ok(None);
        };
        self.lines.end_maze();
        while codes.is_empty() {
            let Some(line) = self.lines.next()? else {
                break;
            };
            if could_be_row(line.bytes) {
                return Err(ReadError::on_line(line.number, CODE_BESIDE_MAZE));
            }
            codes = read_codes(&line, &mut self.left_for_codes)?;
        }
        let next = codes.pop_front();
        self.codes = Some(codes);
        Ok(next)
    }

    fn next_maze(&mut self) -> Result<Option<Maze>, ReadError> {
        while !self.parser.has_ended() {
            if self.codes.is_some() {
                return Ok(None);
            }
            if let Some(maze) = self.parser.take_complete_maze() {
                self.lines.end_maze();
                self.transcript.clear();
                return Ok(Some(maze));
            }

            if self.parser.is_mid_line() {
                let outcome = self.parser.read_next_word();
                outcome.or_else(|fault| self.skip_to_code_or_explain(fault))?;
            } else if let Some(piece) = self.pieces.pop_front() {
                let outcome = self.read_piece(piece);
                outcome.or_else(|fault| self.skip_to_code_or_explain(fault))?;
            } else if self.is_out_of_lines {
                self.parser.end();
            } else {
                self.read_line()?;
            }
        }

        self.translator.finish(self.lines.number())?;
        let outcome = self.parser.finish();
        outcome.map_err(|fault| self.explain(fault))
    }

    /// Gives a plain row or title straight to the parser, and splits any other line into pieces.
    fn read_line(&mut self) -> Result<(), ReadError> {
        let Some(line) = self.lines.next()? else {
            self.end_input();
            return Ok(());
        };
        self.parser.begin_line(line.number);
        let is_plain = self.translator.changes_nothing() && self.markup.is_idle();
        if is_plain {
            let was_plain_row = self.parser.push_plain_row(line.bytes, line.number);
            if was_plain_row {
                self.has_met_row = true;
                self.transcript.add_plain_row(line.bytes);
                return Ok(());
            }
        }

        if share::codes_in(line.bytes).next().is_some() {
            if self.parser.is_in_maze() && self.has_met_row {
                return Err(ReadError::on_line(line.number, CODE_BESIDE_MAZE));
            }
            self.codes = Some(read_codes(&line, &mut self.left_for_codes)?);
            return Ok(());
        }
        self.has_met_row |= could_be_row(line.bytes);

        // Text that is no maze at all can have tens of millions of such lines within the limit.
        if is_plain && self.parser.is_far_from_rows() {
            if line.bytes.is_empty() {
                self.transcript.add_line(TranscriptLine::plain(""));
                return Ok(());
            }
            if let Some(text) = plain_title(line.bytes) {
                self.transcript.add_line(TranscriptLine::plain(text));
                self.parser.skip_plain_title(text, line.number);
                return Ok(());
            }
        }
        let text = String::from_utf8_lossy(line.bytes);
        self.pieces = self.markup.split_line(&text, line.number)?.into();
        Ok(())
    }

    fn end_input(&mut self) {
        self.is_out_of_lines = true;
        let last_row = self.markup.take_unfinished_row(self.lines.number());
        self.pieces.extend(last_row);
    }

    fn read_piece(&mut self, mut piece: Piece) -> Result<(), ReadError> {
        self.transcript.add_line(TranscriptLine::of(&piece));
        self.translator
            .translate(&mut piece, self.parser.is_in_maze())?;
        self.parser.read_piece(&piece)
    }

    fn skip_to_code_or_explain(&mut self, fault: ReadError) -> Result<(), ReadError> {
        if self.is_code_ahead && !self.has_met_row {
            self.codes = Some(VecDeque::new());
            return Ok(());
        }
        Err(self.explain(fault))
    }

    /// If a grid of unknown letters is behind the fault, the error says so.
    fn explain(&mut self, fault: ReadError) -> ReadError {
        let Some(letters) = self.find_unknown_grid() else {
            return fault;
        };
        // They are about rows of that grid.
        self.parser.warnings.take();
        fault.in_grid_of(letters, |letter| {
            grid_letters::is_known(letter, &self.legend)
        })
    }

    fn find_unknown_grid(&mut self) -> Option<Vec<LetterCount>> {
        if self.translator.is_in_moving_ai_map() {
            return None;
        }
        let mut finder = GridFinder::new(&self.legend);
        for line in self.transcript.lines()? {
            finder.add_line(line);
        }

        // Read on to the end of the grid, so that every letter is counted.
        let could_be_grid = finder.is_in_doubtful_block();
        while could_be_grid && finder.wants_more_rows() {
            if let Some(piece) = self.pieces.pop_front() {
                finder.add_line(TranscriptLine::of(&piece));
            } else if !self.is_out_of_lines
                && let Some(line) = self.lines.next().ok()?
            {
                let text = String::from_utf8_lossy(line.bytes);
                self.pieces = self.markup.split_line(&text, line.number).ok()?.into();
            } else {
                break;
            }
        }

        if self.parser.has_ended() {
            finder.largest_grid()
        } else {
            finder.last_grid()
        }
    }
}

impl<R: BufRead> Iterator for JudgeReader<R> {
    type Item = Result<Maze, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_stopped {
            return None;
        }
        let item = self.next_maze().transpose();
        self.is_stopped = !matches!(item, Some(Ok(_)));
        item
    }
}

fn read_codes(line: &Line, left: &mut Allowance) -> Result<VecDeque<Contents>, ReadError> {
    let mut codes: Vec<_> = share::codes_in(line.bytes).collect();
    // A link may have the same code in its words and in its address.
    codes.dedup();
    let read = codes.iter().map(|code| code.read(left));
    read.collect::<Result<_, _>>()
        .map_err(|fault| fault.with_line(line.number))
}

/// In a chat, `...` and `xxx` are no rows.
fn could_be_row(line: &[u8]) -> bool {
    let cells = || {
        line.trim_ascii()
            .iter()
            .map(|&byte| Cell::from_symbol(byte.into()))
    };
    cells().all(|cell| cell.is_some())
        && cells().any(|cell| matches!(cell, Some(Cell::Wall | Cell::Team)))
}
