//! What makes a level a page of a lesson. A lesson is a pack of such levels.

pub(super) mod ron_format;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::search::teach::{Comparison, RecordedProgram};

/// Any of its words may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Page {
    /// In place of the level's name.
    pub title: String,
    /// Shown first.
    pub question: String,
    /// Shown once the class has seen the answer on the board.
    pub answer: String,
    pub activity: Activity,
    pub comparison: Comparison,
    pub program: Option<Arc<RecordedProgram>>,
}

impl Page {
    /// Of the title, the question or the answer. More would leave the boards no room.
    pub const MOST_CHARACTERS: usize = 600;
}

/// What the page shows, and what one press of a clicker does there.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Activity {
    /// The maze and the rules, and then the best route.
    Problem,
    /// The searches, a step at a time.
    Steps,
    /// The searches. A press takes a cell and marks its neighbours.
    #[default]
    Cells,
    /// The searches. One press goes to the mistake, or to the end if there is none.
    Mistake,
    /// Questions on what the left search does next.
    Quiz,
    /// Every algorithm's result.
    Table,
}
