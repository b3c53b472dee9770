//! What cannot be printed.

use language::tr;
use puzzle::generate::GenerateError;
use puzzle::level::MAX_PACK_LEVELS;
use puzzle::work::Cancelled;
use serde::{Deserialize, Serialize};

/// The judge's limit. On a page, such a maze has cells of under a millimetre.
pub(super) const LONGEST_SIDE: usize = 200;

/// The cells of a larger maze would have no room for a pencilled time.
pub(super) const LONGEST_SIDE_FOR_TIMES: usize = 16;

pub const MOST_PUZZLES: usize = MAX_PACK_LEVELS;

/// Each `name` is a level's, in quotes.
#[derive(Debug, thiserror::Error, Serialize, Deserialize)]
pub enum PrintError {
    #[error("{}", tr!("{name} is {rows} x {cols}; a maze for print has at most {LONGEST_SIDE} cells a side"))]
    TooLarge {
        name: String,
        rows: usize,
        cols: usize,
    },
    #[error("{}", tr!("{name} is {rows} x {cols}; a maze in which to write the times has at most {LONGEST_SIDE_FOR_TIMES} cells a side"))]
    TooLargeForTimes {
        name: String,
        rows: usize,
        cols: usize,
    },
    #[error("{}", tr!("{name} has keys, so a cell has no one time to write"))]
    KeysInTimes { name: String },
    #[error("{}", tr!("a worksheet holds at most {MOST_PUZZLES} puzzles"))]
    TooMany,
    #[error("{}", tr!("the PDF could not be made: {cause}", cause = .0))]
    Pdf(String),
    #[error(transparent)]
    Generate(#[from] GenerateError),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}
