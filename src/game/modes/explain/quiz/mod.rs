//! Your turn: the search stops, and the class says what it does next.

mod card;
mod state;
mod words;

pub(super) use card::draw_card;
pub(super) use state::{Quiz, QuizAction, Standing, plugin};
