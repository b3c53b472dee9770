//! Whether the user is at the keyboard or at the pointer.

use bevy_egui::egui::{Context, Id};

/// A key has been pressed since the pointer was.
pub(super) fn is_keyboard_in_use(context: &Context) -> bool {
    context.data(|data| data.get_temp(Id::new("keyboard is in use"))) == Some(true)
}

pub(super) fn set_keyboard_in_use(context: &Context, is_in_use: bool) {
    context.data_mut(|data| data.insert_temp(Id::new("keyboard is in use"), is_in_use));
}
