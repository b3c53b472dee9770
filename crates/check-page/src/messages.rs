//! What the page asks, and what it is told.

use std::fmt::Display;

use check::{Job, Language};
use serde::{Deserialize, Serialize};

use crate::fault_view::FaultView;
use crate::judge_view::JudgeView;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", tag = "kind")]
pub enum Request {
    Check(CheckRequest),
    ReadJudge { text: String },
}

#[derive(Deserialize)]
pub struct CheckRequest {
    pub source: String,
    /// Those that it may be in, the likeliest first. The first in which it compiles is taken.
    pub languages: Vec<PageLanguage>,
    /// The text of its file.
    pub judge: String,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum PageLanguage {
    C,
    Cpp,
    Python,
}

impl From<PageLanguage> for Language {
    fn from(language: PageLanguage) -> Self {
        match language {
            PageLanguage::C => Self::C,
            PageLanguage::Cpp => Self::Cpp,
            PageLanguage::Python => Self::Python,
        }
    }
}

#[derive(Serialize)]
#[serde(
    rename_all = "camelCase",
    rename_all_fields = "camelCase",
    tag = "kind"
)]
pub enum Message<'a> {
    /// The page answers with its outcome.
    Job {
        job: &'a Job<'a>,
    },
    Built {
        language: PageLanguage,
    },
    Progress {
        thousandths: u32,
    },
    Fault {
        fault: Box<FaultView>,
    },

    // Each of the rest ends the request.
    Checked {
        warnings: Vec<String>,
        usage: Option<String>,
        /// Where that is less than the judge allows.
        longest_tested_side: Option<usize>,
    },
    DoesNotCompile {
        messages: String,
        line: Option<u32>,
    },
    Judge {
        judge: JudgeView,
    },
    Failed {
        reason: String,
    },
}

impl Message<'_> {
    pub fn failed(reason: impl Display) -> Self {
        Self::Failed {
            reason: reason.to_string(),
        }
    }
}
