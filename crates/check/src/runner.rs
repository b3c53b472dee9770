//! All that the checker needs of someone's program: to run it on one input.

use std::time::Duration;

use puzzle::work::Work;

use crate::crash::Crash;
use crate::error::CheckError;
use crate::error_text;
use crate::language::Language;

pub(crate) const MOST_OUTPUT_BYTES: usize = 1 << 20;
pub(crate) const MOST_ERROR_BYTES: usize = 64 << 10;
/// More than any built-in judge allows. It only keeps a runaway queue from stalling the computer.
pub(crate) const MOST_MEMORY_BYTES: u64 = 1 << 30;

/// Enough for a compiler's messages, or for a trace.
pub(crate) const MOST_TOOL_OUTPUT: usize = 16 << 20;

pub trait Runner: Send + Sync {
    fn about(&self) -> &About;

    /// Stops the program after `limit`, and at once if `work` is cancelled. Nothing is left running.
    fn run(&self, input: &str, limit: Duration, work: &Work) -> Result<Run, CheckError>;

    /// A run that only gives evidence, and never a verdict. `None` where there is no such aid.
    fn run_aided(
        &self,
        aid: Aid,
        input: &str,
        limit: Duration,
        work: &Work,
    ) -> Result<Option<Run>, CheckError>;

    /// `false` where that is not known.
    fn has_written_files(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug)]
pub struct About {
    pub language: Option<Language>,
    pub listing: Option<Listing>,
    /// Its peak says what it needs. Java's says only when garbage was collected, and a script may start anything.
    pub is_memory_its_own: bool,
    /// What it took to build it.
    pub note: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Listing {
    /// As messages of the compiler and the program name it.
    pub file: String,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Aid {
    Sanitizers,
    LargeStack,
    /// It logs its writes, or else all that it prints on standard error is kept.
    Trace,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    Crashed(Crash),
    TooSlow,
    TooMuchOutput,
    TooMuchMemory,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    /// Standard output. It may hold control characters.
    pub output: String,
    /// The start of standard error. It may hold control characters.
    pub errors: String,
    pub elapsed: Duration,
    /// Without the time that it waited for a busy computer, as far as that is known.
    pub time_used: Duration,
    pub peak_memory_bytes: u64,
    pub has_read_input: bool,
}

impl Run {
    /// As far as the language or the system says so.
    pub fn has_overflowed_stack(&self) -> bool {
        let Ending::Crashed(crash) = &self.ending else {
            return false;
        };
        error_text::is_about_the_stack(&self.errors) || crash.is_stack_overflow()
    }
}
