//! Which modifier keys were down at each press, for the game's shortcuts and for egui's.

use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::EguiInputSet;
use bevy_egui::input::{ModifierKeysState, write_modifiers_keys_state_system};

use crate::game::platform::{AllModifiersReleased, is_mac};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeyPresses>();
    app.add_systems(
        PreUpdate,
        follow_modifiers
            .in_set(EguiInputSet::InitReading)
            .after(write_modifiers_keys_state_system),
    );
}

/// This frame's presses, in order, other than those of the modifiers themselves.
#[derive(Resource, Default)]
pub(super) struct KeyPresses(pub Vec<Press>);

pub(super) struct Press {
    pub input: KeyboardInput,
    /// Cmd on macOS.
    pub ctrl: bool,
    pub shift: bool,
    pub alt: bool,
}

/// A key is let go by its place and not its name, which Shift can change: on X11, Alt then has none.
#[derive(Clone, Default)]
struct HeldModifiers(Vec<(KeyCode, Key)>);

impl HeldModifiers {
    fn has(&self, wanted: Key) -> bool {
        self.0.iter().any(|(_, name)| *name == wanted)
    }
}

fn modifier_name(input: &KeyboardInput) -> Option<Key> {
    match (&input.logical_key, input.key_code) {
        (Key::Meta | Key::Unidentified(_), KeyCode::AltLeft | KeyCode::AltRight) => Some(Key::Alt),
        (name @ (Key::Control | Key::Super | Key::Shift | Key::Alt), _) => Some(name.clone()),
        _ => None,
    }
}

fn follow_modifiers(
    mut inputs: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut all_released: MessageReader<AllModifiersReleased>,
    mut held: Local<HeldModifiers>,
    mut presses: ResMut<KeyPresses>,
    mut egui: ResMut<ModifierKeysState>,
) {
    if !focus_lost.is_empty() {
        focus_lost.clear();
        held.0.clear();
    }
    presses.0.clear();
    let mut at_last_press = None;
    for input in inputs.read() {
        held.0.retain(|(code, _)| *code != input.key_code);
        if !input.state.is_pressed() {
            continue;
        }
        if let Some(name) = modifier_name(input) {
            held.0.push((input.key_code, name));
            continue;
        }
        let command_key = if is_mac() { Key::Super } else { Key::Control };
        presses.0.push(Press {
            input: input.clone(),
            ctrl: held.has(command_key),
            shift: held.has(Key::Shift),
            alt: held.has(Key::Alt),
        });
        at_last_press = Some(held.clone());
    }
    if !all_released.is_empty() {
        all_released.clear();
        held.0.clear();
    }

    // `bevy_egui` goes by names, so its Alt can stick. It also gives a frame's keys the modifiers
    // left at the frame's end, so a quick Ctrl+C in a text field would type a `c`.
    let for_egui = at_last_press.as_ref().unwrap_or(&held);
    egui.ctrl = for_egui.has(Key::Control);
    egui.shift = for_egui.has(Key::Shift);
    egui.alt = for_egui.has(Key::Alt);
    egui.win = for_egui.has(Key::Super);
}
