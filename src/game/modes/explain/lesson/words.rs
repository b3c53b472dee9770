//! Words for a page that has none of its own, or whose maze or searches have been changed.

use puzzle::words::count;

use crate::game::document::Verdict;
use crate::game::searches::{Ends, Recording, Searches, Side, words};

pub(super) const ABOUT_THE_TABLE: &str = "Each row is one search, run to its end on this maze. Which are right? Which does the least work?";

pub(super) const ABOUT_THE_PROBLEM: &str =
    "What is the fewest ticks in which a team can reach Angel?";

pub(super) fn best_rescue(verdict: Option<&Verdict>) -> String {
    match verdict.and_then(Verdict::route) {
        Some(route) => format!(
            "The best rescue has {} and {}, so it takes {}.",
            count(route.steps(), "step"),
            count(route.fights(), "fight"),
            count(route.ticks(), "tick"),
        ),
        None => "No team can reach Angel.".to_owned(),
    }
}

pub(super) fn what_if_question(searches: &Searches) -> String {
    let left = searches.name_of(Side::Left).unwrap_or_default();
    let from = match searches.comparison.ends {
        Ends::Teams | Ends::Both => "",
        Ends::Angel => ", starting from Angel",
    };
    match searches.name_of(Side::Right) {
        Some(right) => {
            format!("What will {left} and {right} answer on this maze{from}? Will both be right?")
        }
        None => format!("What will {left} answer on this maze{from}? Will it be right?"),
    }
}

pub(super) fn what_if_answer(searches: &Searches, verdict: Option<&Verdict>) -> String {
    let mut sentences = vec![best_rescue(verdict)];
    sentences.extend(searches.recordings().map(result));
    for side in Side::BOTH {
        let run = searches.queueless(side);
        if let Some((result, _)) = run.and_then(|run| run.result(usize::MAX)) {
            let name = searches.name_of(side).unwrap_or_default();
            sentences.push(format!("{name}: {result}."));
        }
    }
    sentences.join(" ")
}

fn result(recording: &Recording) -> String {
    let name = words::name(recording.trace.algorithm);
    if recording.trace.is_right {
        return format!("{name} is right.");
    }
    match recording.trace.answer {
        Ok(Some(ticks)) => format!("{name} says {ticks}, which is wrong."),
        Ok(None) => format!("{name} finds no route, which is wrong."),
        Err(_) => format!("{name} gave up."),
    }
}
