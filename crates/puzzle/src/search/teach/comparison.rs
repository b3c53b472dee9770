//! Which searches are compared.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::algorithm::Algorithm;
use super::key_search::Marks;
use super::search::Origin;
use crate::maze::Maze;

const MOST_CELLS_FOR_LAYERS_IN_A_PAIR: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];
}

/// Where the algorithms start. A program starts where it likes.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Ends {
    #[default]
    Teams,
    Angel,
    /// The left one from the teams, and the right one from Angel.
    Both,
}

impl From<Origin> for Ends {
    fn from(origin: Origin) -> Self {
        match origin {
            Origin::Teams => Self::Teams,
            Origin::Angel => Self::Angel,
        }
    }
}

/// What one side shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Search {
    Algorithm(Algorithm),
    /// Someone's own: checked just now, or recorded in a lesson.
    Program,
    /// For a maze with keys, where no other is offered.
    WithKeys(Marks),
}

impl Search {
    pub const WITH_KEYS: [Self; 2] = [
        Self::WithKeys(Marks::Cell),
        Self::WithKeys(Marks::CellAndKeys),
    ];

    /// Those for a maze with no keys, apart from a program.
    pub fn algorithms() -> impl Iterator<Item = Self> {
        Algorithm::VARIANTS.iter().copied().map(Self::Algorithm)
    }

    /// As a lesson's file writes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Algorithm(algorithm) => algorithm.into(),
            Self::Program => "program",
            Self::WithKeys(Marks::Cell) => "keys-one-mark",
            Self::WithKeys(Marks::CellAndKeys) => "keys-in-layers",
        }
    }

    pub fn algorithm(self) -> Option<Algorithm> {
        match self {
            Self::Algorithm(algorithm) => Some(algorithm),
            Self::Program | Self::WithKeys(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Comparison {
    pub left: Search,
    pub right: Option<Search>,
    pub ends: Ends,
}

impl Default for Comparison {
    fn default() -> Self {
        Self::USUAL
    }
}

impl Comparison {
    pub const USUAL: Self = Self::of(Algorithm::PlainBfs, Algorithm::PriorityQueue);

    pub const WITH_KEYS: Self = Self {
        right: Some(Search::WithKeys(Marks::CellAndKeys)),
        ..Self::only_with_keys(Marks::Cell)
    };

    pub const fn only_with_keys(marks: Marks) -> Self {
        Self {
            left: Search::WithKeys(marks),
            right: None,
            ends: Ends::Teams,
        }
    }

    /// The same, unless its searches are for the other kind of maze.
    pub fn suiting(self, maze: &Maze) -> Self {
        let suits = |search| matches!(search, Search::WithKeys(_)) == maze.has_keys();
        match maze.has_keys() {
            _ if suits(self.left) && self.right.is_none_or(suits) => self,
            true if maze.area() <= MOST_CELLS_FOR_LAYERS_IN_A_PAIR => Self::WITH_KEYS,
            true => Self::only_with_keys(Marks::CellAndKeys),
            false => Self::USUAL,
        }
    }

    pub const fn of(left: Algorithm, right: Algorithm) -> Self {
        Self {
            right: Some(Search::Algorithm(right)),
            ..Self::only(left)
        }
    }

    pub const fn only(left: Algorithm) -> Self {
        Self {
            left: Search::Algorithm(left),
            right: None,
            ends: Ends::Teams,
        }
    }

    /// With no algorithm named, a right one.
    pub fn program_beside(algorithm: Option<Algorithm>) -> Self {
        Self {
            left: Search::Program,
            right: Some(Search::Algorithm(
                algorithm.unwrap_or(Algorithm::PriorityQueue),
            )),
            ends: Ends::Teams,
        }
    }

    pub fn search(self, side: Side) -> Option<Search> {
        match side {
            Side::Left => Some(self.left),
            Side::Right => self.right,
        }
    }

    pub fn origin(self, side: Side) -> Origin {
        match (self.ends, side) {
            (Ends::Teams, _) | (Ends::Both, Side::Left) => Origin::Teams,
            (Ends::Angel, _) | (Ends::Both, Side::Right) => Origin::Angel,
        }
    }

    /// From left to right.
    pub fn algorithms(self) -> impl Iterator<Item = Algorithm> {
        [self.left]
            .into_iter()
            .chain(self.right)
            .filter_map(Search::algorithm)
    }

    pub fn has(self, algorithm: Algorithm) -> bool {
        self.algorithms().any(|shown| shown == algorithm)
    }

    pub fn has_program(self) -> bool {
        self.left == Search::Program || self.right == Some(Search::Program)
    }

    /// The left side cannot be empty, and stays as it is for `None`.
    pub fn with(self, side: Side, search: Option<Search>) -> Self {
        match side {
            Side::Left => Self {
                left: search.unwrap_or(self.left),
                ..self
            },
            Side::Right => Self {
                right: search,
                ..self
            },
        }
    }
}
