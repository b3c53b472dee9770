//! The two keys of a presenter's clicker, which alone step the searches and turn the pages.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::lesson::{Lesson, LessonAction, Pace};
use super::quiz::{Quiz, QuizAction, Standing};
use super::stage::Stage;
use crate::game::base::{Action, AnyAction, PlaybackAction, Presenting};
use crate::game::document::TurnPage;
use crate::game::searches::Searches;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(press).add_observer(show_answer);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) enum Clicker {
    Back,
    Next,
}

#[derive(Event, Clone, Copy)]
struct ShowAnswer(bool);

/// What a press would do now.
pub(super) struct Move {
    pub label: &'static str,
    action: AnyAction,
}

impl Move {
    fn new(label: &'static str, action: impl Action) -> Option<Self> {
        Some(Self {
            label,
            action: AnyAction::new(action),
        })
    }
}

#[derive(SystemParam)]
pub(super) struct Moves<'w> {
    lesson: Res<'w, Lesson>,
    quiz: Option<Res<'w, Quiz>>,
    stage: Res<'w, Stage>,
    searches: Res<'w, Searches>,
    presenting: Res<'w, Presenting>,
}

impl Moves<'_> {
    /// At other times, the keys go through the mazes of a file as they do in every mode.
    pub fn is_clicker_in_use(&self) -> bool {
        self.lesson.is_running() || self.quiz.is_some() || **self.presenting
    }

    pub fn next(&self) -> Option<Move> {
        if let Some(quiz) = &self.quiz {
            return match quiz.standing() {
                Standing::Preparing => None,
                Standing::Asking(_) => Move::new("Show me", QuizAction::ShowAnswer),
                Standing::Answered(..) => Move::new("Next question", QuizAction::NextQuestion),
                Standing::Over if self.lesson.is_running() => self.next_page(),
                Standing::Over => Move::new("Finish", QuizAction::Stop),
            };
        }
        match self.stage.shows_answer() {
            Some(false) => Move::new("Show me", ShowAnswer(true)),
            Some(true) => self.next_page(),
            None if !self.searches.is_ready() => None,
            None => match self.pace().stop_after(&self.searches) {
                Some(stop) => Move::new(self.pace().label(), PlaybackAction::Seek(stop as f64)),
                None => self.next_page(),
            },
        }
    }

    pub fn back(&self) -> Option<Move> {
        let label = "Back";
        if self.quiz.is_some() && !self.lesson.is_running() {
            return Move::new(label, QuizAction::Stop);
        }
        match (
            self.stage.shows_answer(),
            self.pace().stop_before(&self.searches),
        ) {
            (Some(true), _) if self.lesson.is_running() => Move::new(label, ShowAnswer(false)),
            (None, Some(stop)) if self.quiz.is_none() => {
                Move::new(label, PlaybackAction::Seek(stop as f64))
            }
            _ if self.lesson.is_on_first_page() => None,
            _ => Move::new(label, LessonAction::PreviousPage),
        }
    }

    fn next_page(&self) -> Option<Move> {
        let label = match self.lesson.page() {
            None => "Next maze",
            Some(_) if self.lesson.is_on_last_page() => "Finish",
            Some(_) => "Next page",
        };
        Move::new(label, LessonAction::NextPage)
    }

    fn pace(&self) -> Pace {
        self.lesson
            .page()
            .map_or(Pace::EveryStep, |page| page.activity.pace())
    }
}

fn press(key: On<Clicker>, moves: Moves, mut commands: Commands) {
    let chosen = match *key {
        Clicker::Back if moves.is_clicker_in_use() => moves.back(),
        Clicker::Next if moves.is_clicker_in_use() => moves.next(),
        Clicker::Back => return commands.trigger(TurnPage::Back),
        Clicker::Next => return commands.trigger(TurnPage::Forward),
    };
    if let Some(chosen) = chosen {
        commands.queue(chosen.action);
    }
}

fn show_answer(action: On<ShowAnswer>, mut stage: ResMut<Stage>) {
    stage.set_shows_answer(action.0);
}
