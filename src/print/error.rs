//! What cannot be printed.

use crate::generate::GenerateError;
use crate::level::MAX_PACK_LEVELS;
use crate::work::Cancelled;

/// The judge's limit. On a page, such a maze has cells of under a millimetre.
pub(super) const LONGEST_SIDE: usize = 200;

pub(crate) const MOST_PUZZLES: usize = MAX_PACK_LEVELS;

#[derive(Debug, thiserror::Error)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum PrintError {
    #[error(
        "{name:?} is {rows} x {cols}; a maze for print has at most {LONGEST_SIDE} cells a side"
    )]
    TooLarge {
        name: String,
        rows: usize,
        cols: usize,
    },
    #[error("a worksheet holds at most {MOST_PUZZLES} puzzles")]
    TooMany,
    #[error("the PDF could not be made: {0}")]
    Pdf(String),
    #[error(transparent)]
    Generate(#[from] GenerateError),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}
