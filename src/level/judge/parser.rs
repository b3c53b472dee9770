//! The strict reader: from counts, sizes, rows and titles to mazes.

use std::ops::Range;

use super::comma_lines::CommaLines;
use super::line_kind::{LineKind, classify};
use super::open_maze::{ASK_FOR_SIZE, OpenMaze, Size};
use super::piece::{Piece, PieceKind};
use super::spreadsheet::refuse_empty_fields;
use super::symbols::{column_at, count_cells, is_evenly_spaced};
use super::title::{RowBlock, Title};
use super::warnings::Warnings;
use super::words::{Word, Words, lone_size};
use crate::level::ReadError;
use crate::level::error::not_a_cell;
use crate::maze::{Cell, Maze};
use crate::words::count;

/// The number of mazes that the input says it holds.
#[derive(Clone, Copy)]
struct MazeCount {
    mazes: u64,
    line: usize,
    is_bare: bool,
}

/// A line that is read one word at a time, because it may hold several rows or mazes.
struct UnfinishedLine {
    piece: Piece,
    bytes_read: usize,
}

#[derive(Default)]
pub(super) struct Parser {
    /// What a space stands for, if it is a cell.
    filler: Option<Cell>,
    open: Option<OpenMaze>,
    unfinished: Option<UnfinishedLine>,
    mazes_read: u64,
    last_size: Option<Size>,
    announced: Option<MazeCount>,
    last_line: usize,
    has_ended: bool,
    has_read_bare_size: bool,
    /// The line that opened the maze, if with its markup it could have been a title.
    doubtful_line: Option<usize>,
    /// The rows of the last maze, until anything else is read.
    last_rows: Option<RowBlock>,
    /// For rows with no size: the last title before them.
    title_before_rows: Option<Title>,
    /// For rows with no size: the title that ended them.
    title_after_rows: Option<Title>,
    /// For rows with no size: the line of the title or divider that ended them.
    end_of_rows: Option<usize>,
    /// For rows with no size: the first one has separators between its cells.
    first_row_has_gaps: bool,
    /// For rows with no size.
    comma_lines: CommaLines,
    pub warnings: Warnings,
}

impl Parser {
    pub fn new(filler: Option<Cell>) -> Self {
        Self {
            filler,
            ..Self::default()
        }
    }

    pub fn is_in_maze(&self) -> bool {
        self.open.is_some()
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    pub fn end(&mut self) {
        self.has_ended = true;
    }

    /// While this holds, call [`Self::read_next_word`] and give no new line.
    pub fn is_mid_line(&self) -> bool {
        self.unfinished.is_some()
    }

    /// For every line, even one that holds only markup.
    pub fn begin_line(&mut self, line: usize) {
        self.last_line = line;
    }

    /// The fast path for the usual row under a size. Returns `false` for any other line.
    pub fn push_plain_row(&mut self, bytes: &[u8], line: usize) -> bool {
        match &mut self.open {
            Some(open) if open.size.is_some() => open.push_plain(bytes, line),
            _ => false,
        }
    }

    /// Whether a blank line would change nothing, and a title only take the place of the last one.
    pub fn is_far_from_rows(&self) -> bool {
        self.open.is_none() && self.last_rows.is_none()
    }

    /// The fast path for a plain title, while [`Self::is_far_from_rows`].
    pub fn skip_plain_title(&mut self, text: &str, line: usize) {
        let title = self.title_before_rows.get_or_insert_with(|| Title {
            text: String::new(),
            line,
            kind: PieceKind::Text,
            is_bare: true,
            fault_as_row: None,
        });
        // This reuses the memory of the last title.
        text.clone_into(&mut title.text);
        title.line = line;
        title.kind = PieceKind::Text;
        title.is_bare = true;
        title.fault_as_row = None;
    }

    pub fn read_piece(&mut self, piece: &Piece) -> Result<(), ReadError> {
        self.last_line = piece.line;

        let kind = match piece.kind {
            PieceKind::Divider => {
                self.read_divider(piece.line);
                return Ok(());
            }
            PieceKind::Title => return self.skip_title(piece, None),
            // The usual size line needs none of the questions that other lines are asked.
            PieceKind::Text if let Some((rows, cols)) = lone_size(&piece.text) => {
                return self.read_size(rows, cols, piece);
            }
            PieceKind::Text | PieceKind::Literal | PieceKind::CellList => {
                classify(&piece.text, piece.line).map_err(|fault| piece.locate(fault))
            }
        };
        match kind {
            Ok(kind) => self.read_line_of_kind(kind, piece),
            Err(fault) if piece.could_be_title && self.open_size().is_none() => {
                self.skip_title(piece, Some(fault))
            }
            Err(fault) => Err(fault),
        }
    }

    fn read_line_of_kind(&mut self, kind: LineKind, piece: &Piece) -> Result<(), ReadError> {
        let is_list = piece.kind == PieceKind::CellList;
        match kind {
            LineKind::Blank => {
                self.comma_lines.note_blank(piece, self.open.is_some());
                if let Some(open) = &mut self.open {
                    open.push_blank_line(piece)?;
                }
            }
            LineKind::End => self.end(),
            LineKind::Number(mazes) if !is_list && self.expects_count(piece) => {
                self.announce(mazes, piece);
            }
            LineKind::Sizes if !is_list => {
                refuse_empty_fields(piece)?;
                let mut words = Words::new(&piece.text);
                if self.expects_count(piece)
                    && let Some(mazes) = words.take_count()
                {
                    self.announce(mazes, piece);
                }
                self.read_word_by_word(piece, words.offset());
            }
            LineKind::Title | LineKind::Number(_) | LineKind::Sizes => {
                self.skip_title(piece, None)?;
            }
            LineKind::Cells if self.is_heading(piece) => self.skip_title(piece, None)?,
            LineKind::Cells => {
                refuse_empty_fields(piece)?;
                if self.holds_whole_rows(&piece.text) {
                    self.read_word_by_word(piece, 0);
                } else {
                    refuse_space_in_string(piece)?;
                    self.push_row(piece, 0..piece.text.len())?;
                }
            }
        }
        Ok(())
    }

    pub fn read_next_word(&mut self) -> Result<(), ReadError> {
        let Some(mut unfinished) = self.unfinished.take() else {
            return Ok(());
        };
        let piece = &unfinished.piece;
        let mut words = Words::resume(&piece.text, unfinished.bytes_read);
        match words.next() {
            None => return Ok(()),
            Some(Word::Run(run)) => self.push_row(piece, run)?,
            Some(Word::Size { rows, cols }) => self.read_size(rows, cols, piece)?,
            Some(Word::Number { .. } | Word::Other { .. }) => {
                let message = "found three numbers, expected a size: ROWS COLS";
                return Err(ReadError::on_line(piece.line, message));
            }
        }
        unfinished.bytes_read = words.offset();
        self.unfinished = Some(unfinished);
        Ok(())
    }

    pub fn take_complete_maze(&mut self) -> Option<Maze> {
        if !self.open.as_ref()?.is_complete() {
            return None;
        }
        let open = self.open.take()?;
        self.mazes_read += 1;
        self.last_rows = open.row_block();
        open.finish()
    }

    /// Checks the input as a whole once it has ended, and gives the maze with no size if there is one.
    pub fn finish(&mut self) -> Result<Option<Maze>, ReadError> {
        if self.has_read_bare_size {
            self.skip_doubtful_line();
        }
        let Some(open) = self.open.take() else {
            if self.mazes_read == 0 {
                return Err(ReadError::new("no maze: expected rows of # . x r and a"));
            }
            self.check_count()?;
            return Ok(None);
        };

        if open.size.is_some() {
            return Err(open.interrupted("the end of the input", self.last_line));
        }

        self.mazes_read += 1;
        self.check_count()?;

        let (Some(rows), Some(maze)) = (open.row_block(), open.finish()) else {
            return Ok(None);
        };
        self.comma_lines.refuse_beside(rows)?;
        let titles = [self.title_before_rows.take(), self.title_after_rows.take()];
        for title in titles.into_iter().flatten() {
            let line = title.line;
            if title.is_next_to(rows)
                && let Some(doubt) = title.check_next_to(rows, &maze)?
            {
                self.warnings.skipped(line, &doubt);
            }
        }
        if maze.rows() == 1 && self.first_row_has_gaps {
            let message = format!(
                "found separate runs of cells, which may be one row or several; {ASK_FOR_SIZE}"
            );
            return Err(ReadError::on_line(rows.first_line, message));
        }
        Ok(Some(maze))
    }

    fn read_word_by_word(&mut self, piece: &Piece, bytes_read: usize) {
        self.unfinished = Some(UnfinishedLine {
            piece: piece.clone(),
            bytes_read,
        });
    }

    fn read_divider(&mut self, line: usize) {
        self.last_rows = None;
        match &mut self.open {
            None => self.title_before_rows = None,
            Some(open) if open.size.is_some() => open.forget_blank_lines(),
            Some(_) => _ = self.end_of_rows.get_or_insert(line),
        }
    }

    fn skip_title(
        &mut self,
        piece: &Piece,
        fault_as_row: Option<ReadError>,
    ) -> Result<(), ReadError> {
        let title = Title {
            text: piece.text.clone(),
            line: piece.line,
            kind: piece.kind,
            is_bare: piece.is_bare(),
            fault_as_row,
        };
        if let Some(open) = &self.open
            && open.size.is_some()
        {
            // Such as `maze = [`, between the size and the rows.
            let opens_list = title.text.trim_end().ends_with(['[', '{', '(']);
            if opens_list && open.row_lines().is_empty() {
                return Ok(());
            }
            return Err(open.interrupted(&format!("the text {}", title.quoted()), title.line));
        }

        let last_rows = self.last_rows.take();
        if let Some(rows) = last_rows
            && title.is_next_to(rows)
            && !title.is_markdown_heading()
        {
            title.refuse_row_with_remark(rows)?;
        }
        let could_be_size = matches!(piece.kind, PieceKind::Text | PieceKind::Literal);
        if could_be_size && !self.warnings.is_full() && title.is_digits() && !self.is_aside(piece) {
            let found = format!("{}, which is not a size: ROWS COLS", title.quoted());
            self.warnings.skipped(title.line, &found);
        }

        if self.open.is_none() {
            self.title_before_rows = Some(title);
        } else if self.end_of_rows.is_none() {
            self.end_of_rows = Some(title.line);
            self.title_after_rows = Some(title);
        }
        Ok(())
    }

    /// Whether the piece is a comment or a heading among mazes that have no markup themselves.
    fn is_aside(&self, piece: &Piece) -> bool {
        piece.could_be_title && self.has_read_bare_size
    }

    /// Whether cells in markup are a heading, such as `<h2>A</h2>`, and not a row.
    fn is_heading(&self, piece: &Piece) -> bool {
        if !piece.could_be_title || self.open_size().is_some() {
            return false;
        }
        if let Some(size) = self.last_size {
            return self.is_aside(piece) && count_cells(&piece.text) != size.cols;
        }
        let is_one_letter = matches!(piece.text.trim(), "a" | "A" | "r" | "R" | "x" | "X");
        is_one_letter && piece.kind != PieceKind::CellList && self.filler.is_none()
    }

    /// Gives up an open maze that is just one line such as `// 3 4`, which was a title after all.
    fn skip_doubtful_line(&mut self) {
        let (Some(open), Some(line)) = (&self.open, self.doubtful_line) else {
            return;
        };
        if open.row_lines().iter().all(|&row_line| row_line == line) {
            self.warnings
                .skipped(line, "what may be the start of a maze");
            self.open = None;
            self.end_of_rows = None;
        }
    }

    fn announce(&mut self, mazes: u64, piece: &Piece) {
        self.announced = Some(MazeCount {
            mazes,
            line: piece.line,
            is_bare: piece.is_bare(),
        });
    }

    /// Call it as a maze opens with `piece`.
    fn note_start_of_maze(&mut self, piece: &Piece) {
        self.doubtful_line = piece.could_be_title.then_some(piece.line);

        // Above a maze with no markup, `// 1242` or `# 3` is a title and not a count.
        let has_marked_up_count = self.announced.is_some_and(|count| !count.is_bare);
        if has_marked_up_count && piece.is_bare() && self.mazes_read == 0 {
            self.announced = None;
        }
    }

    /// `0 0` ends the input.
    fn read_size(&mut self, rows: u64, cols: u64, piece: &Piece) -> Result<(), ReadError> {
        if rows != 0 || cols != 0 {
            return self.open_sized_maze(rows, cols, piece);
        }
        if !self.is_aside(piece) {
            self.end();
        }
        Ok(())
    }

    fn open_sized_maze(&mut self, rows: u64, cols: u64, piece: &Piece) -> Result<(), ReadError> {
        let line = piece.line;
        if self.doubtful_line != Some(line) {
            self.skip_doubtful_line();
        }
        if let Some(open) = &self.open {
            return Err(open.interrupted("a size", line));
        }
        self.note_start_of_maze(piece);
        if let Some(announced) = self.announced
            && announced.mazes == self.mazes_read
        {
            let message = format!(
                "found another maze, expected {} from the count on line {}",
                count(announced.mazes, "maze"),
                announced.line
            );
            return Err(ReadError::on_line(line, message));
        }

        let open = OpenMaze::sized(rows, cols, line, self.filler)?;
        self.has_read_bare_size |= piece.is_bare();
        self.last_size = open.size;
        self.open = Some(open);
        Ok(())
    }

    /// Adds the cells in `part` of a piece as one row.
    fn push_row(&mut self, piece: &Piece, part: Range<usize>) -> Result<(), ReadError> {
        let line = piece.line;
        if self.open.is_none() {
            if let Some(size) = self.last_size {
                let message = format!(
                    "found another row, expected only {} from the size on line {}",
                    count(size.rows, "row"),
                    size.line
                );
                return Err(ReadError::on_line(line, message));
            }
            self.note_start_of_maze(piece);
            self.first_row_has_gaps = Words::new(&piece.text).count() > 1;
        }

        let filler = self.filler;
        let open = self
            .open
            .get_or_insert_with(|| OpenMaze::without_size(filler));
        if let Some(end_line) = self.end_of_rows {
            let title = self.title_after_rows.take();
            let found = format!("more rows after the text on line {end_line}");
            return Err(match title.and_then(|title| title.fault_as_row) {
                Some(fault) => fault,
                None => open.interrupted(&found, line),
            });
        }
        if open.size.is_none() && open.would_be_unevenly_spaced(line) {
            let found = "blank lines between only some rows, so there may be several mazes";
            return Err(open.interrupted(found, line));
        }
        if open.size.is_none() {
            self.comma_lines.note_row(piece);
        }
        open.note_markup_of_row(piece)?;
        open.push(&piece.text, part, line)
            .map_err(|fault| piece.locate(fault))
    }

    fn open_size(&self) -> Option<Size> {
        self.open.as_ref()?.size
    }

    /// A count with no markup takes the place of one that had some.
    fn expects_count(&self, piece: &Piece) -> bool {
        let has_count = self
            .announced
            .is_some_and(|count| count.is_bare || !piece.is_bare());
        !has_count && self.last_size.is_none() && self.open.is_none()
    }

    /// Whether each word of the line is as long as the size says that a row is.
    fn holds_whole_rows(&self, text: &str) -> bool {
        let Some(size) = self.open_size() else {
            return false;
        };
        Words::new(text).all(|word| match word {
            Word::Run(run) => count_cells(&text[run]) == size.cols,
            _ => false,
        })
    }

    fn check_count(&self) -> Result<(), ReadError> {
        if let Some(announced) = self.announced
            && announced.mazes != self.mazes_read
        {
            let message = format!(
                "found {}, expected {} from the count on this line",
                count(self.mazes_read, "maze"),
                announced.mazes
            );
            return Err(ReadError::on_line(announced.line, message));
        }
        Ok(())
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
