//! The card with the words of the lesson's page.

use bevy_egui::egui::{Align, Label, Layout, RichText, Sides, Ui, vec2};
use language::tr;
use puzzle::level::Activity;
use puzzle::maze::Maze;

use super::pace::Pace;
use super::state::Lesson;
use super::turning::LessonAction;
use super::words;
use crate::game::board::{icons, palette, width_in_letters};
use crate::game::document::Verdict;
use crate::game::modes::explain::stage::Stage;
use crate::game::searches::Searches;
use crate::game::ui::phone::is_phone;
use crate::game::ui::scrolling::reveal_on_change;
use crate::game::ui::theme::{self, Themed};
use crate::game::ui::{Controls, spoken, widgets};

const TEXT_SIZE: f32 = 17.0;
const LINE_HEIGHT: f32 = 21.0;

/// Every page keeps room for a text of this many letters.
const USUAL_LONGEST_TEXT: usize = 215;
const LETTER_WIDTH: f32 = 8.4;

/// A card this wide has its page number and title on one line.
const ROOM_FOR_ONE_HEADING: f32 = 600.0;

pub struct LessonCard {
    index: usize,
    page_count: usize,
    title: String,
    text: String,
    /// Of the page's own two, in letters.
    longest_text: usize,
    /// The maze or the searches are not the page's own.
    is_changed: bool,
}

impl LessonCard {
    /// `None` outside the lesson.
    pub fn new(
        lesson: &Lesson,
        stage: Stage,
        searches: &Searches,
        maze: &Maze,
        verdict: Option<&Verdict>,
    ) -> Option<Self> {
        let open = lesson.0.as_ref()?;
        let page = &open.page;
        let own_title = open.shown_words(&page.title);
        let question = open.shown_words(&page.question);
        let answer = open.shown_words(&page.answer);
        let is_changed = open.maze != *maze
            || (stage == Stage::Searches && searches.comparison != page.comparison);
        let is_answered = stage
            .shows_answer()
            .unwrap_or_else(|| Pace::of(page.activity).is_at_end(searches));
        let own_words = if is_answered { answer } else { question };
        let words_for_any_page = || match (stage, is_answered) {
            (Stage::Problem { .. }, _) => words::ABOUT_THE_PROBLEM.to_string(),
            (Stage::Table { .. }, _) => words::ABOUT_THE_TABLE.to_string(),
            (Stage::Searches, true) => words::what_if_answer(searches, verdict),
            (Stage::Searches, false) => words::what_if_question(searches),
        };
        let (title, text): (&str, String) = match stage {
            Stage::Table { .. } if page.activity != Activity::Table => {
                (tr!("Compare them all"), words_for_any_page())
            }
            Stage::Problem { shows_answer: true } => (
                own_title,
                tr!(
                    "{first} {second}",
                    first = words::best_rescue(verdict),
                    second = answer
                ),
            ),
            Stage::Searches if is_changed => (tr!("What if?"), words_for_any_page()),
            _ if own_words.trim().is_empty() => (own_title, words_for_any_page()),
            _ => (own_title, own_words.to_owned()),
        };
        Some(Self {
            index: open.index,
            page_count: open.page_count,
            title: title.to_owned(),
            text,
            longest_text: width_in_letters(question).max(width_in_letters(answer)),
            is_changed,
        })
    }

    pub fn draw(&self, ui: &mut Ui, controls: &mut Controls) {
        let shown = widgets::tinted(ui, palette::ANGEL).show(ui, |ui| {
            ui.set_width(ui.available_width());
            if is_phone(ui) {
                return self.draw_on_a_phone(ui, controls);
            }
            ui.spacing_mut().item_spacing.y = 4.0;
            let is_wide = ui.available_width() >= ROOM_FOR_ONE_HEADING;
            self.heading(ui, is_wide, controls);

            // Under the boards it keeps one height, or they would change size with its words.
            let lines = if is_wide {
                let letters = self.longest_text.max(USUAL_LONGEST_TEXT) as f32;
                (letters * LETTER_WIDTH / ui.available_width()).ceil()
            } else {
                0.0
            };
            let size = vec2(ui.available_width(), lines * LINE_HEIGHT);
            ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| {
                ui.set_min_size(size);
                ui.label(
                    RichText::new(&self.text)
                        .size(TEXT_SIZE)
                        .line_height(Some(LINE_HEIGHT)),
                );
            });
        });
        spoken::say_on_appearing(ui, &self.text);
        reveal_on_change(ui, "lesson", &self.text, shown.response.rect);
    }

    fn draw_on_a_phone(&self, ui: &mut Ui, controls: &mut Controls) {
        ui.spacing_mut().item_spacing.y = 0.0;
        let words = |ui: &mut Ui| {
            ui.vertical(|ui| {
                let place = tr!(
                    "Page {number} of {total}",
                    number = self.index + 1,
                    total = self.page_count
                );
                ui.label(theme::muted(place));
                ui.label(theme::strong(&self.title, 17.0).color(ui.colours().angel));
            });
        };
        Sides::new()
            .shrink_left()
            .wrap()
            .show(ui, words, |ui| self.buttons(ui, controls));
        ui.label(&self.text);
    }

    fn buttons(&self, ui: &mut Ui, controls: &mut Controls) {
        controls.quiet_icon(ui, icons::X, tr!("Leave the lesson"), LessonAction::Leave);
        if self.is_changed {
            controls.button(ui, tr!("Put it back"), LessonAction::RestorePage);
        }
    }

    fn heading(&self, ui: &mut Ui, is_wide: bool, controls: &mut Controls) {
        let title = Label::new(theme::strong(&self.title, 21.0).color(ui.colours().angel));
        let (beside, below) = if is_wide {
            (Some(title), None)
        } else {
            (None, Some(title))
        };
        let words = |ui: &mut Ui| {
            ui.label(theme::muted(tr!(
                "Page {number} of {total}",
                number = self.index + 1,
                total = self.page_count
            )));
            if let Some(title) = beside {
                ui.add(title);
            }
        };
        let buttons = |ui: &mut Ui| self.buttons(ui, controls);
        Sides::new()
            .shrink_left()
            .truncate()
            .height(30.0)
            .show(ui, words, buttons);
        if let Some(title) = below {
            ui.add(title);
        }
    }
}
