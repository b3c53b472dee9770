//! A judge, as the page lists it.

use check::Judge;
use serde::Serialize;

#[derive(Serialize)]
pub struct JudgeView {
    name: String,
    title: String,
    input: String,
    output: String,
    /// The text of its file. The page has that already for a teacher's own judge.
    text: Option<&'static str>,
}

impl JudgeView {
    pub fn of(judge: Judge) -> Self {
        Self {
            name: judge.name.clone(),
            title: judge.shown_title().to_owned(),
            input: judge.describe_input(),
            output: judge.describe_output(),
            text: judge.source(),
        }
    }
}
