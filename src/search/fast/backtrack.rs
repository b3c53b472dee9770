//! Reading a route out of a finished flood.

use std::collections::HashSet;

use super::tiles::Flood;
use crate::maze::{Cell, Direction, Maze, Pos};

/// Walks from `team` to Angel in exactly `ticks`, going straight on whenever that still works.
///
/// The flood stopped partway through its last layer, so a cell that it has not reached may yet lie
/// on a best route. The walk tries such cells, and backs out of those that lead nowhere.
pub(super) fn route(maze: &Maze, flood: &Flood, team: Pos, ticks: u32) -> Vec<Pos> {
    let mut dead_ends = HashSet::new();
    let mut cells = vec![team];
    let (mut here, mut left) = (team, ticks);
    while left > 0 {
        let fits = |next: Pos| {
            let cell = maze.cell(next);
            if cell == Cell::Wall || left < cell.entry_ticks() {
                return false;
            }
            let left = left - cell.entry_ticks();
            let layer = left + next.distance(flood.beacon());
            match flood.reached_in(next) {
                Some(reached) => {
                    reached == layer % 8 && layer <= flood.layer() && (left > 0) == (cell != Cell::Angel)
                }
                None => layer == flood.layer() && left > 0 && !dead_ends.contains(&next),
            }
        };
        let heading = cells.iter().nth_back(1).and_then(|before| before.direction_to(here));
        let directions = heading.into_iter().chain(Direction::ALL);
        if let Some(next) = directions.map(|direction| here.step(direction)).find(|&next| fits(next)) {
            left -= maze.cell(next).entry_ticks();
            cells.push(next);
        } else {
            left += maze.cell(here).entry_ticks();
            dead_ends.insert(here);
            cells.pop();
        }
        here = cells[cells.len() - 1];
    }
    cells
}
