//! The way back from each cell that a search has reached.

use crate::maze::{Direction, Grid, Maze, Pos};

/// A direction takes one byte, and a position four.
pub(super) struct Breadcrumbs(Grid<Option<Direction>>);

impl Breadcrumbs {
    pub fn new(maze: &Maze) -> Self {
        Self(Grid::new(maze, None))
    }

    /// `from` is a neighbour of `cell`, or `cell` itself for a start.
    pub fn drop_at(&mut self, cell: Pos, from: Pos) {
        self.0[cell] = cell.direction_to(from);
    }

    /// The cells from a start to `cell`.
    pub fn way_to(&self, cell: Pos) -> Vec<Pos> {
        let mut cells: Vec<_> =
            std::iter::successors(Some(cell), |&pos| Some(pos.step(self.0[pos]?))).collect();
        cells.reverse();
        cells
    }
}
