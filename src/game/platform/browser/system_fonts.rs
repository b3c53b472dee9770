//! Fonts for what the built-in ones lack. A page may not read the system's, so it has only the site's Chinese one.

use bevy::prelude::*;
use print::fonts::{chinese, keep_fetched_chinese};
use wasm_bindgen::prelude::*;

use super::mailbox;
use crate::game::platform::types::{ChineseFontFetched, SystemFont};

#[wasm_bindgen(raw_module = "./chinese-font.js")]
extern "C" {
    /// It does nothing unless `text` has Chinese in it.
    #[wasm_bindgen(js_name = fetchFontFor)]
    fn fetch_font_for(text: &str);

    #[wasm_bindgen(js_name = onFont)]
    fn on_font(listener: JsValue);
}

/// If the page has fetched the font already, the game has it from its first frame.
pub(super) fn plugin(_: &mut App) {
    let keep = |bytes: Vec<u8>| {
        keep_fetched_chinese(bytes);
        mailbox::post(ChineseFontFetched);
    };
    on_font(Closure::<dyn Fn(Vec<u8>)>::new(keep).into_js_value());
}

pub fn best_for(wanted: &[char]) -> Option<SystemFont> {
    if chinese().is_none() {
        fetch_font_for(&String::from_iter(wanted));
    }
    None
}
