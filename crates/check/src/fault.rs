//! A mistake found in a program, with the input that shows it.

use std::sync::Arc;

use language::{plural, tr};
use puzzle::maze::{Cell, Maze};
use puzzle::search::teach::Replay;
use puzzle::words::shortened;

use super::error_text;
use super::finding::{Cause, Finding};
use super::harmless::harmless;
use super::judge::{Answer, Judge, WrongRoute, lines};
use super::language::Language;
use super::model::Model;
use super::program::Program;
use super::runner::Ending;
use super::trial::{Trial, Verdict};
use super::usage::megabytes;

#[derive(Clone, Debug)]
pub struct Fault {
    pub cause: Cause,
    pub verdict: Verdict,
    /// The whole standard input of a run that fails.
    pub input: String,
    pub expected: String,
    /// Cut short if it is long, and with control characters spelt out.
    pub got: String,
    /// Those of `input`. Never empty.
    pub mazes: Vec<Maze>,
    /// The index of the first maze answered wrongly, or else of the last.
    pub failing: usize,
    pub model: Option<Model>,
    /// The route that the program printed, if it goes wrong.
    pub wrong_route: Option<WrongRoute>,
    /// Of the source, from 1.
    pub line: Option<u32>,
    pub line_text: Option<String>,
    /// What the program wrote on standard error, cut short as `got` is.
    pub errors: String,
    /// The program's own search: on the failing maze, or on another small one that shows the mistake better.
    pub replay: Option<Arc<Replay>>,
    /// Where there is no replay, what would give one.
    pub why_no_replay: Option<String>,
    pub(super) finding: Finding,
    pub judge: Judge,
    language: Option<Language>,
    /// A sentence on how the program crashed, or on the memory that it took.
    ending: Option<String>,
}

impl Fault {
    /// `trial` is one that failed.
    pub(super) fn new(finding: Finding, trial: Trial, program: &Program) -> Self {
        let judge = program.judge;
        let failing = trial.failing();
        Self {
            cause: finding.cause(),
            verdict: trial.verdict().unwrap_or(Verdict::WrongAnswer),
            got: harmless(&trial.run.output),
            model: Model::find(finding, &trial.mazes[failing]),
            wrong_route: trial
                .wrong_route()
                .filter(|_| judge.answer == Answer::Route),
            ending: describe_ending(&trial, program),
            line: None,
            line_text: None,
            errors: harmless(trial.run.errors.trim_end()),
            replay: None,
            why_no_replay: None,
            language: program.runner.about().language,
            input: trial.input,
            expected: trial.right,
            mazes: trial.mazes,
            failing,
            finding,
            judge,
        }
    }

    /// A few words, for a list.
    pub fn title(&self) -> String {
        self.finding.advice(self.judge).title.to_owned()
    }

    /// What goes wrong, in a sentence or two.
    pub fn explanation(&self) -> String {
        let explanation = self.finding.advice(self.judge).explanation;
        let walked = self.wrong_route.as_ref().map(|wrong| &wrong.sentence);
        match self.ending.as_ref().or(walked) {
            Some(detail) => tr!("{first} {second}", first = explanation, second = detail),
            None => explanation,
        }
    }

    /// How to fix this kind of mistake.
    pub fn remedy(&self) -> String {
        self.finding.advice(self.judge).remedy
    }

    /// A few lines that do so, in the program's language.
    pub fn remedy_code(&self) -> Option<String> {
        self.finding.fix(self.judge, self.language?)
    }

    /// The judge that the program seems to be written for, if that is the fault.
    pub fn other_judge(&self) -> Option<Judge> {
        match self.finding {
            Finding::OtherJudge(judge) => Some(judge),
            _ => None,
        }
    }

    /// For an input that is too large to show.
    pub fn input_summary(&self) -> String {
        let maze = &self.mazes[self.failing];
        let count = |cell| maze.find(cell).count();
        let rows = plural!("{n} row", "{n} rows", maze.rows());
        let columns = plural!("{n} column", "{n} columns", maze.cols());
        let teams = plural!("{n} team", "{n} teams", count(Cell::Team));
        let guards = plural!("{n} guard", "{n} guards", count(Cell::Guard));
        let walls = plural!("{n} wall", "{n} walls", count(Cell::Wall));
        match self.mazes.len() {
            1 => tr!("one maze of {rows} and {columns}, with {teams}, {guards} and {walls}"),
            mazes => plural!(
                "{n} maze; number {failing} has {rows} and {columns}, with {teams}, {guards} and {walls}",
                "{n} mazes; number {failing} has {rows} and {columns}, with {teams}, {guards} and {walls}",
                mazes,
                failing = self.failing + 1
            ),
        }
    }

    /// The right answer for the failing maze, and then the program's. Each is one short line.
    pub fn answers(&self) -> (String, String) {
        let right = self
            .answer_in(&self.expected)
            .map(|line| self.in_words(line))
            .unwrap_or_default();
        let programs = match self.verdict {
            Verdict::Crash => tr!("crashed").to_owned(),
            Verdict::TimeLimit => tr!("too slow").to_owned(),
            Verdict::OutputLimit => tr!("too much output").to_owned(),
            Verdict::MemoryLimit => tr!("too much memory").to_owned(),
            Verdict::WrongAnswer => self.wrong_answer(),
        };
        (right, programs)
    }

    fn wrong_answer(&self) -> String {
        let Some(line) = self.answer_in(&self.got) else {
            return tr!("a program's output" => "nothing").to_owned();
        };
        let answer = self.in_words(line);
        if self.answer_in(&self.expected) == Some(line) && self.wrong_route.is_none() {
            tr!("{answer}, then more")
        } else {
            answer
        }
    }

    /// The line that answers the failing maze. Of a route's three, it is the route itself.
    fn answer_in<'a>(&self, output: &'a str) -> Option<&'a str> {
        let lines = lines(output);
        match self.judge.answer {
            Answer::Route => lines.last().copied(),
            Answer::Ticks | Answer::Cells => lines.get(self.failing).copied(),
        }
    }

    fn in_words(&self, line: &str) -> String {
        if line.is_empty() {
            tr!("an empty line").to_owned()
        } else if line == self.judge.no_route_line() {
            tr!("a judge's answer" => "no route").to_owned()
        } else {
            shortened(line, 60)
        }
    }
}

fn describe_ending(trial: &Trial, program: &Program) -> Option<String> {
    let crash = match &trial.run.ending {
        Ending::Crashed(crash) => crash,
        Ending::TooMuchMemory if program.runner.about().is_memory_its_own => {
            let taken = megabytes(program.own_memory_of(&trial.run));
            return Some(match program.allowed().memory_bytes.map(megabytes) {
                Some(allowed) => {
                    tr!("It took {taken} or more, and the judge allows {allowed}.")
                }
                None => tr!("It took {taken} or more."),
            });
        }
        Ending::Finished | Ending::TooSlow | Ending::TooMuchOutput | Ending::TooMuchMemory => {
            return None;
        }
    };
    let message = error_text::telling_line(&trial.run.errors);
    Some(match message {
        Some(line) => tr!(
            "{crash}, and said: {words}",
            words = harmless(&shortened(line.trim(), 200))
        ),
        None => tr!("{crash}."),
    })
}
