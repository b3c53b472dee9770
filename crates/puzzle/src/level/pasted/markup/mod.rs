//! Taking away what surrounds a pasted maze: comment markers, Markdown, HTML and a program's quotes.
//!
//! It works one line at a time, so no maze waits for later input. Whatever is not clearly markup
//! stays, to be refused later.

mod code_tokens;
mod emphasis;
mod hash_comment;
mod html;
mod literals;
mod markers;

use std::collections::VecDeque;
use std::mem;

use language::tr;

use hash_comment::HashComment;
use html::Html;
use literals::Literals;

use super::line_kind::{LineKind, classify};
use super::piece::{Piece, PieceKind, Wrapping};
use super::spreadsheet;
use super::symbols::{is_cell, is_separator};
use crate::level::{Legend, ReadError};

/// The most pieces that one line may hold. They are all in memory at once.
const MAX_PIECES: usize = 100_000;

/// Each piece is searched for in its line, which is too slow for a line of many pieces.
const MAX_PIECES_WITH_COLUMNS: usize = 64;

pub(super) struct MarkupRemover {
    legend: Legend,
    hash_comment: HashComment,
    html: Html,
    literals: Literals,
    /// Empty. It spares each line an allocation.
    spare: Vec<Piece>,
}

impl MarkupRemover {
    /// The letters of `legend` are never taken for markup.
    pub fn new(legend: &Legend) -> Self {
        Self {
            legend: legend.clone(),
            hash_comment: HashComment::default(),
            html: Html::default(),
            literals: Literals::default(),
            spare: Vec::new(),
        }
    }

    /// Adds the pieces of a line to `all_pieces`.
    pub fn split_line(
        &mut self,
        text: &str,
        line: usize,
        all_pieces: &mut VecDeque<Piece>,
    ) -> Result<(), ReadError> {
        let mut pieces = mem::take(&mut self.spare);
        self.split(text, &mut pieces);
        if pieces.len() > MAX_PIECES {
            let message = tr!("found more than the limit of {MAX_PIECES} rows on one line");
            return Err(ReadError::on_line(line, message));
        }

        let has_markup = !pieces.iter().all(Piece::is_bare);
        let could_be_title = has_markup && classify(text, line) == Ok(LineKind::Title);
        let has_columns = pieces.len() <= MAX_PIECES_WITH_COLUMNS;
        for piece in &mut pieces {
            piece.line = line;
            piece.could_be_title = could_be_title;
            if has_markup {
                let offset = has_columns.then(|| text.find(&piece.text)).flatten();
                piece.columns_before = offset.map(|offset| text[..offset].chars().count());
            }
        }
        all_pieces.extend(pieces.drain(..));
        self.spare = pieces;
        Ok(())
    }

    /// Whether a plain line would come through as it is, and change nothing here.
    pub fn is_idle(&self) -> bool {
        !self.html.is_in_table_row() && !self.hash_comment.is_open()
    }

    /// The row of a list or a table that the input, which ended on `line`, left open.
    pub fn take_unfinished_row(&mut self, line: usize) -> Option<Piece> {
        let table_row = self.html.take_unfinished_row();
        let piece = match table_row {
            Some(row) => Piece::new(PieceKind::Text, row),
            None => self.literals.take_cell_list()?,
        };
        Some(Piece {
            line,
            wrapping: Wrapping::OtherMarkup,
            columns_before: None,
            ..piece
        })
    }

    fn split(&mut self, text: &str, pieces: &mut Vec<Piece>) {
        if let Some(inside) = self.hash_comment.strip(text, &self.legend) {
            self.split_fragment(inside, Wrapping::Comment, pieces);
        } else if !self.html.is_in_table_row() && is_plain(text, &self.legend) {
            pieces.push(Piece::new(PieceKind::Text, text));
        } else if !self.literals.is_in_list() && spreadsheet::has_quoted_cells(text) {
            // A space of no width keeps the columns where they were, and no legend makes it a cell.
            pieces.push(Piece::new(PieceKind::Text, text.replace('"', "\u{200b}")));
        } else if let Some(fragments) = self.html.split(text, &self.legend) {
            for fragment in fragments {
                self.split_fragment(&fragment, Wrapping::OtherMarkup, pieces);
            }
        } else {
            self.split_fragment(text, Wrapping::Bare, pieces);
        }
    }

    /// Takes text with no HTML in it. `outer` is the markup that it has already lost.
    fn split_fragment(&mut self, text: &str, outer: Wrapping, pieces: &mut Vec<Piece>) {
        let first_new = pieces.len();
        let stripped = markers::strip(text, &self.legend);
        let mut has_lost_markup = stripped.text.len() < text.len();

        if stripped.is_divider {
            pieces.push(Piece::divider());
        } else if let Some(found) = self.split_code(stripped.text) {
            has_lost_markup = true;
            pieces.extend(found);
        } else {
            let plain = emphasis::remove(stripped.text, &self.legend);
            has_lost_markup |= plain.len() < text.len();
            let has_lost_marks = plain.len() < stripped.with_marks.len();
            pieces.push(Piece {
                with_marks: has_lost_marks.then(|| stripped.with_marks.to_owned()),
                ..Piece::new(PieceKind::Text, plain)
            });
        }

        let wrapping = match outer {
            _ if stripped.is_comment => Wrapping::Comment,
            Wrapping::Bare if has_lost_markup => Wrapping::OtherMarkup,
            _ => outer,
        };
        for piece in &mut pieces[first_new..] {
            piece.wrapping = wrapping;
        }
    }

    fn split_code(&mut self, text: &str) -> Option<Vec<Piece>> {
        if is_plain(text, &self.legend) {
            return None;
        }
        self.literals.split(text)
    }
}

/// Whether the text has none of the punctuation that markup is made of.
fn is_plain(text: &str, legend: &Legend) -> bool {
    let is_plain_symbol = |symbol: char| {
        symbol.is_alphanumeric() || is_cell(symbol) || is_separator(symbol) || legend.has(symbol)
    };
    // The one marker that is a word.
    text.chars().all(is_plain_symbol) && !text.trim_start().starts_with("REM ")
}
