//! Turning other letters into the usual ones, by the user's legend or a Moving AI header.

use language::tr;

use super::line_kind::is_sample_output;
use super::moving_ai::{self, Header};
use super::piece::Piece;
use super::symbols::{is_cell, is_separator};
use super::words::{lone_number, lone_size};
use crate::level::{Legend, ReadError};

pub(super) struct Translator {
    legend: Legend,
    /// While a Moving AI header is being read.
    header: Option<Header>,
    /// From the end of a Moving AI header until the next size line.
    moving_ai_legend: Option<Legend>,
}

impl Translator {
    pub fn new(legend: &Legend) -> Self {
        Self {
            legend: legend.clone(),
            header: None,
            moving_ai_legend: None,
        }
    }

    pub fn changes_nothing(&self) -> bool {
        self.legend.is_empty() && !self.is_in_moving_ai_map()
    }

    pub fn is_in_moving_ai_map(&self) -> bool {
        self.header.is_some() || self.moving_ai_legend.is_some()
    }

    /// Rewrites the piece's text. A line of a header becomes blank, and its last line a size.
    pub fn translate(&mut self, piece: &mut Piece, is_in_maze: bool) -> Result<(), ReadError> {
        if let Some(header) = &mut self.header {
            let size_line = header.read_line(&piece.text, piece.line)?;
            if size_line.is_some() {
                self.header = None;
                self.moving_ai_legend = Some(self.legend.with_defaults(moving_ai::LETTERS));
            }
            piece.text = size_line.unwrap_or_default();
            return Ok(());
        }
        if let Some(header) = Header::begin(&piece.text, piece.line) {
            self.header = Some(header);
            piece.text.clear();
            return Ok(());
        }
        if self.changes_nothing() || is_sample_output(&piece.text) {
            return Ok(());
        }
        if !is_in_maze && self.is_size_or_count(piece) {
            self.moving_ai_legend = None;
            return Ok(());
        }

        let legend = self.moving_ai_legend.as_ref().unwrap_or(&self.legend);
        piece.text = translate_row(piece, legend)?;
        Ok(())
    }

    /// Checks that the input, which ended on `line`, did not stop within a header.
    pub fn finish(&self, line: usize) -> Result<(), ReadError> {
        match &self.header {
            Some(header) => Err(header.unfinished(line)),
            None => Ok(()),
        }
    }

    /// Digits may be letters of the legend. Two numbers are a size all the same, and one digit a count.
    fn is_size_or_count(&self, piece: &Piece) -> bool {
        if piece.is_list() {
            return false;
        }
        if lone_size(&piece.text).is_some() {
            return true;
        }
        let digits = piece.text.trim_matches(is_separator);
        let is_row = digits.len() > 1 && digits.chars().all(|digit| self.legend.has(digit));
        lone_number(digits).is_some() && !is_row
    }
}

fn translate_row(piece: &Piece, legend: &Legend) -> Result<String, ReadError> {
    let space_is_cell = legend.has(' ');
    let text = if space_is_cell && !piece.is_from_program() {
        piece.text.trim_end()
    } else {
        &piece.text
    };
    let translated: String = text
        .chars()
        .map(|letter| match letter {
            '\u{a0}' if !legend.has(letter) => legend.translate(' '),
            _ => legend.translate(letter),
        })
        .collect();

    // The row would be filled up at its end, and the cells after the tab would slide left.
    let is_row = translated
        .chars()
        .all(|symbol| is_cell(symbol) || symbol == '\t');
    if space_is_cell && is_row && translated.contains('\t') {
        let message = tr!("found a tab in a maze where a space is a cell; write the spaces out");
        return Err(ReadError::on_line(piece.line, message));
    }
    Ok(translated)
}
