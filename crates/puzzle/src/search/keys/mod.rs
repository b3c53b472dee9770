//! The exact solver for mazes with keys and doors.
//!
//! With keys a route doubles back, and a guard who is beaten on the way out is free on the way back. So a
//! state is a cell, a set of keys and a set of beaten guards, and there can be very many. [`layers`] leaves
//! the beaten guards out, and quickly gives a good route and a lower bound. [`proof`] closes any gap.

mod layers;
mod proof;
#[cfg(test)]
mod tests;

use std::time::Duration;

use language::tr;

use layers::{Layers, State, TicksLeft, UNREACHED, keys_with_doors};
use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::maze::{Cell, Direction, Maze, Pos, Route};
use crate::work::Work;

pub const TIME_TO_PROVE: Duration = Duration::from_secs(10);

/// The search of a maze with keys ended before it had proved any route the quickest.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("{}", tr!("the search gave up: with so many keys and guards, it could not prove par within ten seconds"))]
pub struct GaveUp {
    /// A real rescue, though there may be a quicker one.
    pub best_found: Route,
}

pub type Solved = Result<Option<Route>, GaveUp>;

/// Whether keys could make the maze take longer than a frame to solve. Few guards leave few sets of them to tell apart.
pub fn may_be_slow(maze: &Maze) -> bool {
    const MOST_GUARDS: usize = 14;
    const MOST_STATES: usize = 60_000;
    maze.has_keys()
        && (maze.find(Cell::Guard).count() > MOST_GUARDS
            || maze.area() << keys_with_doors(maze).len() > MOST_STATES)
}

/// It gives up after `time`, or as soon as `work` is cancelled.
pub fn solve(maze: &Maze, time: Duration, work: &Work) -> Solved {
    match Solver::new(maze, time, work) {
        Some(solver) => solver.best(),
        None => Ok(None),
    }
}

/// A real rescue, and the best that there would be if each guard stood up again behind the team.
pub fn solve_as_if_guards_returned(maze: &Maze) -> Option<(Route, u32)> {
    let layers = Layers::new(maze)?;
    let left = layers.ticks_left(1);
    let ticks_from = |team: Pos| left.from(layers.state_after(&[team]));
    let team = maze.teams().min_by_key(|&team| ticks_from(team))?;
    let cells = walk_on(&layers, &left, &[team])?;
    Some((Route::walked(maze, cells), ticks_from(team)))
}

/// One maze, made ready for several searches that share a time limit.
pub struct Solver<'a> {
    maze: &'a Maze,
    layers: Layers,
    steps_left: TicksLeft,
    /// As if a guard had to be fought at every visit.
    most_ticks_left: TicksLeft,
    began: Instant,
    time: Duration,
    work: &'a Work,
}

impl<'a> Solver<'a> {
    /// `None` with no Angel.
    pub fn new(maze: &'a Maze, time: Duration, work: &'a Work) -> Option<Self> {
        let began = Instant::now();
        let layers = Layers::new(maze)?;
        Some(Self {
            maze,
            steps_left: layers.ticks_left(0),
            most_ticks_left: layers.ticks_left(1),
            layers,
            began,
            time,
            work,
        })
    }

    pub fn best(&self) -> Solved {
        let teams: Vec<[Pos; 1]> = self.maze.teams().map(|team| [team]).collect();
        self.best_of(&teams.iter().map(|team| &team[..]).collect::<Vec<_>>())
    }

    /// The quickest rescue that begins with this walk, which is legal and not empty.
    pub fn finish(&self, walk: &[Pos]) -> Solved {
        self.best_of(&[walk])
    }

    fn best_of(&self, walks: &[&[Pos]]) -> Solved {
        let finished = walks
            .iter()
            .filter_map(|walk| walk_on(&self.layers, &self.most_ticks_left, walk));
        let Some(good) = finished
            .map(|cells| Route::walked(self.maze, cells))
            .min_by_key(Route::ticks)
        else {
            return Ok(None);
        };
        match proof::find_quicker(self, walks, good.ticks()) {
            Ok(quicker) => Ok(Some(quicker.unwrap_or(good))),
            Err(proof::Stopped) => Err(GaveUp { best_found: good }),
        }
    }

    fn must_stop(&self) -> bool {
        self.work.is_cancelled() || self.began.elapsed() >= self.time
    }
}

/// Follows `left` down to Angel, and keeps its heading wherever that loses nothing.
fn walk_on(layers: &Layers, left: &TicksLeft, walk: &[Pos]) -> Option<Vec<Pos>> {
    let mut cells = walk.to_vec();
    let mut state = layers.state_after(walk);
    let mut heading = None;
    while state.cell != layers.angel {
        let is_best = |next: State| {
            let entry = 1 + u32::from(layers.has_guard(next.cell));
            left.from(next) != UNREACHED && left.from(next) + entry == left.from(state)
        };
        let (direction, next) = heading
            .into_iter()
            .chain(Direction::ALL)
            .filter_map(|direction| Some((direction, layers.step(state, direction)?)))
            .find(|&(_, next)| is_best(next))?;
        (heading, state) = (Some(direction), next);
        cells.push(layers.pos(state.cell));
    }
    Some(cells)
}
