//! Questions and their answers in plain sentences.

use puzzle::maze::{CellKind, Maze, Pos};
use puzzle::search::teach::{Algorithm, Answer, Asking, Entry, Event, Order, Question, Trace};
use puzzle::words::count;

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
                "Which cell is taken next?".to_owned()
            }
            (Asking::NextCell, Order::FewestTicks | Order::LeastEstimate) => {
                "Which cell could be taken next?".to_owned()
            }
            (Asking::Time, _) => format!("What time does {} get?", self.question.step.cell),
        }
    }

    pub fn how_to_answer(&self) -> String {
        match self.question.asking {
            Asking::NextCell if self.is_by_touch => "Tap it on the board.".to_owned(),
            Asking::NextCell if self.has_letters => "Click it, or press its letter.".to_owned(),
            Asking::NextCell => "Click it.".to_owned(),
            Asking::Time => format!(
                "The search steps there from {}.",
                self.question.step.in_hand
            ),
        }
    }

    pub fn explanation(&self, wrong: Option<Answer>) -> String {
        match (self.question.asking, wrong) {
            (Asking::NextCell, Some(Answer::Cell(cell))) => {
                format!("{} {}", self.why_not(cell), self.why_this_cell())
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
                Some(_) => "That cell has already left the queue.".to_owned(),
                None => "That cell is not in the queue yet.".to_owned(),
            };
        };
        let name = capitalised(&self.name(entry));
        match self.trace.algorithm.order() {
            Order::Oldest | Order::Newest => {
                format!("{name} is waiting, but it is not at the front.")
            }
            Order::FewestTicks if self.question.oldest_entry(self.trace) == Some(entry) => format!(
                "{name} came first, so plain BFS would take it. But it has {}.",
                count(entry.ticks, "tick")
            ),
            Order::FewestTicks => format!("{name} has {}.", count(entry.ticks, "tick")),
            Order::LeastEstimate => format!("{name} has {}.", sum(entry)),
        }
    }

    fn why_this_cell(&self) -> String {
        const MOST_NAMES: usize = 4;
        let right: Vec<&Entry> = self.question.right_entries(self.trace).collect();
        let Some(&taken) = right.first() else {
            return String::new();
        };
        let name = self.name(taken);
        let least = match self.trace.algorithm.order() {
            Order::Oldest | Order::Newest => {
                return format!(
                    "{} came first, and this search takes cells in that order, whatever their times.",
                    capitalised(&name)
                );
            }
            Order::FewestTicks => format!("the fewest ticks, {}", taken.ticks),
            Order::LeastEstimate => format!("the least ticks plus distance, {}", taken.priority),
        };
        let tied = match right.split_last() {
            Some((_, [])) | None => return format!("{} has {least}.", capitalised(&name)),
            Some((last, others)) if self.has_letters && right.len() <= MOST_NAMES => {
                let others: Vec<_> = others.iter().map(|entry| self.name(entry)).collect();
                format!("{} and {}", others.join(", "), self.name(last))
            }
            Some(_) => count(right.len(), "cell"),
        };
        format!(
            "{} tie for {least}, so any of them is right. This search takes {name}, which came first.",
            capitalised(&tied)
        )
    }

    fn why_this_time(&self) -> String {
        let step = self.question.step;
        let before = self.question.ticks_in_hand(self.trace);
        let time = count(step.ticks, "tick");
        let mut why = match self.maze.cell(step.cell).kind() {
            CellKind::Guard if self.trace.algorithm == Algorithm::RequeueBfs => format!(
                "{before} so far + 1 for the step = {time}. This search adds the fight later, when it takes the guard's cell."
            ),
            CellKind::Guard => {
                format!("{before} so far + 1 for the step + 1 for the fight = {time}.")
            }
            CellKind::Floor
            | CellKind::Wall
            | CellKind::Team
            | CellKind::Angel
            | CellKind::Key(_)
            | CellKind::Door(_) => {
                format!("{before} so far + 1 for the step = {time}. There is no guard to fight.")
            }
        };
        if step.event == Event::Improve {
            why += " That beats the time that the cell had.";
        }
        why
    }

    fn name(&self, entry: &Entry) -> String {
        match entry.letter {
            Some(letter) if self.has_letters => letter.to_string(),
            _ => entry.cell.to_string(),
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

fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}
