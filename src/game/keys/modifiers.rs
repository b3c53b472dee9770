//! Keeping a modifier key's name the same from its press to its release.
//!
//! Shift renames other modifiers: X11 calls Alt "Meta" while it is down, and many desktops make the pair
//! switch layout. `bevy_egui` follows modifiers by name, so it would take Alt to be held for ever, and
//! from then on type an `s` for Ctrl+S.

use std::collections::HashMap;

use bevy::input::InputSystems;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::EguiPreUpdateSet;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, keep_names.before(InputSystems).before(EguiPreUpdateSet::ProcessInput));
}

pub(super) fn is_modifier(key: &Key) -> bool {
    matches!(key, Key::Control | Key::Super | Key::Shift | Key::Alt)
}

fn keep_names(mut keys: MessageMutator<KeyboardInput>, mut pressed_as: Local<HashMap<KeyCode, Key>>) {
    for key in keys.read() {
        if key.logical_key == Key::Meta && matches!(key.key_code, KeyCode::AltLeft | KeyCode::AltRight) {
            key.logical_key = Key::Alt;
        }
        let earlier = pressed_as.remove(&key.key_code);
        if !key.state.is_pressed() {
            key.logical_key = earlier.unwrap_or_else(|| key.logical_key.clone());
        } else if is_modifier(&key.logical_key) {
            pressed_as.insert(key.key_code, key.logical_key.clone());
        }
    }
}
