//! Keys, and the rule of doors.

use language::tr;
use strum::VariantArray;

use super::{Cell, Maze, Pos, Route};

/// The most rows, and the most columns, of a maze that has a key or a door.
pub const MAX_SIDE_WITH_KEYS: usize = 40;

/// A kind of key, named by its shape. It opens every door that has the same shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray)]
pub enum Key {
    /// `b`, and its door `B`.
    Moon,
    /// `c` and `C`.
    Triangle,
    /// `d` and `D`.
    Heart,
    /// `e` and `E`.
    Square,
    /// `f` and `F`.
    Star,
    /// `g` and `G`.
    Cross,
    /// `h` and `H`.
    Diamond,
    /// `i` and `I`.
    Circle,
    /// `j` and `J`.
    Bolt,
    /// `k` and `K`.
    Crown,
}

#[doc(hidden)]
impl Key {
    pub const ALL: [Self; 10] = *Self::VARIANTS.as_array().expect("every key is counted");

    pub const fn letter(self) -> char {
        (b'b' + self as u8) as char
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Moon => tr!("a key's shape" => "moon"),
            Self::Triangle => tr!("a key's shape" => "triangle"),
            Self::Heart => tr!("a key's shape" => "heart"),
            Self::Square => tr!("a key's shape" => "square"),
            Self::Star => tr!("a key's shape" => "star"),
            Self::Cross => tr!("a key's shape" => "cross"),
            Self::Diamond => tr!("a key's shape" => "diamond"),
            Self::Circle => tr!("a key's shape" => "circle"),
            Self::Bolt => tr!("a key's shape" => "bolt"),
            Self::Crown => tr!("a key's shape" => "crown"),
        }
    }

    /// After the last comes the first.
    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    /// Its shape as SVG path data, within 20 units of the origin.
    pub fn outline(self) -> &'static str {
        match self {
            Self::Moon => "M7-19A20 20 0 1 0 19 7A14 14 0 0 1 7-19z",
            Self::Triangle => "M0-20 20 15H-20z",
            Self::Heart => "M0 19C-30-2-16-27 0-10C16-27 30-2 0 19z",
            Self::Square => "M-16-16H16V16H-16z",
            Self::Star => "M0-21 6-8 20-6 10 4 13 18 0 11-13 18-10 4-20-6-6-8z",
            Self::Cross => "M-7-19H7V-7H19V7H7V19H-7V7H-19V-7H-7z",
            Self::Diamond => "M0-21 17 0 0 21-17 0z",
            Self::Circle => "M-18 0A18 18 0 1 0 18 0A18 18 0 1 0-18 0z",
            Self::Bolt => "M9-21-16 4H-3L-9 21 16-5H3z",
            Self::Crown => "M-17 15-20-13-9-3 0-18 9-3 20-13 17 15z",
        }
    }
}

/// The keys that a team holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Keyring(u16);

impl Keyring {
    pub fn after_walking(maze: &Maze, cells: &[Pos]) -> Self {
        cells.iter().fold(Self::default(), |keys, &pos| {
            keys.after_entering(maze.cell(pos))
        })
    }

    #[must_use]
    pub fn after_entering(self, cell: Cell) -> Self {
        match cell {
            Cell::Key(key) => Self(self.0 | 1 << key as u8),
            Cell::Floor | Cell::Wall | Cell::Guard | Cell::Team | Cell::Angel | Cell::Door(_) => {
                self
            }
        }
    }

    pub fn can_enter(self, cell: Cell) -> bool {
        match cell {
            Cell::Wall => false,
            Cell::Door(key) => self.has(key),
            Cell::Floor | Cell::Guard | Cell::Team | Cell::Angel | Cell::Key(_) => true,
        }
    }

    pub fn has(self, key: Key) -> bool {
        self.0 & 1 << key as u8 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Key> {
        Key::ALL.into_iter().filter(move |&key| self.has(key))
    }
}

/// What a step does, on the first visit to a key or a door.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LockEvent {
    TakesKey(Key),
    OpensDoor(Key),
}

impl LockEvent {
    pub fn at(maze: &Maze, route: &Route, step: usize) -> Option<Self> {
        let (&here, earlier) = route.cells()[..=step].split_last()?;
        let event = match maze.cell(here) {
            Cell::Key(key) => Self::TakesKey(key),
            Cell::Door(key) => Self::OpensDoor(key),
            Cell::Floor | Cell::Wall | Cell::Guard | Cell::Team | Cell::Angel => return None,
        };
        (!earlier.contains(&here)).then_some(event)
    }
}
