//! What a Warden level gives the player to place.

use std::fmt;

use language::{plural, tr};
use serde::{Deserialize, Serialize};

/// How many of each piece the warden may place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pieces {
    pub guards: u16,
    pub walls: u16,
}

impl Pieces {
    pub fn is_empty(self) -> bool {
        self.guards == 0 && self.walls == 0
    }

    /// `None` for no pieces at all, which makes a Rescue level.
    pub fn if_any(self) -> Option<Self> {
        if self.is_empty() { None } else { Some(self) }
    }
}

/// "2 guards and 3 walls", or "1 wall".
impl fmt::Display for Pieces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let guards = plural!("{n} guard", "{n} guards", self.guards);
        let walls = plural!("{n} wall", "{n} walls", self.walls);
        match (self.guards, self.walls) {
            (0, 0) => f.write_str(tr!("no pieces")),
            (0, _) => f.write_str(&walls),
            (_, 0) => f.write_str(&guards),
            _ => f.write_str(&tr!("{guards} and {walls}")),
        }
    }
}
