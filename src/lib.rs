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
//! Turn off the default feature `game` to build the puzzle without Bevy.

#![cfg_attr(
    browser,
    allow(
        dead_code,
        unused_imports,
        reason = "the game and its worker each use a part of what the desktop program does"
    )
)]

#[cfg(desktop)]
mod atomic;
#[cfg(desktop)]
mod check;
#[cfg(desktop)]
mod cli;
mod fonts;
#[cfg(feature = "game")]
mod game;
mod generate;
mod level;
mod maze;
mod print;
mod search;
#[cfg(any(feature = "game", all(browser, for_game)))]
mod tasks;
#[cfg(test)]
mod testing;
mod warden;
#[cfg(browser)]
mod web;
mod words;
mod work;

#[cfg(desktop)]
pub use cli::run;
pub use level::{Level, ReadError, read_levels};
pub use maze::{Cell, Maze, Pos, Route};
pub use search::{NO_ROUTE, solve};
#[cfg(browser)]
pub use web::run;
