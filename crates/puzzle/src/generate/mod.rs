//! Seeded levels, and the measures of difficulty that steer them.
//!
//! [`wards`] cuts the maze into rectangles. In each, [`terrain`] draws the walls, and [`trap`] moves
//! guards about until [`measure`] finds the wanted difficulty. With keys, [`locks`] and [`key_measures`] do that.

mod decoys;
mod dice;
mod key_measures;
mod locks;
mod measure;
mod terrain;
#[cfg(test)]
mod tests;
mod trap;
mod wards;

pub use dice::Dice;
pub use key_measures::{KeyMeasures, idle_keys_and_doors};
use language::{Phrase, phrase, tr};
pub use measure::{Measures, Naive};
use rand::TryRng;
use rand::rngs::SysRng;
use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};
pub(crate) use terrain::is_doorway;
pub use terrain::terrain;

use crate::level::{Level, Place};
use crate::maze::{MAX_SIDE, MAX_SIDE_WITH_KEYS};
use crate::work::{Cancelled, Work};

pub const MOST_GENERATED_KEYS: u8 = 4;

/// The first date, as digits, whose daily Rescue has keys.
const FIRST_DAILY_WITH_KEYS: u64 = 20_270_201;

/// Difficulty is a measure for mazes that a person can take in.
pub const LARGEST_MEASURED_AREA: usize = 48 * 48;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    EnumMessage,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Style {
    /// Narrow passages with loops
    Corridors,
    /// Halls joined by doors
    Rooms,
    /// Open ground between boulders
    Caves,
}

impl Style {
    pub const ALL: [Self; 3] = [Self::Corridors, Self::Rooms, Self::Caves];

    pub fn name(self) -> &'static str {
        self.phrase().english()
    }

    /// In the chosen language.
    pub fn shown_name(self) -> &'static str {
        self.phrase().text()
    }

    fn phrase(self) -> Phrase {
        match self {
            Self::Corridors => phrase!("Corridors"),
            Self::Rooms => phrase!("Rooms"),
            Self::Caves => phrase!("Caves"),
        }
    }

    /// The scenery that suits it.
    pub fn place(self) -> Place {
        match self {
            Self::Corridors => Place::Keep,
            Self::Rooms => Place::Barracks,
            Self::Caves => Place::Undercroft,
        }
    }
}

/// The same recipe always gives the same level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub rows: usize,
    pub cols: usize,
    pub style: Style,
    /// From 1 to 5.
    pub difficulty: u8,
    pub seed: u64,
    /// How many kinds, up to [`MOST_GENERATED_KEYS`]. A Warden puzzle has none.
    #[serde(default)]
    pub keys: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum GenerateError {
    #[error("{}", tr!("difficulty {difficulty} needs at least {side} cells a side, to leave room for rival routes inside the outer wall"))]
    TooSmall { difficulty: u8, side: usize },
    #[error("{}", tr!("the limit is {MAX_SIDE} cells a side"))]
    TooBig,
    #[error("{}", tr!("with keys, a maze has from {least} to {MAX_SIDE_WITH_KEYS} cells a side"))]
    WrongSizeForKeys { least: usize },
    #[error("{}", tr!("a Warden puzzle of difficulty {difficulty} needs at least {short} x {long} cells, either way round"))]
    TooSmallForWarden {
        difficulty: u8,
        short: usize,
        long: usize,
    },
    #[error("{}", tr!("a Warden puzzle has at most {short} x {long} cells, either way round, so that its target is proved quickly"))]
    TooBigForWarden { short: usize, long: usize },
    #[error("{}", tr!("no level of this size and difficulty turned up; try a larger size or another seed"))]
    NoneFound,
    #[error("{}", tr!("cancelled"))]
    Cancelled,
}

impl From<Cancelled> for GenerateError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl Recipe {
    /// The same puzzle for everyone on one date. It grows from Monday (`weekday` 0) to Sunday.
    pub fn daily(year: u64, month: u64, day: u64, weekday: usize) -> Self {
        // The date as digits: 31 January 2024 is 20240131.
        let seed = year * 10_000 + month * 100 + day;
        let (rows, difficulty) = match weekday % 7 {
            0 => (11, 2),
            1 => (11, 3),
            2 => (13, 3),
            3 => (13, 4),
            4 => (15, 4),
            5 => (15, 5),
            _ => (17, 5),
        };
        let style = match seed % 3 {
            0 => Style::Corridors,
            1 => Style::Rooms,
            _ => Style::Caves,
        };
        if seed < FIRST_DAILY_WITH_KEYS {
            return Self {
                rows,
                cols: rows + 4,
                style,
                difficulty,
                seed,
                keys: 0,
            };
        }
        // Keys make a small maze as hard as a large plain one.
        let rows = rows.min(13);
        Self {
            rows,
            cols: rows + 2,
            style,
            difficulty,
            seed,
            keys: if difficulty < 4 { 2 } else { 3 },
        }
    }

    /// A name that says enough to make the level again. It goes into files, so it is always English.
    pub fn full_name(&self) -> String {
        let Self {
            rows,
            cols,
            style,
            difficulty,
            seed,
            keys,
        } = *self;
        let keys = match keys {
            0 => String::new(),
            1 => ", 1 key".to_owned(),
            2.. => format!(", {keys} keys"),
        };
        format!(
            "{} {rows}x{cols}{keys}, difficulty {difficulty}, seed {seed}",
            style.name()
        )
    }

    /// Whether the size is within the limits, and large enough for the difficulty.
    pub fn check(&self) -> Result<(), GenerateError> {
        let min_side = match self.difficulty {
            ..=1 => 5,
            2 | 3 => 7,
            4 => 9,
            5.. => 11,
        };
        let least = min_side.max(if self.keys > 2 { 11 } else { 9 });
        let suits_keys = [self.rows, self.cols]
            .iter()
            .all(|side| (least..=MAX_SIDE_WITH_KEYS).contains(side));
        if self.keys > 0 && !suits_keys {
            Err(GenerateError::WrongSizeForKeys { least })
        } else if self.rows.max(self.cols) > MAX_SIDE {
            Err(GenerateError::TooBig)
        } else if self.rows.min(self.cols) < min_side {
            Err(GenerateError::TooSmall {
                difficulty: self.difficulty,
                side: min_side,
            })
        } else {
            Ok(())
        }
    }

    /// A level that can be won. From difficulty 3 up, every route with the fewest steps misses par,
    /// or with keys, going for the nearest key does.
    pub fn generate(&self, work: &Work) -> Result<Level, GenerateError> {
        self.check()?;
        let mut dice = Dice::new(self.seed, self.difficulty);
        let maze = match self.keys {
            0 => wards::build(self, &mut dice, work)?,
            _ => locks::build(self, &mut dice, work)?,
        };

        let name = format!("{} {}", self.style.name(), self.seed);
        // A level holds its hint in English, and the game translates it.
        let hint = match self.difficulty {
            ..=2 if self.keys > 0 => {
                phrase!("Start at Angel, and work backwards. Which doors must you pass?")
            }
            3.. if self.keys > 0 => phrase!("Going for the nearest key each time is too slow."),
            ..=1 => phrase!("Count the steps, and add one for each guard."),
            2 => phrase!("The way that looks natural is not quite the quickest."),
            3.. => phrase!("No route with the fewest steps is quick enough."),
        };
        Ok(Level {
            hint: hint.english().to_owned(),
            ..Level::new(name, maze)
        })
    }
}

/// A seed that differs from call to call, and is short enough to read out to a friend.
pub fn fresh_seed() -> u64 {
    let random = SysRng.try_next_u64().unwrap_or_default();
    random % 1_000_000
}
