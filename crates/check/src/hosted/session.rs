//! One check's use of its host: it sends the jobs, and reads their outcomes as runs.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use puzzle::work::Work;

use super::host::{End, Engine, Host, Job, Outcome};
use crate::crash::Crash;
use crate::error::CheckError;
use crate::error_text;
use crate::runner::{
    Ending, MOST_ERROR_BYTES, MOST_MEMORY_BYTES, MOST_OUTPUT_BYTES, MOST_TOOL_OUTPUT, Run,
};
use crate::source::LONGEST_BUILD;

/// More than this is given back to the computer by starting the engine again.
pub(super) const MOST_MEMORY_TO_REUSE: u64 = 256 << 20;

pub(super) struct Session {
    host: Arc<dyn Host>,
    unsent_files: Mutex<BTreeMap<String, String>>,
    has_written_files: AtomicBool,
}

/// How to start a program.
#[derive(Clone, Copy)]
pub(super) struct Launch<'a> {
    pub engine: Engine,
    pub command: &'a [&'a str],
    /// How many times longer it may take than on a judge.
    pub slowness: f64,
    pub most_output_bytes: usize,
    pub most_error_bytes: usize,
    pub most_memory_to_reuse: u64,
}

impl<'a> Launch<'a> {
    pub fn of(engine: Engine, command: &'a [&'a str], slowness: f64) -> Self {
        Self {
            engine,
            command,
            slowness,
            most_output_bytes: MOST_OUTPUT_BYTES,
            most_error_bytes: MOST_ERROR_BYTES,
            most_memory_to_reuse: MOST_MEMORY_TO_REUSE,
        }
    }

    /// It keeps much more of standard error.
    pub fn in_full(self) -> Self {
        Self {
            most_error_bytes: MOST_TOOL_OUTPUT,
            ..self
        }
    }

    pub fn run_of(&self, outcome: Outcome) -> Run {
        let elapsed = Duration::from_micros(outcome.microseconds);
        Run {
            ending: self.ending_of(&outcome),
            output: outcome.output,
            errors: outcome.errors,
            elapsed,
            time_used: elapsed.div_f64(self.slowness),
            peak_memory_bytes: outcome.memory_bytes,
            has_read_input: outcome.has_read_input,
        }
    }

    fn ending_of(&self, outcome: &Outcome) -> Ending {
        match &outcome.end {
            _ if outcome.output.len() > self.most_output_bytes => Ending::TooMuchOutput,
            End::TooMuchOutput => Ending::TooMuchOutput,
            End::Exited { status: 0 } => Ending::Finished,
            _ if error_text::is_about_memory(&outcome.errors) => Ending::TooMuchMemory,
            End::TooSlow => Ending::TooSlow,
            End::Exited { status } => Ending::Crashed(Crash::ExitStatus(*status)),
            End::Trapped { message, .. } => Ending::Crashed(Crash::of_trap(message)),
        }
    }
}

impl Session {
    pub fn new(host: Arc<dyn Host>) -> Self {
        Self {
            host,
            unsent_files: Mutex::default(),
            has_written_files: AtomicBool::new(false),
        }
    }

    pub fn write(&self, path: &str, text: &str) {
        let mut files = self
            .unsent_files
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        files.insert(path.to_owned(), text.to_owned());
    }

    pub fn has_written_files(&self) -> bool {
        self.has_written_files.load(Ordering::Relaxed)
    }

    pub fn run_tool(
        &self,
        engine: Engine,
        command: &[&str],
        work: &Work,
    ) -> Result<Run, CheckError> {
        let launch = Launch {
            most_output_bytes: MOST_TOOL_OUTPUT,
            ..Launch::of(engine, command, 1.0).in_full()
        };
        self.run(launch, "", LONGEST_BUILD, work)
    }

    pub fn run(
        &self,
        launch: Launch,
        input: &str,
        limit: Duration,
        work: &Work,
    ) -> Result<Run, CheckError> {
        Ok(launch.run_of(self.outcome(launch, input, limit, work)?))
    }

    /// `limit` is the time that a judge would allow.
    pub fn outcome(
        &self,
        launch: Launch,
        input: &str,
        limit: Duration,
        work: &Work,
    ) -> Result<Outcome, CheckError> {
        work.check()?;
        let new_files = std::mem::take(
            &mut *self
                .unsent_files
                .lock()
                .unwrap_or_else(PoisonError::into_inner),
        );
        let outcome = self.host.run(&Job {
            engine: launch.engine,
            command: launch.command,
            new_files,
            input,
            most_milliseconds: limit.mul_f64(launch.slowness).as_millis() as u64,
            most_output_bytes: launch.most_output_bytes,
            most_error_bytes: launch.most_error_bytes,
            most_memory_bytes: MOST_MEMORY_BYTES,
            most_memory_to_reuse: launch.most_memory_to_reuse,
        })?;
        self.has_written_files
            .fetch_or(outcome.has_written_files, Ordering::Relaxed);
        Ok(outcome)
    }
}
