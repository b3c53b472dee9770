//! Making sure that a line which is skipped as a title was not meant as a row.

use language::tr;

use super::piece::{Piece, PieceKind};
use super::symbols::{cells_of, is_cell, is_separator};
use crate::level::ReadError;

/// How much of a title a message quotes.
const QUOTED_CHARS: usize = 24;

pub(super) struct Title {
    pub piece: Piece,
    /// Why it is not a row, if without its markup it is more than half cells.
    pub fault_as_row: Option<ReadError>,
}

/// Where the rows of a maze stand in the input.
#[derive(Clone, Copy)]
pub(super) struct RowBlock {
    pub first_line: usize,
    pub last_line: usize,
    /// How many lines from one row to the next.
    pub spacing: usize,
    pub cols: usize,
    /// Short rows are filled up, so a row may have any length.
    pub has_short_rows: bool,
    /// The last row has no markup around it.
    pub is_bare: bool,
}

impl Title {
    pub fn quoted(&self) -> String {
        let start: String = self.piece.text.trim().chars().take(QUOTED_CHARS).collect();
        format!("{start:?}")
    }

    /// Whether it stands where one more row would.
    pub fn is_next_to(&self, rows: RowBlock) -> bool {
        self.piece.line + rows.spacing >= rows.first_line
            && self.piece.line <= rows.last_line + rows.spacing
    }

    /// Refuses a title that starts or ends with a whole row's worth of cells.
    pub fn refuse_row_with_remark(&self, rows: RowBlock) -> Result<(), ReadError> {
        let text = self
            .piece
            .text
            .trim_matches(|symbol| is_separator(symbol) || "\"'`“”‘’()[]{}<>*_~|".contains(symbol));
        let shortest_row = if rows.has_short_rows { 1 } else { rows.cols };
        if leading_cells(text.chars()) < shortest_row
            && leading_cells(text.chars().rev()) < rows.cols
        {
            return Ok(());
        }
        let message = tr!(
            "found {text}, which may be a row with a remark on it; remove the remark, or the whole line",
            text = self.quoted()
        );
        Err(ReadError::on_line(self.piece.line, message))
    }

    /// Checks a title next to rows that have no size, where a skipped row would go unnoticed.
    ///
    /// Returns what to warn of, if the title is in doubt but the maze is complete without it.
    pub fn check_next_to(&self, rows: RowBlock) -> Result<Option<String>, ReadError> {
        self.refuse_row_with_remark(rows)?;
        if let Some(fault) = &self.fault_as_row {
            return Err(fault.clone());
        }

        let text = self.piece.text.trim();
        let width = width_as_row(text);
        let is_as_wide = width == Some(rows.cols);
        // A lone row is also looked at across a blank line, which is where a title belongs.
        let is_right_beside =
            self.piece.line + 1 >= rows.first_line && self.piece.line <= rows.last_line + 1;
        // "Thanks" under rows that are quoted with `>` is no row, however wide it is.
        let stands_as_a_row = is_right_beside && self.piece.is_bare() == rows.is_bare;
        let is_row = match self.piece.kind {
            PieceKind::CellList | PieceKind::TableRow => true,
            PieceKind::Literal => is_as_wide,
            PieceKind::Text => is_as_wide && (stands_as_a_row || !is_prose(text)),
            PieceKind::Title | PieceKind::Divider => false,
        };
        let found = tr!("{text}, which looks like a row", text = self.quoted());
        if is_row {
            let message = tr!(
                "found {found}, expected only the cells # . x r and a; if it is a title, remove it, or put a blank line between it and the rows"
            );
            return Err(ReadError::on_line(self.piece.line, message));
        }
        let is_nearly_as_wide = width.is_some_and(|width| width.abs_diff(rows.cols) <= 1);
        let is_in_doubt = text.chars().all(is_cell)
            || (self.piece.kind == PieceKind::Text
                && stands_as_a_row
                && is_nearly_as_wide
                // Those have had a warning.
                && !self.is_digits()
                && !is_prose(text));
        Ok(is_in_doubt.then_some(found))
    }

    pub fn is_markdown_heading(&self) -> bool {
        let after_hashes = self.piece.text.trim_start_matches('#');
        after_hashes.len() < self.piece.text.len()
            && after_hashes.starts_with(' ')
            && after_hashes.trim_start().starts_with(char::is_alphanumeric)
    }

    /// Such as `11`, `7 8 9` or `7x`.
    pub fn is_digits(&self) -> bool {
        let is_part_of_size = |symbol: char| {
            symbol.is_numeric() || is_separator(symbol) || matches!(symbol, 'x' | 'X' | '×' | '*')
        };
        self.piece.text.contains(char::is_numeric) && self.piece.text.chars().all(is_part_of_size)
    }
}

/// How many cells the text would have if every character were one. `None` for a phrase.
fn width_as_row(text: &str) -> Option<usize> {
    // `a,O,O,r` has separators, but no word.
    let is_phrase = text.contains(is_separator) && is_prose(text);
    let symbols = text.chars().filter(|&symbol| !is_separator(symbol));
    let widths = symbols.map(|symbol| cells_of(symbol).count().max(1));
    (!is_phrase).then(|| widths.sum())
}

/// Whether the text has something like a word: three different letters in a row, of which two are
/// neither cells nor capitals.
pub(super) fn is_prose(text: &str) -> bool {
    let mut latest = [' '; 3];
    for symbol in text.chars() {
        latest = [latest[1], latest[2], symbol];
        let [first, second, third] = latest;
        let are_different = first != second && second != third && first != third;
        let word_letters = latest
            .iter()
            .filter(|&&letter| !letter.is_uppercase() && !is_cell(letter));
        if are_different
            && latest.iter().all(|letter| letter.is_alphabetic())
            && word_letters.count() >= 2
        {
            return true;
        }
    }
    false
}

/// How many cells the text starts with, either unbroken or each by itself as in `r . a`.
fn leading_cells(symbols: impl Iterator<Item = char>) -> usize {
    let mut lone_cells = 0;
    let mut cells_in_word = 0;
    let mut word_is_letters = true;
    for symbol in symbols.chain([' ']) {
        if is_cell(symbol) {
            cells_in_word += cells_of(symbol).count();
            word_is_letters &= symbol.is_alphabetic();
        } else if is_separator(symbol) && cells_in_word <= 1 {
            lone_cells += cells_in_word;
            cells_in_word = 0;
            word_is_letters = true;
        } else {
            // The "ar" of "arrow" is no row.
            let is_part_of_word = word_is_letters && symbol.is_ascii_alphabetic();
            return match (is_part_of_word, lone_cells) {
                (true, _) => lone_cells,
                (false, 0) => cells_in_word,
                (false, _) => lone_cells + usize::from(cells_in_word == 1),
            };
        }
    }
    lone_cells
}
