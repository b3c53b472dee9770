//! Linux, Windows and macOS.

pub mod address;
pub mod background;
mod clipboard;
pub mod command_line;
#[cfg(windows)]
pub mod console;
pub mod disk;
mod download;
pub mod file_dialog;
mod file_watcher;
mod frame_log;
pub mod graphics;
pub mod locale;
mod monitors;
mod screen_reader;
pub mod screen_text;
pub mod signals;
mod speaker;
pub mod system_fonts;
pub mod time_zone;
pub mod window;
pub mod window_test;

use bevy::prelude::*;
pub use clipboard::Clipboard;
pub use download::Download;
pub use file_watcher::FileWatcher;
pub use speaker::Speaker;

use super::types::Abilities;

pub const ABILITIES: Abilities = Abilities {
    can_quit: true,
    has_time_to_close: true,
    has_every_key: true,
    has_users_folders: true,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        background::plugin,
        file_watcher::plugin,
        frame_log::plugin,
        monitors::plugin,
        screen_reader::plugin,
    ));
}

pub fn is_mac() -> bool {
    cfg!(target_os = "macos")
}
