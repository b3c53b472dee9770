//! An 8 x 8 patch of the maze as bit masks.
//!
//! Its cells are the bits of a `u64`, bit `8 * column + row`. Shifting by 1 moves every cell a row, and
//! shifting by 8 a column.

use crate::maze::{BLOCK, Maze, Pos};

pub const TOP_ROW: u64 = 0x0101_0101_0101_0101;
pub const BOTTOM_ROW: u64 = TOP_ROW << 7;

/// Work is never put off by more than two layers, so a short ring of slots holds all of it.
pub const RING: usize = 4;

#[derive(Clone, Copy, Default)]
pub struct Tile {
    /// Walls and cells already reached.
    pub closed: u64,
    /// Cells to step on in a coming layer. A guard that is already closed here has ended its fight.
    pub waiting: [u64; RING],
    pub guards: u64,
    pub teams: u64,
    /// The low three bits of each reached cell's layer. Neighbours differ by less than 8.
    pub layer_bits: [u64; 3],
    /// Cells from which the backtrack found no way on.
    pub dead_ends: u64,
    /// The cells for which a step up, left, right or down, within the tile, is towards the beacon.
    towards: [u64; 4],
    /// Whether a step out of the tile in each of those directions is towards the beacon.
    pub exits_towards: [bool; 4],
    /// Tiles are read from the maze on first use, since a search may touch very few.
    pub is_loaded: bool,
}

impl Tile {
    #[cold]
    pub fn load(&mut self, maze: &Maze, corner: Pos, beacon: Pos) {
        let (top, left) = (corner.row(), corner.col());
        let rows: [u64; BLOCK] = std::array::from_fn(|line| maze.block(top + line, left / BLOCK));
        // Bits 0, 1 and 2 of a cell's code say wall, guard and team.
        let plane =
            |bit: usize| (0..BLOCK).fold(0, |plane, line| plane | (rows[line] >> bit & TOP_ROW) << line);
        (self.closed, self.guards, self.teams) = (plane(0), plane(1), plane(2));

        let rows_before = |row: usize| TOP_ROW * ((1 << row.saturating_sub(top).min(BLOCK)) - 1);
        let cols_before = |col: usize| ((1u128 << (8 * col.saturating_sub(left).min(BLOCK))) - 1) as u64;
        let (row, col) = (beacon.row(), beacon.col());
        self.towards = [
            !rows_before(row + 1) & !TOP_ROW,
            !cols_before(col + 1),
            cols_before(col),
            rows_before(row) & !BOTTOM_ROW,
        ];
        self.exits_towards = [row < top, col < left, col >= left + BLOCK, row >= top + BLOCK];
        self.is_loaded = true;
    }

    /// Steps on `arrivals`, and on from them towards the beacon for as long as the way is floor.
    /// Returns the cells newly reached, and those that can be walked on from in this layer.
    #[inline]
    pub fn flood(&mut self, arrivals: u64) -> (u64, u64) {
        let (open, [up, left, right, down]) = (!self.closed, self.towards);
        let floor = open & !self.guards;
        let ahead_of =
            |cells: u64| (cells & up) >> 1 | (cells & left) >> 8 | (cells & right) << 8 | (cells & down) << 1;
        let mut walkers = arrivals & (floor | self.guards & !open);
        loop {
            // Two moves to a test: a wasted move costs less than a mispredicted exit.
            walkers |= ahead_of(walkers) & floor;
            let ahead = ahead_of(walkers);
            if ahead & floor & !walkers == 0 {
                self.closed |= arrivals | ahead;
                return ((arrivals | ahead) & open, walkers);
            }
            walkers |= ahead & floor;
        }
    }
}

/// Every cell of the tile that is one step from `cells`.
#[inline]
pub fn around(cells: u64) -> u64 {
    (cells & !TOP_ROW) >> 1 | cells >> 8 | cells << 8 | (cells & !BOTTOM_ROW) << 1
}
