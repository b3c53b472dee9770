//! Whether keys and clicks are for the game, or for something that lies over it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Context, Id};

use super::dialog_stack::DialogStack;
use crate::game::board::WindowBoard;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastPass>()
        .init_resource::<DialogStack>();
}

/// Of the widget that a board is shown in.
pub(super) fn pane_id(which: WindowBoard) -> Id {
    Id::new(("pane", which))
}

pub(super) fn drop_focus(context: &Context) {
    if let Some(focused) = context.memory(|memory| memory.focused()) {
        context.memory_mut(|memory| memory.surrender_focus(focused));
    }
}

/// What the interface was doing at the end of its last pass.
#[derive(Resource, Default)]
pub(super) struct LastPass {
    pub had_menu_open: bool,
    pub was_typing: bool,
    /// A control, or the board that is being explored, had the keyboard.
    pub had_focus: bool,
}

#[derive(SystemParam)]
pub(super) struct Focus<'w> {
    dialogs: Res<'w, DialogStack>,
    last_pass: Res<'w, LastPass>,
}

impl Focus<'_> {
    pub fn has_dialog(&self) -> bool {
        !self.dialogs.is_empty()
    }

    pub fn game_has_keyboard(&self) -> bool {
        self.dialogs.is_empty() && !self.last_pass.had_focus
    }

    pub fn is_typing(&self) -> bool {
        self.last_pass.was_typing
    }

    /// A click that closes a menu is only that.
    pub fn game_has_pointer(&self) -> bool {
        self.dialogs.is_empty() && !self.last_pass.had_menu_open
    }
}
