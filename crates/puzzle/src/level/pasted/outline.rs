//! Telling the counts, sizes and rows among the pieces from titles, and writing them as clean lines.

use std::collections::VecDeque;
use std::ops::Range;

use language::tr;

use super::block::{Block, CleanLine};
use super::line_kind::{LineKind, classify};
use super::margins::Margins;
use super::piece::{Piece, PieceKind};
use super::spreadsheet::refuse_empty_fields;
use super::symbols::{column_at, count_cells, is_evenly_spaced};
use super::title::{RowBlock, Title};
use super::warnings::Warnings;
use super::words::{Word, Words, lone_size};
use crate::level::ReadError;
use crate::level::error::not_a_cell;
use crate::level::judge::Size;
use crate::maze::Cell;

#[derive(Default)]
pub(super) struct Outline {
    /// What a space stands for, if it is a cell.
    filler: Option<Cell>,
    clean: VecDeque<CleanLine>,
    /// A line that may hold many mazes, and how many of its bytes have been read.
    unfinished: Option<(Piece, usize)>,
    /// The count of mazes, and whether it had no markup. It is written just before the first maze.
    count: Option<(CleanLine, bool)>,
    block: Option<Block>,
    margins: Margins,
    last_size: Option<Size>,
    /// The rows of the last maze, until anything else is read.
    last_rows: Option<RowBlock>,
    has_read_bare_size: bool,
    has_ended: bool,
    pub warnings: Warnings,
}

impl Outline {
    pub fn new(filler: Option<Cell>) -> Self {
        Self {
            filler,
            ..Self::default()
        }
    }

    pub fn is_in_maze(&self) -> bool {
        self.block.is_some()
    }

    pub fn is_under_size(&self) -> bool {
        self.open_size().is_some()
    }

    pub fn is_between_bare_mazes(&self) -> bool {
        self.block.is_none() && self.has_read_bare_size
    }

    pub fn has_found_nothing(&self) -> bool {
        self.block.is_none() && self.last_size.is_none()
    }

    /// Whether it has met `0 0` or `Sample Output`.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// The width of the next row, if the parser has been given its size.
    pub fn awaited_width(&self) -> Option<usize> {
        let block = self.block.as_ref().filter(|block| block.held.is_empty())?;
        Some(block.size?.cols)
    }

    /// Notes a size that the parser has got in another way.
    pub fn count_size(&mut self, size: Size) {
        self.last_size = Some(size);
        self.block = Some(Block::new(Some(size), None, self.filler));
    }

    /// The same for a row.
    pub fn count_row(&mut self, line: usize) {
        if let Some(block) = &mut self.block {
            block.row_lines.push(line);
            if block.is_complete() {
                self.release();
            }
        }
    }

    /// `None` when it needs another piece.
    pub fn next_line(&mut self) -> Result<Option<CleanLine>, ReadError> {
        while self.clean.is_empty()
            && !self.has_ended
            && let Some((piece, bytes_read)) = self.unfinished.take()
        {
            let mut words = Words::resume(&piece.text, bytes_read);
            match words.next() {
                None => break,
                Some(Word::Run(run)) => self.read_row(&piece, run)?,
                Some(Word::Size { rows, cols }) => self.read_size(rows, cols, &piece),
                Some(Word::Number { .. } | Word::Other { .. }) => {
                    let message = tr!("found three numbers, expected a size: ROWS COLS");
                    return Err(ReadError::on_line(piece.line, message));
                }
            }
            let bytes_read = words.offset();
            self.unfinished = Some((piece, bytes_read));
        }
        Ok(self.clean.pop_front())
    }

    pub fn read(&mut self, piece: Piece) -> Result<(), ReadError> {
        let kind = match piece.kind {
            PieceKind::Divider => {
                self.last_rows = None;
                match &mut self.block {
                    Some(block) if block.size.is_some() => block.forget_blank_lines(),
                    Some(_) | None => self.margins.note_title(None, piece.line),
                }
                return Ok(());
            }
            PieceKind::Title => Ok(LineKind::Title),
            PieceKind::Text if let Some((rows, cols)) = lone_size(&piece.text) => {
                self.read_size(rows, cols, &piece);
                return Ok(());
            }
            PieceKind::Text | PieceKind::Literal | PieceKind::CellList | PieceKind::TableRow => {
                classify(&piece.text, piece.line).map_err(|fault| piece.locate(fault))
            }
        };
        match kind {
            Ok(kind) => self.read_line_of_kind(kind, piece),
            Err(fault) if piece.could_be_title && !self.is_under_size() => {
                self.skip_title(piece, Some(fault))
            }
            Err(fault) => Err(fault),
        }
    }

    /// For when the input has ended.
    pub fn finish(&mut self) -> Result<(), ReadError> {
        if self.has_read_bare_size {
            self.skip_doubtful_line();
        }
        if let Some(block) = &self.block
            && block.size.is_none()
        {
            self.margins.check(block, &mut self.warnings)?;
        }
        self.release();
        Ok(())
    }

    fn read_line_of_kind(&mut self, kind: LineKind, piece: Piece) -> Result<(), ReadError> {
        let is_list = piece.is_list();
        match kind {
            LineKind::Blank => {
                self.margins.note_blank(&piece);
                if let Some(block) = &mut self.block {
                    block.add_blank(&piece)?;
                }
                self.release_what_is_settled();
            }
            LineKind::End => self.has_ended = true,
            LineKind::Number(mazes) if !is_list && self.expects_count(&piece) => {
                self.note_count(mazes, &piece);
            }
            LineKind::Sizes if !is_list => {
                refuse_empty_fields(&piece)?;
                let mut words = Words::new(&piece.text);
                if self.expects_count(&piece)
                    && let Some(mazes) = words.take_count()
                {
                    self.note_count(mazes, &piece);
                }
                let bytes_read = words.offset();
                self.unfinished = Some((piece, bytes_read));
            }
            LineKind::Title | LineKind::Number(_) | LineKind::Sizes => {
                self.skip_title(piece, None)?
            }
            LineKind::Cells if self.is_heading(&piece) => self.skip_title(piece, None)?,
            LineKind::Cells => {
                refuse_empty_fields(&piece)?;
                if self.holds_whole_rows(&piece.text) {
                    self.unfinished = Some((piece, 0));
                } else {
                    refuse_space_in_string(&piece)?;
                    self.read_row(&piece, 0..piece.text.len())?;
                }
            }
        }
        Ok(())
    }

    fn skip_title(
        &mut self,
        piece: Piece,
        fault_as_row: Option<ReadError>,
    ) -> Result<(), ReadError> {
        let line = piece.line;
        let could_be_size =
            matches!(piece.kind, PieceKind::Text | PieceKind::Literal) && !self.is_aside(&piece);
        let title = Title {
            piece,
            fault_as_row,
        };
        if let Some(block) = &self.block
            && block.size.is_some()
        {
            // Such as `maze = [`, between the size and the rows.
            let opens_list = title.piece.text.trim_end().ends_with(['[', '{', '(']);
            if opens_list && block.row_lines.is_empty() {
                return Ok(());
            }
            return Err(block.interrupted(&tr!("the text {text}", text = title.quoted()), line));
        }

        let last_rows = self.last_rows.take();
        if let Some(rows) = last_rows
            && title.is_next_to(rows)
            && !title.is_markdown_heading()
        {
            title.refuse_row_with_remark(rows)?;
        }
        if could_be_size && !self.warnings.is_full() && title.is_digits() {
            let found = tr!(
                "{text}, which is not a size: ROWS COLS",
                text = title.quoted()
            );
            self.warnings.skipped(line, &found);
        }
        self.margins.note_title(Some(title), line);
        Ok(())
    }

    /// Whether the piece is a comment or a heading among mazes that have no markup themselves.
    fn is_aside(&self, piece: &Piece) -> bool {
        piece.could_be_title && self.has_read_bare_size
    }

    /// Whether cells in markup are a heading, such as `<h2>A</h2>`, and not a row.
    fn is_heading(&self, piece: &Piece) -> bool {
        if !piece.could_be_title || self.is_under_size() {
            return false;
        }
        if let Some(size) = self.last_size {
            return self.is_aside(piece) && count_cells(&piece.text) != size.cols;
        }
        let is_one_letter = matches!(piece.text.trim(), "a" | "A" | "r" | "R" | "x" | "X");
        is_one_letter && !piece.is_list() && self.filler.is_none()
    }

    /// A count with no markup takes the place of one that had some.
    fn expects_count(&self, piece: &Piece) -> bool {
        let has_count = self
            .count
            .as_ref()
            .is_some_and(|&(_, is_bare)| is_bare || !piece.is_bare());
        !has_count && self.has_found_nothing()
    }

    fn note_count(&mut self, mazes: usize, piece: &Piece) {
        self.count = Some((
            CleanLine::new(mazes.to_string(), piece.line),
            piece.is_bare(),
        ));
    }

    /// `0 0` ends the input.
    fn read_size(&mut self, rows: usize, cols: usize, piece: &Piece) {
        let line = piece.line;
        if rows == 0 && cols == 0 {
            self.has_ended = !self.is_aside(piece);
            return;
        }
        if self
            .block
            .as_ref()
            .is_some_and(|block| block.doubtful_line != Some(line))
        {
            self.skip_doubtful_line();
        }
        // If a maze is still open, the parser refuses this size.
        let is_refused = self.is_in_maze();
        self.release();

        self.last_size = Some(Size { rows, cols, line });
        self.has_read_bare_size |= piece.is_bare();
        let block = self.begin_block(self.last_size, piece);
        block
            .held
            .push(CleanLine::new(format!("{rows} {cols}"), line));
        if is_refused {
            self.release();
        }
        self.release_what_is_settled();
    }

    /// Reads the cells in `part` of a piece as one row.
    fn read_row(&mut self, piece: &Piece, part: Range<usize>) -> Result<(), ReadError> {
        if self.has_found_nothing() {
            self.begin_block(None, piece);
        }
        let Some(block) = &mut self.block else {
            // It is one row too many, which the parser refuses.
            self.clean.push_back(CleanLine::row(piece, part));
            return Ok(());
        };
        if block.size.is_none() {
            self.margins.note_row(piece, block)?;
        }
        block.add_row(piece, part)?;
        self.release_what_is_settled();
        Ok(())
    }

    fn begin_block(&mut self, size: Option<Size>, first: &Piece) -> &mut Block {
        // Above a maze with no markup, `// 1242` or `# 3` is a title and not a count.
        if first.is_bare() && matches!(self.count, Some((_, false))) {
            self.count = None;
        }
        let doubtful_line = first.could_be_title.then_some(first.line);
        self.block
            .insert(Block::new(size, doubtful_line, self.filler))
    }

    fn skip_doubtful_line(&mut self) {
        if let Some(block) = &self.block
            && let Some(line) = block.doubtful_line
            && block.is_in_doubt()
        {
            self.warnings
                .skipped(line, tr!("what may be the start of a maze"));
            self.block = None;
        }
    }

    fn release_what_is_settled(&mut self) {
        if self
            .block
            .as_ref()
            .is_some_and(|block| !block.is_unsettled())
        {
            self.release();
        }
    }

    /// Gives the parser all that there is of the open maze.
    fn release(&mut self) {
        let Some(block) = &mut self.block else { return };
        self.clean.extend(self.count.take().map(|(count, _)| count));
        self.clean.extend(block.release());
        if block.is_complete() {
            self.last_rows = block.row_block();
            self.block = None;
        }
    }

    fn open_size(&self) -> Option<Size> {
        self.block.as_ref()?.size
    }

    /// Whether each word of the line is as long as the size says that a row is.
    fn holds_whole_rows(&self, text: &str) -> bool {
        let Some(size) = self.open_size() else {
            return false;
        };
        Words::new(text).all(
            |word| matches!(word, Word::Run(run) if count_cells(&text[run.clone()]) == size.cols),
        )
    }
}

/// Refuses `"r  #"`: between quotes, a space is more likely a floor than a separator.
fn refuse_space_in_string(piece: &Piece) -> Result<(), ReadError> {
    if !piece.is_from_program() {
        return Ok(());
    }
    let is_spaced_out = piece.kind == PieceKind::Literal
        && is_evenly_spaced(&piece.text)
        && count_cells(&piece.text) > 2;
    match piece.text.find(' ') {
        Some(offset) if !is_spaced_out => {
            let column = column_at(&piece.text, offset);
            Err(piece.locate(ReadError::at(piece.line, column, not_a_cell(' '))))
        }
        _ => Ok(()),
    }
}
