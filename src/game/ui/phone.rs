//! The layout for a phone held upright: the panel under the board, and targets that a finger can hit.

use bevy_egui::egui::{Ui, Vec2};

/// A screen with fewer points than this across has the phone's layout.
pub(super) const WIDEST: f32 = 600.0;

/// The least that a finger can hit, in points either way.
pub const FINGER: f32 = 44.0;

pub fn is_phone(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() < WIDEST
}

/// The least size of anything that can be pressed.
pub fn least_target(ui: &Ui) -> Vec2 {
    Vec2::splat(if is_phone(ui) { FINGER } else { 0.0 })
}

/// For a screen that has no keyboard.
pub fn unless_phone<T>(ui: &Ui, key: Option<T>) -> Option<T> {
    key.filter(|_| !is_phone(ui))
}
