//! Why text could not be read as a maze, and where.

use std::fmt;

use language::{plural, tr};

use crate::maze::{Cell, IS_IN_BROWSER, MAX_SIDE, MAX_SIDE_ON_DESKTOP, MAX_SIDE_WITH_KEYS, Maze};

/// The most text that one maze or level may take.
pub(super) const MAX_TEXT_BYTES: usize = if IS_IN_BROWSER { 4 << 20 } else { 64 << 20 };

/// Input that is not a level. Its message says where, what was found and what was expected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    line: Option<usize>,
    column: Option<usize>,
    message: String,
    grid_letters: Option<Vec<LetterCount>>,
}

/// How often one letter comes in a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LetterCount {
    pub letter: char,
    pub count: usize,
}

impl ReadError {
    /// The line at fault, counted from 1, if the fault lies on one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

#[doc(hidden)]
impl ReadError {
    /// The message without its place, for text that the user never saw as lines.
    pub fn cause(&self) -> &str {
        &self.message
    }

    /// For a grid of unknown letters: every letter in it, known ones too, commonest first.
    pub fn unknown_letters(&self) -> Option<&[LetterCount]> {
        self.grid_letters.as_deref()
    }

    pub(super) fn new(message: impl Into<String>) -> Self {
        Self {
            line: None,
            column: None,
            message: message.into(),
            grid_letters: None,
        }
    }

    pub(super) fn on_line(line: usize, message: impl Into<String>) -> Self {
        Self {
            line: Some(line),
            ..Self::new(message)
        }
    }

    pub(super) fn at(line: usize, column: usize, message: impl Into<String>) -> Self {
        Self {
            column: Some(column),
            ..Self::on_line(line, message)
        }
    }

    pub(super) fn column(&self) -> Option<usize> {
        self.column
    }

    /// For a fault in a part of the text that has this name, and `lines_before` lines above it.
    pub(super) fn in_part(self, name: &str, lines_before: usize) -> Self {
        Self {
            line: Some(lines_before + self.line.unwrap_or(1)),
            // The part may start anywhere in its first line.
            column: self.column.filter(|_| self.line != Some(1)),
            message: tr!("{name}: {message}", message = self.message),
            ..self
        }
    }

    /// For a fault that has a column. With `None` the column is dropped.
    pub(super) fn with_column(self, column: Option<usize>) -> Self {
        Self {
            column: self.column.and(column),
            ..self
        }
    }

    pub(super) fn with_line(self, line: usize) -> Self {
        Self {
            line: Some(line),
            ..self
        }
    }

    /// The same fault, put down to a grid with `letters`, of which only some are known.
    pub(super) fn in_grid_of(
        self,
        letters: Vec<LetterCount>,
        is_known: impl Fn(char) -> bool,
    ) -> Self {
        let unknown: Vec<String> = letters
            .iter()
            .filter(|found| !is_known(found.letter))
            .map(|found| {
                let letter = format!("{:?}", found.letter);
                plural!("{letter} ({n} time)", "{letter} ({n} times)", found.count)
            })
            .collect();
        let message = tr!(
            "found a grid with letters that are not cells: {letters}; say which of # . x r and a each stands for, with --legend FROM TO",
            letters = unknown.join(", ")
        );
        Self {
            message,
            grid_letters: Some(letters),
            ..self
        }
    }

    pub(super) fn too_much_text() -> Self {
        Self::new(tr!(
            "found more text than the limit of {limit} MiB for one maze or pack",
            limit = MAX_TEXT_BYTES >> 20
        ))
    }
}

pub(super) fn too_large_for_keys(maze: &Maze) -> String {
    let (rows, cols) = (maze.rows(), maze.cols());
    tr!(
        "found a maze of {rows} x {cols} with keys or doors; with those, the limit is {MAX_SIDE_WITH_KEYS} cells a side"
    )
}

pub(super) fn past_side_limit(found: impl fmt::Display) -> String {
    if IS_IN_BROWSER {
        tr!(
            "found {found}, but the limit is {MAX_SIDE} cells a side in a browser; the desktop program takes {MAX_SIDE_ON_DESKTOP}"
        )
    } else {
        tr!("found {found}, but the limit is {MAX_SIDE} cells a side")
    }
}

pub(super) fn too_many_rows() -> String {
    past_side_limit(tr!("more than {MAX_SIDE} rows"))
}

pub(super) fn not_a_cell(found: char) -> String {
    let letter = format!("{found:?}");
    match found {
        char::REPLACEMENT_CHARACTER => {
            tr!("found a byte that is not UTF-8; save the file as UTF-8").to_owned()
        }
        _ if Cell::key_or_door_of(found).is_some() => tr!(
            "found {letter}, expected a cell: # . x r or a. Keys and doors need a share code, or RON with nothing around it and `version: 3` in each `Level`"
        ),
        _ => tr!("found {letter}, expected a cell: # . x r or a"),
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = &self.message;
        match (self.line, self.column) {
            (Some(line), Some(column)) => {
                f.write_str(&tr!("line {line}, column {column}: {message}"))
            }
            (Some(line), None) => f.write_str(&tr!("line {line}: {message}")),
            (None, _) => f.write_str(message),
        }
    }
}

impl std::error::Error for ReadError {}

impl From<std::io::Error> for ReadError {
    fn from(cause: std::io::Error) -> Self {
        Self::new(tr!("could not be read: {cause}"))
    }
}
