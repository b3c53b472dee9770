//! The system's clipboard.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use crate::game::base::{Action, AnyAction};

#[derive(SystemParam)]
pub struct Clipboard<'w> {
    system: ResMut<'w, EguiClipboard>,
}

impl Clipboard<'_> {
    pub fn copy(&mut self, text: &str) {
        self.system.set_text(text);
    }

    /// Takes the action for its text, which is empty if it holds none.
    pub fn paste<A: Action>(&mut self, action_for: fn(String) -> A, commands: &mut Commands) {
        let text = self.system.get_text().unwrap_or_default();
        commands.queue(AnyAction::new(action_for(text)));
    }
}
