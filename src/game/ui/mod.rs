//! The interface. Features register their keys, menu entries, screens and dialogs here, and draw
//! them with its widgets. It knows none of those features.

mod about;
mod accessibility_tree;
mod big_button;
mod controls;
pub mod dialog;
mod dialog_stack;
mod egui_pass;
mod exploring;
mod fallback_font;
mod focus;
mod help;
mod keyboard;
pub mod keys;
mod last_press;
mod live_region;
mod menu_bar;
mod notices;
mod pane;
mod panels;
pub mod phone;
mod presenting;
mod registry;
pub mod rules;
mod scripts;
pub mod scrolling;
mod settings;
mod shared_commands;
mod sound;
mod spoiler_prompt;
pub mod spoken;
pub mod stars;
mod stray_input;
pub mod text_field;
pub mod theme;
mod thumbnail;
mod timeline;
mod topic;
mod touch;
pub mod widgets;
mod window;

use bevy::prelude::*;
pub use big_button::{Emblem, big_button};
pub use controls::{ButtonRow, Controls};
#[cfg(test)]
pub use dialog_stack::DialogStack;
pub use dialog_stack::{DialogAppExt, DialogCommandsExt};
#[cfg(test)]
pub use keyboard::FOCUS_RING_WIDTH;
#[cfg(test)]
pub use live_region::LiveRegion;
pub use pane::{CellClick, Panes, Pointer};
pub use panels::{Panels, Part, Share, bottom_bar};
pub use presenting::TogglePresenting;
pub use registry::{UiAppExt, WayIn, WaysIn};
pub use scripts::isolated;
#[cfg(test)]
pub use sound::Ambience;
pub use sound::Sound;
pub use thumbnail::Thumbnail;
#[cfg(desktop)]
pub use timeline::timeline_bar;
pub use timeline::{Flag, Landmarks, add_timeline_keys, play_or_pause, timeline};
pub use topic::Topic;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WaysIn>();
    app.add_plugins((
        focus::plugin,
        keys::plugin,
        egui_pass::plugin,
        fallback_font::plugin,
        keyboard::plugin,
        exploring::plugin,
        live_region::plugin,
        accessibility_tree::plugin,
    ));
    app.add_plugins((
        shared_commands::plugin,
        settings::plugin,
        help::plugin,
        about::plugin,
        window::plugin,
        presenting::plugin,
        sound::plugin,
        spoiler_prompt::plugin,
    ));
}
