//! Flooding a maze layer by layer on 8 x 8 tiles.
//!
//! A tile's cells are the bits of a `u64`, bit `8 * column + row`. Shifting by 1 moves every cell a
//! row, and shifting by 8 a column.

use crate::maze::{BLOCK, Maze, Pos};

const TOP_ROW: u64 = 0x0101_0101_0101_0101;
const BOTTOM_ROW: u64 = TOP_ROW << 7;
const LEFT_COLUMN: u64 = 0xff;
const RIGHT_COLUMN: u64 = LEFT_COLUMN << 56;

/// Work is never put off by more than two layers, so a short ring of queues holds all of it.
const RING: usize = 4;

#[derive(Clone, Copy, Default)]
struct Tile {
    /// Walls and cells already reached.
    closed: u64,
    guards: u64,
    teams: u64,
    /// The low three bits of each reached cell's layer. Neighbours differ by less than 8.
    layer_bits: [u64; 3],
    /// Cells to step on in a coming layer. A guard that is already closed here has ended its fight.
    waiting: [u64; RING],
    /// Tiles are read from the maze on first use, since a search may touch very few.
    loaded: bool,
}

/// For one row or column of tiles, the cells that lie before the beacon and those that lie after.
#[derive(Clone, Copy)]
struct Sides {
    before: u64,
    after: u64,
}

/// A stack that takes a push without a branch: whether a tile has work is a coin toss to the processor.
#[derive(Default)]
struct Stack {
    items: Vec<(u16, u16)>,
    len: usize,
}

impl Stack {
    #[inline]
    fn push_if(&mut self, wanted: bool, item: (usize, usize)) {
        let item = (item.0 as u16, item.1 as u16);
        match self.items.get_mut(self.len) {
            Some(slot) => *slot = item,
            None => self.items.push(item),
        }
        self.len += usize::from(wanted);
    }

    #[inline]
    fn pop(&mut self) -> Option<(usize, usize)> {
        self.len = self.len.checked_sub(1)?;
        let (row, col) = self.items[self.len];
        Some((row.into(), col.into()))
    }
}

pub(super) struct Flood<'a> {
    maze: &'a Maze,
    beacon: Pos,
    layer: u32,
    /// The maze's tiles inside a ring of closed ones, so that no move needs an edge test.
    tiles: Vec<Tile>,
    row_sides: Vec<Sides>,
    col_sides: Vec<Sides>,
    /// Last in, first out, so that the final layer dives at the beacon and leaves the rest unvisited.
    queues: [Stack; RING],
}

impl<'a> Flood<'a> {
    pub fn new(maze: &'a Maze, angel: Pos, beacon: Pos) -> Self {
        let rows_before = |count: usize| TOP_ROW * ((1 << count) - 1);
        let cols_before = |count: usize| ((1u128 << (8 * count)) - 1) as u64;
        let row_sides = sides(maze.rows(), beacon.row(), rows_before);
        let col_sides = sides(maze.cols(), beacon.col(), cols_before);
        let (height, width) = (row_sides.len(), col_sides.len());
        let mut tiles = vec![Tile::default(); height * width];
        let ends = (0..width).flat_map(|col| [col, (height - 1) * width + col]);
        for index in ends.chain((0..height).flat_map(|row| [row * width, row * width + width - 1])) {
            tiles[index].closed = u64::MAX;
        }
        let layer = angel.distance(beacon);
        let mut flood = Self { maze, beacon, layer, tiles, row_sides, col_sides, queues: Default::default() };
        let (tile, bit) = locate(angel);
        flood.offer(tile, 1 << bit, 0);
        flood
    }

    pub fn layer(&self) -> u32 {
        self.layer
    }

    pub fn beacon(&self) -> Pos {
        self.beacon
    }

    /// The layer, modulo 8, in which the flood reached an open cell.
    #[inline]
    pub fn reached_in(&self, pos: Pos) -> Option<u32> {
        let ((row, col), bit) = locate(pos);
        let tile = &self.tiles[row * self.col_sides.len() + col];
        let [ones, twos, fours] = tile.layer_bits.map(|plane| (plane >> bit) as u32 & 1);
        (tile.closed >> bit & 1 == 1).then_some(ones | twos << 1 | fours << 2)
    }

    /// Floods on until it reaches teams, which lie in [`Self::layer`]. It stops after `last_layer`.
    pub fn next_teams(&mut self, last_layer: u32) -> Option<impl Iterator<Item = Pos> + use<>> {
        while self.layer <= last_layer && self.queues.iter().any(|queue| queue.len > 0) {
            while let Some((row, col)) = self.queues[self.layer as usize % RING].pop() {
                let teams = self.flood_tile(row, col);
                if teams != 0 {
                    let pos =
                        move |bit: usize| Pos::new((row - 1) * BLOCK + bit % 8, (col - 1) * BLOCK + bit / 8);
                    return Some((0..64).filter(move |bit| teams >> bit & 1 == 1).map(pos));
                }
            }
            self.layer += 1;
        }
        None
    }

    /// Spreads this layer through one tile, hands the rest on, and returns the teams that it reached.
    #[inline]
    fn flood_tile(&mut self, row: usize, col: usize) -> u64 {
        let (vertical, horizontal) = (self.row_sides[row], self.col_sides[col]);
        let tile = &mut self.tiles[row * self.col_sides.len() + col];
        if !tile.loaded {
            load(tile, self.maze, row - 1, col - 1);
        }
        let arrivals = std::mem::take(&mut tile.waiting[self.layer as usize % RING]);
        let (open, guards) = (!tile.closed, tile.guards);
        let floor = open & !guards;
        let (goes_down, goes_up) = (vertical.before & !BOTTOM_ROW, vertical.after & !TOP_ROW);
        let towards = |cells: u64| {
            (cells & goes_down) << 1
                | (cells & goes_up) >> 1
                | (cells & horizontal.before) << 8
                | (cells & horizontal.after) >> 8
        };
        let mut walkers = arrivals & (floor | guards & !open);
        loop {
            // Several moves to a test: a wasted move costs less than a mispredicted exit.
            for _ in 0..3 {
                walkers |= towards(walkers) & floor;
            }
            if towards(walkers) & floor & !walkers == 0 {
                break;
            }
        }
        let reached = (arrivals | towards(walkers)) & open;
        tile.closed |= reached;
        for (bit, plane) in tile.layer_bits.iter_mut().enumerate() {
            *plane |= reached * u64::from(self.layer >> bit & 1);
        }
        let teams = reached & tile.teams;

        self.schedule((row, col), reached & guards, 1);
        let around = (walkers & !BOTTOM_ROW) << 1 | (walkers & !TOP_ROW) >> 1 | walkers << 8 | walkers >> 8;
        self.offer((row, col), around, 2);
        let delay = |edge_goes_towards: u64| if edge_goes_towards == 0 { 2 } else { 0 };
        self.offer((row - 1, col), (walkers & TOP_ROW) << 7, delay(vertical.after & TOP_ROW));
        self.offer((row + 1, col), (walkers & BOTTOM_ROW) >> 7, delay(vertical.before & BOTTOM_ROW));
        self.offer((row, col - 1), walkers << 56, delay(horizontal.after & LEFT_COLUMN));
        self.offer((row, col + 1), walkers >> 56, delay(horizontal.before & RIGHT_COLUMN));
        teams
    }

    /// Has those of `cells` that are still open stepped on, `delay` layers from now.
    #[inline]
    fn offer(&mut self, (row, col): (usize, usize), cells: u64, delay: u32) {
        let closed = self.tiles[row * self.col_sides.len() + col].closed;
        self.schedule((row, col), cells & !closed, delay);
    }

    #[inline]
    fn schedule(&mut self, (row, col): (usize, usize), cells: u64, delay: u32) {
        let slot = (self.layer + delay) as usize % RING;
        let waiting = &mut self.tiles[row * self.col_sides.len() + col].waiting[slot];
        let is_first_work = (*waiting == 0) & (cells != 0);
        *waiting |= cells;
        self.queues[slot].push_if(is_first_work, (row, col));
    }
}

/// A cell's tile, counting the closed ring, and its bit.
fn locate(pos: Pos) -> ((usize, usize), usize) {
    ((pos.row() / BLOCK + 1, pos.col() / BLOCK + 1), pos.col() % BLOCK * 8 + pos.row() % BLOCK)
}

fn sides(cells: usize, beacon: usize, first_lines: impl Fn(usize) -> u64) -> Vec<Sides> {
    let before =
        |line: usize, tile: usize| first_lines((line + BLOCK).saturating_sub(tile * BLOCK).min(BLOCK));
    let tiles = 0..cells.div_ceil(BLOCK) + 2;
    tiles.map(|tile| Sides { before: before(beacon, tile), after: !before(beacon + 1, tile) }).collect()
}

fn load(tile: &mut Tile, maze: &Maze, tile_row: usize, tile_col: usize) {
    for row in 0..BLOCK {
        // Bits 0, 1 and 2 of a cell's code say wall, guard and team.
        let codes = maze.block(tile_row * BLOCK + row, tile_col);
        tile.closed |= (codes & TOP_ROW) << row;
        tile.guards |= (codes >> 1 & TOP_ROW) << row;
        tile.teams |= (codes >> 2 & TOP_ROW) << row;
    }
    tile.loaded = true;
}
