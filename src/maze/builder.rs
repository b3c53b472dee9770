//! Assembling a maze from rows, for the readers.

use super::band::{BAND_ROWS, Band};
use super::{BLOCK, Cell, MAX_SIDE, Maze, Pos};

/// Why a row was refused. The reader writes the message, since it knows the row's line in the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RowFault {
    Empty,
    TooWide,
    TooManyRows,
    Width { expected: usize },
    SecondAngel { first_row: usize, col: usize },
}

#[derive(Default)]
pub(crate) struct MazeBuilder {
    rows: usize,
    /// Set by the size, or else by the first row.
    cols: Option<usize>,
    angel: Option<Pos>,
    bands: Vec<Band>,
    /// The rows after those in `bands`.
    codes: Vec<u8>,
}

impl MazeBuilder {
    /// The caller must have checked that the size is within the limits.
    pub fn sized(rows: usize, cols: usize) -> Self {
        let codes = Vec::with_capacity(rows.min(BAND_ROWS) * cols.next_multiple_of(BLOCK));
        Self {
            cols: Some(cols),
            codes,
            ..Self::default()
        }
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    /// Adds a row. A refused row leaves the builder as it was.
    pub fn push(&mut self, cells: &[Cell]) -> Result<(), RowFault> {
        self.check_room_for(cells.len())?;
        self.angel = self.angel_after(cells)?;
        self.cols = Some(cells.len());
        self.codes.extend(cells.iter().map(|&cell| cell as u8));
        self.end_row();
        Ok(())
    }

    /// The fast path for the usual row, which has the right width and one cell in each byte.
    ///
    /// For any other text it returns `false`, and leaves the builder as it was.
    pub fn push_plain(&mut self, text: &[u8]) -> bool {
        if self.cols != Some(text.len()) || self.rows == MAX_SIDE {
            return false;
        }

        let start = self.codes.len();
        self.codes.extend_from_slice(text);
        if encode_terrain(&mut self.codes[start..]) {
            self.end_row();
            return true;
        }
        self.codes.truncate(start);

        let mut cells = Vec::with_capacity(text.len());
        cells.extend(
            text.iter()
                .map_while(|&byte| Cell::from_symbol(byte.into())),
        );
        cells.len() == text.len() && self.push(&cells).is_ok()
    }

    /// `None` until there is a row.
    pub fn finish(mut self) -> Option<Maze> {
        if self.rows == 0 {
            return None;
        }
        if !self.codes.is_empty() {
            self.end_band();
        }
        Some(Maze {
            rows: self.rows,
            cols: self.cols?,
            angel: self.angel,
            bands: self.bands.into(),
        })
    }

    fn check_room_for(&self, width: usize) -> Result<(), RowFault> {
        if let Some(expected) = self.cols
            && width != expected
        {
            Err(RowFault::Width { expected })
        } else if width == 0 {
            Err(RowFault::Empty)
        } else if width > MAX_SIDE {
            Err(RowFault::TooWide)
        } else if self.rows == MAX_SIDE {
            Err(RowFault::TooManyRows)
        } else {
            Ok(())
        }
    }

    /// Where Angel is once `cells` are added as the next row.
    fn angel_after(&self, cells: &[Cell]) -> Result<Option<Pos>, RowFault> {
        let mut angel = self.angel;
        for (col, &cell) in cells.iter().enumerate() {
            if cell != Cell::Angel {
                continue;
            }
            if let Some(first) = angel {
                let first_row = first.row();
                return Err(RowFault::SecondAngel { first_row, col });
            }
            angel = Some(Pos::new(self.rows, col));
        }
        Ok(angel)
    }

    fn end_row(&mut self) {
        let padded_len = self.codes.len().next_multiple_of(BLOCK);
        self.codes.resize(padded_len, Cell::Wall as u8);
        self.rows += 1;
        if self.rows.is_multiple_of(BAND_ROWS) {
            self.end_band();
        }
    }

    fn end_band(&mut self) {
        self.bands.push(Band::new(&self.codes));
        self.codes.clear();
    }
}

/// Turns `.`, `#` and `x` into their codes. Returns `false` if there was any other byte.
///
/// It has no branch, and never stops early, so that the compiler can use vector instructions.
fn encode_terrain(bytes: &mut [u8]) -> bool {
    let mut is_all_terrain = true;
    for byte in bytes {
        let [is_floor, is_wall, is_guard] = [b'.', b'#', b'x'].map(|symbol| *byte == symbol);
        is_all_terrain &= is_floor | is_wall | is_guard;
        *byte = u8::from(is_wall) * Cell::Wall as u8 + u8::from(is_guard) * Cell::Guard as u8;
    }
    is_all_terrain
}
