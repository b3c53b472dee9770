//! What stands in for Check in a browser, where a page cannot start the user's program.

use bevy::prelude::*;
use bevy_egui::egui::{CentralPanel, Frame, Ui};

use crate::game::base::{Mode, SetMode};
use crate::game::ui::theme::Themed;
use crate::game::ui::{Controls, Topic, UiAppExt};

const WIDEST_TEXT: f32 = 440.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Mode::Check, draw);
    app.add_menu_entries(Topic::Lessons, menu);
}

fn menu(InMut(ui): InMut<Ui>, mut controls: Controls) {
    controls.button(ui, "Check my program", SetMode(Mode::Check));
}

fn draw(InMut(ui): InMut<Ui>, mut controls: Controls) {
    let frame = Frame::NONE.fill(ui.colours().background).inner_margin(20);
    CentralPanel::default().frame(frame).show(ui, |ui| {
        ui.add_space(ui.available_height() * 0.3);
        ui.vertical_centered(|ui| {
            ui.set_max_width(ui.available_width().min(WIDEST_TEXT));
            ui.heading("This needs the desktop program");
            ui.label(
                "“Check my program” runs your solution on test mazes, and shows where it goes wrong. \
                A web page may not start a program on your computer. \
                The desktop Angel Rescue can, and its README says how to install it.",
            );
            ui.add_space(8.0);
            controls.primary(ui, "Back to Explain", SetMode(Mode::Explain), 0.0);
        });
    });
}
