//! The open maze's best route, kept up to date for every mode.

use std::sync::Arc;

use bevy::prelude::*;
use language::{Phrase, phrase, tr};
use puzzle::maze::{Maze, Route};
use puzzle::search::keys::{Solved, may_be_slow};
use puzzle::search::{TickField, solve};
use puzzle::work::{Cancelled, Work};
use tasks::Task;
use tasks::solving::SolveWithKeys;

use super::open_level::Document;
use crate::game::base::{Derived, FrameSet, Jobs, Urgency};
use crate::game::platform::background;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Solution>();
    app.add_systems(Update, keep_current.in_set(FrameSet::Solve).in_set(Solving));
}

/// For systems in [`FrameSet::Solve`] that need the result, to run after.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solving;

pub const GAVE_UP: Phrase =
    phrase!("With so many keys and guards, par could not be proved in ten seconds.");

#[derive(Clone)]
pub enum Verdict {
    Rescue(Arc<Route>),
    /// With the ticks from the teams to each cell that they can reach.
    NoRoute(Arc<TickField>),
    /// Only with keys.
    GaveUp,
}

impl Verdict {
    /// It waits for nothing where [`Urgency::for_maze`] is this frame.
    pub async fn of(maze: &Maze, work: &Work) -> Result<Self, Cancelled> {
        if maze.has_keys() {
            return Ok(match solve_with_keys(maze, work).await? {
                Ok(Some(route)) => Self::Rescue(route.into()),
                // How soon a cell is reached depends on the keys, so none gets a number.
                Ok(None) => Self::NoRoute(TickField::new(maze, None).into()),
                Err(_) => Self::GaveUp,
            });
        }
        if let Some(route) = solve(maze) {
            return Ok(Self::Rescue(route.into()));
        }
        work.check()?;
        Ok(Self::NoRoute(TickField::from_teams(maze).into()))
    }

    pub fn route(&self) -> Option<&Arc<Route>> {
        match self {
            Self::Rescue(route) => Some(route),
            Self::NoRoute(_) | Self::GaveUp => None,
        }
    }

    /// How long there is something to watch.
    pub fn ticks(&self) -> u32 {
        match self {
            Self::Rescue(route) => route.ticks(),
            Self::NoRoute(reach) => reach.furthest(),
            Self::GaveUp => 0,
        }
    }
}

async fn solve_with_keys(maze: &Maze, work: &Work) -> Result<Solved, Cancelled> {
    let task = SolveWithKeys(maze.clone());
    if may_be_slow(maze) {
        background::run(&task, work).await
    } else {
        task.run(work)
    }
}

/// In the player's words.
pub fn why_no_route(maze: &Maze) -> &'static str {
    match (maze.angel(), maze.teams().next()) {
        (None, None) => tr!("No team and no Angel yet"),
        (None, Some(_)) => tr!("No Angel yet"),
        (Some(_), None) => tr!("No team yet"),
        (Some(_), Some(_)) if maze.has_keys() => tr!("Angel is walled off, or locked in"),
        (Some(_), Some(_)) => tr!("Angel is walled off"),
    }
}

#[derive(Resource, Default)]
pub struct Solution(Derived<Maze, Verdict>);

impl Solution {
    /// `None` while a large maze is being solved.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.0.get()
    }

    pub fn route(&self) -> Option<&Arc<Route>> {
        self.verdict()?.route()
    }

    pub fn par(&self) -> Option<u32> {
        self.route().map(|route| route.ticks())
    }

    /// For an action, which may follow another that opened a level in the same frame.
    pub fn par_of(&self, maze: &Maze) -> Option<u32> {
        Some(self.0.get_for(maze)?.route()?.ticks())
    }

    /// Whether this very maze has been found to have none.
    pub fn has_no_route_in(&self, maze: &Maze) -> bool {
        matches!(self.0.get_for(maze), Some(Verdict::NoRoute(_)))
    }

    pub fn has_given_up(&self) -> bool {
        matches!(self.verdict(), Some(Verdict::GaveUp))
    }

    pub fn has_no_route(&self) -> bool {
        matches!(self.verdict(), Some(Verdict::NoRoute(_)))
    }

    /// How soon to work out something that follows from the open maze.
    pub fn urgency(document: &Document) -> Urgency {
        if document.is_mid_stroke_on_a_huge_maze() {
            Urgency::NotYet
        } else {
            Urgency::for_maze(document.maze())
        }
    }
}

fn keep_current(document: Res<Document>, jobs: Res<Jobs>, mut solution: ResMut<Solution>) {
    let urgency = Solution::urgency(&document);
    solution
        .0
        .update_async(document.maze().clone(), urgency, &jobs, Verdict::of);
}
