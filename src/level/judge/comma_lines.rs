//! Telling `,,,` typed for `...` from an empty row of a spreadsheet.

use super::piece::Piece;
use super::symbols::is_delimiter;
use super::title::RowBlock;
use crate::level::ReadError;

/// The lines of nothing but commas that stand nearest to rows with no size.
#[derive(Default)]
pub(super) struct CommaLines {
    before: Option<CommaLine>,
    after: Option<CommaLine>,
    is_spreadsheet: bool,
}

#[derive(Clone, Copy)]
struct CommaLine {
    line: usize,
    commas: usize,
}

impl CommaLines {
    pub fn note_blank(&mut self, blank: &Piece, is_after_a_row: bool) {
        let commas = blank.text.matches([',', '，']).count();
        if commas == 0 {
            return;
        }
        let found = CommaLine {
            line: blank.line,
            commas,
        };
        if is_after_a_row {
            self.after.get_or_insert(found);
        } else {
            self.before = Some(found);
        }
    }

    pub fn note_row(&mut self, row: &Piece) {
        self.is_spreadsheet |= row.text.contains(is_delimiter);
    }

    pub fn refuse_beside(&self, rows: RowBlock) -> Result<(), ReadError> {
        let places_of_a_row = rows.first_line.saturating_sub(1)..=rows.last_line + 1;
        let mut lines = self.before.into_iter().chain(self.after);
        let mistyped =
            lines.find(|found| found.commas == rows.cols && places_of_a_row.contains(&found.line));
        match mistyped {
            Some(found) if !self.is_spreadsheet => Err(ReadError::on_line(
                found.line,
                "found a line of commas, which looks like a row, expected only the cells # . x r and a",
            )),
            Some(_) | None => Ok(()),
        }
    }
}
