//! The questions about one search, the replies to them, and the score.

use std::sync::Arc;

use puzzle::maze::Maze;
use puzzle::search::teach::{Answer, Asking, Question, Trace};

#[derive(Clone)]
pub struct Round {
    pub(super) maze: Maze,
    pub(super) trace: Arc<Trace>,
    pub(super) most_questions: Option<usize>,
    /// The questions that were chosen, where there is a most.
    plan: Option<Vec<Question>>,
    /// All that have been asked so far.
    turns: Vec<Turn>,
    /// The turn on the screen. Past the last one, the round is over.
    index: usize,
    /// The first digits of a time.
    pub(super) typed: String,
}

#[derive(Clone, Copy)]
pub struct Turn {
    pub question: Question,
    pub reply: Reply,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    NotYet,
    /// The class asked to be shown, which does not count in the score.
    Shown,
    Given(Answer),
}

pub(super) struct Score {
    pub right: usize,
    pub given: usize,
}

impl Round {
    /// With no most, its first question comes after `done` steps.
    pub(super) fn new(
        maze: Maze,
        trace: Arc<Trace>,
        done: usize,
        most_questions: Option<usize>,
    ) -> Self {
        let plan = most_questions.map(|most| Question::telling(&maze, &trace, most));
        let done = if plan.is_some() { 0 } else { done };
        let mut round = Self {
            plan,
            maze,
            trace,
            most_questions,
            turns: Vec::new(),
            index: 0,
            typed: String::new(),
        };
        round.add_question_from(done);
        round
    }

    /// With its replies so far, if `trace` is the same search recorded again.
    pub(super) fn resumed_on(&self, maze: &Maze, trace: &Arc<Trace>) -> Option<Self> {
        let is_same_search = self.maze == *maze
            && self.trace.algorithm == trace.algorithm
            && self.trace.origin == trace.origin;
        is_same_search.then(|| Self {
            trace: trace.clone(),
            ..self.clone()
        })
    }

    /// `None` once the round is over.
    pub fn turn(&self) -> Option<Turn> {
        self.turns.get(self.index).copied()
    }

    /// `None` if they go on to the end of the search.
    pub(super) fn question_count(&self) -> Option<usize> {
        self.plan.as_ref().map(Vec::len)
    }

    /// From 1.
    pub fn number(&self) -> usize {
        self.index + 1
    }

    /// Whether leaving now would lose nothing.
    pub fn is_untouched(&self) -> bool {
        self.typed.is_empty() && self.turns.iter().all(|turn| turn.reply == Reply::NotYet)
    }

    pub fn is_being_typed_in(&self) -> bool {
        !self.typed.is_empty()
    }

    pub(super) fn score(&self) -> Score {
        let mut score = Score { right: 0, given: 0 };
        for turn in &self.turns {
            if let Reply::Given(answer) = turn.reply {
                score.given += 1;
                score.right += usize::from(turn.question.accepts(&self.trace, answer));
            }
        }
        score
    }

    /// A question takes only one.
    pub(super) fn reply(&mut self, reply: Reply) {
        let Some(turn) = self.turns.get_mut(self.index) else {
            return;
        };
        let is_slip = matches!(reply, Reply::Given(answer) if !turn.question.can_be_answered(&self.maze, answer));
        if turn.reply == Reply::NotYet && !is_slip {
            turn.reply = reply;
            self.typed.clear();
        }
    }

    /// `symbol` is a waiting cell's letter, or a digit of a time.
    pub(super) fn type_in(&mut self, symbol: char) {
        let Some(Turn {
            question,
            reply: Reply::NotYet,
        }) = self.turn()
        else {
            return;
        };
        let answer = match question.asking {
            Asking::NextCell => self.cell_lettered(symbol, question.done),
            Asking::Time if symbol.is_ascii_digit() => {
                self.typed.push(symbol);
                self.finished_time(&question)
            }
            Asking::Time => None,
        };
        if let Some(answer) = answer {
            self.reply(Reply::Given(answer));
        }
    }

    pub(super) fn go_on(&mut self) {
        let Some(turn) = self.turn() else {
            return;
        };
        self.index += 1;
        if self.index == self.turns.len() {
            self.add_question_from(turn.question.done + 1);
        }
    }

    pub(super) fn go_back(&mut self) {
        self.index = self.index.saturating_sub(1);
        self.typed.clear();
    }

    fn add_question_from(&mut self, done: usize) {
        let next = match &self.plan {
            Some(plan) => plan.get(self.turns.len()).copied(),
            None => Question::first_from(&self.maze, &self.trace, done),
        };
        if let Some(question) = next {
            self.turns.push(Turn {
                question,
                reply: Reply::NotYet,
            });
        }
    }

    fn cell_lettered(&self, letter: char, done: usize) -> Option<Answer> {
        let entry = self
            .trace
            .queue(done)
            .find(|entry| entry.letter == Some(letter))?;
        // A stale entry's letter is not on the screen.
        (!self.trace.is_stale(entry, done)).then_some(Answer::Cell(entry.cell))
    }

    /// `None` while one more digit could still make it a time that is on offer.
    fn finished_time(&self, question: &Question) -> Option<Answer> {
        let offered = question
            .times_to_offer(&self.trace)
            .map(|time| time.to_string());
        let may_go_on = offered
            .iter()
            .any(|time| time.starts_with(&self.typed) && *time != self.typed);
        if may_go_on {
            None
        } else {
            self.typed.parse().ok().map(Answer::Ticks)
        }
    }
}
