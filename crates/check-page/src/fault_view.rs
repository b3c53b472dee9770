//! A fault, as the page shows it.

use check::{Fault, Judge, Verdict};
use puzzle::search::par;
use puzzle::search::teach::Replay;
use serde::Serialize;

use crate::lesson::share_code_for;
use crate::picture::Picture;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct FaultView {
    cause: &'static str,
    verdict: Verdict,
    verdict_in_words: &'static str,
    title: String,
    explanation: String,
    remedy: String,
    remedy_code: Option<String>,
    /// The name of the judge that the program seems to be written for.
    other_judge: Option<String>,
    line: Option<u32>,
    line_text: Option<String>,
    wrong_step: Option<String>,
    /// The share code of a lesson that plays the program's own search.
    lesson: Option<String>,
    why_no_replay: Option<String>,
    input: String,
    input_summary: String,
    expected: String,
    got: String,
    errors: String,
    mazes: usize,
    /// From 1.
    failing_maze: usize,
    comparison: Comparison,
}

/// The program's answer beside the right one, on one maze.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Comparison {
    /// The mistake shows better on it than on the failing maze.
    is_another_maze: bool,
    programs_answer: String,
    /// `None` where there is nothing of the program's to draw.
    programs_picture: Option<Picture>,
    right_answer: String,
    right_picture: Option<Picture>,
}

impl FaultView {
    pub fn of(fault: &Fault) -> Self {
        let wrong_step = fault
            .replay
            .as_ref()
            .and_then(|replay| replay.wrong_step.as_ref());
        Self {
            cause: fault.cause.name(),
            verdict: fault.verdict,
            verdict_in_words: fault.verdict.in_words(),
            title: fault.title(),
            explanation: fault.explanation(),
            remedy: fault.remedy(),
            remedy_code: fault.remedy_code(),
            other_judge: fault.other_judge().map(|judge| judge.name.clone()),
            line: fault.line,
            line_text: fault.line_text.clone(),
            wrong_step: wrong_step.map(|wrong| wrong.sentence.clone()),
            lesson: share_code_for(fault),
            why_no_replay: fault.why_no_replay.clone(),
            input: fault.input.clone(),
            input_summary: fault.input_summary(),
            expected: fault.expected.clone(),
            got: fault.got.clone(),
            errors: fault.errors.clone(),
            mazes: fault.mazes.len(),
            failing_maze: fault.failing + 1,
            comparison: match &fault.replay {
                Some(replay) if replay.trace.maze != fault.mazes[fault.failing] => {
                    Comparison::on_another_maze(replay, fault.judge)
                }
                _ => Comparison::on_failing_maze(fault),
            },
        }
    }
}

impl Comparison {
    fn on_failing_maze(fault: &Fault) -> Self {
        let (maze, judge) = (&fault.mazes[fault.failing], fault.judge);
        let (right_answer, programs_answer) = fault.answers();
        Self {
            is_another_maze: false,
            programs_answer,
            programs_picture: match (&fault.wrong_route, &fault.replay) {
                (Some(wrong), _) => Picture::with_wrong_route(maze, &wrong.walked, judge),
                (None, Some(replay)) => Picture::with_search(replay, judge),
                (None, None) => None,
            },
            right_answer,
            right_picture: Picture::with_right_route(maze, judge),
        }
    }

    fn on_another_maze(replay: &Replay, judge: Judge) -> Self {
        let maze = &replay.trace.maze;
        Self {
            is_another_maze: true,
            programs_answer: replay.trace.answer.clone(),
            programs_picture: Picture::with_search(replay, judge),
            right_answer: judge.answer_in_words(par(maze)),
            right_picture: Picture::with_right_route(maze, judge),
        }
    }
}
