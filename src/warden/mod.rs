//! Warden: where to put a few walls and guards so that the best rescue is as slow as it can be.
//!
//! [`search`] is the exact search, and [`best`] runs it in stages, with [`cuts`] and [`anneal`] for
//! a good start. All but `cuts` work on a [`board`], which is the maze in a form that suits its size.

mod anneal;
#[cfg(any(test, for_game))]
mod answers;
mod best;
mod board;
mod choice;
mod cuts;
mod generator;
mod greedy;
mod layers;
#[cfg(test)]
mod level_tests;
mod limits;
mod node;
mod placement;
mod proof;
mod seals;
mod search;
#[cfg(test)]
mod solver_tests;
mod spares;
#[cfg(any(test, for_game))]
mod stars;

#[cfg(for_game)]
pub(crate) use answers::BestAnswers;
#[cfg(any(test, for_game))]
pub(crate) use answers::best_answers;
pub(crate) use best::{Best, best_placement};
pub(crate) use generator::{USUAL_SIZE, generate};
#[cfg(for_game)]
pub(crate) use generator::{check_recipe, daily_recipe, describe_difficulty, measure_difficulty};
pub(crate) use greedy::one_at_a_time;
pub(crate) use limits::Limits;
pub(crate) use placement::{Piece, Placement};
#[cfg(for_game)]
pub(crate) use stars::stars;
