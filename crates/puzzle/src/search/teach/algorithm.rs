//! The list of teaching algorithms.

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::search::{Finish, GaveUp, Origin, Search, SearchResult, Tally};
use super::{
    a_star, dfs, dijkstra, early_a_star, one_team, plain_bfs, priority_queue, relaxing_bfs,
    requeue_bfs,
};
use crate::maze::{Maze, Route};
use crate::work::Work;

/// The command line shows each variant's doc comment as its help.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    EnumMessage,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Algorithm {
    /// Wrong on purpose: a plain queue, which finds the fewest steps and not the fewest ticks
    PlainBfs,
    /// Dijkstra's algorithm: always takes the cell with the fewest ticks, and marks a cell once
    PriorityQueue,
    /// Dijkstra's algorithm as in a textbook: it may improve a time, and stops when it takes the goal
    Dijkstra,
    /// A plain queue in which a guard's cell goes to the back once, for the fight
    RequeueBfs,
    /// Bellman-Ford with a queue (SPFA): queues a cell again whenever it finds a better time
    RelaxingBfs,
    /// Depth first, pruned by the best time seen at each cell
    Dfs,
    /// The priority queue, guided by the distance to the goal
    AStar,
    /// Wrong on purpose: the priority queue, with only the first team
    OneTeam,
    /// Wrong on purpose: A* that marks a cell when queuing it, and never improves its time
    EarlyAStar,
}

/// Which of the waiting cells an algorithm takes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Oldest,
    Newest,
    FewestTicks,
    /// Ticks so far, plus the distance to the goal.
    LeastEstimate,
}

/// A route from a team to Angel, whichever end the search started from. `None` is no route.
pub type Outcome = Result<Option<Route>, GaveUp>;

impl Algorithm {
    pub fn is_wrong_on_purpose(self) -> bool {
        match self {
            Self::PlainBfs | Self::OneTeam | Self::EarlyAStar => true,
            Self::PriorityQueue
            | Self::Dijkstra
            | Self::RequeueBfs
            | Self::RelaxingBfs
            | Self::Dfs
            | Self::AStar => false,
        }
    }

    pub fn run(self, maze: &Maze, origin: Origin) -> Outcome {
        let work = Work::default();
        let mut search = Search::new(maze, origin, &work);
        let goal = self.run_in(&mut search)?;
        let findings = search.into_findings();
        Ok(goal.map(|goal| findings.route_to(goal)))
    }

    pub fn order(self) -> Order {
        match self {
            Self::PlainBfs | Self::RequeueBfs | Self::RelaxingBfs => Order::Oldest,
            Self::Dfs => Order::Newest,
            Self::PriorityQueue | Self::Dijkstra | Self::OneTeam => Order::FewestTicks,
            Self::AStar | Self::EarlyAStar => Order::LeastEstimate,
        }
    }

    pub fn run_and_count(self, maze: &Maze, origin: Origin, work: &Work) -> (SearchResult, Tally) {
        let mut search = Search::new(maze, origin, work);
        let finish = self.run_in(&mut search);
        (search.ticks_at(finish), search.tally)
    }

    pub(super) fn run_in(self, search: &mut Search) -> Finish {
        match self {
            Self::PlainBfs => plain_bfs::run(search),
            Self::PriorityQueue => priority_queue::run(search),
            Self::Dijkstra => dijkstra::run(search),
            Self::RequeueBfs => requeue_bfs::run(search),
            Self::RelaxingBfs => relaxing_bfs::run(search),
            Self::Dfs => dfs::run(search),
            Self::AStar => a_star::run(search),
            Self::OneTeam => one_team::run(search),
            Self::EarlyAStar => early_a_star::run(search),
        }
    }
}
