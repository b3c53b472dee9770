//! The page of the lesson that is being presented.

use bevy::prelude::*;
use language::translate;
use puzzle::level::{Activity, Page, Revision};
use puzzle::maze::Maze;
use puzzle::search::teach::Algorithm;

use super::book::Book;
use crate::game::document::{Document, Source, one_line};
use crate::game::modes::explain::stage::Stage;
use crate::game::searches::{Comparison, Search};

#[derive(Resource, Default)]
pub struct Lesson(pub(super) Option<OpenPage>);

pub(super) struct OpenPage {
    /// `None` in a lesson of the user's own.
    pub book: Option<Book>,
    pub index: usize,
    pub page_count: usize,
    pub page: Page,
    /// These two are from before the class changed anything.
    pub maze: Maze,
    pub revision: Revision,
}

impl OpenPage {
    /// A level with no page of its own is shown with the usual searches.
    pub fn of(document: &Document) -> Self {
        let (set, index) = document.place_in_set();
        let level = &set.levels[index];
        let mut page = level.lesson.clone().unwrap_or_default();
        page.title = one_line(match page.title.trim() {
            "" => &level.name,
            title => title,
        });
        if page.activity == Activity::Quiz {
            let asked = page.comparison.algorithms().next();
            page.comparison = Comparison {
                left: Search::Algorithm(asked.unwrap_or(Algorithm::PriorityQueue)),
                right: None,
                ..page.comparison
            };
        }
        page.comparison = page.comparison.suiting(&level.maze);

        let is_open = |book: &Book| matches!(document.source(), Source::BuiltIn(id) if id.set == book.pages());
        Self {
            book: Book::ALL.into_iter().find(is_open),
            index,
            page_count: set.levels.len(),
            page,
            maze: document.maze().clone(),
            revision: document.history().revision(),
        }
    }

    /// The page's title, question or answer. Those of a built-in lesson are in the chosen language.
    pub fn shown_words<'a>(&self, words: &'a str) -> &'a str {
        match self.book {
            Some(_) => translate(words),
            None => words,
        }
    }
}

impl Lesson {
    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    pub fn page(&self) -> Option<&Page> {
        self.0.as_ref().map(|open| &open.page)
    }

    /// What the page shows as it opens. Outside the lesson, that is the searches.
    pub fn own_stage(&self) -> Stage {
        self.page()
            .map_or(Stage::Searches, |page| Stage::of(page.activity))
    }

    pub fn is_on_quiz_page(&self) -> bool {
        self.page()
            .is_some_and(|page| page.activity == Activity::Quiz)
    }

    /// What a quiz page says over its first question.
    pub fn quiz_introduction(&self) -> &str {
        let open = self.0.as_ref().filter(|_| self.is_on_quiz_page());
        open.map_or("", |open| open.shown_words(&open.page.question))
    }

    pub fn is_on_first_page(&self) -> bool {
        self.0.as_ref().is_some_and(|open| open.index == 0)
    }

    pub fn is_on_last_page(&self) -> bool {
        self.0
            .as_ref()
            .is_some_and(|open| open.index + 1 == open.page_count)
    }

    /// What the class tries on a built-in page is not work to save, and must not hold up the next page.
    pub fn count_changes_as_saved(&self, document: &mut Document) {
        if self.0.as_ref().is_some_and(|open| open.book.is_some()) {
            document.count_as_saved();
        }
    }

    pub(super) fn own_page(&self) -> Option<&OpenPage> {
        self.0.as_ref().filter(|open| open.book.is_none())
    }
}
