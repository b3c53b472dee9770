//! Drawing the messages to the user: errors at the top of the window, and news at the bottom.
//!
//! While a dialog is open they go to the very edges, and the dialog keeps to the room between them.

use bevy::prelude::*;
use bevy_egui::egui::{
    Align2, Area, Button, Color32, Frame, Id, Key, Order, RichText, ScrollArea, Stroke, Ui,
};
use language::tr;

use super::controls::Controls;
use super::dialog_stack::DialogStack;
use super::phone::{is_phone, least_target};
use super::theme::Themed;
use super::{dialog, theme, widgets};
use crate::game::base::{DismissErrors, Notices};
use crate::game::board::icons;

pub(super) fn draw(
    InMut(ui): InMut<Ui>,
    notices: Res<Notices>,
    dialogs: Res<DialogStack>,
    mut controls: Controls,
) {
    let width =
        (ui.ctx().content_rect().width() - 120.0 - least_target(ui).x / 2.0).clamp(40.0, 560.0);
    let window = ui.ctx().content_rect();
    let (from_top, from_bottom) = if dialogs.is_empty() {
        (60.0, if is_phone(ui) { 112.0 } else { 78.0 })
    } else {
        (2.0, 2.0)
    };
    let mut room = window;
    if let Some(text) = notices.news() {
        // Each text has an area of its own, or a short one would keep a long one's width.
        let area = floating(Id::new(("news", text)))
            .anchor(Align2::CENTER_BOTTOM, [0.0, -from_bottom])
            .interactable(false);
        let shown = area.show(ui.ctx(), |ui| {
            ui.set_max_width(width);
            frame(ui, ui.colours().team).show(ui, |ui| ui.label(text));
        });
        room.max.y -= from_bottom + shown.response.rect.height();
    }
    if !notices.errors().is_empty() {
        let area = floating(Id::new("errors")).anchor(Align2::CENTER_TOP, [0.0, from_top]);
        let shown = area.show(ui.ctx(), |ui| {
            frame(ui, ui.colours().guard)
                .show(ui, |ui| errors(ui, notices.errors(), width, &mut controls));
        });
        room.min.y += from_top + shown.response.rect.height();
        if dialogs.is_empty() && ui.input(|input| input.key_pressed(Key::Escape)) {
            controls.send(DismissErrors);
        }
    }
    dialog::keep_within(ui, room);
}

fn floating(id: Id) -> Area {
    Area::new(id).order(Order::Tooltip).fade_in(false)
}

fn frame(ui: &Ui, colour: Color32) -> Frame {
    widgets::tinted(ui, colour)
        .stroke(Stroke::new(1.0, colour))
        .shadow(ui.visuals().popup_shadow)
}

fn errors(ui: &mut Ui, errors: &[String], width: f32, controls: &mut Controls) {
    ui.horizontal_top(|ui| {
        ui.label(theme::icon(icons::WARNING).color(ui.colours().guard));
        let most_height = ui.ctx().content_rect().height() / 3.0;
        ui.vertical(|ui| {
            ui.set_width(width);
            let scroll = ScrollArea::vertical()
                .max_height(most_height)
                .min_scrolled_height(most_height);
            scroll.show(ui, |ui| {
                for text in errors {
                    ui.label(RichText::new(text).color(ui.colours().text));
                }
            });
        });
        let cross = ui.add(
            Button::new(theme::icon(icons::X))
                .frame(false)
                .min_size(least_target(ui)),
        );
        controls.bind(cross, tr!("Dismiss (Esc)"), DismissErrors);
    });
}
