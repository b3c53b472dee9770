//! The game: everything that knows Bevy or egui. `docs/architecture.md` is the map.

mod base;
mod board;
mod catalogue;
mod document;
mod export;
mod files;
mod library;
mod modes;
mod platform;
mod searches;
mod start;
mod store;
#[cfg(test)]
mod tests;
mod ui;

#[cfg(test)]
pub(crate) use catalogue::BuiltIn;
#[cfg(browser)]
pub use start::browser::run;
#[cfg(desktop)]
pub(crate) use {
    base::{Mode, Theme},
    board::rescue::Layers,
    export::{Appearance, FilmChoices, Medium, SearchNotes},
    start::desktop::{Render, film_names, mode_names, render, test_window},
    start::{Launch, launch},
};
