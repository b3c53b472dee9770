//! What stands around rows that have no size, where a row that was skipped would go unnoticed.

use language::tr;

use super::block::Block;
use super::piece::Piece;
use super::symbols::is_delimiter;
use super::title::Title;
use super::warnings::Warnings;
use super::words::Words;
use crate::level::ReadError;

#[derive(Default)]
pub(super) struct Margins {
    title_before: Option<Title>,
    title_after: Option<Title>,
    /// The line of the title or divider that ended the rows.
    end_of_rows: Option<usize>,
    /// The nearest lines of nothing but commas, which may be `...` mistyped: each line, and its commas.
    commas_before: Option<(usize, usize)>,
    commas_after: Option<(usize, usize)>,
    is_spreadsheet: bool,
    /// Whether it has separators between its cells. `None` until there is a row.
    first_row_has_gaps: Option<bool>,
}

impl Margins {
    /// `None` is a divider.
    pub fn note_title(&mut self, title: Option<Title>, line: usize) {
        if self.first_row_has_gaps.is_none() {
            self.title_before = title;
        } else if self.end_of_rows.is_none() {
            self.end_of_rows = Some(line);
            self.title_after = title;
        }
    }

    pub fn note_blank(&mut self, blank: &Piece) {
        let found = (blank.line, blank.text.matches([',', '，']).count());
        match (found, self.first_row_has_gaps) {
            ((_, 0), _) => {}
            (_, None) => self.commas_before = Some(found),
            (_, Some(_)) => _ = self.commas_after.get_or_insert(found),
        }
    }

    /// Refuses a row that comes after the rows of `block` have ended.
    pub fn note_row(&mut self, row: &Piece, block: &Block) -> Result<(), ReadError> {
        if let Some(end) = self.end_of_rows {
            let found = tr!("more rows after the text on line {end}");
            let fault = self.title_after.take().and_then(|title| title.fault_as_row);
            return Err(fault.unwrap_or_else(|| block.interrupted(&found, row.line)));
        }
        self.is_spreadsheet |= row.text.contains(is_delimiter);
        self.first_row_has_gaps
            .get_or_insert_with(|| Words::new(&row.text).count() > 1);
        Ok(())
    }

    /// For when the input has ended.
    pub fn check(&self, block: &Block, warnings: &mut Warnings) -> Result<(), ReadError> {
        let Some(rows) = block.row_block() else {
            return Ok(());
        };
        let places_of_a_row = rows.first_line.saturating_sub(1)..=rows.last_line + 1;
        for (line, commas) in [self.commas_before, self.commas_after]
            .into_iter()
            .flatten()
        {
            if commas == rows.cols && places_of_a_row.contains(&line) && !self.is_spreadsheet {
                let message = tr!(
                    "found a line of commas, which looks like a row, expected only the cells # . x r and a"
                );
                return Err(ReadError::on_line(line, message));
            }
        }
        for title in [&self.title_before, &self.title_after]
            .into_iter()
            .flatten()
        {
            if title.is_next_to(rows)
                && let Some(doubt) = title.check_next_to(rows)?
            {
                warnings.skipped(title.piece.line, &doubt);
            }
        }
        if block.row_lines.len() == 1 && self.first_row_has_gaps == Some(true) {
            let message = tr!(
                "found separate runs of cells, which may be one row or several; put a size line, ROWS COLS, above each maze"
            );
            return Err(ReadError::on_line(rows.first_line, message));
        }
        Ok(())
    }
}
