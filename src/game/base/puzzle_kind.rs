//! The two kinds of puzzle.

use language::tr;
use puzzle::level::Level;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum PuzzleKind {
    Rescue,
    Warden,
}

impl PuzzleKind {
    pub const ALL: [Self; 2] = [Self::Rescue, Self::Warden];

    pub fn of(level: &Level) -> Self {
        if level.warden.is_some() {
            Self::Warden
        } else {
            Self::Rescue
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Rescue => tr!("Rescue"),
            Self::Warden => tr!("Warden"),
        }
    }
}
