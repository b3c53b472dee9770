//! All that the game needs from the system that it runs on.
//!
//! `desktop` and `browser` offer the same names, and a build has one of the two.

#[cfg(browser)]
mod browser;
#[cfg(desktop)]
mod desktop;
pub mod frame_time;
mod free_path;
mod modifier_keys;
mod render_errors;
mod screen_report;
mod stamp;
mod types;
mod waker;
mod wall_clock;

use bevy::prelude::*;
#[cfg(browser)]
use browser as this_system;
#[cfg(browser)]
pub use browser::show_failure;
#[cfg(desktop)]
use desktop as this_system;
#[cfg(windows)]
pub use desktop::console;
#[cfg(desktop)]
pub use desktop::{command_line, signals, window_test};
pub use free_path::free_path;
pub use modifier_keys::AllModifiersReleased;
pub use stamp::Stamp;
pub use this_system::{
    ABILITIES, Clipboard, Download, FileWatcher, Speaker, address, background, disk, file_dialog,
    graphics, is_mac, locale, system_fonts, window,
};
pub use types::{
    AddressOpened, ChineseFontFetched, FileAnswer, GraphicsError, ReaderRequest, SAMPLE_RATE,
    SystemFont,
};
pub use wall_clock::WallClock;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        waker::plugin,
        this_system::plugin,
        modifier_keys::plugin,
        render_errors::plugin,
        screen_report::plugin,
    ));
    app.init_resource::<WallClock>().init_non_send::<Speaker>();
}
