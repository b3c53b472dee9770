//! Turning key presses into actions.

use bevy::input::keyboard::Key as LogicalKey;
use bevy::prelude::*;
use bevy_egui::egui::Key;
use bevy_egui::helpers::{bevy_to_egui_key, bevy_to_egui_physical_key};

use super::bindings::{Binding, Bindings};
use super::chord::{Chord, DIGITS, Layout};
use super::modifiers::{KeyPresses, Press};
use crate::game::base::{Action, ActionQueue, AnyAction, Clock, FrameSet, Mode, SetMode};
use crate::game::document::Document;
use crate::game::ui::focus::Focus;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HeldKeys>().init_resource::<Layout>();
    app.add_systems(
        Update,
        (read_presses, read_releases)
            .chain()
            .in_set(FrameSet::Input)
            .in_set(ReadingKeys),
    );
}

/// For systems in [`FrameSet::Input`] to run after.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ReadingKeys;

/// While this exists, a plain letter or digit is sent as [`Typed`], whatever it is bound to.
#[derive(Resource)]
pub struct TypingIsClaimed;

/// A capital letter or a digit.
#[derive(Event, Clone, Copy)]
pub struct Typed(pub char);

/// The actions whose keys are still down.
#[derive(Resource, Default)]
pub struct HeldKeys(Vec<HeldKey>);

struct HeldKey {
    code: KeyCode,
    action: AnyAction,
    /// By [`Clock::now`].
    pressed_at: f64,
}

impl HeldKeys {
    /// The latest first, each with the [`Clock::now`] of its press.
    pub fn actions<A: Action>(&self) -> impl Iterator<Item = (&A, f64)> {
        let latest_first = self.0.iter().rev();
        latest_first.filter_map(|key| Some((key.action.downcast()?, key.pressed_at)))
    }
}

fn read_presses(
    presses: Res<KeyPresses>,
    bindings: Res<Bindings>,
    mode: Res<State<Mode>>,
    document: Res<Document>,
    focus: Focus,
    clock: Res<Clock>,
    claim: Option<Res<TypingIsClaimed>>,
    mut layout: ResMut<Layout>,
    mut held: ResMut<HeldKeys>,
    mut actions: ResMut<ActionQueue>,
) {
    if focus.has_dialog() {
        return;
    }
    let mut mode = *mode.get();
    for press in &presses.0 {
        let is_for_the_game = focus.game_has_keyboard()
            || works_while_typing(press)
            || (is_shortcut(press) && !focus.is_typing());
        if !is_for_the_game {
            continue;
        }
        learn_letter(press, &mut layout);
        let binding = binding_for(press, &bindings, mode, &layout);
        // In a browser, Shift with a letter is a command. Some keyboards need Shift for a digit.
        let is_command = binding.is_some_and(|binding| binding.chord.shift) && !types_digit(press);
        if let Some(symbol) = letter_or_digit(press)
            && claim.is_some()
            && !is_command
        {
            if !press.input.repeat {
                actions.push(Typed(symbol));
            }
            continue;
        }
        let Some(binding) = binding else {
            continue;
        };
        if press.input.repeat && !binding.repeats {
            continue;
        }
        if !press.input.repeat {
            // It may have been let go and pressed again since the last frame.
            held.0.retain(|key| key.code != press.input.key_code);
            held.0.push(HeldKey {
                code: press.input.key_code,
                action: binding.action.clone(),
                pressed_at: clock.now,
            });
        }
        // A later key of the same frame is meant for the new mode.
        if let Some(&SetMode(next)) = binding.action.downcast() {
            mode = next.suiting(document.level());
        }
        actions.push_any(binding.action.clone());
    }
}

fn read_releases(keys: Res<ButtonInput<KeyCode>>, mut held: ResMut<HeldKeys>) {
    held.0.retain(|key| keys.pressed(key.code));
}

/// No button or menu has a use for these.
fn is_shortcut(press: &Press) -> bool {
    let key = bevy_to_egui_key(&press.input.logical_key);
    press.ctrl || key.is_some_and(|key| (Key::F1..=Key::F12).contains(&key))
}

/// People save, or go to the menus, in the middle of typing a name. Every other key then belongs to the field.
fn works_while_typing(press: &Press) -> bool {
    let chords = [Chord::key(Key::S).ctrl(), Chord::key(Key::F10)];
    readings(press).iter().any(|chord| chords.contains(chord))
}

fn learn_letter(press: &Press, layout: &mut Layout) {
    let is_plain = !press.ctrl && !press.alt && !press.shift;
    if let LogicalKey::Character(typed) = &press.input.logical_key
        && let Some(place) = bevy_to_egui_physical_key(&press.input.key_code)
        && is_plain
    {
        layout.learn(place, typed);
    }
}

/// A key that types something else counts by its place, as on a Cyrillic or a French keyboard.
fn letter_or_digit(press: &Press) -> Option<char> {
    let LogicalKey::Character(typed) = &press.input.logical_key else {
        return None;
    };
    if press.ctrl || press.alt {
        return None;
    }
    let symbol_of = |name: &str| {
        name.parse::<char>()
            .ok()
            .filter(char::is_ascii_alphanumeric)
    };
    let by_place = || symbol_of(bevy_to_egui_physical_key(&press.input.key_code)?.name());
    symbol_of(typed)
        .or_else(by_place)
        .map(|symbol| symbol.to_ascii_uppercase())
}

fn types_digit(press: &Press) -> bool {
    bevy_to_egui_key(&press.input.logical_key).is_some_and(|key| DIGITS.contains(&key))
}

fn binding_for<'a>(
    press: &Press,
    bindings: &'a Bindings,
    mode: Mode,
    layout: &Layout,
) -> Option<&'a Binding> {
    let bound_to = |chord: Chord| {
        bindings
            .in_mode(mode)
            .find(|binding| bindings.on_layout(binding.chord, mode, layout) == chord)
    };
    readings(press).into_iter().find_map(bound_to)
}

/// The chords that a press may stand for, the likeliest first. A key that an input method has taken
/// types nothing, and so stands for none.
fn readings(press: &Press) -> Vec<Chord> {
    let held = |chord: Chord| Chord {
        ctrl: press.ctrl,
        shift: press.shift,
        alt: press.alt,
        ..chord
    };
    let place = bevy_to_egui_physical_key(&press.input.key_code);
    let typed = bevy_to_egui_key(&press.input.logical_key);
    let mut chords = Vec::new();

    if matches!(
        press.input.logical_key,
        LogicalKey::Character(_) | LogicalKey::Dead(_)
    ) {
        chords.extend(place.map(Chord::place).map(held));
    }
    match typed {
        // `+` shares a key with `=`, and needs Shift on most keyboards.
        Some(Key::Plus | Key::Equals) => chords.push(Chord {
            ctrl: press.ctrl,
            ..Chord::key(Key::Plus)
        }),
        // So do the digits on some.
        Some(digit) if DIGITS.contains(&digit) => chords.push(Chord {
            shift: false,
            ..held(Chord::place(digit))
        }),
        Some(key) => chords.push(held(Chord::key(key))),
        None => {}
    }
    // A layout with no Latin letters, such as Cyrillic, has the US ones printed on its keys as well.
    if matches!(&press.input.logical_key, LogicalKey::Character(text) if !text.is_ascii()) {
        chords.extend(place.map(Chord::key).map(held));
    }
    chords
}
