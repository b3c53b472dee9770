//! What the Explain screen shows now, whichever layout draws it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use language::tr;
use puzzle::search::teach::Answer;

use super::clicker::Moves;
use super::lesson::{Lesson, LessonCard};
use super::quiz::{self, Quiz, QuizAction, Reply};
use super::shrinking::Shrinking;
use super::stage::Stage;
use super::table::Table;
use super::toggling::ToggleCell;
use super::toolbar::Toolbar;
use crate::game::base::Presenting;
use crate::game::document::{Document, Solution};
use crate::game::searches::{SearchCards, Searches, Side, Titles};
use crate::game::ui::{CellClick, Controls, Flag, Landmarks, timeline};

#[derive(SystemParam)]
pub(super) struct Screen<'w> {
    pub document: Res<'w, Document>,
    pub searches: Res<'w, Searches>,
    pub stage: Res<'w, Stage>,
    pub moves: Moves<'w>,
    solution: Res<'w, Solution>,
    table: Res<'w, Table>,
    lesson: Res<'w, Lesson>,
    quiz: Option<Res<'w, Quiz>>,
    shrinking: Option<Res<'w, Shrinking>>,
    presenting: Res<'w, Presenting>,
}

impl Screen<'_> {
    pub fn has_timeline(&self) -> bool {
        *self.stage == Stage::Searches && self.quiz.is_none()
    }

    pub fn draw_timeline(&self, ui: &mut Ui, controls: &mut Controls) {
        let landmarks = Landmarks {
            fights: &[],
            flag: self.mistake_flag(),
        };
        timeline(ui, &self.searches.playback, &landmarks, controls);
    }

    /// Before a class, it would give away that a mistake is coming.
    fn mistake_flag(&self) -> Option<Flag<'static>> {
        let searches = &self.searches;
        let step = searches.wrong_step().or_else(|| searches.mistake()?.step)?;
        let is_shown = !self.moves.is_clicker_in_use() || searches.steps_done() >= step;
        is_shown.then_some(Flag {
            time: step as u32,
            name: tr!("the mistake"),
        })
    }

    /// `None` outside a lesson.
    pub fn lesson_card(&self) -> Option<LessonCard> {
        LessonCard::new(
            &self.lesson,
            *self.stage,
            &self.searches,
            self.document.maze(),
            self.solution.verdict(),
        )
    }

    /// `None` in a lesson or a quiz.
    pub fn toolbar(&self) -> Option<Toolbar<'_>> {
        (!self.lesson.is_running() && self.quiz.is_none()).then_some(Toolbar {
            searches: &self.searches,
            stage: *self.stage,
            is_shrinking: self.shrinking.is_some(),
            is_presenting: **self.presenting,
        })
    }

    pub fn search_cards(&self) -> SearchCards<'_> {
        SearchCards {
            searches: &self.searches,
            maze: self.document.maze(),
            par: self.solution.par(),
            titles: match self.quiz {
                Some(_) => Titles::Names,
                None => Titles::Pickers,
            },
        }
    }

    /// The quiz's card, and the lesson's unless a question is being asked.
    pub fn draw_cards(&self, ui: &mut Ui, has_letters: bool, controls: &mut Controls) {
        let round = self.quiz.as_ref().and_then(|quiz| quiz.round.as_ref());
        if let Some(round) = round {
            let introduction = self.lesson.quiz_introduction();
            quiz::draw_card(ui, round, introduction, has_letters, controls);
        }
        let is_asking = round.is_some_and(|round| round.turn().is_some());
        if !is_asking && let Some(card) = self.lesson_card() {
            card.draw(ui, controls);
        }
    }

    pub fn draw_table(&self, ui: &mut Ui, shows_answer: bool) {
        let origin = self.searches.comparison.origin(Side::Left);
        self.table.draw(ui, origin, shows_answer);
    }

    pub fn take_click(&self, click: CellClick, controls: &mut Controls) {
        match self.quiz {
            Some(_) => controls.send(QuizAction::Reply(Reply::Given(Answer::Cell(click.at)))),
            None => controls.send(ToggleCell(click)),
        }
    }
}
