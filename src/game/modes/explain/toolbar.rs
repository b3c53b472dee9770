//! The row of buttons under the searches, outside the lesson.

use bevy_egui::egui::{Align, Label, Layout, Ui};
use language::{Phrase, phrase, tr};
use puzzle::search::teach::Origin;

use super::actions::ExplainAction;
use super::lesson::{Book, LessonAction};
use super::shrinking::ToggleShrinking;
use super::stage::Stage;
use crate::game::base::{Mode, SetMode};
use crate::game::searches::{Search, Searches, Side};
use crate::game::ui::phone::{is_phone, least_target};
use crate::game::ui::{Controls, TogglePresenting, theme, widgets};

/// With less than this, the choice of where to start goes into the More menu.
const ROOM_FOR_THE_ORIGIN: f32 = 330.0;

const LEGEND: Phrase = phrase!(
    "Dashed cells wait in the queue, a solid frame shows the cell just taken, and ! marks a time that is too late."
);
const OTHER_LATE_CELLS: Phrase =
    phrase!("Other cells with a ! are late too, but this is the mistake that costs.");
const CLICKING: Phrase = phrase!("Click a cell for a wall, right-click for a guard.");
const TAPPING: Phrase = phrase!("Tap a cell for a wall, and again for a guard.");

pub(super) struct Toolbar<'a> {
    pub searches: &'a Searches,
    pub stage: Stage,
    pub is_shrinking: bool,
    pub is_presenting: bool,
}

impl Toolbar<'_> {
    pub fn draw_hint(&self, ui: &mut Ui) {
        let mistake = self
            .searches
            .mistake()
            .filter(|found| found.step == Some(self.searches.steps_done()));
        let toggling = if is_phone(ui) { TAPPING } else { CLICKING };
        let hint = if self.stage != Stage::Searches {
            toggling.to_string()
        } else if self.has_keys() {
            format!("{} {toggling}", tr!("Dashed cells wait in the queue."))
        } else if mistake.is_some_and(|found| found.follows_others) {
            format!("{OTHER_LATE_CELLS} {toggling}")
        } else {
            format!("{LEGEND} {toggling}")
        };
        let label = Label::new(theme::muted(hint));
        ui.add(if is_phone(ui) {
            label
        } else {
            label.truncate()
        });
    }

    pub fn draw(&self, ui: &mut Ui, controls: &mut Controls) {
        ui.spacing_mut().interact_size.y = least_target(ui).y.max(36.0);
        if self.has_keys() {
            ui.horizontal(|ui| {
                self.mistake_button(ui, controls);
                controls.button(ui, tr!("Lesson on keys"), LessonAction::Start(Book::Keys));
            });
            return;
        }
        ui.horizontal(|ui| {
            if self.stage != Stage::Searches {
                controls.primary(
                    ui,
                    tr!("Back to the searches"),
                    ExplainAction::ToggleTable,
                    0.0,
                );
            } else {
                self.mistake_button(ui, controls);
                if !is_phone(ui) {
                    activities(ui, controls);
                }
            }
            let has_room_for_origin = ui.available_width() >= ROOM_FOR_THE_ORIGIN;
            ui.menu_button(tr!("More"), |ui| {
                widgets::scrolling_menu(ui, |ui| self.more(ui, !has_room_for_origin, controls))
            });
            if has_room_for_origin {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    self.origin(ui, controls)
                });
            }
        });
    }

    fn has_keys(&self) -> bool {
        matches!(self.searches.comparison.left, Search::WithKeys(_))
    }

    fn mistake_button(&self, ui: &mut Ui, controls: &mut Controls) {
        if self.searches.mistake().is_some() || self.searches.wrong_step().is_some() {
            controls.primary(
                ui,
                tr!("Show me the mistake"),
                ExplainAction::ShowMistake,
                0.0,
            );
        } else if self.searches.is_plain_bfs_right() {
            controls.primary(
                ui,
                tr!("Open a maze that fools BFS"),
                ExplainAction::ShowMistake,
                0.0,
            );
        }
    }

    fn more(&self, ui: &mut Ui, offers_origin: bool, controls: &mut Controls) {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = least_target(ui).y.max(30.0);
        ui.spacing_mut().button_padding.x = 10.0;
        if is_phone(ui) && self.stage == Stage::Searches {
            activities(ui, controls);
        }
        if offers_origin {
            let other_end = match self.searches.comparison.origin(Side::Left) {
                Origin::Teams => tr!("Search from Angel"),
                Origin::Angel => tr!("Search from the teams"),
            };
            controls.button(ui, other_end, ExplainAction::SwapOrigin);
        }
        let shrink = if self.is_shrinking {
            tr!("Stop shrinking")
        } else {
            tr!("Shrink the maze to the mistake")
        };
        controls.button_if(
            ui,
            self.searches.mistake().is_some(),
            shrink,
            ToggleShrinking,
        );
        controls.button(
            ui,
            if self.is_presenting {
                tr!("Stop presenting")
            } else {
                tr!("Present")
            },
            TogglePresenting,
        );
        controls.button(ui, tr!("Check my program"), SetMode(Mode::Check));
    }

    /// Laid out from the right.
    fn origin(&self, ui: &mut Ui, controls: &mut Controls) {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (origin, label) in [
            (Origin::Angel, tr!("From Angel")),
            (Origin::Teams, tr!("From the teams")),
        ] {
            let is_chosen = origin == self.searches.comparison.origin(Side::Left);
            let response = ui.add(widgets::option(ui, label, is_chosen));
            if !is_chosen {
                controls.bind(
                    response,
                    tr!("Search from the other end"),
                    ExplainAction::SwapOrigin,
                );
            }
        }
    }
}

fn activities(ui: &mut Ui, controls: &mut Controls) {
    controls.button(ui, tr!("Lesson"), LessonAction::StartOrLeave);
    controls.button(ui, tr!("Your turn"), ExplainAction::StartQuiz);
    controls.button(ui, tr!("Compare all"), ExplainAction::ToggleTable);
}
