//! A fault as a lesson of one page, for the game to play.

use std::sync::Arc;

use check::Fault;
use language::tr;
use puzzle::level::{Activity, Level, Page};
use puzzle::search::teach::{Comparison, RecordedProgram};
use puzzle::words::shortened;

/// A browser refuses a link that is some times longer. A usual program's is a few thousand.
const LONGEST_CODE: usize = 200_000;

/// `None` if the program's search could not be followed.
pub fn share_code_for(fault: &Fault) -> Option<String> {
    let replay = fault.replay.as_ref()?;
    let question = match replay.wrong_step {
        Some(_) => "Where does your search first go wrong?",
        None => "What does your search do on this maze?",
    };
    let code_with = |program| {
        let mut level = Level::new(fault.title(), replay.trace.maze.clone());
        level.lesson = Some(Page {
            question: question.to_owned(),
            answer: shortened(&fault.explanation(), Page::MOST_CHARACTERS - "...".len()),
            activity: Activity::Mistake,
            comparison: Comparison {
                ends: replay.trace.origin.into(),
                ..Comparison::program_beside(None)
            },
            program: Some(Arc::new(program)),
            ..Page::default()
        });
        level.share_code()
    };
    let program = RecordedProgram::new(tr!("Your program"), replay);
    let code = code_with(program.clone());
    if code.len() <= LONGEST_CODE {
        return Some(code);
    }
    Some(code_with(RecordedProgram {
        source: Vec::new(),
        ..program
    }))
}
