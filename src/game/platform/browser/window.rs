//! The tab's title, and full screen.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = setTitle)]
    fn set_page_title(title: &str);

    #[wasm_bindgen(js_name = isFullScreen)]
    fn is_page_full_screen() -> bool;

    #[wasm_bindgen(js_name = setFullScreen)]
    fn set_page_full_screen(is_wanted: bool);
}

pub fn set_title(window: &mut Window, title: String) {
    set_page_title(&title);
    window.title = title;
}

/// The page is asked, since Esc leaves full screen without a word to Bevy.
pub fn is_full_screen(_: &Window) -> bool {
    is_page_full_screen()
}

pub fn set_full_screen(_: &mut Window, is_wanted: bool) {
    set_page_full_screen(is_wanted);
}
