//! Going on and back. A presenter's clicker has only two keys, and they alone step the searches
//! and turn the pages.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use language::tr;

use super::actions::ExplainAction;
use super::lesson::{Lesson, LessonAction, Pace};
use super::quiz::{Quiz, QuizAction, Reply};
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
    /// These two skip a whole page, and are on the keyboard only.
    SkipBack,
    SkipOn,
}

#[derive(Event, Clone, Copy)]
struct ShowAnswer(bool);

/// What a press would do now.
pub(super) struct Move {
    label: &'static str,
    action: AnyAction,
}

fn to(label: &'static str, action: impl Action) -> Option<Move> {
    Some(Move {
        label,
        action: AnyAction::new(action),
    })
}

fn back_to(action: impl Action) -> Option<Move> {
    to(tr!("in a lesson" => "Back"), action)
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

    pub fn next_label(&self) -> &'static str {
        self.next()
            .map_or(tr!("a button" => "Step"), |next| next.label)
    }

    fn next(&self) -> Option<Move> {
        if let Some(quiz) = &self.quiz {
            return match quiz.round.as_ref()?.turn() {
                Some(turn) if turn.reply == Reply::NotYet => {
                    to(tr!("Show me"), QuizAction::Reply(Reply::Shown))
                }
                Some(_) => to(tr!("a question" => "Next"), QuizAction::NextQuestion),
                None if self.lesson.is_on_quiz_page() => self.next_page(),
                None => to(tr!("Finish"), QuizAction::Stop),
            };
        }
        if self.is_table_over_the_page() {
            return to(tr!("Close the table"), ExplainAction::BackToSearches);
        }
        match self.stage.shows_answer() {
            Some(false) => to(tr!("Show me"), ShowAnswer(true)),
            Some(true) => self.next_page(),
            None if !self.searches.is_ready() => None,
            None => match self.pace().stop_after(&self.searches) {
                Some(stop) => to(self.pace().label(), PlaybackAction::Seek(stop as f64)),
                None => self.next_page(),
            },
        }
    }

    pub fn back(&self) -> Option<Move> {
        if let Some(quiz) = &self.quiz {
            return match quiz.round.as_ref()?.number() {
                1 if self.lesson.is_on_quiz_page() => self.previous_page(),
                1 => back_to(QuizAction::Stop),
                _ => back_to(QuizAction::PreviousQuestion),
            };
        }
        if self.is_table_over_the_page() {
            return back_to(ExplainAction::BackToSearches);
        }
        match (
            self.stage.shows_answer(),
            self.pace().stop_before(&self.searches),
        ) {
            (Some(true), _) if self.lesson.is_running() => back_to(ShowAnswer(false)),
            (None, Some(stop)) => back_to(PlaybackAction::Seek(stop as f64)),
            _ => self.previous_page(),
        }
    }

    /// People press Enter after typing an answer, and that must not end the quiz.
    fn skip_on(&self) -> Option<Move> {
        let Some(round) = self.quiz.as_ref().and_then(|quiz| quiz.round.as_ref()) else {
            return self.next_page();
        };
        let is_waiting = round.turn().is_some_and(|turn| turn.reply == Reply::NotYet);
        if round.is_untouched() && self.lesson.is_on_quiz_page() {
            self.next_page()
        } else if is_waiting {
            None
        } else {
            self.next()
        }
    }

    fn skip_back(&self) -> Option<Move> {
        match self.quiz.as_ref().and_then(|quiz| quiz.round.as_ref()) {
            Some(round) if round.is_being_typed_in() => back_to(QuizAction::EraseTyping),
            Some(round) if round.number() > 1 || !self.lesson.is_on_quiz_page() => self.back(),
            _ => back_to(LessonAction::StartOfPreviousPage),
        }
    }

    fn next_page(&self) -> Option<Move> {
        let label = match self.lesson.page() {
            None => tr!("Next maze"),
            Some(_) if self.lesson.is_on_last_page() => tr!("Finish"),
            Some(_) => tr!("Next page"),
        };
        to(label, LessonAction::NextPage)
    }

    fn previous_page(&self) -> Option<Move> {
        if self.lesson.is_on_first_page() {
            None
        } else {
            back_to(LessonAction::EndOfPreviousPage)
        }
    }

    fn is_table_over_the_page(&self) -> bool {
        self.lesson.is_running() && self.stage.is_table() && !self.lesson.own_stage().is_table()
    }

    fn pace(&self) -> Pace {
        self.lesson
            .page()
            .map_or(Pace::EveryStep, |page| Pace::of(page.activity))
    }
}

fn press(key: On<Clicker>, moves: Moves, mut commands: Commands) {
    let chosen = match *key {
        Clicker::Back if moves.is_clicker_in_use() => moves.back(),
        Clicker::Next if moves.is_clicker_in_use() => moves.next(),
        Clicker::Back => back_to(TurnPage::Back),
        Clicker::Next => moves.next_page(),
        Clicker::SkipBack => moves.skip_back(),
        Clicker::SkipOn => moves.skip_on(),
    };
    if let Some(chosen) = chosen {
        commands.queue(chosen.action);
    }
}

fn show_answer(action: On<ShowAnswer>, mut stage: ResMut<Stage>) {
    stage.set_shows_answer(action.0);
}
