//! The address bar.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::mailbox;
use crate::game::platform::types::AddressOpened;

#[wasm_bindgen(raw_module = "./address.js")]
extern "C" {
    /// Where the game is published, if it knows.
    #[wasm_bindgen(js_name = ownSite)]
    pub fn own_site() -> Option<String>;

    /// Changes what stands after the `#`, without opening it.
    #[wasm_bindgen(js_name = showFragment)]
    pub fn show_fragment(fragment: &str);

    /// Leaves the game for another page of its site.
    #[wasm_bindgen(js_name = goToPage)]
    pub fn go_to_page(name: &str);

    #[wasm_bindgen(js_name = onFragment)]
    fn on_fragment(listener: JsValue);
}

pub(super) fn plugin(_: &mut App) {
    on_fragment(mailbox::listener(AddressOpened));
}
