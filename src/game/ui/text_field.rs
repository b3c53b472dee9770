//! Fields for a name, an author or a hint, which may have come from anyone's file.

use bevy_egui::egui::{Align2, Response, Sense, TextEdit, Ui, vec2};
use language::tr;
use puzzle::words::shortened;

use super::phone::{is_phone, least_target};
use super::spoken;
use super::theme;
use super::theme::Themed;
use crate::game::board::fonts;

/// A field lays out all of its text, so a longer one is only shown in part, and left as it is.
const MOST_BYTES_TO_EDIT: usize = 20_000;
const SHOWN_OF_LONGER: usize = 100;

/// Returns the new text too, in a frame in which the user changed it.
pub fn field(
    ui: &mut Ui,
    text: &str,
    make: impl FnOnce(&mut String) -> TextEdit,
) -> (Response, Option<String>) {
    let can_edit = text.len() <= MOST_BYTES_TO_EDIT;
    let mut typed = if can_edit {
        text.to_owned()
    } else {
        shortened(text, SHOWN_OF_LONGER)
    };
    let response = ui
        .add_enabled(
            can_edit,
            for_finger(ui, make(&mut typed).margin(vec2(8.0, 5.0))),
        )
        .on_disabled_hover_text(tr!("Too long to edit here. It is kept as it is."));
    let is_changed = response.changed();
    (response, is_changed.then_some(typed))
}

/// The same, filling a row after its label.
pub fn labelled_field(
    ui: &mut Ui,
    label: &str,
    text: &str,
    make: impl FnOnce(&mut String) -> TextEdit,
) -> (Response, Option<String>) {
    let row = ui.horizontal_top(|ui| {
        let label = row_label(ui, label);
        let (response, typed) = field(ui, text, |text| make(text).desired_width(f32::INFINITY));
        (response.labelled_by(label.id), typed)
    });
    row.inner
}

/// On a phone, it is made tall enough to tap.
pub fn for_finger<'a>(ui: &Ui, edit: TextEdit<'a>) -> TextEdit<'a> {
    if is_phone(ui) {
        edit.margin(vec2(8.0, 13.0))
    } else {
        edit
    }
}

pub fn row_label(ui: &mut Ui, label: &str) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(vec2(50.0, 28.0).max(least_target(ui)), Sense::hover());
    spoken::read_as(&response, label);
    ui.painter().text(
        rect.left_center(),
        Align2::LEFT_CENTER,
        label,
        fonts::regular(theme::BODY),
        ui.colours().muted,
    );
    response
}

/// For a field of one line, into which line breaks can still be pasted.
pub fn typed_line(typed: &str) -> String {
    typed
        .lines()
        .collect::<Vec<_>>()
        .join(" ")
        .replace(char::is_control, " ")
}
