//! Questions about the next step of a recorded search.

use super::algorithm::Order;
use super::search::{Event, Step};
use super::trace::{Entry, Trace};
use crate::maze::{Cell, Maze, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub asking: Asking,
    /// The steps that have been taken when it is asked.
    pub done: usize,
    /// The step after those, which answers it.
    pub step: Step,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asking {
    /// Which cell is taken next?
    NextCell,
    /// What time does the step's cell get?
    Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Cell(Pos),
    Ticks(u32),
}

impl Question {
    /// The first that is worth asking, once `done` steps have been taken.
    pub fn first_from(maze: &Maze, trace: &Trace, done: usize) -> Option<Self> {
        (done..trace.step_count()).find_map(|done| {
            let step = trace.steps()[done];
            let asking = match step.event {
                Event::Take if has_choice(trace, done) => Asking::NextCell,
                Event::Mark if is_worth_timing(maze, trace, done) => Asking::Time,
                Event::Improve | Event::Reach => Asking::Time,
                _ => return None,
            };
            Some(Self { asking, done, step })
        })
    }

    /// At most `most`, in order. Those that plain BFS would get wrong are chosen first, after one time to warm up on.
    pub fn telling(maze: &Maze, trace: &Trace, most: usize) -> Vec<Self> {
        /// A long search has enough to choose from by then.
        const MOST_CONSIDERED: usize = 200;

        let first = Self::first_from(maze, trace, 0);
        let all = std::iter::successors(first, |last| Self::first_from(maze, trace, last.done + 1));
        let all: Vec<Self> = all.take(MOST_CONSIDERED).collect();
        let warm_up = all
            .iter()
            .copied()
            .find(|question| question.asking == Asking::Time);
        let is_preferred =
            |question: &Self| Some(*question) == warm_up || question.fools_plain_bfs(trace);
        let (mut questions, others): (Vec<Self>, Vec<Self>) =
            all.into_iter().partition(is_preferred);
        questions.extend(others);
        questions.truncate(most);
        questions.sort_by_key(|question| question.done);
        questions
    }

    /// The entry that a plain queue would give next.
    pub fn oldest_entry<'a>(&self, trace: &'a Trace) -> Option<&'a Entry> {
        trace
            .queue(self.done)
            .min_by_key(|entry| entry.joined_at_step)
    }

    pub fn fools_plain_bfs(&self, trace: &Trace) -> bool {
        let is_wrong = |entry: &Entry| !self.accepts(trace, Answer::Cell(entry.cell));
        self.asking == Asking::NextCell && self.oldest_entry(trace).is_some_and(is_wrong)
    }

    /// A click on a wall, or on any cell when a time is wanted, is a slip and not an answer.
    pub fn can_be_answered(&self, maze: &Maze, answer: Answer) -> bool {
        match answer {
            Answer::Cell(cell) => {
                self.asking == Asking::NextCell && maze.contains(cell) && maze.is_open(cell)
            }
            Answer::Ticks(_) => self.asking == Asking::Time,
        }
    }

    /// Where several cells tie, the search takes one, but any of them is right.
    pub fn accepts(&self, trace: &Trace, answer: Answer) -> bool {
        match (self.asking, answer) {
            (Asking::Time, Answer::Ticks(ticks)) => ticks == self.step.ticks,
            (Asking::NextCell, Answer::Cell(cell)) => {
                self.right_entries(trace).any(|entry| entry.cell == cell)
            }
            (Asking::Time, Answer::Cell(_)) | (Asking::NextCell, Answer::Ticks(_)) => false,
        }
    }

    /// The entry that the search takes, and then any that tie with it.
    pub fn right_entries<'a>(&self, trace: &'a Trace) -> impl Iterator<Item = &'a Entry> + use<'a> {
        let most = match trace.algorithm.order() {
            Order::FewestTicks | Order::LeastEstimate => usize::MAX,
            Order::Oldest | Order::Newest => 1,
        };
        let done = self.done;
        let least = trace.queue(done).next().map(|entry| entry.priority);
        let tied = trace
            .queue(done)
            .take_while(move |entry| Some(entry.priority) == least);
        tied.take(most)
            .filter(move |entry| !trace.is_stale(entry, done))
    }

    /// The time on the cell whose neighbours are being tried.
    pub fn ticks_in_hand(&self, trace: &Trace) -> u32 {
        trace
            .cell(self.step.in_hand, self.done)
            .map_or(0, |state| state.ticks)
    }

    /// Four in a row, of which one is right. Its place among them varies.
    pub fn times_to_offer(&self, trace: &Trace) -> [u32; 4] {
        let first = self
            .ticks_in_hand(trace)
            .saturating_sub(self.done as u32 % 2);
        [0, 1, 2, 3].map(|more| first + more)
    }
}

/// A stack has none: its top is always the cell in hand.
fn has_choice(trace: &Trace, done: usize) -> bool {
    trace.algorithm.order() != Order::Newest && trace.queue(done).nth(1).is_some()
}

/// Plain steps are asked about only where there was no choice of cell to ask about.
fn is_worth_timing(maze: &Maze, trace: &Trace, done: usize) -> bool {
    let is_guard = maze.cell(trace.steps()[done].cell) == Cell::Guard;
    let follows_a_take = trace
        .step(done)
        .is_some_and(|step| step.event == Event::Take);
    is_guard
        || trace.algorithm.order() == Order::Newest
        || (follows_a_take && !has_choice(trace, done - 1))
}
