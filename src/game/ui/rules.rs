//! The rules of a rescue, which fold away once they are known.

use bevy_egui::egui::{Align2, Id, Label, Sense, Ui, vec2};
use language::tr;
use puzzle::maze::{Key, Maze};

use super::phone::is_phone;
use super::theme::Themed;
use super::widgets;
use crate::game::board::{Art, fonts, icons, palette};
use crate::game::store::Progress;

const RESCUES_TO_KNOW_THE_RULES: usize = 3;

pub fn list(ui: &mut Ui, maze: &Maze) {
    let plain = [
        (Art::TeamIdle, tr!("A step takes 1 tick")),
        (Art::GuardStand, tr!("A fight takes 1 tick more")),
        (Art::AngelWait1, tr!("Reach Angel, and be quick")),
    ];
    let with_keys = [
        (Art::Key(Key::Moon), tr!("Step on a key to keep it")),
        (Art::Door(Key::Moon), tr!("It opens doors of its shape")),
        (Art::GuardFallen, tr!("A beaten guard stays beaten")),
    ];
    for (art, rule) in if maze.has_keys() { with_keys } else { plain } {
        ui.horizontal(|ui| {
            let (tile, _) = ui.allocate_exact_size(vec2(36.0, 36.0), Sense::hover());
            ui.painter().rect_filled(tile, 7, palette::FLOOR);
            widgets::paint_art(ui, art, tile);
            ui.add(Label::new(rule).wrap());
        });
    }
}

/// The list under a heading that opens and shuts it.
pub fn section(ui: &mut Ui, maze: &Maze, progress: &Progress) {
    let choice = Id::new("rules are open");
    let are_known = progress.rescues.count() >= RESCUES_TO_KNOW_THE_RULES;
    let is_open = ui
        .data(|data| data.get_temp(choice))
        .unwrap_or(!are_known || maze.has_keys());

    widgets::separator(ui);
    let finger_room = if is_phone(ui) { 9.0 } else { 0.0 };
    let margin = 6.0 + finger_room;
    ui.add_space(finger_room);
    let heading = widgets::heading(ui, tr!("Rules")).rect;
    ui.add_space(finger_room);
    let row = heading
        .with_max_x(ui.max_rect().right())
        .expand2(vec2(0.0, margin));
    let response = ui.interact(row, choice, Sense::click());
    widgets::name_button(&response, tr!("Rules"));
    let caret = if is_open {
        icons::CARET_UP
    } else {
        icons::CARET_DOWN
    };
    let ink = if response.hovered() {
        ui.colours().text
    } else {
        ui.colours().muted
    };
    ui.painter().text(
        row.right_center(),
        Align2::RIGHT_CENTER,
        caret,
        fonts::icons(16.0),
        ink,
    );
    if response.clicked() {
        ui.data_mut(|data| data.insert_temp(choice, !is_open));
    }
    if is_open {
        list(ui, maze);
    }
}
