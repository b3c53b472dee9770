//! What every teaching algorithm keeps: the time on each cell, the way back, and each step taken.

use language::tr;
use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::maze::{Cell, Grid, Maze, Pos, Route};
use crate::search::breadcrumbs::Breadcrumbs;
use crate::work::Work;

/// Which end a search starts from.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    EnumMessage,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Origin {
    /// From all the teams at once, to Angel
    #[default]
    Teams,
    /// From Angel, to the nearest team
    Angel,
}

impl Origin {
    pub fn start(self) -> Cell {
        match self {
            Self::Teams => Cell::Team,
            Self::Angel => Cell::Angel,
        }
    }

    pub fn goal(self) -> Cell {
        match self {
            Self::Teams => Cell::Angel,
            Self::Angel => Cell::Team,
        }
    }
}

/// A search may write this many times on cells. Only the depth-first search comes near it.
pub const BUDGET: u64 = 100_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("{}", tr!("the search gave up after marking cells {millions} million times", millions = BUDGET / 1_000_000))]
pub struct GaveUp;

/// The goal cell that a search reached, if any.
pub(super) type Finish = Result<Option<Pos>, GaveUp>;

/// A search's answer. `None` is no route.
pub type SearchResult = Result<Option<u32>, GaveUp>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, Serialize, Deserialize)]
pub enum Event {
    /// A starting cell is marked 0 and queued.
    Start,
    /// A cell leaves the queue.
    Take,
    /// A cell leaves the queue and is dropped, since it has been queued again with a better time.
    Skip,
    /// A cell gets its first time and is queued.
    Mark,
    /// A cell gets a better time and is queued again.
    Improve,
    /// The guard's cell in hand gets one more tick and goes to the back of the queue.
    Fight,
    /// The goal gets its time, and the search stops.
    Reach,
    /// The search ends with the best time that a goal holds.
    Finish,
    /// The queue ran out and no goal was reached.
    Fail,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub event: Event,
    pub cell: Pos,
    pub ticks: u32,
    /// The cell whose neighbours are being tried.
    pub in_hand: Pos,
}

/// How much work a search did. A cell counts each time that it joins or leaves the queue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub taken: u64,
    pub queued: u64,
    pub longest_queue: u64,
}

impl Tally {
    fn count(&mut self, event: Event) {
        match event {
            Event::Start | Event::Mark | Event::Improve | Event::Fight => {
                self.queued += 1;
                self.longest_queue = self.longest_queue.max(self.queued - self.taken);
            }
            Event::Take | Event::Skip => self.taken += 1,
            Event::Reach | Event::Finish | Event::Fail => {}
        }
    }
}

/// What is left of a search that has ended.
pub(super) struct Findings<'a> {
    maze: &'a Maze,
    origin: Origin,
    crumbs: Breadcrumbs,
}

impl Findings<'_> {
    /// The cells from a start to `cell`, as the search came.
    pub fn way_to(self, cell: Pos) -> Vec<Pos> {
        self.crumbs.way_to(cell)
    }

    /// The same way as a rescue, which runs from the team.
    pub fn route_to(self, goal: Pos) -> Route {
        let Self { maze, origin, .. } = self;
        let mut cells = self.way_to(goal);
        if origin == Origin::Angel {
            cells.reverse();
        }
        Route::direct(maze, cells)
    }
}

pub(super) struct Search<'a> {
    pub maze: &'a Maze,
    origin: Origin,
    /// Zero for starts and unmarked cells. The system gives memory only to the pages that are written.
    ticks: Grid<u32>,
    crumbs: Breadcrumbs,
    marks: u64,
    pub tally: Tally,
    steps: Vec<Step>,
    /// How many steps to keep in `steps`.
    pub most_steps: usize,
    work: &'a Work,
}

impl<'a> Search<'a> {
    pub fn new(maze: &'a Maze, origin: Origin, work: &'a Work) -> Self {
        Self {
            maze,
            origin,
            ticks: Grid::new(maze, 0),
            crumbs: Breadcrumbs::new(maze),
            marks: 0,
            tally: Tally::default(),
            steps: Vec::new(),
            most_steps: 0,
            work,
        }
    }

    /// The starting cells, in reading order.
    pub fn starts(&self) -> impl Iterator<Item = Pos> + use<'a> {
        self.maze.find(self.origin.start())
    }

    pub fn goals(&self) -> impl Iterator<Item = Pos> + Clone + use<'a> {
        self.maze.find(self.origin.goal())
    }

    pub fn is_goal(&self, cell: Pos) -> bool {
        self.maze.cell(cell) == self.origin.goal()
    }

    pub fn is_marked(&self, cell: Pos) -> bool {
        self.crumbs.has_one_at(cell)
    }

    /// The time written on a cell. An unmarked cell's is later than any other.
    pub fn ticks(&self, cell: Pos) -> u32 {
        if self.is_marked(cell) {
            self.ticks[cell]
        } else {
            u32::MAX
        }
    }

    /// The time at `next` by way of `cell`: one tick for the step, and one more for a guard.
    pub fn ticks_via(&self, cell: Pos, next: Pos) -> u32 {
        self.ticks[cell] + self.maze.cell(next).entry_ticks()
    }

    pub fn start(&mut self, cell: Pos) {
        self.write(Event::Start, cell, 0, cell);
    }

    pub fn take(&mut self, cell: Pos) {
        self.record_step(Event::Take, cell, cell);
    }

    pub fn skip(&mut self, cell: Pos) {
        self.record_step(Event::Skip, cell, cell);
    }

    /// Writes a time on `next`, which the algorithm then queues. A cancelled search gives up here.
    pub fn mark(&mut self, cell: Pos, next: Pos, ticks: u32) -> Result<(), GaveUp> {
        let event = if self.is_marked(next) {
            Event::Improve
        } else {
            Event::Mark
        };
        self.write(event, next, ticks, cell);
        self.marks += 1;
        if self.marks > BUDGET || self.work.is_cancelled() {
            Err(GaveUp)
        } else {
            Ok(())
        }
    }

    pub fn fight(&mut self, cell: Pos) {
        self.ticks[cell] += 1;
        self.record_step(Event::Fight, cell, cell);
    }

    /// Ends the search by stepping from `cell` onto a goal.
    pub fn reach(&mut self, cell: Pos, goal: Pos) -> Finish {
        self.write(Event::Reach, goal, self.ticks_via(cell, goal), cell);
        Ok(Some(goal))
    }

    /// Ends the search with the quickest goal that has been marked, if there is one.
    pub fn finish(&mut self) -> Finish {
        let goal = self
            .goals()
            .filter(|&goal| self.is_marked(goal))
            .min_by_key(|&goal| self.ticks[goal]);
        let Some(goal) = goal else {
            return self.fail();
        };
        self.record_step(Event::Finish, goal, goal);
        Ok(Some(goal))
    }

    /// Ends the search with no route.
    pub fn fail(&mut self) -> Finish {
        self.record_step(Event::Fail, Pos::default(), Pos::default());
        Ok(None)
    }

    pub fn ticks_at(&self, finish: Finish) -> SearchResult {
        Ok(finish?.map(|goal| self.ticks[goal]))
    }

    pub fn take_steps(&mut self) -> Vec<Step> {
        std::mem::take(&mut self.steps)
    }

    /// Frees the times, which take most of a search's memory, before a long route needs more.
    pub fn into_findings(self) -> Findings<'a> {
        Findings {
            maze: self.maze,
            origin: self.origin,
            crumbs: self.crumbs,
        }
    }

    fn write(&mut self, event: Event, cell: Pos, ticks: u32, from: Pos) {
        // Writing a start's zero would make its page take memory.
        if self.ticks[cell] != ticks {
            self.ticks[cell] = ticks;
        }
        self.crumbs.drop_at(cell, from);
        self.record_step(event, cell, from);
    }

    fn record_step(&mut self, event: Event, cell: Pos, in_hand: Pos) {
        self.tally.count(event);
        if self.steps.len() < self.most_steps {
            self.steps.push(Step {
                event,
                cell,
                ticks: self.ticks(cell),
                in_hand,
            });
        }
    }
}
