//! The page around the game: its loading screen, and what it has to tell the player.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::mailbox;
use crate::game::base::{Clock, Notices};

/// Shaders are ready, and the panels have found their sizes.
const FRAMES_BEFORE_SHOWING: u32 = 3;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = isMac)]
    pub fn is_mac() -> bool;

    /// Covers the game, which cannot go on.
    #[wasm_bindgen(js_name = showFailure)]
    pub fn show_failure(cause: &str);

    #[wasm_bindgen(js_name = showGame)]
    fn show_game();

    #[wasm_bindgen(js_name = onTrouble)]
    fn on_trouble(listener: JsValue);
}

pub(super) fn plugin(app: &mut App) {
    on_trouble(mailbox::listener(Trouble));
    app.add_observer(tell).add_systems(Last, show_when_drawn);
}

#[derive(Event, Clone)]
struct Trouble(String);

fn tell(trouble: On<Trouble>, mut notices: ResMut<Notices>) {
    notices.error(&trouble.0);
}

fn show_when_drawn(mut frames: Local<u32>, mut clock: ResMut<Clock>) {
    if *frames < FRAMES_BEFORE_SHOWING {
        *frames += 1;
        clock.stay_awake();
        if *frames == FRAMES_BEFORE_SHOWING {
            show_game();
        }
    }
}
