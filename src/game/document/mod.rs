//! The open level: where it came from, its history, what follows from it, and leaving it.

mod actions;
mod leaving;
mod open_level;
mod opening;
mod pack;
mod solution;
mod spoilers;
mod warden_solution;

pub use actions::{HistoryAction, TurnPage};
use bevy::prelude::*;
pub use leaving::{
    Departure, EnterMode, GoAhead, LevelOpened, OpenLevel, PackOpened, Quit, UnsavedWorkAtRisk,
};
pub use open_level::{Arrival, Document, UNTITLED, UNTITLED_PACK, one_line};
pub use opening::{Opening, PASTED_MAZE, Source, SourceFile};
pub use pack::PackAction;
pub use solution::{Solution, Solving, Verdict, why_no_route};
pub use spoilers::{AcceptSpoiler, AnswerAtRisk, SpoilerCheck, Spoilers};
pub use warden_solution::{Target, WardenSolution};

pub(super) use crate::tasks::warden::WardenPuzzle;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        actions::plugin,
        leaving::plugin,
        pack::plugin,
        solution::plugin,
        warden_solution::plugin,
        spoilers::plugin,
    ));
}
