//! What every task is.

use puzzle::work::{Cancelled, Work};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub trait Task: Listed + Serialize + DeserializeOwned {
    type Output: Serialize + DeserializeOwned;

    const SETS_TEXT: bool = false;

    fn run(&self, work: &Work) -> Result<Self::Output, Cancelled>;
}

#[diagnostic::on_unimplemented(
    message = "add `{Self}` to `list_tasks!`, or a browser cannot run it"
)]
pub trait Listed {
    /// What a worker knows the task by.
    const NAME: &'static str;
}

/// What a worker must know of the game. It comes before each task that is sent to one.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct Setting {
    pub language: String,
    /// The Chinese one, if the task sets text and the game has fetched it.
    pub font: Option<Vec<u8>>,
}
