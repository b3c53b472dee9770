//! Angel is held in a maze. A step takes one tick, and a fight with a guard one more. How soon can a
//! rescue team reach her? This is the judge problem HDU 1242, as a game and as a small library.
//!
//! ```
//! use angel_rescue::{Cell, read_levels, solve};
//!
//! let text = "2 3\nrxa\n...\n";
//! for level in read_levels(text.as_bytes(), "example") {
//!     let maze = level?.maze;
//!     let route = solve(&maze).expect("Angel can be reached");
//!     assert_eq!((route.ticks(), route.steps(), route.fights()), (3, 2, 1));
//!     assert_eq!(maze.cell(route.cells()[1]), Cell::Guard);
//! }
//! # Ok::<(), angel_rescue::ReadError>(())
//! ```
//!
//! Turn off the default feature `game` to build this without Bevy. To leave out the command line too,
//! depend on `angel-rescue-puzzle`, which has all of these names but `run`.

#![warn(missing_docs)]

#[cfg(desktop)]
mod atomic;
#[cfg(desktop)]
mod cli;
#[cfg(feature = "game")]
mod game;
#[cfg(test)]
#[cfg(all(desktop, feature = "game"))]
mod tests;

#[cfg(desktop)]
pub use cli::run;
#[cfg(browser)]
pub use game::run;
#[doc(inline)]
pub use puzzle::{
    Cell, GaveUp, Key, Level, Maze, NO_ROUTE, Pos, ReadError, Route, read_levels, solve, try_solve,
};
