//! The searches on a phone: only the boards and queues stay in view, and the rest scrolls under them.

use bevy_egui::egui::{Align, Label, Layout, Rect, Ui, UiBuilder, Vec2, vec2};
use language::tr;
use puzzle::search::teach::{Marks, Search, Side};

use super::card::{Card, CodeRoom, SearchCards, Titles};
use super::choosing::picker;
use super::queue::ChipSize;
use crate::game::ui::theme::{self, Themed};
use crate::game::ui::{CellClick, Controls, Panes};

const MARGIN: f32 = 6.0;
/// A board has a line for its name and its queue, or if it is narrower than this, one for each.
const ROOM_FOR_NAME_AND_QUEUE: f32 = 300.0;
const LINE_HEIGHT: f32 = 28.0;
const NARROWEST_QUEUE: f32 = 110.0;
const CODE_LINES: usize = 7;

/// Around a maze, for the numbers of its rows and columns.
const ROOM_FOR_LABELS: f32 = 34.0;

impl SearchCards<'_> {
    /// The height that the boards can use, at this width.
    pub fn height_on_a_phone(&self, width: f32) -> f32 {
        let is_layered = |side| {
            self.searches.comparison.search(side) == Some(Search::WithKeys(Marks::CellAndKeys))
        };
        if Side::BOTH.into_iter().any(is_layered) {
            return f32::INFINITY;
        }
        let cell = (width - ROOM_FOR_LABELS) / self.maze.cols() as f32;
        let one = cell * self.maze.rows() as f32 + ROOM_FOR_LABELS + LINE_HEIGHT;
        one * self.sides().count() as f32
    }

    /// They fill the room that is left. Returns any tap on a cell.
    pub fn draw_boards_on_a_phone(
        &self,
        ui: &mut Ui,
        panes: &mut Panes,
        controls: &mut Controls,
    ) -> Option<CellClick> {
        let room = ui.available_rect_before_wrap();
        let places = match self.searches.comparison.right {
            None => (room, room),
            Some(_) => {
                let stacked = room.split_top_bottom_at_fraction(0.5);
                let abreast = room.split_left_right_at_fraction(0.5);
                if self.cell_size(stacked.0.size()) >= self.cell_size(abreast.0.size()) {
                    stacked
                } else {
                    abreast
                }
            }
        };
        let mut tap = None;
        for ((side, search), place) in self.sides().zip([places.0, places.1]) {
            let card = self.card(side, search, panes);
            tap = card
                .draw_board_on_a_phone(ui, place, panes, controls)
                .or(tap);
        }
        tap
    }

    /// What each search has just done.
    pub fn draw_notes_on_a_phone(&self, ui: &mut Ui, panes: &Panes) {
        if self.searches.prompt.is_some() {
            return;
        }
        for (side, search) in self.sides() {
            let (mut note, ink) = self.card(side, search, panes).note_text();
            if self.searches.comparison.right.is_some() {
                note = tr!(
                    "{name}: {note}",
                    name = self.searches.name_of(side).unwrap_or_default()
                );
            }
            ui.label(theme::muted(note).color(ui.colours().of(ink)));
        }
    }

    /// Each search's code, under the list from which it is picked.
    pub fn draw_code_on_a_phone(&self, ui: &mut Ui, panes: &Panes, controls: &mut Controls) {
        for side in Side::BOTH {
            ui.push_id(side, |ui| {
                if matches!(self.titles, Titles::Pickers) {
                    picker(ui, self.searches, side, controls);
                }
                if let Some(search) = self.searches.comparison.search(side) {
                    let card = self.card(side, search, panes);
                    card.draw_code(ui, CodeRoom::Lines(CODE_LINES), controls);
                }
            });
        }
    }

    fn sides(&self) -> impl Iterator<Item = (Side, Search)> {
        let comparison = self.searches.comparison;
        Side::BOTH
            .into_iter()
            .filter_map(move |side| Some((side, comparison.search(side)?)))
    }

    fn cell_size(&self, place: Vec2) -> f32 {
        let lines = if place.x >= ROOM_FOR_NAME_AND_QUEUE {
            1.0
        } else {
            2.0
        };
        let room = place - vec2(0.0, lines * LINE_HEIGHT) - Vec2::splat(ROOM_FOR_LABELS);
        (room / vec2(self.maze.cols() as f32, self.maze.rows() as f32)).min_elem()
    }
}

impl Card<'_> {
    fn draw_board_on_a_phone(
        &self,
        ui: &mut Ui,
        place: Rect,
        panes: &mut Panes,
        controls: &mut Controls,
    ) -> Option<CellClick> {
        let mut part = |name: &str, rect: Rect| {
            ui.new_child(
                UiBuilder::new()
                    .id_salt((self.side, name))
                    .max_rect(rect)
                    .layout(Layout::left_to_right(Align::Center)),
            )
        };
        let inset = place.shrink2(vec2(MARGIN, 0.0));
        let name = self.cards.searches.name_of(self.side).unwrap_or_default();
        let name = Label::new(theme::strong(name, theme::SMALL)).truncate();
        let top_line = inset.with_max_y(place.top() + LINE_HEIGHT);
        let has_one_line = place.width() >= ROOM_FOR_NAME_AND_QUEUE;
        let name_room = if has_one_line {
            top_line.with_max_x(top_line.right() - NARROWEST_QUEUE)
        } else {
            top_line
        };
        let name = part("name", name_room).add(name);
        let standing = if has_one_line {
            top_line.with_min_x(name.rect.right() + 10.0)
        } else {
            top_line.translate(vec2(0.0, LINE_HEIGHT))
        };

        // Once a search has its answer, that matters more than what is left in its queue.
        if let Some((result, ink)) = self.result_text() {
            let ui = &mut part("result", standing);
            let result = theme::strong(result, theme::SMALL).color(ui.colours().of(ink));
            ui.add(Label::new(result).truncate());
        } else if let Some(queue) = self.queue_to_show() {
            queue.draw_chips(&mut part("queue", standing), ChipSize::Small, 1);
        }
        let board = place.with_min_y(standing.bottom());
        self.board(&mut part("board", board), panes, controls)
    }
}
