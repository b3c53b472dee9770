//! Black-on-white pictures and worksheets, made with no graphics card.
//!
//! Everything is drawn as [`svg`]. A [`worksheet`] is several such pages, which [`pdf`] binds.
//!
//! This crate is a part of `angel-rescue`. Any name in it may change in any release.

mod diagram;
mod error;
mod exercise;
mod font_choice;
pub mod fonts;
mod fresh;
mod pdf;
mod picture;
mod printed;
mod queue_table;
mod search_by_hand;
mod spacing;
mod svg;
mod symbols;
#[cfg(test)]
mod tests;
mod typesetter;
mod worksheet;

pub use error::{MOST_PUZZLES, PrintError};
pub use exercise::{Answers, Exercise};
pub use fresh::{fresh_puzzles, usual_count};
pub use picture::picture;
pub use printed::Pdf;
pub use worksheet::{Paper, Worksheet};
