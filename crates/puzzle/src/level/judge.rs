//! The strict parser of judge text: perhaps a count, then each maze as a size and its rows.
//!
//! It takes only clean lines, which `pasted` makes of what people paste. A lone maze needs no size.

use language::{plural, tr};

use super::ReadError;
use super::error::{not_a_cell, past_side_limit, too_many_rows};
use super::lines::Line;
use crate::maze::{MAX_SIDE, Maze, MazeBuilder, RowFault};

#[derive(Clone, Copy)]
pub(super) struct Size {
    pub rows: usize,
    pub cols: usize,
    pub line: usize,
}

/// The number of mazes that the input says it holds.
#[derive(Clone, Copy)]
pub(super) struct MazeCount {
    pub mazes: usize,
    pub line: usize,
}

#[derive(Default)]
pub(super) struct Parser {
    count: Option<MazeCount>,
    mazes_read: usize,
    /// Of the maze that is being read, or else of the last one.
    size: Option<Size>,
    /// The maze that is being read.
    builder: Option<MazeBuilder>,
    /// The line of each of its rows.
    row_lines: Vec<usize>,
}

impl Size {
    /// For a line of just two numbers, with one space between them.
    pub fn parse(line: Line) -> Option<Self> {
        let (rows, cols) = line
            .bytes
            .split_at(line.bytes.iter().position(|&byte| byte == b' ')?);
        Some(Self {
            rows: number(rows)?,
            cols: number(&cols[1..])?,
            line: line.number,
        })
    }
}

fn number(digits: &[u8]) -> Option<usize> {
    digits.first().filter(|first| first.is_ascii_digit())?;
    str::from_utf8(digits).ok()?.parse().ok()
}

impl Parser {
    /// Gives a maze as soon as `line` is its last row.
    pub fn read(&mut self, line: Line) -> Result<Option<Maze>, ReadError> {
        if let Some(size) = Size::parse(line) {
            self.read_size(size)?;
        } else if let Some(mazes) = number(line.bytes) {
            self.count = Some(MazeCount {
                mazes,
                line: line.number,
            });
        } else {
            return self.read_row(line);
        }
        Ok(None)
    }

    /// For input that ended on `last_line`. Gives the maze with no size, if there is one.
    pub fn finish(self, last_line: usize) -> Result<Option<Maze>, ReadError> {
        if self.builder.is_some() && self.size.is_some() {
            let found = tr!("the end of the input");
            return Err(interrupted(found, last_line, self.size, &self.row_lines));
        }
        let last_maze = self.builder.and_then(MazeBuilder::finish);
        let mazes_read = self.mazes_read + usize::from(last_maze.is_some());
        if mazes_read == 0 {
            return Err(ReadError::new(tr!(
                "no maze: expected rows of # . x r and a"
            )));
        }
        match self.count {
            Some(MazeCount { mazes, line }) if mazes != mazes_read => {
                let message = plural!(
                    "found {n} maze, expected {mazes} from the count on this line",
                    "found {n} mazes, expected {mazes} from the count on this line",
                    mazes_read
                );
                Err(ReadError::on_line(line, message))
            }
            Some(_) | None => Ok(last_maze),
        }
    }

    /// A size that is refused changes nothing.
    pub fn read_size(&mut self, size: Size) -> Result<(), ReadError> {
        let Size { rows, cols, line } = size;
        if self.builder.is_some() {
            return Err(interrupted(tr!("a size"), line, self.size, &self.row_lines));
        }
        let message = match self.count {
            Some(MazeCount { mazes, line }) if mazes == self.mazes_read => plural!(
                "found another maze, expected {n} maze from the count on line {line}",
                "found another maze, expected {n} mazes from the count on line {line}",
                mazes
            ),
            _ if rows.max(cols) > MAX_SIDE => past_side_limit(tr!("the size {rows} x {cols}")),
            _ if rows.min(cols) == 0 => {
                tr!("found the size {rows} x {cols}, expected at least 1 cell a side")
            }
            _ => {
                self.size = Some(size);
                self.builder = Some(MazeBuilder::sized(rows, cols));
                self.row_lines.clear();
                return Ok(());
            }
        };
        Err(ReadError::on_line(line, message))
    }

    /// A row that is refused changes nothing.
    pub fn read_row(&mut self, row: Line) -> Result<Option<Maze>, ReadError> {
        if let (None, Some(Size { rows, line, .. })) = (&self.builder, self.size) {
            let message = plural!(
                "found another row, expected only {n} row from the size on line {line}",
                "found another row, expected only {n} rows from the size on line {line}",
                rows
            );
            return Err(ReadError::on_line(row.number, message));
        }
        let pushed = self.builder.get_or_insert_default().push(row.bytes);
        pushed.map_err(|fault| self.explain(fault, row))?;
        self.row_lines.push(row.number);

        if self
            .size
            .is_none_or(|size| size.rows > self.row_lines.len())
        {
            return Ok(None);
        }
        self.mazes_read += 1;
        Ok(self.builder.take().and_then(MazeBuilder::finish))
    }

    fn explain(&self, fault: RowFault, row: Line) -> ReadError {
        let found = plural!("a row of {n} cell", "a row of {n} cells", row.bytes.len());
        let message = match (fault, self.size) {
            (RowFault::Width { expected }, Some(Size { line, .. })) => {
                tr!("found {found}, expected {expected} from the size on line {line}")
            }
            (RowFault::Width { expected }, None) => {
                let first = self.row_lines[0];
                tr!("found {found}, expected {expected} like the row on line {first}")
            }
            (RowFault::Empty | RowFault::TooWide, _) => past_side_limit(found),
            (RowFault::TooManyRows, _) => too_many_rows(),
            (RowFault::NotACell { col }, _) => {
                return ReadError::at(row.number, col + 1, not_a_cell(row.bytes[col].into()));
            }
            (RowFault::SecondAngel { first_row, col }, _) => {
                let first = self.row_lines.get(first_row).unwrap_or(&row.number);
                let message = tr!("found a second Angel, expected only the one on line {first}");
                return ReadError::at(row.number, col + 1, message);
            }
        };
        ReadError::on_line(row.number, message)
    }
}

/// The error for finding `found` before a maze's last row, or after rows that have no size.
pub(super) fn interrupted(
    found: &str,
    line: usize,
    size: Option<Size>,
    row_lines: &[usize],
) -> ReadError {
    let rows = |number: usize| plural!("{n} row", "{n} rows", number);
    let message = match size {
        Some(size) => tr!(
            "found {found} after {read}, expected {expected} from the size on line {line}",
            read = rows(row_lines.len()),
            expected = rows(size.rows),
            line = size.line
        ),
        None => tr!(
            "found {found}, but the rows from line {first} have no size; put a size line, ROWS COLS, above each maze",
            first = row_lines[0]
        ),
    };
    ReadError::on_line(line, message)
}
