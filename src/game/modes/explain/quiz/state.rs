//! The question that is being asked, and the score.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::base::{FrameSet, Mode, PlaybackAction};
use crate::game::board::{Framing, Ink, Mark, centre_of};
use crate::game::document::{Document, LevelOpened};
use crate::game::searches::{Comparison, Prompt, Recorded, Searches, Side};
use crate::game::ui::keys::{Typed, TypingIsClaimed};
use crate::maze::Maze;
use crate::search::teach::{Answer, Asking, Question, Trace};

pub fn plugin(app: &mut App) {
    app.add_observer(start_or_stop)
        .add_observer(stop_with_level);
    app.add_observer(act.run_if(resource_exists::<Quiz>));
    app.add_observer(read_key.run_if(resource_exists::<Quiz>));
    app.add_systems(OnExit(Mode::Explain), stop);
    app.add_systems(
        Update,
        hold_search
            .in_set(FrameSet::Solve)
            .after(Recorded)
            .run_if(resource_exists::<Quiz>),
    );
}

#[derive(Event, Clone, Copy, PartialEq)]
pub enum QuizAction {
    Start { most_questions: Option<u32> },
    Stop,
    Answer(Answer),
    ShowAnswer,
    NextQuestion,
}

/// It exists while the quiz is on.
#[derive(Resource)]
pub struct Quiz {
    standing: Standing,
    /// The search that is asked about, once it has been recorded.
    pub(super) trace: Option<Arc<Trace>>,
    pub(super) asked: u32,
    pub(super) most_questions: Option<u32>,
    /// Answers that were only shown do not count.
    pub(super) answered: u32,
    pub(super) right: u32,
    /// The first digits of a time.
    typed: String,
    comparison_before: Comparison,
    /// The step that the search had come to.
    first_step: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Preparing,
    Asking(Question),
    /// With no answer, the class asked to be shown.
    Answered(Question, Option<Answer>),
    Over,
}

impl Quiz {
    pub fn standing(&self) -> Standing {
        self.standing
    }

    fn ask_from(&mut self, maze: &Maze, trace: &Trace, done: usize) {
        let has_room = self.most_questions.is_none_or(|most| self.asked < most);
        self.typed.clear();
        self.standing = Standing::Over;
        if has_room && let Some(question) = Question::first_from(maze, trace, done) {
            self.asked += 1;
            self.standing = Standing::Asking(question);
        }
    }
}

fn start_or_stop(
    action: On<QuizAction>,
    quiz: Option<Res<Quiz>>,
    mut searches: ResMut<Searches>,
    mut commands: Commands,
) {
    match (*action, quiz) {
        (QuizAction::Start { most_questions }, None) => {
            commands.insert_resource(Quiz {
                standing: Standing::Preparing,
                trace: None,
                asked: 0,
                most_questions,
                answered: 0,
                right: 0,
                typed: String::new(),
                comparison_before: searches.comparison,
                first_step: searches.steps_done(),
            });
            commands.insert_resource(TypingIsClaimed);
            searches.comparison.right = None;
        }
        (QuizAction::Stop, Some(quiz)) => {
            searches.prompt = None;
            if searches.comparison != quiz.comparison_before {
                searches.keep_position();
                searches.comparison = quiz.comparison_before;
            }
            commands.remove_resource::<Quiz>();
            commands.remove_resource::<TypingIsClaimed>();
        }
        _ => {}
    }
}

fn stop(mut commands: Commands) {
    commands.trigger(QuizAction::Stop);
}

fn stop_with_level(_: On<LevelOpened>, commands: Commands) {
    stop(commands);
}

fn act(action: On<QuizAction>, document: Res<Document>, mut quiz: ResMut<Quiz>) {
    let Some(trace) = quiz.trace.clone() else {
        return;
    };
    match (*action, quiz.standing) {
        (QuizAction::Answer(answer), Standing::Asking(question))
            if question.can_be_answered(document.maze(), answer) =>
        {
            quiz.answered += 1;
            quiz.right += u32::from(question.accepts(&trace, answer));
            quiz.standing = Standing::Answered(question, Some(answer));
        }
        (QuizAction::ShowAnswer, Standing::Asking(question)) => {
            quiz.standing = Standing::Answered(question, None)
        }
        (QuizAction::NextQuestion, Standing::Answered(question, _)) => {
            quiz.ask_from(document.maze(), &trace, question.done + 1)
        }
        _ => {}
    }
}

fn read_key(key: On<Typed>, mut quiz: ResMut<Quiz>, mut commands: Commands) {
    let (Standing::Asking(question), Some(trace)) = (quiz.standing, quiz.trace.clone()) else {
        return;
    };
    let symbol = key.0;
    let answer = match question.asking {
        Asking::NextCell => {
            let lettered = trace
                .queue(question.done)
                .find(|entry| entry.letter == Some(symbol));
            lettered.map(|entry| Answer::Cell(entry.cell))
        }
        Asking::Time if symbol.is_ascii_digit() => {
            quiz.typed.push(symbol);
            let offered = question.times_to_offer(&trace).map(|time| time.to_string());
            let is_unfinished = offered
                .iter()
                .any(|time| time.starts_with(&quiz.typed) && *time != quiz.typed);
            if is_unfinished {
                None
            } else {
                quiz.typed.parse().ok().map(Answer::Ticks)
            }
        }
        Asking::Time => None,
    };
    if let Some(answer) = answer {
        commands.trigger(QuizAction::Answer(answer));
    }
}

/// Keeps the search at the question, and starts again if Undo has changed the maze.
fn hold_search(
    document: Res<Document>,
    mut quiz: ResMut<Quiz>,
    mut searches: ResMut<Searches>,
    mut framing: ResMut<Framing>,
) {
    let recorded = searches
        .recording(Side::Left)
        .filter(|_| searches.is_ready());
    let Some(trace) = recorded.map(|recording| recording.trace.clone()) else {
        quiz.standing = Standing::Preparing;
        quiz.trace = None;
        searches.prompt = None;
        return;
    };
    if quiz.trace.as_ref() != Some(&trace) {
        // Near its end a search has little left to ask.
        let first_step = if quiz.first_step < trace.len() / 2 {
            quiz.first_step
        } else {
            0
        };
        quiz.ask_from(document.maze(), &trace, first_step);
        quiz.trace = Some(trace.clone());
    }

    let (question, done, marks) = match quiz.standing {
        Standing::Asking(question) => (question, question.done, marks_while_asking(&question)),
        Standing::Answered(question, answer) => {
            // A time is shown by writing it. A cell is shown while it still has its letter.
            let done = question.done + usize::from(question.asking == Asking::Time);
            (
                question,
                done,
                marks_once_answered(&question, &trace, answer),
            )
        }
        Standing::Preparing | Standing::Over => {
            if searches.prompt.is_some() || searches.playback.is_playing() {
                searches.playback.apply(PlaybackAction::ToEnd);
            }
            searches.prompt = None;
            return;
        }
    };
    if searches.steps_done() != done {
        framing.close_in_on(centre_of(question.step.cell));
    }
    searches.playback.apply(PlaybackAction::Seek(done as f64));
    searches.prompt = Some(Prompt {
        step: question.step,
        marks,
    });
}

fn marks_while_asking(question: &Question) -> Vec<Mark> {
    let step = question.step;
    match question.asking {
        Asking::NextCell => Vec::new(),
        Asking::Time => vec![
            Mark::Outline(step.in_hand, Ink::Plain),
            Mark::Outline(step.cell, Ink::Team),
            Mark::Tag(step.cell, "?".to_owned(), Ink::Team),
        ],
    }
}

fn marks_once_answered(question: &Question, trace: &Trace, answer: Option<Answer>) -> Vec<Mark> {
    let step = question.step;
    let mut marks = match question.asking {
        Asking::NextCell => question
            .right_entries(trace)
            .map(|entry| Mark::Outline(entry.cell, Ink::Team))
            .collect(),
        Asking::Time => vec![
            Mark::Outline(step.in_hand, Ink::Plain),
            Mark::Outline(step.cell, Ink::Team),
        ],
    };
    if let Some(answer @ Answer::Cell(cell)) = answer
        && !question.accepts(trace, answer)
    {
        marks.push(Mark::Outline(cell, Ink::Guard));
    }
    marks
}
