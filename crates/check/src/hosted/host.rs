//! What the checker asks of its host, and what it is told.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::error::CheckError;

/// It has one folder, which lasts for the whole check.
pub trait Host: Send + Sync {
    /// An error is the host's own. However the job itself ends, that is an outcome.
    fn run(&self, job: &Job) -> Result<Outcome, CheckError>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Engine {
    /// The command is one of LLVM's tools. What it writes stays in the folder.
    Llvm,
    /// The command is a program in the folder, built for WASI.
    Wasi,
    /// The command is a Python file in the folder. Its `main` is given the other words, and returns the exit status.
    Python,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Job<'a> {
    pub engine: Engine,
    pub command: &'a [&'a str],
    /// To put in the folder first, by their paths.
    pub new_files: BTreeMap<String, String>,
    pub input: &'a str,
    /// On the clock, from when the program starts.
    pub most_milliseconds: u64,
    /// The host keeps one byte more, to show that there was more.
    pub most_output_bytes: usize,
    pub most_error_bytes: usize,
    pub most_memory_bytes: u64,
    /// An engine's memory never shrinks. One that has taken more than this is not used again.
    pub most_memory_to_reuse: u64,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    pub end: End,
    pub output: String,
    pub errors: String,
    pub microseconds: u64,
    /// Without what the engine takes for itself.
    pub memory_bytes: u64,
    pub has_read_input: bool,
    pub has_written_files: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase", tag = "kind")]
pub enum End {
    Exited {
        status: i32,
    },
    /// WebAssembly stopped it.
    Trapped {
        /// In the browser's own words.
        message: String,
        /// Offsets in the program's file, the innermost call first. Not every browser gives them.
        calls: Vec<u32>,
    },
    TooSlow,
    TooMuchOutput,
}
