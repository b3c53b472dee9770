//! Making a level, and measuring how hard one is.

use super::task::Task;
use crate::generate::{GenerateError, LARGEST_MEASURED_AREA, Measures, Recipe};
use crate::level::Level;
use crate::maze::Maze;
use crate::warden;
use crate::work::{Cancelled, Work};

/// The level's name says enough to make it again.
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum MakeLevel {
    Rescue(Recipe),
    Warden(Recipe),
}

impl Task for MakeLevel {
    type Output = Result<Level, GenerateError>;

    fn run(&self, work: &Work) -> Result<Self::Output, Cancelled> {
        Ok(match self {
            Self::Rescue(recipe) => recipe.generate(work).map(|level| Level {
                name: recipe.full_name(),
                place: recipe.style.place(),
                ..level
            }),
            Self::Warden(recipe) => warden::generate(recipe, work),
        })
    }
}

/// Of a Rescue level.
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct MeasureDifficulty(pub Maze);

impl Task for MeasureDifficulty {
    /// From 1 to 5. `None` where it cannot be measured.
    type Output = Option<u8>;

    fn run(&self, _: &Work) -> Result<Self::Output, Cancelled> {
        if self.0.area() > LARGEST_MEASURED_AREA {
            return Ok(None);
        }
        Ok(Measures::of(&self.0).map(|measures| measures.difficulty()))
    }
}
