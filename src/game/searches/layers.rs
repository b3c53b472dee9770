//! A maze with keys, drawn once for each set of keys that a search holds.

use std::collections::BTreeSet;

use language::tr;
use puzzle::maze::{Cell, CellKind, Keyring, Maze, Pos};

use crate::game::board::{Ink, Mark};

/// The width over the height of the room that a board usually has.
const USUAL_SHAPE: f32 = 1.7;

pub(super) struct Layers {
    /// Fewest keys first.
    keyrings: Vec<Keyring>,
    per_row: usize,
    /// Of one layer, with the wall that is above it and the one to its right.
    rows: usize,
    cols: usize,
}

impl Layers {
    pub fn new(maze: &Maze, held: impl Iterator<Item = Keyring>) -> Self {
        let mut keyrings =
            Vec::from_iter(held.chain([Keyring::default()]).collect::<BTreeSet<_>>());
        keyrings.sort_by_key(|keys| keys.iter().count());
        let (rows, cols) = (maze.rows() + 1, maze.cols() + 1);
        let extent = |per_row: &usize| {
            (per_row * cols)
                .max(((keyrings.len().div_ceil(*per_row) * rows) as f32 * USUAL_SHAPE) as usize)
        };
        let per_row = (1..=keyrings.len()).min_by_key(extent).unwrap_or(1);
        Self {
            keyrings,
            per_row,
            rows,
            cols,
        }
    }

    pub fn count(&self) -> usize {
        self.keyrings.len()
    }

    /// Where a cell is in the layer of these keys.
    pub fn place(&self, cell: Pos, keys: Keyring) -> Pos {
        let index = self
            .keyrings
            .iter()
            .position(|&other| other == keys)
            .unwrap_or(0);
        Pos::new(
            index / self.per_row * self.rows + 1 + cell.row(),
            index % self.per_row * self.cols + cell.col(),
        )
    }

    /// In each layer its own keys are gone, and so are their doors.
    pub fn picture(&self, maze: &Maze) -> (Maze, Vec<Mark>) {
        let mut picture = Maze::filled(
            self.count().div_ceil(self.per_row) * self.rows,
            self.per_row * self.cols - 1,
            Cell::Wall,
        );
        let mut marks = Vec::new();
        for &keys in &self.keyrings {
            marks.push(Mark::Tag(
                self.place(Pos::new(0, maze.cols() / 2), keys),
                in_words(keys),
                Ink::Muted,
            ));
            marks.extend(
                maze.angel()
                    .map(|angel| Mark::Angel(self.place(angel, keys))),
            );
            for pos in maze.positions() {
                let cell = maze.cell(pos);
                let is_gone = match cell.kind() {
                    CellKind::Key(key) | CellKind::Door(key) => keys.has(key),
                    CellKind::Team => keys != Keyring::default(),
                    CellKind::Angel => true,
                    CellKind::Floor | CellKind::Wall | CellKind::Guard => false,
                };
                picture.set(
                    self.place(pos, keys),
                    if is_gone { Cell::Floor } else { cell },
                );
            }
        }
        (picture, marks)
    }
}

/// Such as "moon + star".
pub(super) fn in_words(keys: Keyring) -> String {
    let names: Vec<_> = keys.iter().map(|key| key.name()).collect();
    if names.is_empty() {
        tr!("no keys").to_owned()
    } else {
        names.join(" + ")
    }
}
