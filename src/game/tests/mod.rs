//! Tests of the whole game. Each mode also has its own, in its folder.

mod dialogs;
mod files;
mod harness;
mod journey;
mod keyboard;
mod library;
mod own_levels;
mod packs;
mod pasting;
mod printing;
mod recovery;
mod window;

pub use harness::Game;
