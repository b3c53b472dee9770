//! The lines of one maze, as they are cleaned.

use std::mem;
use std::ops::Range;

use language::tr;

use super::piece::{Piece, PieceKind, Wrapping};
use super::symbols::{cells_of, column_at};
use super::title::RowBlock;
use crate::level::ReadError;
use crate::level::error::too_many_rows;
use crate::level::judge::{Size, interrupted};
use crate::level::lines::Line;
use crate::maze::{Cell, MAX_SIDE};

/// A count, a size or a row, as the judge would write it.
pub(in crate::level) struct CleanLine {
    text: String,
    number: usize,
    /// Where the row's last Angel stood in the input. No other fault of a clean line has a column.
    angel_column: Option<usize>,
}

impl CleanLine {
    pub(super) fn new(text: String, number: usize) -> Self {
        Self {
            text,
            number,
            angel_column: None,
        }
    }

    /// The cells in `part` of the piece.
    pub(super) fn row(piece: &Piece, part: Range<usize>) -> Self {
        let text = &piece.text[part.clone()];
        let angel = text.rfind(|symbol| Cell::from_symbol(symbol) == Some(Cell::Angel));
        let column = |(offset, before)| before + column_at(&piece.text, part.start + offset);
        // Counting columns for each of a line's many mazes would take too long.
        let columns_before = piece.columns_before.filter(|_| part.start <= 4 * MAX_SIDE);
        Self {
            text: text.chars().flat_map(cells_of).map(Cell::symbol).collect(),
            number: piece.line,
            angel_column: angel.zip(columns_before).map(column),
        }
    }

    pub fn line(&self) -> Line<'_> {
        Line {
            number: self.number,
            bytes: self.text.as_bytes(),
        }
    }

    /// Makes the column of a fault in this line the one in the input.
    pub fn locate(&self, fault: ReadError) -> ReadError {
        fault.with_column(self.angel_column)
    }
}

#[derive(Default)]
pub(super) struct Block {
    pub size: Option<Size>,
    /// The lines that the parser has yet to be given.
    pub held: Vec<CleanLine>,
    /// The line that each row came from.
    pub row_lines: Vec<usize>,
    /// The line that began the maze, if with its markup it could have been a title.
    pub doubtful_line: Option<usize>,
    /// What a space stands for, if it is a cell. Short rows are filled up with it.
    filler: Option<Cell>,
    /// The most cells that a row has had before it was filled up.
    widest: usize,
    /// Blank lines that are rows of `filler` if another row follows.
    blank_lines: usize,
    /// The line of a row that was a string or a list in a program's code.
    code_row_line: Option<usize>,
    /// The line of a row that was in a comment.
    comment_row_line: Option<usize>,
    is_last_row_bare: bool,
}

impl Block {
    pub fn new(size: Option<Size>, doubtful_line: Option<usize>, filler: Option<Cell>) -> Self {
        Self {
            size,
            doubtful_line,
            filler,
            row_lines: Vec::with_capacity(size.map_or(0, |size| size.rows.min(MAX_SIDE))),
            ..Self::default()
        }
    }

    pub fn is_complete(&self) -> bool {
        self.size
            .is_some_and(|size| size.rows <= self.row_lines.len())
    }

    /// Whether it is just one line such as `// 3 4`, which may yet turn out to be a title.
    pub fn is_in_doubt(&self) -> bool {
        let last_line = self.row_lines.last().copied().or(self.doubtful_line);
        self.doubtful_line.is_some() && last_line == self.doubtful_line && !self.is_complete()
    }

    /// Whether later lines may still change the ones that it holds.
    pub fn is_unsettled(&self) -> bool {
        self.is_in_doubt() || (self.size.is_none() && self.filler.is_some())
    }

    /// `None` until there is a row.
    pub fn row_block(&self) -> Option<RowBlock> {
        let spacing = match self.row_lines.as_slice() {
            [first, second, ..] => (second - first).max(1),
            // A lone row may be all that is left of a maze with blank lines between its rows.
            _ if self.size.is_none() => 2,
            _ => 1,
        };
        Some(RowBlock {
            first_line: *self.row_lines.first()?,
            last_line: *self.row_lines.last()?,
            spacing,
            cols: self.size.map_or(self.widest, |size| size.cols),
            has_short_rows: self.filler.is_some(),
            is_bare: self.is_last_row_bare,
        })
    }

    /// Where a space is a cell, a blank line among the rows is a row that lost all its spaces.
    pub fn add_blank(&mut self, blank: &Piece) -> Result<(), ReadError> {
        let is_between_strings = self.code_row_line.is_some() && !blank.is_from_program();
        if self.filler.is_none() || is_between_strings {
            Ok(())
        } else if self.size.is_some() && !self.row_lines.is_empty() {
            self.hold(CleanLine::new(String::new(), blank.line))
        } else {
            self.blank_lines += 1;
            Ok(())
        }
    }

    pub fn forget_blank_lines(&mut self) {
        self.blank_lines = 0;
    }

    /// Adds the cells in `part` of a piece: one row, or all of them run together.
    pub fn add_row(&mut self, piece: &Piece, part: Range<usize>) -> Result<(), ReadError> {
        if piece.kind != PieceKind::TableRow && self.would_be_unevenly_spaced(piece.line) {
            let found = tr!("blank lines between only some rows, so there may be several mazes");
            return Err(self.interrupted(found, piece.line));
        }
        self.note_markup_of(piece)?;

        let row = CleanLine::row(piece, part);
        if let Some(Size { rows, cols, .. }) = self.size
            && self.row_lines.is_empty()
            && rows > 1
            && rows.checked_mul(cols) == Some(row.text.len())
        {
            let mut cells = (0..rows).map(|index| &row.text[index * cols..][..cols]);
            return cells.try_for_each(|cells| self.hold(CleanLine::new(cells.into(), piece.line)));
        }

        let blank_lines = mem::take(&mut self.blank_lines);
        if self.size.is_none_or(|size| blank_lines < size.rows) {
            for _ in 0..blank_lines {
                self.hold(CleanLine::new(String::new(), piece.line))?;
            }
        }
        self.hold(row)
    }

    /// Gives up the lines that it holds, with short rows filled up.
    pub fn release(&mut self) -> impl Iterator<Item = CleanLine> {
        let cols = self
            .size
            .map_or(self.widest, |size| size.cols)
            .min(MAX_SIDE);
        let filler = self.filler;
        self.held.drain(..).map(move |mut clean| {
            let is_row = !clean
                .text
                .starts_with(|symbol: char| symbol.is_ascii_digit());
            if let Some(filler) = filler.filter(|_| is_row) {
                let missing = cols.saturating_sub(clean.text.len());
                clean
                    .text
                    .extend(std::iter::repeat_n(filler.symbol(), missing));
            }
            clean
        })
    }

    pub fn interrupted(&self, found: &str, line: usize) -> ReadError {
        interrupted(found, line, self.size, &self.row_lines)
    }

    fn hold(&mut self, row: CleanLine) -> Result<(), ReadError> {
        if self.row_lines.len() == MAX_SIDE {
            return Err(ReadError::on_line(row.number, too_many_rows()));
        }
        self.widest = self.widest.max(row.text.len());
        self.row_lines.push(row.number);
        self.held.push(row);
        Ok(())
    }

    /// Whether a row on `line` would leave blank lines between some rows and not others, with no size.
    fn would_be_unevenly_spaced(&self, line: usize) -> bool {
        let (&[first, second, ..], None, None) = (&self.row_lines[..], self.size, self.filler)
        else {
            return false;
        };
        let last = self.row_lines[self.row_lines.len() - 1];
        let is_double_spaced = second - first > 1;
        let follows_blank_line = line - last > 1;
        is_double_spaced != follows_blank_line
    }

    /// Refuses a row that a program has commented out, which is most likely not part of its maze.
    fn note_markup_of(&mut self, row: &Piece) -> Result<(), ReadError> {
        self.is_last_row_bare = row.is_bare();
        if row.wrapping == Wrapping::Comment {
            self.comment_row_line = Some(row.line);
        } else if row.is_from_program() {
            self.code_row_line = Some(row.line);
        }
        let (Some(comment), Some(code)) = (self.comment_row_line, self.code_row_line) else {
            return Ok(());
        };
        let message = tr!(
            "found a row in a comment, but the row on line {code} is not in one; remove the line or its marker"
        );
        Err(ReadError::on_line(comment, message))
    }
}
