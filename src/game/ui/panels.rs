//! The panels around a mode's board, as each layout arranges them.

use bevy_egui::egui::{Frame, Id, Margin, Panel, ScrollArea, Ui, UiBuilder};

use super::phone::{BAR_HEIGHT, Layout, column_below_bar, is_phone};
use super::scrolling::{keep_typing_in_view, scroll_by_keys};
use super::theme::Themed;

const SIDE_PANEL_WIDTH: f32 = 304.0;
const BOTTOM_BAR_HEIGHT: f32 = 64.0;
const PHONE_MARGIN: i8 = 12;

/// An upright phone's board is no shorter than this, unless a keyboard has taken the room.
const SHORTEST_BOARD: f32 = 130.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    /// Scrolls when it must.
    Body,
    /// Stays under the body, whatever the height. On a phone it should be one row.
    Footer,
    /// One row, along the bottom.
    Bar,
}

pub struct Panels {
    pub id: &'static str,
    pub has_bar: bool,
    pub on_upright_phone: Share,
}

/// How an upright phone's height is shared between the board and the body.
#[derive(Clone, Copy)]
pub enum Share {
    /// The body has at least this height, and more if the board would be taller than it is wide.
    Body(f32),
    /// The board has at most this height.
    Board { most: f32, least_body: f32 },
}

impl Panels {
    /// `draw` is called once for each part. What is left of `ui` is for the board.
    pub fn show(self, ui: &mut Ui, mut draw: impl FnMut(&mut Ui, Part)) {
        match Layout::of(ui) {
            Layout::Desktop => self.beside_and_below(ui, draw),
            Layout::Upright => {
                self.phone_rows(ui, &mut draw);
                let body = Panel::bottom(Id::new((self.id, "upright")));
                filled(ui, body.exact_size(self.upright_body_height(ui)))
                    .show(ui, |ui| self.body(ui, phone_margin(8, 4), &mut draw));
            }
            Layout::Sideways => {
                let ui = &mut ui.new_child(UiBuilder::new().max_rect(column_below_bar(ui)));
                self.phone_rows(ui, &mut draw);
                self.body(ui, phone_margin(4, 4), &mut draw);
            }
        }
    }

    fn beside_and_below(&self, ui: &mut Ui, mut draw: impl FnMut(&mut Ui, Part)) {
        let margin = |top, bottom| Margin {
            left: 20,
            right: 20,
            top,
            bottom,
        };
        let side = Panel::right(Id::new(self.id)).exact_size(SIDE_PANEL_WIDTH);
        filled(ui, side).show(ui, |ui| {
            self.footer(ui, margin(10, 14), &mut draw);
            self.body(ui, margin(16, 0), &mut draw);
        });
        if self.has_bar {
            bottom_bar(ui, |ui| draw(ui, Part::Bar));
        }
    }

    fn phone_rows(&self, ui: &mut Ui, draw: &mut impl FnMut(&mut Ui, Part)) {
        if self.has_bar {
            bottom_bar(ui, |ui| draw(ui, Part::Bar));
        }
        self.footer(ui, phone_margin(4, 4), draw);
    }

    fn upright_body_height(&self, ui: &Ui) -> f32 {
        let room = ui.available_size();
        let (most_board, least_body) = match self.on_upright_phone {
            Share::Body(least_body) => (room.x, least_body),
            Share::Board { most, least_body } => (most, least_body),
        };
        let is_typing = ui.ctx().text_edit_focused();
        let least_board = if is_typing { 0.0 } else { SHORTEST_BOARD };
        let board = (room.y - least_body).max(least_board).min(most_board);
        (room.y - board).max(0.0)
    }

    fn footer(&self, ui: &mut Ui, margin: Margin, draw: &mut impl FnMut(&mut Ui, Part)) {
        Panel::bottom(Id::new((self.id, "footer")))
            .resizable(false)
            .show_separator_line(false)
            .frame(Frame::NONE.fill(ui.colours().panel).inner_margin(margin))
            .show(ui, |ui| draw(ui, Part::Footer));
    }

    fn body(&self, ui: &mut Ui, margin: Margin, draw: &mut impl FnMut(&mut Ui, Part)) {
        let scroll = ScrollArea::vertical()
            .id_salt(self.id)
            .auto_shrink(false)
            .min_scrolled_height(0.0);
        scroll.show(ui, |ui| {
            Frame::NONE
                .inner_margin(margin)
                .show(ui, |ui| draw(ui, Part::Body));
            keep_typing_in_view(ui, 0.0);
            scroll_by_keys(ui);
        });
    }
}

pub fn bottom_bar(ui: &mut Ui, draw: impl FnOnce(&mut Ui)) {
    let (height, side) = if is_phone(ui) {
        (BAR_HEIGHT, PHONE_MARGIN)
    } else {
        (BOTTOM_BAR_HEIGHT, 14)
    };
    let frame = Frame::NONE
        .fill(ui.colours().panel)
        .inner_margin(Margin::symmetric(side, 0));
    let bar = Panel::bottom("bottom bar")
        .exact_size(height)
        .resizable(false)
        .show_separator_line(!is_phone(ui))
        .frame(frame);
    bar.show(ui, |ui| ui.horizontal_centered(draw));
}

fn filled(ui: &Ui, panel: Panel) -> Panel {
    panel
        .resizable(false)
        .frame(Frame::NONE.fill(ui.colours().panel))
}

fn phone_margin(top: i8, bottom: i8) -> Margin {
    Margin {
        left: PHONE_MARGIN,
        right: PHONE_MARGIN,
        top,
        bottom,
    }
}
