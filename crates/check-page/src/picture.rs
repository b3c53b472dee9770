//! A small maze and what is drawn on it, as plain data.

use check::Judge;
use puzzle::maze::{CellKind, Maze, Pos, Route};
use puzzle::search::solve;
use puzzle::search::teach::Replay;
use serde::Serialize;

/// A larger maze cannot be made out on a phone.
const LONGEST_SIDE: usize = 24;

#[derive(Serialize)]
pub struct Picture {
    rows: Vec<Vec<PictureCell>>,
    /// Each cell as its row and column.
    route: Vec<[usize; 2]>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PictureCell {
    kind: &'static str,
    /// In the judge's input.
    letter: char,
    /// The time that the program gave it, or its place in the order of marking.
    number: Option<u32>,
    is_wrong: bool,
}

impl Picture {
    /// `None` if it is too large.
    pub fn with_right_route(maze: &Maze, judge: Judge) -> Option<Self> {
        let mut picture = Self::of(maze, judge)?;
        picture.route = solve(maze).as_ref().map(cells_of).unwrap_or_default();
        Some(picture)
    }

    pub fn with_wrong_route(maze: &Maze, route: &Route, judge: Judge) -> Option<Self> {
        let mut picture = Self::of(maze, judge)?;
        picture.route = cells_of(route);
        picture.cell_mut(route.end()).is_wrong = true;
        Some(picture)
    }

    /// As it stands at its wrong step, or else at its end.
    pub fn with_search(replay: &Replay, judge: Judge) -> Option<Self> {
        let maze = &replay.trace.maze;
        let mut picture = Self::of(maze, judge)?;
        let wrong = replay.wrong_step.as_ref();
        let done = wrong.map_or(replay.trace.steps.len(), |wrong| wrong.done);
        for pos in maze.positions() {
            let cell = picture.cell_mut(pos);
            cell.number = replay.cell(pos, done).map(|state| state.ticks);
            cell.is_wrong = wrong.is_some_and(|wrong| wrong.cell == Some(pos));
        }
        Some(picture)
    }

    fn of(maze: &Maze, judge: Judge) -> Option<Self> {
        if maze.rows().max(maze.cols()) > LONGEST_SIDE {
            return None;
        }
        let mut rows = Vec::new();
        for (row, letters) in judge.rows_of(maze).iter().enumerate() {
            let cells = letters
                .chars()
                .enumerate()
                .map(|(col, letter)| PictureCell {
                    kind: name_of(maze.cell(Pos::new(row, col)).kind()),
                    letter,
                    number: None,
                    is_wrong: false,
                });
            rows.push(cells.collect());
        }
        Some(Self {
            rows,
            route: Vec::new(),
        })
    }

    fn cell_mut(&mut self, pos: Pos) -> &mut PictureCell {
        &mut self.rows[pos.row()][pos.col()]
    }
}

fn cells_of(route: &Route) -> Vec<[usize; 2]> {
    route
        .cells()
        .iter()
        .map(|pos| [pos.row(), pos.col()])
        .collect()
}

fn name_of(kind: CellKind) -> &'static str {
    match kind {
        CellKind::Floor => "floor",
        CellKind::Wall => "wall",
        CellKind::Guard => "guard",
        CellKind::Team => "team",
        CellKind::Angel => "angel",
        CellKind::Key(_) => "key",
        CellKind::Door(_) => "door",
    }
}
