//! Words for a page that has none of its own, or whose maze or searches have been changed.

use language::{Phrase, phrase, plural, tr};

use crate::game::document::Verdict;
use crate::game::searches::{Ends, Recording, Searches, Side, words};

pub(super) const ABOUT_THE_TABLE: Phrase = phrase!(
    "Each row is one search, run to its end on this maze. Which are right? Which does the least work?"
);

pub(super) const ABOUT_THE_PROBLEM: Phrase =
    phrase!("What is the fewest ticks in which a team can reach Angel?");

pub(super) fn best_rescue(verdict: Option<&Verdict>) -> String {
    match verdict.and_then(Verdict::route) {
        Some(route) => tr!(
            "The best rescue has {steps} and {fights}, so it takes {ticks}.",
            steps = plural!("{n} step", "{n} steps", route.steps()),
            fights = plural!("{n} fight", "{n} fights", route.fights()),
            ticks = plural!("{n} tick", "{n} ticks", route.ticks())
        ),
        None => tr!("No team can reach Angel.").to_owned(),
    }
}

pub(super) fn what_if_question(searches: &Searches) -> String {
    let left = searches.name_of(Side::Left).unwrap_or_default();
    let is_from_angel = match searches.comparison.ends {
        Ends::Teams | Ends::Both => false,
        Ends::Angel => true,
    };
    match (searches.name_of(Side::Right), is_from_angel) {
        (Some(right), false) => {
            tr!("What will {left} and {right} answer on this maze? Will both be right?")
        }
        (Some(right), true) => tr!(
            "What will {left} and {right} answer on this maze, starting from Angel? Will both be right?"
        ),
        (None, false) => tr!("What will {left} answer on this maze? Will it be right?"),
        (None, true) => {
            tr!("What will {left} answer on this maze, starting from Angel? Will it be right?")
        }
    }
}

pub(super) fn what_if_answer(searches: &Searches, verdict: Option<&Verdict>) -> String {
    let mut sentences = vec![best_rescue(verdict)];
    sentences.extend(searches.recordings().map(result));
    for side in Side::BOTH {
        let run = searches.queueless(side);
        if let Some((result, _)) = run.and_then(|run| run.result(usize::MAX)) {
            let name = searches.name_of(side).unwrap_or_default();
            sentences.push(tr!("{name}: {result}."));
        }
    }
    sentences.join(" ")
}

fn result(recording: &Recording) -> String {
    let name = words::name(recording.trace.algorithm);
    if recording.trace.is_right {
        return tr!("{name} is right.");
    }
    match recording.trace.answer {
        Ok(Some(ticks)) => tr!("{name} says {ticks}, which is wrong."),
        Ok(None) => tr!("{name} finds no route, which is wrong."),
        Err(_) => tr!("{name} gave up."),
    }
}
