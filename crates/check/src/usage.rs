//! The time and memory that a program took, beside what its judge allows.

use std::time::Duration;

use language::tr;

/// `None` where a limit is not known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub time: Option<Duration>,
    pub memory_bytes: Option<u64>,
}

/// The most of any run that passed.
#[derive(Clone, Copy, Debug)]
pub struct Usage {
    pub time: Duration,
    /// Without the language's own.
    pub memory_bytes: u64,
    pub allowed: Limits,
}

impl Usage {
    pub fn summary(&self) -> String {
        let taken = tr!(
            "At most it took {seconds} s and {memory}.",
            seconds = format!("{:.2}", self.time.as_secs_f32()),
            memory = megabytes(self.memory_bytes)
        );
        let seconds = self.allowed.time.map(|time| time.as_secs_f32());
        let allowed = match (seconds, self.allowed.memory_bytes.map(megabytes)) {
            (Some(seconds), Some(memory)) => tr!("The judge allows {seconds} s and {memory}."),
            (Some(seconds), None) => tr!("The judge allows {seconds} s."),
            (None, Some(memory)) => tr!("The judge allows {memory}."),
            (None, None) => return taken,
        };
        tr!("{first} {second}", first = taken, second = allowed)
    }

    pub(crate) fn warning(&self) -> Option<String> {
        let is_time_near = self
            .allowed
            .time
            .is_some_and(|allowed| self.time > allowed * 3 / 4);
        let is_memory_near = self
            .allowed
            .memory_bytes
            .is_some_and(|allowed| self.memory_bytes > allowed * 3 / 4);
        let warning = match (is_time_near, is_memory_near) {
            (true, true) => tr!(
                "Your program's time and memory are near the judge's limit, or over it. The judge may refuse it."
            ),
            (true, false) => tr!(
                "Your program's time is near the judge's limit, or over it. The judge may refuse it."
            ),
            (false, true) => tr!(
                "Your program's memory is near the judge's limit, or over it. The judge may refuse it."
            ),
            (false, false) => return None,
        };
        Some(warning.to_owned())
    }
}

pub(crate) fn megabytes(bytes: u64) -> String {
    format!("{} MB", bytes.div_ceil(1 << 20).max(1))
}
