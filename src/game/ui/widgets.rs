//! Small pieces that every panel uses, as plain functions over a `Ui`.

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{
    self, Align, Align2, Button, Color32, Frame, Id, Layout, Margin, Panel, Rect, Response,
    RichText, ScrollArea, Sense, TextureHandle, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2,
};
use language::{plural, tr};
use puzzle::maze::{Cell, CellKind};
use puzzle::words::shortened;

use super::last_press::is_keyboard_in_use;
use super::phone::{is_phone, least_target};
use super::scrolling::reveal_on_change;
use super::spoken;
use super::theme::{BODY, RADIUS, SMALL, Themed, muted, smallest_size, strong};
use crate::game::board::{Art, fonts};

pub const WHOLE_IMAGE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

/// With no fill, line or handle of its own.
pub fn bare(panel: Panel, margin: Margin) -> Panel {
    panel
        .resizable(false)
        .show_separator_line(false)
        .frame(Frame::NONE.inner_margin(margin))
}

pub fn enabled_if<R>(ui: &mut Ui, is_enabled: bool, add: impl FnOnce(&mut Ui) -> R) -> R {
    let scope = ui.add_enabled_ui(is_enabled, |ui| {
        // bevy_egui blends in linear light, in which a faded pale fill comes out dark.
        if !is_enabled && !ui.visuals().dark_mode {
            ui.visuals_mut().widgets.inactive.weak_bg_fill = Color32::TRANSPARENT;
        }
        add(ui)
    });
    scope.inner
}

/// What a screen reader, or a test, calls this button.
pub fn name_button(response: &Response, name: &str) {
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, response.enabled(), name));
}

pub fn primary(ui: &Ui, label: &str) -> Button<'static> {
    Button::new(strong(label, BODY).color(ui.colours().background)).fill(ui.colours().team)
}

pub fn primary_hint(ui: &Ui, key: impl Into<String>) -> RichText {
    RichText::new(key).size(SMALL).color(
        ui.colours()
            .background
            .lerp_to_gamma(ui.colours().team, 0.25),
    )
}

pub fn heading(ui: &mut Ui, text: &str) -> Response {
    ui.label(
        strong(text.to_uppercase(), smallest_size(ui))
            .color(ui.colours().muted)
            .extra_letter_spacing(0.8),
    )
}

pub fn separator(ui: &mut Ui) {
    ui.add(egui::Separator::default().spacing(8.0));
}

pub fn section(ui: &mut Ui, text: &str) {
    separator(ui);
    heading(ui, text);
}

/// A number that reads from the back of a classroom, with a few words after it.
pub fn big_figure(ui: &mut Ui, figure: &str, after: &str, colour: Color32) {
    let (height, largest, after_size) = if is_phone(ui) {
        (40.0, 42.0, 17.0)
    } else {
        (62.0, 76.0, 22.0)
    };
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    spoken::read_as(&response, format_args!("{figure} {after}"));
    let after = ui.painter().layout_no_wrap(
        after.to_owned(),
        fonts::regular(after_size),
        ui.colours().muted,
    );
    let room = rect.width() - after.size().x - 10.0;
    let size = (room / (figure.chars().count() as f32 * 0.64))
        .clamp(20.0, largest)
        .floor();
    let baseline = rect.bottom() - 4.0;
    let drawn = ui.painter().text(
        pos2(rect.left() - 2.0, baseline + size * 0.24),
        Align2::LEFT_BOTTOM,
        figure,
        fonts::bold(size),
        colour,
    );
    ui.painter().galley(
        pos2(
            drawn.right() + 10.0,
            baseline + after_size * 0.24 - after.size().y,
        ),
        after,
        ui.colours().muted,
    );
}

/// A [`big_figure`], and what goes with it: beside it on a phone, and otherwise below.
pub fn figure_with(ui: &mut Ui, figure: impl FnOnce(&mut Ui), companion: impl FnOnce(&mut Ui)) {
    const FIGURE_WIDTH: f32 = 140.0;
    if !is_phone(ui) {
        figure(ui);
        return companion(ui);
    }
    ui.horizontal_top(|ui| {
        ui.allocate_ui(vec2(FIGURE_WIDTH, 0.0), figure);
        ui.vertical(companion);
    });
}

pub fn tinted(ui: &Ui, colour: Color32) -> Frame {
    Frame::NONE
        .fill(ui.colours().panel.lerp_to_gamma(colour, 0.16))
        .corner_radius(RADIUS)
        .inner_margin(Margin::symmetric(12, 9))
}

pub fn ink_on_tint(ui: &Ui, colour: Color32) -> Color32 {
    colour.lerp_to_gamma(ui.colours().text, 0.6)
}

/// A sentence on a tinted ground, which a screen reader says. It keeps room for `lines`, so that what is below it stays put.
pub fn callout(ui: &mut Ui, text: impl AsRef<str>, colour: Color32, lines: u8) {
    spoken::say_on_appearing(ui, text.as_ref());
    silent_callout(ui, text.as_ref(), colour, lines);
}

/// For words that change faster than they could be said.
pub fn silent_callout(ui: &mut Ui, text: &str, colour: Color32, lines: u8) -> Rect {
    // A hint from someone's file can be of any length.
    const MOST_CHARACTERS: usize = 1000;
    let text = shortened(text, MOST_CHARACTERS);
    let shown = tinted(ui, colour).show(ui, |ui| {
        let size = vec2(ui.available_width(), 18.5 * f32::from(lines));
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(size);
            ui.add(egui::Label::new(RichText::new(text).color(ink_on_tint(ui, colour))).wrap());
        });
    });
    shown.response.rect
}

/// A [`callout`] that scrolls into view when it appears or changes. `part` tells it from others on the screen.
pub fn news(ui: &mut Ui, part: &str, text: impl AsRef<str>, colour: Color32, lines: u8) {
    spoken::say_on_appearing(ui, text.as_ref());
    let rect = silent_callout(ui, text.as_ref(), colour, lines);
    reveal_on_change(ui, part, text.as_ref(), rect);
}

/// Names on the left and their values on the right.
pub fn facts(ui: &mut Ui, facts: &[(&str, String)]) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (name, value) in facts {
            let name = |ui: &mut Ui| ui.label(RichText::new(*name).color(ui.colours().muted));
            egui::Sides::new()
                .height(25.0)
                .show(ui, name, |ui| ui.label(strong(value, BODY)));
        }
    });
}

/// A row that switches something on and off.
pub fn switch(ui: &mut Ui, label: &str, key: Option<String>, on: bool) -> Response {
    let size = vec2(ui.available_width(), 22.0).max(least_target(ui));
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, on, label));
    let track = Rect::from_min_size(rect.right_center() - vec2(36.0, 10.0), vec2(36.0, 20.0));
    let slide = ui.ctx().animate_bool(response.id, on);
    let painter = ui.painter();
    painter.text(
        rect.left_center(),
        Align2::LEFT_CENTER,
        label,
        fonts::regular(BODY),
        ui.colours().text,
    );
    if let Some(key) = key {
        painter.text(
            track.left_center() - vec2(10.0, 0.0),
            Align2::RIGHT_CENTER,
            key,
            fonts::regular(SMALL),
            ui.colours().muted,
        );
    }
    let off = if response.hovered() || response.has_focus() {
        ui.colours().raised
    } else {
        ui.colours().line
    };
    painter.rect_filled(track, 10, off.lerp_to_gamma(ui.colours().team, slide));
    painter.circle_filled(
        track.left_center() + vec2(10.0 + 16.0 * slide, 0.0),
        7.0,
        ui.colours()
            .muted
            .lerp_to_gamma(ui.colours().background, slide),
    );
    response
}

/// One of a few choices in a row.
pub fn option(ui: &Ui, label: impl Into<String>, chosen: bool) -> Button<'static> {
    let button = if chosen {
        primary(ui, &label.into())
    } else {
        Button::new(label.into())
    };
    button.min_size(least_target(ui))
}

/// A button for each choice, of which `chosen` is lit.
pub fn options<T: PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    choices: impl IntoIterator<Item = (T, impl Into<String>)>,
) {
    for (choice, label) in choices {
        let response = ui.add(option(ui, label, choice == *chosen));
        spoken::mark_chosen(&response, choice == *chosen);
        if response.clicked() {
            *chosen = choice;
        }
    }
}

pub fn cell_name(cell: Cell) -> &'static str {
    match cell.kind() {
        CellKind::Floor => tr!("Floor"),
        CellKind::Wall => tr!("Wall"),
        CellKind::Guard => tr!("Guard"),
        CellKind::Team => tr!("Team"),
        CellKind::Angel => tr!("Angel"),
        CellKind::Key(_) => tr!("Key"),
        CellKind::Door(_) => tr!("Door"),
    }
}

/// Draws a character at the screen's own resolution.
pub fn paint_art(ui: &Ui, art: Art, rect: Rect) {
    paint_tinted_art(ui, art, rect, Color32::WHITE);
}

pub fn paint_tinted_art(ui: &Ui, art: Art, rect: Rect, tint: Color32) {
    let side = (rect.width() * ui.pixels_per_point()).round().max(1.0) as usize;
    let id = Id::new((art, side));
    let kept = ui.data(|data| data.get_temp::<TextureHandle>(id));
    let texture = kept.unwrap_or_else(|| {
        let image =
            egui::ColorImage::from_rgba_unmultiplied([side, side], &art.pixels(side as u32));
        ui.ctx()
            .load_texture("art", image, egui::TextureOptions::LINEAR)
    });
    ui.data_mut(|data| data.insert_temp(id, texture.clone()));
    // Texel for pixel, so that nothing is blurred.
    let scale = ui.pixels_per_point();
    let shown = Rect::from_min_size(
        rect.min.round_to_pixels(scale),
        Vec2::splat(side as f32 / scale),
    );
    ui.painter().image(texture.id(), shown, WHOLE_IMAGE, tint);
}

#[derive(Clone, Copy)]
pub enum Dimension {
    Rows,
    Columns,
}

impl Dimension {
    pub fn name(self) -> &'static str {
        match self {
            Self::Rows => tr!("Rows"),
            Self::Columns => tr!("Columns"),
        }
    }
}

/// A number of rows or columns.
pub fn side_field(length: &mut usize, dimension: Dimension) -> egui::DragValue<'_> {
    let unit = match dimension {
        Dimension::Rows => plural!("row", "rows", *length),
        Dimension::Columns => plural!("column", "columns", *length),
    };
    egui::DragValue::new(length)
        .range(1..=puzzle::maze::MAX_SIDE)
        .suffix(format!(" {unit}"))
}

pub fn size_fields(ui: &mut Ui, rows: &mut usize, cols: &mut usize) {
    ui.horizontal(|ui| {
        for (value, dimension) in [(rows, Dimension::Rows), (cols, Dimension::Columns)] {
            let field = side_field(value, dimension).speed(0.2);
            let response = ui.add_sized(vec2(130.0, 30.0).max(least_target(ui)), field);
            spoken::name(&response, dimension.name());
            response.on_hover_text(tr!("Drag, or click to type"));
        }
    });
}

/// A menu within a menu. A finger or a key cannot hover, so for those its entries are in line, under a heading.
pub fn submenu(ui: &mut Ui, name: &str, add_entries: impl FnOnce(&mut Ui)) {
    if is_phone(ui) || is_keyboard_in_use(ui.ctx()) {
        Frame::NONE
            .inner_margin(Margin::symmetric(10, 6))
            .show(ui, |ui| ui.label(muted(name)));
        ui.indent(name, add_entries);
    } else {
        let shown = ui.menu_button(name, add_entries);
        name_button(&shown.response, name);
    }
}

/// The most that a menu or a list may take before it scrolls.
pub fn tallest_menu(ui: &Ui) -> f32 {
    ui.ctx().content_rect().height() - 72.0
}

pub fn scrolling_menu<R>(ui: &mut Ui, add_entries: impl FnOnce(&mut Ui) -> R) -> R {
    let height = tallest_menu(ui);
    let scroll = ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height);
    scroll.show(ui, add_entries).inner
}
