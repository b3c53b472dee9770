//! A number of stars as it is stored.

use serde::{Deserialize, Deserializer};

pub const MOST_STARS: u8 = 3;

/// A file may have been edited by hand.
pub(super) fn read_stars<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    u8::deserialize(deserializer).map(|stars| stars.min(MOST_STARS))
}
