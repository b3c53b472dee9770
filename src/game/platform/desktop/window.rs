//! The window's title, its icon and full screen.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowMode;
use bevy::winit::WINIT_WINDOWS;
use winit::window::Icon;

pub fn set_title(window: &mut Window, title: String) {
    window.title = title;
}

pub fn is_full_screen(window: &Window) -> bool {
    window.mode != WindowMode::Windowed
}

pub fn set_full_screen(window: &mut Window, is_wanted: bool) {
    window.mode = if is_wanted {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
}

/// `pixels` is a square of RGBA. Bevy has no setting for this:
/// <https://github.com/bevyengine/bevy/issues/1031>.
pub fn set_icon(pixels: Vec<u8>, side: u32, _on_main_thread: NonSendMarker) {
    let icon = Icon::from_rgba(pixels, side, side).ok();
    WINIT_WINDOWS.with_borrow(|all| {
        for window in all.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}
