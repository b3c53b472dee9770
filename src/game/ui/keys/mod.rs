//! Key bindings. The keyboard, the hints on buttons and the help screen all read the same ones.

mod bindings;
mod chord;
mod hints;
mod modifiers;
mod reading;

use bevy::prelude::*;
#[cfg(test)]
pub use bindings::Bindings;
pub use bindings::{Bindable, KeysAppExt, Scope};
pub use chord::{ARROWS, Chord, DIGITS};
pub use hints::{HelpLine, KeyHints};
pub use reading::{HeldKeys, ReadingKeys, Typed, TypingIsClaimed};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((modifiers::plugin, reading::plugin));
}
