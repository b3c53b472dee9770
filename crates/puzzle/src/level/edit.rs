//! Changes to a level. Making one returns the change that takes it back.

use std::mem;

use super::{Level, Page, Pieces, Place};
use crate::maze::region::Region;
use crate::maze::shape::Span;
use crate::maze::transform::{Resize, Turn};
use crate::maze::{Cell, Maze, Pos};

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Runs of cells, painted in order.
    Paint(Vec<(Span, Cell)>),
    Turn(Turn),
    /// Moves an edge, then paints: growing back restores what shrinking cut off.
    Resize(Resize, Vec<(Span, Cell)>),
    Words {
        name: String,
        author: String,
        hint: String,
    },
    /// Makes it a Warden level with these pieces, or with none a Rescue level.
    Pieces(Option<Pieces>),
    Place(Place),
    /// Makes it this page of a lesson, or with none a plain level.
    Lesson(Option<Page>),
}

impl Edit {
    pub fn paint(spans: impl IntoIterator<Item = Span>, cell: Cell) -> Self {
        Self::Paint(spans.into_iter().map(|span| (span, cell)).collect())
    }

    /// Lays each maze over its region, in order.
    pub fn stamp<const COUNT: usize>(parts: [(Region, &Maze); COUNT]) -> Self {
        let mut runs = Vec::new();
        for (region, cells) in parts {
            for within in cells.positions() {
                add_to_runs(&mut runs, region.place_of(within), cells.cell(within));
            }
        }
        Self::Paint(runs)
    }

    pub fn resize(resize: Resize) -> Self {
        Self::Resize(resize, Vec::new())
    }

    /// Returns the edit that undoes this one, or `None` if nothing changed.
    pub fn apply(self, level: &mut Level) -> Option<Self> {
        match self {
            Self::Paint(runs) => {
                let undo = paint(&mut level.maze, runs);
                if undo.is_empty() {
                    return None;
                }
                Some(Self::Paint(undo))
            }
            Self::Turn(turn) => {
                level.maze = turn.apply(&level.maze);
                Some(Self::Turn(turn.inverse()))
            }
            Self::Resize(resize, runs) => {
                let resize = resize.limited(&level.maze);
                if resize.by == 0 {
                    return None;
                }
                let cut_off = move_edge(&mut level.maze, resize);
                paint(&mut level.maze, runs);
                Some(Self::Resize(resize.inverse(), cut_off))
            }
            Self::Words { name, author, hint } => {
                if name == level.name && author == level.author && hint == level.hint {
                    return None;
                }
                Some(Self::Words {
                    name: mem::replace(&mut level.name, name),
                    author: mem::replace(&mut level.author, author),
                    hint: mem::replace(&mut level.hint, hint),
                })
            }
            Self::Pieces(pieces) => {
                let pieces = pieces.and_then(Pieces::if_any);
                if pieces == level.warden {
                    return None;
                }
                Some(Self::Pieces(mem::replace(&mut level.warden, pieces)))
            }
            Self::Place(place) => {
                if place == level.place {
                    return None;
                }
                Some(Self::Place(mem::replace(&mut level.place, place)))
            }
            Self::Lesson(page) => {
                if page == level.lesson {
                    return None;
                }
                Some(Self::Lesson(mem::replace(&mut level.lesson, page)))
            }
        }
    }
}

/// Returns the cells that were cut off, as runs.
fn move_edge(maze: &mut Maze, resize: Resize) -> Vec<(Span, Cell)> {
    let resized = resize.apply(maze);
    let mut cut_off = Vec::new();
    for pos in maze.positions() {
        if !resized.contains(resize.moved(pos)) {
            add_to_runs(&mut cut_off, pos, maze.cell(pos));
        }
    }
    *maze = resized;
    cut_off
}

/// Returns the runs that paint the maze back.
fn paint(maze: &mut Maze, runs: Vec<(Span, Cell)>) -> Vec<(Span, Cell)> {
    let mut undo = Vec::new();
    for (span, cell) in runs {
        if cell.is_key_or_door() && !maze.has_room_for_keys() {
            continue;
        }
        for pos in span.positions() {
            if !maze.contains(pos) || maze.cell(pos) == cell {
                continue;
            }
            if cell == Cell::Angel
                && let Some(moved_from) = maze.angel()
            {
                add_to_runs(&mut undo, moved_from, Cell::Angel);
            }
            add_to_runs(&mut undo, pos, maze.cell(pos));
            maze.set(pos, cell);
        }
    }
    undo.reverse();
    undo
}

/// Lengthens the last run if the cell continues it, and otherwise starts a new one.
fn add_to_runs(runs: &mut Vec<(Span, Cell)>, pos: Pos, cell: Cell) {
    if let Some((span, run_cell)) = runs.last_mut()
        && *run_cell == cell
        && cell != Cell::Angel
        && span.start.row() == pos.row()
        && span.end_col() == pos.col()
    {
        span.len += 1;
    } else {
        runs.push((Span::cell(pos), cell));
    }
}
