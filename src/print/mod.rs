//! Black-on-white pictures and worksheets, made with no graphics card.
//!
//! Everything is drawn as [`svg`]. A [`worksheet`] is several such pages, which [`pdf`] binds.

mod diagram;
mod error;
mod fresh;
mod pdf;
mod picture;
mod puzzle;
mod spacing;
mod svg;
mod symbols;
#[cfg(test)]
mod tests;
mod typesetter;
mod worksheet;

pub(crate) use error::MOST_PUZZLES;
pub(crate) use error::PrintError;
pub(crate) use fresh::{USUAL_COUNT, fresh_puzzles};
pub(crate) use picture::picture;
pub(crate) use puzzle::Answers;
pub(crate) use worksheet::{Paper, Worksheet};
