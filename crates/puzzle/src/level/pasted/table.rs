//! Markdown tables with one cell of the maze in each field.

use language::tr;

use super::piece::{Piece, PieceKind, Wrapping};
use crate::level::{Legend, ReadError};
use crate::maze::MAX_SIDE;

/// The most rows, with an empty heading and the rule, and one more for the parser to refuse.
const MOST_KEPT_ROWS: usize = MAX_SIDE + 3;

/// The rows of tables that stand under no size.
#[derive(Default)]
pub(super) struct Tables {
    rows: Vec<Piece>,
}

impl Tables {
    pub fn keep(&mut self, row: Piece) {
        if self.rows.len() < MOST_KEPT_ROWS {
            self.rows.push(row);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn take_the_only_one(&mut self) -> Result<Vec<Piece>, ReadError> {
        let mut pairs = self.rows.array_windows();
        if let Some([_, below]) = pairs.find(|[above, below]| below.line > above.line + 1) {
            let message = tr!(
                "found a second table, or a gap in one; put a size line, ROWS COLS, above each maze"
            );
            return Err(ReadError::on_line(below.line, message));
        }
        let mut rows = std::mem::take(&mut self.rows);
        rows.retain(|row| !row.text.trim_matches([' ', ',']).is_empty());
        Ok(rows)
    }
}

/// For a line such as `| r | . |`, the fields as a spreadsheet would save them. The rule `|---|` is blank.
pub(super) fn row_of(piece: &Piece, legend: &Legend) -> Option<Piece> {
    let inside = piece.text.trim().strip_prefix('|')?.strip_suffix('|')?;
    if legend.has('|') || legend.has(' ') || !inside.contains('|') {
        return None;
    }
    let is_rule = inside.contains('-')
        && inside.chars().all(|symbol| " |:-".contains(symbol))
        && (inside.contains("--") || !legend.has('-'));
    let text = if is_rule {
        String::new()
    } else {
        piece.text.replace('|', ",").replace(['`', '\\'], " ")
    };
    // One longer field among cells is a typo, which must not pass for a title.
    let long_fields = text
        .split(',')
        .filter(|field| field.trim().chars().count() > 1);
    (2 * long_fields.count() <= inside.matches('|').count()).then_some(Piece {
        text,
        kind: PieceKind::TableRow,
        wrapping: Wrapping::OtherMarkup,
        could_be_title: false,
        with_marks: None,
        ..*piece
    })
}
