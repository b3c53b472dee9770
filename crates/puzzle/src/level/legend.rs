//! What the letters of someone else's maze stand for.

use std::collections::BTreeMap;

use language::tr;

use crate::maze::Cell;

/// Letters of judge text, and the cells that they stand for. Any other letter keeps its usual meaning.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend {
    cells: BTreeMap<char, Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LegendError {
    #[error("{}", tr!("FROM and TO must be equally long, but have {from} and {to} characters"))]
    Lengths { from: usize, to: usize },
    #[error("{}", tr!("found {letter} in TO, expected a cell: # . x r or a", letter = format!("{:?}", .0)))]
    NotACell(char),
    #[error("{}", tr!("{letter} is in FROM twice, for different cells", letter = format!("{:?}", .0)))]
    TwoMeanings(char),
}

impl Legend {
    /// If a letter comes twice, its last cell counts.
    pub fn from_cells(pairs: impl IntoIterator<Item = (char, Cell)>) -> Self {
        Self {
            cells: pairs.into_iter().collect(),
        }
    }

    /// Each character of `from` stands for the cell at the same place in `to`.
    pub fn parse(from: &str, to: &str) -> Result<Self, LegendError> {
        if from.chars().count() != to.chars().count() {
            return Err(LegendError::Lengths {
                from: from.chars().count(),
                to: to.chars().count(),
            });
        }

        let mut cells = BTreeMap::new();
        for (letter, symbol) in from.chars().zip(to.chars()) {
            let cell = Cell::from_symbol(symbol).ok_or(LegendError::NotACell(symbol))?;
            let earlier = cells.insert(letter, cell);
            if earlier.is_some_and(|earlier| earlier != cell) {
                return Err(LegendError::TwoMeanings(letter));
            }
        }
        Ok(Self { cells })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub(super) fn cell_of(&self, letter: char) -> Option<Cell> {
        self.cells.get(&letter).copied()
    }

    pub(super) fn has(&self, letter: char) -> bool {
        self.cells.contains_key(&letter)
    }

    /// The usual symbol for a letter of the legend. Any other letter comes back as it is.
    pub(super) fn translate(&self, letter: char) -> char {
        self.cell_of(letter).map_or(letter, Cell::symbol)
    }

    /// This legend, and for the letters that it leaves out, `defaults`.
    pub(super) fn with_defaults(&self, defaults: impl IntoIterator<Item = (char, Cell)>) -> Self {
        Self::from_cells(defaults.into_iter().chain(self.cells.clone()))
    }
}
