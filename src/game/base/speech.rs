//! What a screen reader is to say next.

use std::fmt::Display;

use bevy::prelude::*;
use puzzle::maze::Pos;

/// The interface takes all that is in it at the start of the next frame.
#[derive(Resource, Default)]
pub struct Speech(Vec<Utterance>);

pub enum Utterance {
    Words(String),
    /// What is on this cell of the board and around it, once this frame's changes show.
    Cell(Pos),
}

impl Speech {
    pub fn say(&mut self, words: impl Display) {
        self.0.push(Utterance::Words(words.to_string()));
    }

    pub fn describe(&mut self, cell: Pos) {
        self.0.push(Utterance::Cell(cell));
    }

    pub fn take(&mut self) -> Vec<Utterance> {
        std::mem::take(&mut self.0)
    }
}
