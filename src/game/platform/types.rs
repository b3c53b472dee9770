//! What the desktop and the browser both speak of.

use std::num::NonZero;
use std::path::PathBuf;

use bevy::prelude::*;
use language::tr;

/// What only some systems allow.
pub struct Abilities {
    /// A page cannot close its own tab.
    pub can_quit: bool,
    /// A tab closes with no last word, so nothing may wait to be written.
    pub has_time_to_close: bool,
    /// A browser keeps some keys for itself.
    pub has_every_key: bool,
    /// The game can look through the user's folders, and not only its own.
    pub has_users_folders: bool,
}

/// Of every sound.
pub const SAMPLE_RATE: NonZero<u32> = NonZero::new(22_050).unwrap();

/// The player followed a link to the game. This is what stands after its `#`.
#[derive(Event, Clone)]
pub struct AddressOpened(pub String);

/// Only a browser starts without it.
#[derive(Event, Clone)]
pub struct ChineseFontFetched;

/// A screen reader asks for something to be pressed, focused or shown.
#[derive(Event, Clone)]
pub struct ReaderRequest(pub bevy_egui::egui::accesskit::ActionRequest);

/// From the system's file dialog.
pub enum FileAnswer {
    Chosen(PathBuf),
    Cancelled,
    /// This system has no file dialog that will open.
    #[cfg_attr(browser, expect(dead_code, reason = "every browser has one"))]
    Unavailable,
}

/// An enabled button or field, in the window's pixels.
#[derive(serde::Serialize)]
pub struct Widget<'a> {
    pub label: &'a str,
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

pub struct SystemFont {
    pub name: String,
    pub bytes: Vec<u8>,
    /// Which face, in a file that holds several.
    pub index: u32,
}

#[derive(Debug, thiserror::Error)]
pub enum GraphicsError {
    #[cfg(desktop)]
    #[error("{}", tr!("there is no display to open a window on; solve, convert, generate and render work without one"))]
    NoDisplay,
    #[error("{}", tr!("no graphics adapter was found; {remedy}", remedy = adapter_remedy(std::env::consts::OS)))]
    NoAdapter,
    #[error("{}", tr!("the window could not be drawn; a newer graphics driver may help"))]
    NotDrawn,
    #[error("{}", tr!("the graphics failed: {cause}", cause = .0))]
    Other(String),
}

fn adapter_remedy(system: &str) -> &'static str {
    match system {
        "windows" => tr!("update your graphics driver: the game needs DirectX 12 or Vulkan"),
        "macos" => tr!("update macOS: the game needs Metal, which some virtual machines lack"),
        _ => {
            tr!(
                "install a Vulkan driver: mesa-vulkan-drivers on Debian, Ubuntu or Fedora, \
            vulkan-swrast on Arch, or libvulkan_lvp on openSUSE"
            )
        }
    }
}
