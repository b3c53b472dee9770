//! Your turn: the search stops, and the class says what it does next.

mod actions;
mod card;
mod round;
mod scene;
mod words;

pub(super) use actions::{LessonRound, Quiz, QuizAction};
use bevy::prelude::*;
pub(super) use card::draw_card;
pub(super) use round::Reply;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((actions::plugin, scene::plugin));
}
