//! Questions and their answers in plain sentences.

use language::{plural, tr};
use puzzle::maze::{CellKind, Maze, Pos};
use puzzle::search::teach::{Algorithm, Answer, Asking, Entry, Event, Order, Question, Trace};

pub(super) struct QuestionWords<'a> {
    pub question: Question,
    pub trace: &'a Trace,
    pub maze: &'a Maze,
    /// Whether the board has room to show the letters of waiting cells.
    pub has_letters: bool,
    pub is_by_touch: bool,
}

impl QuestionWords<'_> {
    pub fn question(&self) -> String {
        match (self.question.asking, self.trace.algorithm.order()) {
            (Asking::NextCell, Order::Oldest | Order::Newest) => {
                tr!("Which cell is taken next?").to_owned()
            }
            (Asking::NextCell, Order::FewestTicks | Order::LeastEstimate) => {
                tr!("Which cell could be taken next?").to_owned()
            }
            (Asking::Time, _) => tr!("What time does {cell} get?", cell = self.question.step.cell),
        }
    }

    pub fn how_to_answer(&self) -> String {
        match self.question.asking {
            Asking::NextCell if self.is_by_touch => tr!("Tap it on the board.").to_owned(),
            Asking::NextCell if self.has_letters => {
                tr!("Click it, or press its letter.").to_owned()
            }
            Asking::NextCell => tr!("Click it.").to_owned(),
            Asking::Time => tr!(
                "The search steps there from {cell}.",
                cell = self.question.step.in_hand
            ),
        }
    }

    pub fn explanation(&self, wrong: Option<Answer>) -> String {
        match (self.question.asking, wrong) {
            (Asking::NextCell, Some(Answer::Cell(cell))) => {
                tr!(
                    "{first} {second}",
                    first = self.why_not(cell),
                    second = self.why_this_cell()
                )
            }
            (Asking::NextCell, _) => self.why_this_cell(),
            (Asking::Time, _) => self.why_this_time(),
        }
    }

    fn why_not(&self, cell: Pos) -> String {
        let done = self.question.done;
        let mut entries = self.trace.queue(done).filter(|entry| entry.cell == cell);
        let Some(entry) = entries.find(|entry| !self.trace.is_stale(entry, done)) else {
            return match self.trace.cell(cell, done) {
                Some(_) => tr!("That cell has already left the queue.").to_owned(),
                None => tr!("That cell is not in the queue yet.").to_owned(),
            };
        };
        let name = self.opening_name(entry);
        match self.trace.algorithm.order() {
            Order::Oldest | Order::Newest => {
                tr!("{name} is waiting, but it is not at the front.")
            }
            Order::FewestTicks if self.question.oldest_entry(self.trace) == Some(entry) => plural!(
                "{name} came first, so plain BFS would take it. But it has {n} tick.",
                "{name} came first, so plain BFS would take it. But it has {n} ticks.",
                entry.ticks
            ),
            Order::FewestTicks => {
                plural!("{name} has {n} tick.", "{name} has {n} ticks.", entry.ticks)
            }
            Order::LeastEstimate => tr!("{name} has {sum}.", sum = sum(entry)),
        }
    }

    fn why_this_cell(&self) -> String {
        let right: Vec<&Entry> = self.question.right_entries(self.trace).collect();
        let Some(&taken) = right.first() else {
            return String::new();
        };
        let name = self.opening_name(taken);
        let Entry {
            ticks, priority, ..
        } = *taken;
        match (self.trace.algorithm.order(), self.tied(&right)) {
            (Order::Oldest | Order::Newest, _) => tr!(
                "{name} came first, and this search takes cells in that order, whatever their times."
            ),
            (Order::FewestTicks, None) => tr!("{name} has the fewest ticks, {ticks}."),
            (Order::LeastEstimate, None) => {
                tr!("{name} has the least ticks plus distance, {priority}.")
            }
            (Order::FewestTicks, Some(tied)) => tr!(
                "{tied} tie for the fewest ticks, {ticks}, so any of them is right. This search takes {name}, which came first.",
                name = self.name(taken)
            ),
            (Order::LeastEstimate, Some(tied)) => tr!(
                "{tied} tie for the least ticks plus distance, {priority}, so any of them is right. This search takes {name}, which came first.",
                name = self.name(taken)
            ),
        }
    }

    /// "A, B and C", or "7 cells". `None` unless there are several.
    fn tied(&self, entries: &[&Entry]) -> Option<String> {
        const MOST_NAMES: usize = 4;
        let [first, between @ .., last] = entries else {
            return None;
        };
        if !self.has_letters || entries.len() > MOST_NAMES {
            return Some(plural!("{n} cell", "{n} cells", entries.len()));
        }
        let mut list = self.opening_name(first);
        for entry in between {
            list = tr!("{list}, {next}", next = self.name(entry));
        }
        Some(tr!("{list} and {last}", last = self.name(last)))
    }

    fn why_this_time(&self) -> String {
        let step = self.question.step;
        let before = self.question.ticks_in_hand(self.trace);
        let time = plural!("{n} tick", "{n} ticks", step.ticks);
        let why = match self.maze.cell(step.cell).kind() {
            CellKind::Guard if self.trace.algorithm == Algorithm::RequeueBfs => tr!(
                "{before} so far + 1 for the step = {time}. This search adds the fight later, when it takes the guard's cell."
            ),
            CellKind::Guard => {
                tr!("{before} so far + 1 for the step + 1 for the fight = {time}.")
            }
            CellKind::Floor
            | CellKind::Wall
            | CellKind::Team
            | CellKind::Angel
            | CellKind::Key(_)
            | CellKind::Door(_) => {
                tr!("{before} so far + 1 for the step = {time}. There is no guard to fight.")
            }
        };
        if step.event == Event::Improve {
            return tr!("{why} That beats the time that the cell had.");
        }
        why
    }

    fn name(&self, entry: &Entry) -> String {
        match entry.letter {
            Some(letter) if self.has_letters => letter.to_string(),
            _ => entry.cell.to_string(),
        }
    }

    /// The same, at the start of a sentence.
    fn opening_name(&self, entry: &Entry) -> String {
        match entry.letter {
            Some(letter) if self.has_letters => letter.to_string(),
            _ => tr!(
                "Row {row}, column {column}",
                row = entry.cell.row() + 1,
                column = entry.cell.col() + 1
            ),
        }
    }
}

fn sum(entry: &Entry) -> String {
    format!(
        "{} + {} = {}",
        entry.ticks,
        entry.priority - entry.ticks,
        entry.priority
    )
}
