//! The open level: where it came from, its history, what follows from it, and leaving it.

mod actions;
mod leaving;
mod lesson;
mod open_level;
mod opening;
mod pack;
mod siege;
mod solution;
mod spoilers;
mod warden_solution;

pub use actions::{GoToLevel, HistoryAction, TurnPage};
use bevy::prelude::*;
pub use leaving::{
    Departure, EnterMode, GoAhead, LevelOpened, PackOpened, Quit, UnsavedWorkAtRisk,
    announce_first_level,
};
#[cfg(desktop)]
pub use lesson::RecordProgram;
pub use lesson::{EditLessonPage, PresentLesson};
pub use open_level::{Document, Origin, UNTITLED, UNTITLED_PACK, one_line};
pub use opening::{Arrival, OpenLevel, PASTED_MAZE, Source, SourceFile, read_pasted};
pub use pack::PackAction;
pub use siege::{day_of_siege, siege_level, siege_of};
pub use solution::{GAVE_UP, Solution, Solving, Verdict, why_no_route};
pub use spoilers::{AcceptSpoiler, AnswerAtRisk, SpoilerCheck, Spoilers};
pub(super) use tasks::warden::WardenPuzzle;
pub use warden_solution::{
    Target, WardenSolution, find_answer, find_target, list_answers, place_one_at_a_time,
};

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
