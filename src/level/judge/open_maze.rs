//! A maze whose rows are still arriving.

use std::mem;
use std::ops::Range;

use super::piece::{Piece, Wrapping};
use super::symbols::{cells_of, column_at};
use super::title::RowBlock;
use crate::level::ReadError;
use crate::level::error::past_side_limit;
use crate::maze::{Cell, MAX_SIDE, Maze, MazeBuilder, RowFault};
use crate::words::count;

pub(super) const ASK_FOR_SIZE: &str = "put a size line, ROWS COLS, above each maze";

#[derive(Clone, Copy)]
pub(super) struct Size {
    pub rows: usize,
    pub cols: usize,
    pub line: usize,
}

pub(super) struct OpenMaze {
    pub size: Option<Size>,
    builder: MazeBuilder,
    /// The line that each row came from.
    row_lines: Vec<usize>,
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

impl OpenMaze {
    pub fn sized(
        rows: u64,
        cols: u64,
        line: usize,
        filler: Option<Cell>,
    ) -> Result<Self, ReadError> {
        let found = format!("the size {rows} x {cols}");
        if rows.max(cols) > MAX_SIDE as u64 {
            return Err(ReadError::on_line(line, past_side_limit(found)));
        }
        if rows.min(cols) == 0 {
            let message = format!("found {found}, expected at least 1 cell a side");
            return Err(ReadError::on_line(line, message));
        }

        let rows = rows as usize;
        let cols = cols as usize;
        Ok(Self {
            size: Some(Size { rows, cols, line }),
            builder: MazeBuilder::sized(rows, cols),
            row_lines: Vec::with_capacity(rows),
            ..Self::without_size(filler)
        })
    }

    pub fn without_size(filler: Option<Cell>) -> Self {
        Self {
            size: None,
            builder: MazeBuilder::default(),
            row_lines: Vec::new(),
            filler,
            widest: 0,
            blank_lines: 0,
            code_row_line: None,
            comment_row_line: None,
            is_last_row_bare: true,
        }
    }

    pub fn row_lines(&self) -> &[usize] {
        &self.row_lines
    }

    pub fn is_complete(&self) -> bool {
        self.size
            .is_some_and(|size| size.rows == self.row_lines.len())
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

    /// Refuses a row that a program has commented out, which is most likely not part of its maze.
    pub fn note_markup_of_row(&mut self, row: &Piece) -> Result<(), ReadError> {
        self.is_last_row_bare = row.is_bare();
        if row.wrapping == Wrapping::Comment {
            self.comment_row_line = Some(row.line);
        } else if row.is_from_program() {
            self.code_row_line = Some(row.line);
        }
        let (Some(comment), Some(code)) = (self.comment_row_line, self.code_row_line) else {
            return Ok(());
        };
        let message = format!(
            "found a row in a comment, but the row on line {code} is not in one; remove the line or its marker"
        );
        Err(ReadError::on_line(comment, message))
    }

    /// Where a space is a cell, a blank line among the rows is a row that lost all its spaces.
    pub fn push_blank_line(&mut self, blank: &Piece) -> Result<(), ReadError> {
        let is_between_strings = self.code_row_line.is_some() && !blank.is_from_program();
        if self.filler.is_none() || is_between_strings {
            Ok(())
        } else if self.size.is_some() && !self.row_lines.is_empty() {
            self.push_cells("", 0..0, blank.line)
        } else {
            self.blank_lines += 1;
            Ok(())
        }
    }

    pub fn forget_blank_lines(&mut self) {
        self.blank_lines = 0;
    }

    /// Whether a row on `line` would leave blank lines between some rows and not others.
    pub fn would_be_unevenly_spaced(&self, line: usize) -> bool {
        let &[first, second, ..] = self.row_lines.as_slice() else {
            return false;
        };
        if self.filler.is_some() {
            return false;
        }
        let last = self.row_lines[self.row_lines.len() - 1];
        let is_double_spaced = second - first > 1;
        let follows_blank_line = line - last > 1;
        is_double_spaced != follows_blank_line
    }

    /// See [`MazeBuilder::push_plain`].
    pub fn push_plain(&mut self, text: &[u8], line: usize) -> bool {
        let pushed = self.builder.push_plain(text);
        if pushed {
            self.row_lines.push(line);
        }
        pushed
    }

    /// Adds the cells in `part` of a line as one row.
    pub fn push(&mut self, text: &str, part: Range<usize>, line: usize) -> Result<(), ReadError> {
        let blank_lines = mem::take(&mut self.blank_lines);
        let leaves_room = self.size.is_none_or(|size| blank_lines < size.rows);
        if leaves_room {
            for _ in 0..blank_lines {
                self.push_cells("", 0..0, line)?;
            }
        }
        self.push_cells(text, part, line)
    }

    fn push_cells(&mut self, text: &str, part: Range<usize>, line: usize) -> Result<(), ReadError> {
        let mut cells: Vec<Cell> = text[part.clone()]
            .chars()
            .flat_map(cells_of)
            .take(MAX_SIDE + 1)
            .collect();
        if cells.len() > MAX_SIDE {
            return Err(ReadError::on_line(line, past_side_limit("a longer row")));
        }
        self.widest = self.widest.max(cells.len());
        if let Some(filler) = self.filler {
            // With no size, any later row may be wider. `finish` cuts off what none needed.
            let cols = self.size.map_or(MAX_SIDE, |size| size.cols);
            cells.resize(cols.max(cells.len()), filler);
        }
        self.row_lines.push(line);
        let Err(fault) = self.builder.push(&cells) else {
            return Ok(());
        };
        let found = format!("a row of {}", count(cells.len(), "cell"));
        let message = match (fault, self.size) {
            (RowFault::Width { expected }, Some(size)) => {
                format!(
                    "found {found}, expected {expected} from the size on line {}",
                    size.line
                )
            }
            (RowFault::Width { expected }, None) => {
                format!(
                    "found {found}, expected {expected} like the row on line {}",
                    self.row_lines[0]
                )
            }
            (RowFault::Empty | RowFault::TooWide, _) => past_side_limit(found),
            (RowFault::TooManyRows, _) => past_side_limit(format!("more than {MAX_SIDE} rows")),
            (RowFault::SecondAngel { first_row, col }, _) => {
                let column = column_of_cell(text, part, col);
                let message = format!(
                    "found a second Angel, expected only the one on line {}",
                    self.row_lines[first_row]
                );
                return Err(ReadError::at(line, column, message));
            }
        };
        Err(ReadError::on_line(line, message))
    }

    /// The error for finding `found` before the last row, or after rows that have no size.
    pub fn interrupted(&self, found: &str, line: usize) -> ReadError {
        let message = match self.size {
            Some(size) => format!(
                "found {found} after {}, expected {} from the size on line {}",
                count(self.row_lines.len(), "row"),
                count(size.rows, "row"),
                size.line
            ),
            None => format!(
                "found {found}, but the rows from line {} have no size; {ASK_FOR_SIZE}",
                self.row_lines[0]
            ),
        };
        ReadError::on_line(line, message)
    }

    pub fn finish(self) -> Option<Maze> {
        let maze = self.builder.finish()?;
        if self.size.is_none() && self.filler.is_some() {
            return Some(Maze::from_fn(maze.rows(), self.widest, |pos| {
                maze.cell(pos)
            }));
        }
        Some(maze)
    }
}

/// The column in `text` of the row's cell number `col`, which counts from 0.
fn column_of_cell(text: &str, row: Range<usize>, col: usize) -> usize {
    let mut cells_seen = 0;
    for (offset, symbol) in text[row.clone()].char_indices() {
        cells_seen += cells_of(symbol).count();
        if cells_seen > col {
            return column_at(text, row.start + offset);
        }
    }
    column_at(text, row.end)
}
