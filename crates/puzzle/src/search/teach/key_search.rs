//! Dijkstra's algorithm in a maze with keys, recorded step by step, with two ways to keep its marks.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use serde::{Deserialize, Serialize};

use crate::maze::{Cell, Keyring, Maze, Pos, Route};

/// What a mark is kept for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Marks {
    /// Wrong on purpose: the team can never walk back with a key.
    Cell,
    CellAndKeys,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyEvent {
    Start,
    Take,
    Mark,
    /// A mark on a cell whose key is new.
    PickUp,
    /// The cell has a mark, but from when the team had other keys. Only [`Marks::Cell`] does this.
    TurnAway,
    Reach,
    Fail,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyStep {
    pub event: KeyEvent,
    pub cell: Pos,
    pub keys: Keyring,
    pub ticks: u32,
}

#[derive(Clone, Debug)]
pub struct KeyTrace {
    pub steps: Vec<KeyStep>,
    pub route: Option<Route>,
}

/// An entry of the queue.
#[derive(Clone, Copy)]
struct Visit {
    cell: Pos,
    keys: Keyring,
    ticks: u32,
    came_from: Option<usize>,
}

impl KeyTrace {
    pub fn record(maze: &Maze, marks: Marks) -> Self {
        let mut search = KeySearch {
            maze,
            marks,
            marked: HashMap::new(),
            queue: BinaryHeap::new(),
            visits: Vec::new(),
            steps: Vec::new(),
        };
        let route = search.run();
        Self {
            steps: search.steps,
            route,
        }
    }
}

struct KeySearch<'a> {
    maze: &'a Maze,
    marks: Marks,
    /// With the keys that were held when each mark was made.
    marked: HashMap<(Pos, Option<Keyring>), Keyring>,
    /// Ticks, and an index into `visits`.
    queue: BinaryHeap<Reverse<(u32, usize)>>,
    visits: Vec<Visit>,
    steps: Vec<KeyStep>,
}

impl KeySearch<'_> {
    fn run(&mut self) -> Option<Route> {
        let maze = self.maze;
        let start = |cell| Visit {
            cell,
            keys: Keyring::default(),
            ticks: 0,
            came_from: None,
        };
        for team in maze.teams() {
            self.mark(KeyEvent::Start, start(team));
        }
        while let Some(Reverse((_, index))) = self.queue.pop() {
            let here = self.visits[index];
            if maze.cell(here.cell) == Cell::Angel {
                self.note(KeyEvent::Reach, here);
                let mut cells: Vec<Pos> = self.way_back_from(index).collect();
                cells.reverse();
                return Some(Route::walked(maze, cells));
            }
            self.note(KeyEvent::Take, here);
            for cell in maze
                .neighbours(here.cell)
                .filter(|&next| here.keys.can_enter(maze.cell(next)))
            {
                let is_fight = maze.cell(cell) == Cell::Guard
                    && self.way_back_from(index).all(|earlier| earlier != cell);
                let next = Visit {
                    cell,
                    keys: here.keys.after_entering(maze.cell(cell)),
                    ticks: here.ticks + 1 + u32::from(is_fight),
                    came_from: Some(index),
                };
                self.mark(
                    if next.keys == here.keys {
                        KeyEvent::Mark
                    } else {
                        KeyEvent::PickUp
                    },
                    next,
                );
            }
        }
        self.note(KeyEvent::Fail, start(Pos::default()));
        None
    }

    fn mark(&mut self, event: KeyEvent, visit: Visit) {
        let mark = (
            visit.cell,
            (self.marks == Marks::CellAndKeys).then_some(visit.keys),
        );
        match self.marked.get(&mark) {
            Some(earlier) if visit.keys.iter().all(|key| earlier.has(key)) => {}
            Some(_) => self.note(KeyEvent::TurnAway, visit),
            None => {
                self.marked.insert(mark, visit.keys);
                self.queue.push(Reverse((visit.ticks, self.visits.len())));
                self.visits.push(visit);
                self.note(event, visit);
            }
        }
    }

    fn way_back_from(&self, index: usize) -> impl Iterator<Item = Pos> {
        std::iter::successors(Some(index), |&index| self.visits[index].came_from)
            .map(|index| self.visits[index].cell)
    }

    fn note(
        &mut self,
        event: KeyEvent,
        Visit {
            cell, keys, ticks, ..
        }: Visit,
    ) {
        self.steps.push(KeyStep {
            event,
            cell,
            keys,
            ticks,
        });
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{maze, mazes_with_keys, oracle_with_keys, replay, seeded};

    #[test]
    fn with_one_mark_a_cell_the_team_cannot_come_back_with_a_key() {
        let trace = KeyTrace::record(&maze("brBa"), Marks::Cell);
        assert_eq!(trace.route, None);
        assert!(
            trace
                .steps
                .iter()
                .any(|step| step.event == KeyEvent::TurnAway)
        );
    }

    proptest! {
        #![proptest_config(seeded(300))]
        #[test]
        fn a_mark_for_each_set_of_keys_is_right_where_there_are_no_guards(maze in mazes_with_keys()) {
            let ticks = |maze: &Maze| KeyTrace::record(maze, Marks::CellAndKeys).route.map(|route| replay(maze, &route));
            let unguarded = maze.with(maze.find(Cell::Guard), Cell::Floor);
            prop_assert_eq!(ticks(&unguarded), oracle_with_keys(&unguarded));
            prop_assert_eq!(ticks(&maze).is_some(), ticks(&unguarded).is_some());
        }
    }
}
