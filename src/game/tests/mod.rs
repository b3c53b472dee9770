//! Tests of the whole game. Each mode also has its own, in its folder.

mod daily;
mod dialogs;
mod files;
mod harness;
mod journey;
mod keyboard;
mod keys;
mod layouts;
mod library;
mod links;
mod own_levels;
mod packs;
mod pasting;
mod phone;
mod printing;
mod progress_file;
mod recovery;
mod replacing;
mod several_mazes;
mod speech;
mod spoilers;
mod timing;
mod window;

pub use harness::{Game, TODAY};
