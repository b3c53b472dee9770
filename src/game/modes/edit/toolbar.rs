//! The editor's bottom bar: tools, undo and whole-maze turns.

use bevy_egui::egui::{Align, Button, Layout, Popup, RichText, Ui, vec2};
use language::{Phrase, phrase, tr};
use puzzle::level::History;
use puzzle::maze::mirror::Mirror;
use puzzle::maze::transform::Turn;

use super::editor::EditAction;
use super::pen::{Pen, Tool};
use crate::game::board::icons;
use crate::game::document::{HistoryAction, Origin};
use crate::game::ui::phone::{is_phone, least_target};
use crate::game::ui::theme::Themed;
use crate::game::ui::{Controls, theme, widgets};

/// Narrower than this, the tools show only their icons.
const ROOM_FOR_NAMES: f32 = 940.0;

const ROOM_FOR_ICONS: f32 = 560.0;

const TOOLS: [(Tool, &str, Phrase); 7] = [
    (Tool::Brush, icons::PAINT_BRUSH, phrase!("Brush")),
    (Tool::Line, icons::LINE_SEGMENT, phrase!("Line")),
    (
        Tool::Rectangle,
        icons::SQUARE_HALF_BOTTOM,
        phrase!("Rectangle"),
    ),
    (Tool::Outline, icons::SQUARE, phrase!("Outline")),
    (Tool::Fill, icons::PAINT_BUCKET, phrase!("Fill")),
    (Tool::Move, icons::HAND_GRABBING, phrase!("Move")),
    (Tool::Select, icons::SELECTION, phrase!("Select")),
];

const TURNS: [(&str, Phrase, Turn); 3] = [
    (icons::ARROW_CLOCKWISE, phrase!("Rotate"), Turn::Clockwise),
    (
        icons::FLIP_VERTICAL,
        phrase!("Flip upside down"),
        Turn::FlipUpDown,
    ),
    (
        icons::FLIP_HORIZONTAL,
        phrase!("Flip sideways"),
        Turn::FlipLeftRight,
    ),
];

pub(super) fn draw(ui: &mut Ui, pen: &Pen, history: &History<Origin>, controls: &mut Controls) {
    ui.spacing_mut().item_spacing.x = 4.0;
    let shows_names = ui.available_width() >= ROOM_FOR_NAMES;
    let is_cramped = ui.available_width() < ROOM_FOR_ICONS;
    ui.spacing_mut().button_padding.x = if is_cramped { 6.0 } else { 9.0 };
    if is_phone(ui) {
        tool_menu(ui, pen, controls);
    } else {
        for (tool, glyph, name) in TOOLS {
            let button = lit_button(
                ui,
                glyph,
                shows_names.then_some(name.text()),
                tool == pen.tool(),
            );
            controls.bind(ui.add(button), name.text(), EditAction::ChooseTool(tool));
        }
    }
    ui.add_space(if is_cramped { 0.0 } else { 8.0 });
    mirror_button(ui, pen, shows_names, controls);

    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        controls.icon_if(
            ui,
            history.can_redo(),
            icons::ARROW_U_UP_RIGHT,
            tr!("Redo"),
            HistoryAction::Redo,
        );
        controls.icon_if(
            ui,
            history.can_undo(),
            icons::ARROW_U_UP_LEFT,
            tr!("Undo"),
            HistoryAction::Undo,
        );
        ui.add_space(if is_cramped { 0.0 } else { 8.0 });
        if is_phone(ui) {
            return turn_menu(ui, controls);
        }
        for (glyph, name, turn) in TURNS {
            controls.icon(ui, glyph, name.text(), EditAction::Turn(turn));
        }
    });
}

fn tool_menu(ui: &mut Ui, pen: &Pen, controls: &mut Controls) {
    let in_hand = TOOLS.into_iter().find(|&(tool, ..)| tool == pen.tool());
    let (_, glyph, name) = in_hand.unwrap_or(TOOLS[0]);
    let caret = theme::icon(icons::CARET_UP).color(ui.colours().background);
    let response = ui.add(lit_button(ui, glyph, Some(name.text()), true).right_text(caret));
    widgets::name_button(&response, tr!("Tools"));
    Popup::menu(&response).show(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        widgets::scrolling_menu(ui, |ui| {
            for (tool, glyph, name) in TOOLS {
                let entry = ui.add(Button::new((theme::icon(glyph), name.text())));
                controls.bind(entry, name.text(), EditAction::ChooseTool(tool));
            }
        });
    });
}

fn turn_menu(ui: &mut Ui, controls: &mut Controls) {
    let response = ui.add(lit_button(ui, icons::FLIP_HORIZONTAL, None, false));
    widgets::name_button(&response, tr!("Flip or rotate"));
    Popup::menu(&response).show(|ui| {
        for (_, name, turn) in TURNS {
            controls.button(ui, name.text(), EditAction::Turn(turn));
        }
    });
}

fn mirror_button(ui: &mut Ui, pen: &Pen, shows_name: bool, controls: &mut Controls) {
    let (glyph, name) = match pen.mirror {
        Mirror::Off => (icons::BUTTERFLY, tr!("Mirror: off")),
        Mirror::LeftRight => (
            icons::SQUARE_SPLIT_HORIZONTAL,
            tr!("Mirror: left and right"),
        ),
        Mirror::UpDown => (icons::SQUARE_SPLIT_VERTICAL, tr!("Mirror: up and down")),
        Mirror::Both => (icons::GRID_FOUR, tr!("Mirror: both ways")),
    };
    let label = shows_name.then_some(tr!("Mirror"));
    let button = lit_button(ui, glyph, label, pen.mirror != Mirror::Off);
    controls.bind(ui.add(button), name, EditAction::NextMirror);
}

fn lit_button<'a>(ui: &Ui, glyph: &str, name: Option<&str>, is_lit: bool) -> Button<'a> {
    let (fill, ink) = if is_lit {
        (ui.colours().team, ui.colours().background)
    } else {
        (ui.colours().line, ui.colours().text)
    };
    let icon = theme::icon(glyph).color(ink);
    let button = match name {
        Some(name) => Button::new((icon, RichText::new(name).color(ink))),
        None => Button::new(icon),
    };
    button
        .fill(fill)
        .min_size(vec2(0.0, 36.0).max(least_target(ui)))
}
