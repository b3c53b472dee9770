//! A web page. Each file here calls the script of the same job in `web/scripts`.

pub mod address;
pub mod background;
mod clipboard;
pub mod disk;
mod download;
pub mod file_dialog;
mod file_watcher;
pub mod graphics;
pub mod locale;
mod mailbox;
mod page;
mod screen_reader;
pub mod screen_text;
mod speaker;
pub mod system_fonts;
pub mod time_zone;
mod typing;
pub mod window;

use bevy::prelude::*;
pub use clipboard::Clipboard;
pub use download::Download;
pub use file_watcher::FileWatcher;
pub use page::{is_mac, show_failure};
pub use speaker::Speaker;

use super::types::Abilities;

pub const ABILITIES: Abilities = Abilities {
    can_quit: false,
    has_time_to_close: false,
    has_every_key: false,
    has_users_folders: false,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        mailbox::plugin,
        page::plugin,
        address::plugin,
        background::plugin,
        file_dialog::plugin,
        file_watcher::plugin,
        graphics::plugin,
        screen_reader::plugin,
        system_fonts::plugin,
        typing::plugin,
    ));
}
