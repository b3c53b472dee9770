//! Black-on-white pictures and worksheets, made with no graphics card.
//!
//! Everything is drawn as [`svg`]. A [`worksheet`] is several such pages, which [`pdf`] binds.

mod diagram;
mod error;
mod fresh;
#[cfg(makes_pdf)]
mod pdf;
mod picture;
mod printed;
mod puzzle;
#[cfg(makes_pdf)]
mod spacing;
mod svg;
mod symbols;
#[cfg(test)]
mod tests;
#[cfg(makes_pdf)]
mod typesetter;
mod worksheet;

pub(crate) use error::MOST_PUZZLES;
pub(crate) use error::PrintError;
pub(crate) use fresh::{USUAL_COUNT, fresh_puzzles};
pub(crate) use picture::picture;
#[cfg(for_game)]
pub(crate) use printed::Pdf;
pub(crate) use puzzle::Answers;
pub(crate) use worksheet::{Paper, Worksheet};
