//! Where in the prison a level is.

use language::tr;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// A level's scenery. It changes nothing in the puzzle.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Place {
    #[default]
    OuterWalls,
    Courtyards,
    Barracks,
    Undercroft,
    Keep,
}

impl Place {
    /// As it is written in a level file.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// In the order of the chapters, and then round again.
    pub fn next(self) -> Self {
        Self::VARIANTS[(self as usize + 1) % Self::VARIANTS.len()]
    }

    /// As the player reads it.
    pub fn title(self) -> &'static str {
        match self {
            Self::OuterWalls => tr!("The Outer Walls"),
            Self::Courtyards => tr!("The Courtyards"),
            Self::Barracks => tr!("The Barracks"),
            Self::Undercroft => tr!("The Undercroft"),
            Self::Keep => tr!("The Keep"),
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        let mut places = Self::VARIANTS.iter().copied();
        places.find(|place| place.name() == name)
    }
}
