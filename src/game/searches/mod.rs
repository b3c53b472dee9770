//! Searches of the open maze that step side by side, for any mode that shows them.

mod card;
mod choosing;
mod code;
mod key_run;
mod layers;
mod phone;
mod program;
mod queue;
mod queueless;
mod real_code;
mod recording;
mod state;
pub mod words;

use bevy::prelude::*;
pub use card::{SearchCards, Titles};
pub use choosing::ChooseSearch;
pub use key_run::KeyRun;
pub use program::Program;
pub use puzzle::search::teach::{Comparison, Ends, Search, Side};
pub use queueless::QueuelessRun;
pub use real_code::CodeAction;
pub use recording::{Pace, Recording, run_search, urgency_for};
pub use state::{Prompt, Recorded, Searches, free_vast_recordings, play_searches_while};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, choosing::plugin, real_code::plugin));
}
