//! Flooding a maze layer by layer, a tile at a time.

use super::tile::{BOTTOM_ROW, RING, TOP_ROW, Tile, around};
use crate::maze::{BLOCK, Maze, Pos};

pub(super) struct Flood<'a> {
    maze: &'a Maze,
    beacon: Pos,
    layer: u32,
    /// The maze's tiles inside a ring of closed ones, so that no move needs an edge test.
    tiles: Vec<Tile>,
    width: usize,
    /// The tiles that have work in this layer and the next two, and how many there are in each. Last
    /// in, first out, so that the final layer dives at the beacon and leaves the rest unvisited.
    stacks: [Vec<u32>; 3],
    heights: [usize; 3],
}

/// A stack with room for every tile. It takes a push without a branch, since whether a tile already
/// has work is a coin toss to the processor.
struct Stack<'a> {
    tiles: &'a mut [u32],
    height: usize,
}

impl Stack<'_> {
    #[inline]
    fn schedule(&mut self, tile: usize, waiting: &mut u64, cells: u64) {
        self.tiles[self.height] = tile as u32;
        self.height += usize::from((*waiting == 0) & (cells != 0));
        *waiting |= cells;
    }
}

impl<'a> Flood<'a> {
    pub fn new(maze: &'a Maze, angel: Pos, beacon: Pos) -> Self {
        let (height, width) = (maze.rows().div_ceil(BLOCK) + 2, maze.cols().div_ceil(BLOCK) + 2);
        let mut tiles = vec![Tile::default(); height * width];
        let ends = (0..width).flat_map(|col| [col, (height - 1) * width + col]);
        for index in ends.chain((0..height).flat_map(|row| [row * width, row * width + width - 1])) {
            tiles[index].closed = u64::MAX;
        }
        let (layer, stacks) = (angel.distance(beacon), [(); 3].map(|()| vec![0; tiles.len()]));
        let mut flood = Self { maze, beacon, layer, tiles, width, stacks, heights: [1, 0, 0] };
        let (first, bit) = flood.locate(angel);
        flood.tiles[first].waiting[layer as usize % RING] = 1 << bit;
        flood.stacks[0][0] = first as u32;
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
        let (index, bit) = self.locate(pos);
        let tile = &self.tiles[index];
        let [ones, twos, fours] = tile.layer_bits.map(|plane| (plane >> bit) as u32 & 1);
        (tile.closed >> bit & 1 == 1).then_some(ones | twos << 1 | fours << 2)
    }

    #[inline]
    pub fn is_dead_end(&self, pos: Pos) -> bool {
        let (index, bit) = self.locate(pos);
        self.tiles[index].dead_ends >> bit & 1 == 1
    }

    pub fn mark_dead_end(&mut self, pos: Pos) {
        let (index, bit) = self.locate(pos);
        self.tiles[index].dead_ends |= 1 << bit;
    }

    /// Floods on until it reaches teams, which lie in [`Self::layer`]. It stops after `last_layer`.
    pub fn next_teams(&mut self, last_layer: u32) -> Option<impl Iterator<Item = Pos> + use<>> {
        while self.layer <= last_layer && self.heights != [0; 3] {
            if let Some((corner, teams)) = self.flood_layer() {
                let bits = (0..64).filter(move |bit| teams >> bit & 1 == 1);
                return Some(bits.map(move |bit| Pos::new(corner.row() + bit % 8, corner.col() + bit / 8)));
            }
            self.layer += 1;
            self.heights = [self.heights[1], self.heights[2], 0];
            self.stacks.swap(0, 1);
            self.stacks.swap(1, 2);
        }
        None
    }

    /// Works through this layer's tiles, and stops early at one in which it reaches teams.
    #[inline]
    fn flood_layer(&mut self) -> Option<(Pos, u64)> {
        let (tiles, width) = (&mut self.tiles[..], self.width);
        let corner = |index: usize| Pos::new((index / width - 1) * BLOCK, (index % width - 1) * BLOCK);
        let [now_slot, next_slot, later_slot] = [0, 1, 2].map(|delay| (self.layer as usize + delay) % RING);
        let layer_masks = [0, 1, 2].map(|bit| 0u64.wrapping_sub((self.layer >> bit & 1).into()));
        let [now, next, later] = &mut self.stacks;
        let mut now = Stack { tiles: now, height: self.heights[0] };
        let mut next = Stack { tiles: next, height: self.heights[1] };
        let mut later = Stack { tiles: later, height: self.heights[2] };
        let mut found = None;
        while now.height > 0 && found.is_none() {
            now.height -= 1;
            let index = now.tiles[now.height] as usize;
            let tile = &mut tiles[index];
            if !tile.is_loaded {
                tile.load(self.maze, corner(index), self.beacon);
            }
            let arrivals = std::mem::take(&mut tile.waiting[now_slot]);
            let (reached, walkers) = tile.flood(arrivals);
            for (plane, mask) in tile.layer_bits.iter_mut().zip(layer_masks) {
                *plane |= reached & mask;
            }
            if reached & tile.teams != 0 {
                found = Some((corner(index), reached & tile.teams));
            }
            next.schedule(index, &mut tile.waiting[next_slot], reached & tile.guards);
            later.schedule(index, &mut tile.waiting[later_slot], around(walkers) & !tile.closed);

            let [up, left, right, down] = tile.exits_towards;
            let mut cross = |beside: usize, cells: u64, is_towards: bool| {
                if cells != 0 {
                    let tile = &mut tiles[beside];
                    if is_towards {
                        now.schedule(beside, &mut tile.waiting[now_slot], cells & !tile.closed);
                    } else {
                        later.schedule(beside, &mut tile.waiting[later_slot], cells & !tile.closed);
                    }
                }
            };
            cross(index - width, (walkers & TOP_ROW) << 7, up);
            cross(index + width, (walkers & BOTTOM_ROW) >> 7, down);
            cross(index - 1, walkers << 56, left);
            cross(index + 1, walkers >> 56, right);
        }
        self.heights = [now.height, next.height, later.height];
        found
    }

    /// A cell's tile, counting the closed ring, and its bit.
    #[inline]
    fn locate(&self, pos: Pos) -> (usize, usize) {
        (
            (pos.row() / BLOCK + 1) * self.width + pos.col() / BLOCK + 1,
            pos.col() % BLOCK * 8 + pos.row() % BLOCK,
        )
    }
}
