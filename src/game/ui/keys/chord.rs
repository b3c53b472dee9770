//! A key with its modifiers, and what the user's keyboard has on that key.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::{Key, KeyboardShortcut, Modifiers};
use language::tr;

use crate::game::platform::{ABILITIES, is_mac};

/// In the order of `Direction::ALL`.
pub const ARROWS: [Chord; 4] = [
    Chord::key(Key::ArrowUp),
    Chord::key(Key::ArrowLeft),
    Chord::key(Key::ArrowRight),
    Chord::key(Key::ArrowDown),
];

pub const DIGITS: [Key; 9] = [
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num7,
    Key::Num8,
    Key::Num9,
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chord {
    pub(super) key: Key,
    /// It means the key in this place on a US keyboard, whatever that key types.
    pub(super) is_by_place: bool,
    /// Cmd on macOS.
    pub(super) ctrl: bool,
    pub(super) shift: bool,
    pub(super) alt: bool,
}

impl Chord {
    /// The key that types this, wherever it is: for a letter that stands for a word.
    pub const fn key(key: Key) -> Self {
        Self {
            key,
            is_by_place: false,
            ctrl: false,
            shift: false,
            alt: false,
        }
    }

    /// The key in this place, whatever it types: for WASD and the row of digits.
    pub const fn place(key: Key) -> Self {
        Self {
            is_by_place: true,
            ..Self::key(key)
        }
    }

    pub const fn ctrl(self) -> Self {
        Self { ctrl: true, ..self }
    }

    pub const fn shift(self) -> Self {
        Self {
            shift: true,
            ..self
        }
    }

    pub const fn alt(self) -> Self {
        Self { alt: true, ..self }
    }

    /// What the player presses for it, here.
    pub fn on_this_system(self) -> Self {
        if ABILITIES.has_every_key {
            self
        } else {
            self.in_a_browser()
        }
    }

    /// A browser keeps most keys with Ctrl, and most function keys, so those go on Shift.
    pub(super) fn in_a_browser(self) -> Self {
        use Key::*;
        let shifted = |key| Self::key(key).shift();
        match (self.key, self.ctrl, self.shift) {
            (F1, ..) => shifted(H),
            (F5, ..) => shifted(P),
            (F6, ..) => shifted(T),
            (F11, ..) => shifted(F),
            (Comma, true, _) => shifted(O),
            // Every editor on the web has these, and `web/scripts/input.js` lets the game take them.
            (A | C | O | S | V | X | Y, true, false) | (Z, true, _) => self,
            (_, true, _) => Self {
                ctrl: false,
                shift: true,
                ..self
            },
            (_, false, _) => self,
        }
    }

    /// As egui has it, which reads the keys while a dialog is open.
    pub fn shortcut(self) -> KeyboardShortcut {
        let modifiers = Modifiers {
            command: self.ctrl,
            shift: self.shift,
            alt: self.alt,
            ..default()
        };
        KeyboardShortcut::new(modifiers, self.key)
    }

    /// Such as `Ctrl+Shift+`.
    pub(super) fn modifiers_text(self) -> String {
        let mut text = String::new();
        if self.ctrl {
            text += if is_mac() { "Cmd+" } else { "Ctrl+" };
        }
        if self.alt {
            text += "Alt+";
        }
        if self.shift {
            text += "Shift+";
        }
        text
    }
}

/// What the user's letter keys type. No system tells us, so it is learnt from their presses.
#[derive(Resource, Default)]
pub(super) struct Layout {
    letters: HashMap<Key, String>,
}

impl Layout {
    pub fn learn(&mut self, place: Key, typed: &str) {
        // The digit row keeps its digits, which are on its keys even where they need Shift.
        if is_letter(place) {
            self.letters.insert(place, typed.to_uppercase());
        }
    }

    /// What is written on the chord's key.
    pub fn name(&self, chord: Chord) -> &str {
        if chord.is_by_place
            && let Some(letter) = self.letters.get(&chord.key)
        {
            return letter;
        }
        match chord.key {
            Key::ArrowUp => "↑",
            Key::ArrowLeft => "←",
            Key::ArrowRight => "→",
            Key::ArrowDown => "↓",
            Key::Escape => "Esc",
            Key::Space => tr!("on the keyboard" => "Space"),
            key => key.symbol_or_name(),
        }
    }
}

fn is_letter(key: Key) -> bool {
    matches!(key.name().as_bytes(), [b'A'..=b'Z'])
}
