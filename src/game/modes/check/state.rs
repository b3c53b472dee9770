//! The program being checked, and what has been found.

use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;
use check::{CheckError, Checker, Fault, Judge, Report, Subject};
use language::tr;
use puzzle::maze::Maze;

use super::run::Run;
use crate::game::base::Mode;
use crate::game::document::Document;
use crate::game::platform::{Stamp, command_line};

#[derive(Resource, Default)]
pub(super) struct Check {
    pub setup: Setup,
    /// `None` for a command.
    pub source: Option<SourceFile>,
    pub status: Status,
    pub faults: Vec<Fault>,
    /// From the last run that found any.
    pub earlier_faults: Vec<Fault>,
    /// An index into `faults`.
    pub opened: Option<usize>,
    /// The tab that the user came from.
    pub way_back: Mode,
}

pub(super) struct SourceFile {
    pub path: PathBuf,
    /// From when the check began.
    pub stamp: Option<Stamp>,
}

/// What the user typed, picked or dropped. Nothing else ever sets a command.
#[derive(Clone, PartialEq)]
pub(super) struct Setup {
    pub command: String,
    pub judge: Judge,
    pub time_limit: Duration,
}

#[derive(Default)]
pub(super) enum Status {
    #[default]
    NeverRun,
    Running(Run),
    Stopped,
    Finished(Report),
    /// The program could not be built or run.
    Failed(CheckError),
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            command: String::new(),
            judge: Judge::default(),
            time_limit: Checker::default().time_limit,
        }
    }
}

impl Setup {
    /// Or what is wrong with the command.
    pub fn subject(&self) -> Result<Subject, &'static str> {
        // A path that is pasted from a file manager has no quotes round its spaces.
        let whole = Subject::of(vec![self.command.trim().into()]);
        if matches!(&whole, Subject::Source(path, _) if Stamp::of(path).is_some()) {
            return Ok(whole);
        }
        let words =
            command_line::split(&self.command).ok_or(tr!("A quotation mark is not closed."))?;
        if words.is_empty() {
            return Err(tr!(
                "Choose your source file, or type the command that runs your program."
            ));
        }
        Ok(Subject::of(words))
    }
}

impl Check {
    pub fn is_running(&self) -> bool {
        matches!(self.status, Status::Running(_))
    }

    /// The opened fault, unless the user has since edited its maze or gone to another.
    pub fn shown_fault(&self, document: &Document) -> Option<&Fault> {
        let fault = self.faults.get(self.opened?)?;
        (maze_to_show(fault) == document.maze()).then_some(fault)
    }
}

pub(super) fn maze_to_show(fault: &Fault) -> &Maze {
    match (&fault.replay, &fault.model) {
        (Some(replay), _) => &replay.trace.maze,
        (None, Some(model)) => &model.maze,
        (None, None) => &fault.mazes[fault.failing],
    }
}

/// Whether the board shows the program's search, or else one with the same mistake.
pub(super) fn has_search_to_show(fault: &Fault) -> bool {
    fault.replay.is_some() || fault.model.is_some()
}
