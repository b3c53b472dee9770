//! Rows that a spreadsheet saved as fields.

use language::tr;

use super::piece::Piece;
use super::symbols::{is_cell, is_delimiter};
use super::words::parse_number;
use crate::level::ReadError;

/// Whether the line is like `"r",".","a"`, and not strings of a program that are each a row.
pub(super) fn has_quoted_cells(text: &str) -> bool {
    if !text.starts_with('"') || text.matches('"').count() <= 2 {
        return false;
    }
    let fields = || text.split('"').skip(1).step_by(2);
    let between_fields = || text.split('"').skip(2).step_by(2);
    let is_cell_or_number =
        |field: &str| field.trim().chars().count() <= 1 || parse_number(field).is_some();

    fields().all(is_cell_or_number)
        && between_fields().any(|between| between.starts_with(is_delimiter))
        && !between_fields().any(|between| between.contains([']', '}', ')']))
}

/// Refuses `r,,a`: the empty field could be a floor that the spreadsheet's user left blank.
pub(super) fn refuse_empty_fields(piece: &Piece) -> Result<(), ReadError> {
    let mut has_seen_cell = false;
    let mut delimiters_since_cell = 0;
    let mut empty_field_column = None;
    for (symbol, column) in piece.text.chars().zip(1..) {
        if is_cell(symbol) {
            if let Some(column) = empty_field_column {
                let message = tr!("found an empty field between two cells; write . for floor");
                return Err(piece.locate(ReadError::at(piece.line, column, message)));
            }
            has_seen_cell = true;
            delimiters_since_cell = 0;
        } else if has_seen_cell && is_delimiter(symbol) {
            delimiters_since_cell += 1;
            if delimiters_since_cell == 2 {
                empty_field_column = Some(column);
            }
        }
    }
    Ok(())
}
