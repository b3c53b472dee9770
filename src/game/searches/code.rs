//! A search's pseudocode or a program's source, with the present line lit.

use bevy_egui::egui::{Align, Align2, FontId, Frame, Margin, Rect, ScrollArea, Sense, Ui, vec2};

use crate::game::board::{CodeNote, width_in_letters};
use crate::game::ui::theme::{self, Themed};

const PADDING: f32 = 4.0;
const INDENT: f32 = 12.0;

/// The longest line fits in this, in the small size.
pub(super) const SMALL_CODE_WIDTH: f32 = 300.0;

#[derive(Clone, Copy)]
struct Size {
    text: f32,
    line: f32,
}

const LARGE: Size = Size {
    text: 16.0,
    line: 26.0,
};
const SMALL: Size = Size {
    text: theme::SMALL,
    line: 18.0,
};

/// Each way to draw it returns the room that it took.
pub(super) struct Code(pub CodeNote);

impl Code {
    pub fn draw_large(&self, ui: &mut Ui) -> Rect {
        self.draw(ui, 0, self.0.lines.len(), LARGE)
    }

    /// It takes the room for `lines`, so that the boards of two cards are of one size.
    pub fn draw_small(&self, ui: &mut Ui, lines: usize) -> Rect {
        self.draw(ui, 0, lines, SMALL)
    }

    pub fn draw_lit_line(&self, ui: &mut Ui) -> Rect {
        self.draw(ui, self.0.lit.unwrap_or(0), 1, SMALL)
    }

    /// All of it, with `lines` in view. It scrolls to each line as that is lit, and at first to line `start`.
    pub fn draw_scrolling(&self, ui: &mut Ui, lines: usize, start: usize) -> Rect {
        let height = SMALL.line * lines as f32;
        let scroll = ScrollArea::both()
            .auto_shrink(false)
            .max_height(height)
            .min_scrolled_height(height);
        let frame = Frame::NONE
            .fill(ui.colours().panel)
            .corner_radius(theme::RADIUS)
            .inner_margin(Margin::symmetric(0, PADDING as i8));
        let shown = frame.show(ui, |ui| scroll.show(ui, |ui| self.draw_all(ui, start)));
        shown.response.rect
    }

    fn draw_all(&self, ui: &mut Ui, start: usize) {
        let font = FontId::monospace(SMALL.text);
        let letter = ui.fonts_mut(|fonts| fonts.glyph_width(&font, ' '));
        let longest = self
            .0
            .lines
            .iter()
            .map(|line| width_in_letters(line))
            .max()
            .unwrap_or(0);
        let width = (letter * longest as f32 + 2.0 * INDENT).max(ui.available_width());
        let size = vec2(width, SMALL.line * self.0.lines.len() as f32);
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        let line_at = |index: usize| {
            let corner = rect.min + vec2(0.0, SMALL.line * index as f32);
            Rect::from_min_size(corner, vec2(width, SMALL.line))
        };
        for index in 0..self.0.lines.len() {
            self.paint_line(ui, index, line_at(index), SMALL);
        }

        // The number of lines tells one program from another.
        let target = (self.0.lit.unwrap_or(start), self.0.lines.len());
        if ui.data(|data| data.get_temp(response.id)) != Some(target) {
            ui.data_mut(|data| data.insert_temp(response.id, target));
            let line = line_at(target.0).with_max_x(rect.left() + 1.0);
            match self.0.lit {
                Some(_) => ui.scroll_to_rect(line.expand2(vec2(0.0, SMALL.line)), None),
                None => ui.scroll_to_rect(line, Some(Align::Min)),
            }
        }
    }

    fn draw(&self, ui: &mut Ui, first: usize, lines: usize, size: Size) -> Rect {
        let room = vec2(
            ui.available_width(),
            size.line * lines as f32 + 2.0 * PADDING,
        );
        let (rect, _) = ui.allocate_exact_size(room, Sense::hover());
        ui.painter()
            .rect_filled(rect, theme::RADIUS, ui.colours().panel);
        for index in (first..self.0.lines.len()).take(lines) {
            let corner = rect.min + vec2(0.0, PADDING + size.line * (index - first) as f32);
            let line = Rect::from_min_size(corner, vec2(rect.width(), size.line));
            self.paint_line(ui, index, line, size);
        }
        rect
    }

    fn paint_line(&self, ui: &Ui, index: usize, line: Rect, size: Size) {
        let colours = ui.colours();
        let painter = ui.painter_at(line.expand2(vec2(0.0, PADDING)));
        let is_lit = Some(index) == self.0.lit;
        if is_lit {
            painter.rect_filled(line, 0, colours.panel.lerp_to_gamma(colours.team, 0.24));
            painter.rect_filled(line.with_max_x(line.left() + 4.0), 0, colours.team);
        }
        painter.text(
            line.left_center() + vec2(INDENT, 0.0),
            Align2::LEFT_CENTER,
            &self.0.lines[index],
            FontId::monospace(size.text),
            if is_lit { colours.text } else { colours.muted },
        );
    }
}
