//! A search's queue, as a row of chips. A chip has the same letter as its cell on the board.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Galley, Painter, Pos2, Rect, Sense, Sides, Ui, vec2};
use language::{plural, tr};
use puzzle::maze::Pos;
use puzzle::search::teach::{Entry, Order, Trace};

use super::words;
use crate::game::board::{fonts, palette};
use crate::game::ui::theme::{self, Themed};
use crate::game::ui::widgets;

const GAP: f32 = 5.0;
const PADDING: f32 = 7.0;
const ROOM_FOR_THE_REST: f32 = 76.0;
const ROOM_FOR_BOTH_COUNTS: f32 = 240.0;

/// No screen has room for more.
const MOST_CHIPS: usize = 100;

pub(super) struct Queue<'a> {
    pub trace: &'a Trace,
    pub done: usize,
    /// Without letters on the board, a chip names its row and column instead.
    pub has_letters: bool,
    /// While the class is asked which leaves next, the true order would give that away.
    pub is_in_order_of_joining: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ChipSize {
    Small,
    Large,
}

impl ChipSize {
    fn height(self) -> f32 {
        match self {
            Self::Small => 26.0,
            Self::Large => 48.0,
        }
    }

    fn letter_radius(self) -> f32 {
        match self {
            Self::Small => 10.0,
            Self::Large => 14.0,
        }
    }

    /// Of a queue with this many rows, and its heading.
    pub fn queue_height(self, rows: usize) -> f32 {
        18.0 + (self.height() + GAP) * rows as f32
    }
}

impl Queue<'_> {
    /// Returns the cell whose chip was clicked.
    pub fn draw(&self, ui: &mut Ui, size: ChipSize, rows: usize) -> Option<Pos> {
        ui.spacing_mut().item_spacing.y = GAP;
        self.heading(ui, self.trace.queue(self.done).count());
        self.draw_chips(ui, size, rows)
    }

    /// The same, with no heading.
    pub fn draw_chips(&self, ui: &mut Ui, size: ChipSize, rows: usize) -> Option<Pos> {
        let mut entries: Vec<&Entry> = self.trace.queue(self.done).take(MOST_CHIPS).collect();
        if self.is_in_order_of_joining && self.trace.algorithm.order() != Order::Newest {
            entries.sort_by_key(|entry| entry.joined_at_step);
        }
        let length = self.trace.queue(self.done).count();

        let mut shown = 0;
        let mut clicked = None;
        for row in 1..=rows {
            let (strip, response) =
                ui.allocate_exact_size(vec2(ui.available_width(), size.height()), Sense::CLICK);
            let mut corner = strip.left_top();
            while let Some(entry) = entries.get(shown) {
                let chip = self.chip(entry, size, ui.painter());
                let may_need_a_count = row == rows && shown + 1 < length;
                let spare = if may_need_a_count {
                    ROOM_FOR_THE_REST
                } else {
                    0.0
                };
                if corner.x + chip.width() + spare > strip.right() {
                    break;
                }
                let rect = chip.paint(corner, ui.painter());
                if response.clicked()
                    && response
                        .hover_pos()
                        .is_some_and(|pointer| rect.contains(pointer))
                {
                    clicked = Some(entry.cell);
                }
                corner.x += chip.width() + GAP;
                shown += 1;
            }
            if row == rows && shown < length {
                let at = corner + vec2(2.0, size.height() / 2.0);
                let rest = tr!("+{more} more", more = length - shown);
                ui.painter().text(
                    at,
                    Align2::LEFT_CENTER,
                    rest,
                    fonts::regular(theme::SMALL),
                    ui.colours().muted,
                );
            }
        }
        clicked
    }

    fn heading(&self, ui: &mut Ui, length: usize) {
        let name = if self.is_in_order_of_joining && self.trace.algorithm.order() != Order::Newest {
            tr!("Waiting, in the order they came")
        } else {
            words::queue_name(self.trace.algorithm)
        };
        let taken = if self.done >= self.trace.step_count() {
            self.trace.total_taken
        } else {
            self.trace.taken(self.done).into()
        };
        let tally = if self.is_in_order_of_joining {
            String::new()
        } else if ui.available_width() >= ROOM_FOR_BOTH_COUNTS {
            tr!("{length} waiting, {taken} taken")
        } else {
            tr!("{taken} taken")
        };
        Sides::new().height(18.0).show(
            ui,
            |ui| widgets::heading(ui, name),
            |ui| ui.label(theme::muted(tally)),
        );
    }

    fn chip(&self, entry: &Entry, size: ChipSize, painter: &Painter) -> Chip {
        let colours = painter.colours();
        let is_stale = self.trace.is_stale(entry, self.done);
        let short = words::chip(entry, self.trace, self.done);
        let letter = short.letter.filter(|_| self.has_letters);
        let (time, text_size) = match size {
            ChipSize::Large if entry.ticks.to_string() == short.time => {
                (plural!("{n} tick", "{n} ticks", entry.ticks), 18.0)
            }
            ChipSize::Large => (short.time, 18.0),
            ChipSize::Small => (short.time, theme::BODY),
        };
        let detail = match size {
            ChipSize::Large if !is_stale => {
                tr!(
                    "row {row}, col {column}",
                    row = entry.cell.row() + 1,
                    column = entry.cell.col() + 1
                )
            }
            ChipSize::Small if letter.is_some() => String::new(),
            ChipSize::Large | ChipSize::Small => short.place,
        };
        let ink = if is_stale {
            colours.muted
        } else {
            colours.text
        };
        Chip {
            size,
            letter,
            time: painter.layout_no_wrap(time, fonts::bold(text_size), ink),
            detail: painter.layout_no_wrap(detail, fonts::regular(theme::SMALL), colours.muted),
        }
    }
}

struct Chip {
    size: ChipSize,
    letter: Option<char>,
    time: Arc<Galley>,
    /// It follows the time on a small chip, and is under it on a large one.
    detail: Arc<Galley>,
}

impl Chip {
    fn indent(&self) -> f32 {
        match (self.letter, self.size) {
            (None, _) => PADDING,
            (Some(_), ChipSize::Small) => 28.0,
            (Some(_), ChipSize::Large) => 42.0,
        }
    }

    fn width(&self) -> f32 {
        let time = self.time.size().x;
        let detail = self.detail.size().x;
        let words = match self.size {
            ChipSize::Large => time.max(detail),
            ChipSize::Small if self.detail.is_empty() => time,
            ChipSize::Small => time + PADDING + detail,
        };
        self.indent() + words + PADDING
    }

    fn paint(&self, corner: Pos2, painter: &Painter) -> Rect {
        let colours = painter.colours();
        let rect = Rect::from_min_size(corner, vec2(self.width(), self.size.height()));
        painter.rect_filled(rect, theme::RADIUS, colours.line);
        if let Some(letter) = self.letter {
            let radius = self.size.letter_radius();
            let middle = rect.left_center() + vec2(self.indent() / 2.0, 0.0);
            painter.circle_filled(middle, radius, palette::ANGEL);
            painter.text(
                middle,
                Align2::CENTER_CENTER,
                letter,
                fonts::bold(radius + 4.0),
                palette::NEAR_BLACK,
            );
        }

        let words = rect
            .shrink2(vec2(PADDING, 4.0))
            .with_min_x(rect.left() + self.indent());
        let (time_side, detail_side) = match self.size {
            ChipSize::Small => (Align2::LEFT_CENTER, Align2::RIGHT_CENTER),
            ChipSize::Large => (Align2::LEFT_TOP, Align2::LEFT_BOTTOM),
        };
        for (galley, side) in [(&self.time, time_side), (&self.detail, detail_side)] {
            painter.galley(
                side.align_size_within_rect(galley.size(), words).min,
                galley.clone(),
                colours.text,
            );
        }
        rect
    }
}
