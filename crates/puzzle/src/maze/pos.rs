//! Positions and the four directions.

use std::cmp::Ordering;
use std::fmt;

use language::tr;
use serde::{Deserialize, Serialize};

/// A cell's place, counted from 0 at the top left. Positions sort in reading order.
///
/// [`Display`](fmt::Display) is for people, and counts from 1.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct Pos {
    row: u16,
    col: u16,
}

impl Pos {
    /// A row or column too large for any maze gives a position that lies outside every maze.
    pub fn new(row: usize, col: usize) -> Self {
        let narrow = |value| u16::try_from(value).unwrap_or(u16::MAX);
        Self {
            row: narrow(row),
            col: narrow(col),
        }
    }

    /// The row, from 0 at the top.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The column, from 0 at the left.
    pub const fn col(self) -> usize {
        self.col as usize
    }
}

#[doc(hidden)]
impl Pos {
    /// A byte that looks random, but is always the same for one cell.
    pub fn scatter(self) -> u8 {
        let mixed = (self.row() as u32).wrapping_mul(0x9e37_79b1)
            ^ (self.col() as u32).wrapping_mul(0x85eb_ca6b);
        ((mixed ^ (mixed >> 15)).wrapping_mul(0xc2b2_ae35) >> 24) as u8
    }

    /// Stepping off the top or left edge wraps to a position outside every maze.
    pub const fn step(self, direction: Direction) -> Self {
        let (down, right) = direction.offset();
        Self {
            row: self.row.wrapping_add_signed(down),
            col: self.col.wrapping_add_signed(right),
        }
    }

    /// The eight cells around this one, clockwise from the one above.
    pub const fn ring(self) -> [Self; 8] {
        let above = self.step(Direction::Up);
        let below = self.step(Direction::Down);
        [
            above,
            above.step(Direction::Right),
            self.step(Direction::Right),
            below.step(Direction::Right),
            below,
            below.step(Direction::Left),
            self.step(Direction::Left),
            above.step(Direction::Left),
        ]
    }

    /// The Manhattan distance.
    pub const fn distance(self, other: Self) -> u32 {
        self.row.abs_diff(other.row) as u32 + self.col.abs_diff(other.col) as u32
    }

    /// The direction of `other`. `None` unless it is a different cell in the same row or column.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        match (other.row.cmp(&self.row), other.col.cmp(&self.col)) {
            (Ordering::Less, Ordering::Equal) => Some(Direction::Up),
            (Ordering::Equal, Ordering::Less) => Some(Direction::Left),
            (Ordering::Equal, Ordering::Greater) => Some(Direction::Right),
            (Ordering::Greater, Ordering::Equal) => Some(Direction::Down),
            _ => None,
        }
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, column) = (self.row() + 1, self.col() + 1);
        f.write_str(&tr!("row {row}, column {column}"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    Left,
    Right,
    Down,
}

impl Direction {
    /// The order in which every search tries its neighbours.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Right, Self::Down];

    /// Rows down, then columns right.
    pub const fn offset(self) -> (i16, i16) {
        match self {
            Self::Up => (-1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
            Self::Down => (1, 0),
        }
    }

    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Down => Self::Up,
        }
    }

    pub const fn word(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Left => "left",
            Self::Right => "right",
            Self::Down => "down",
        }
    }
}
