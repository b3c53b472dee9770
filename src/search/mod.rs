//! The fast solver, ticks from each cell, the review of a walk, and the algorithms that Explain teaches.

mod breadcrumbs;
mod cheapest;
mod fast;
mod field;
#[cfg(any(test, for_game))]
pub(crate) mod review;
pub(crate) mod teach;
#[cfg(test)]
mod tests;

pub(crate) use cheapest::{DOMINANT, cheapest};
pub(crate) use fast::par;
pub use fast::solve;
#[cfg(any(test, for_game))]
pub(crate) use field::BestRoutes;
pub(crate) use field::TickField;

/// The judge's answer when there is no route, no team or no Angel.
pub const NO_ROUTE: &str = "Poor ANGEL has to stay in the prison all his life.";
