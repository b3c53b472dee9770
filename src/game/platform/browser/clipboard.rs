//! The clipboard, which a browser reads only after a while, and may ask about first.

use bevy::ecs::system::{NonSendMarker, SystemParam};
use bevy::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::mailbox;
use crate::game::base::Action;

#[wasm_bindgen(raw_module = "./clipboard.js")]
extern "C" {
    #[wasm_bindgen(js_name = writeClipboard)]
    fn write_clipboard(text: &str);

    /// Not a string if the browser refused, which the page has then said.
    #[wasm_bindgen(js_name = readClipboard)]
    async fn read_clipboard() -> JsValue;
}

#[derive(SystemParam)]
pub struct Clipboard {
    _on_main_thread: NonSendMarker,
}

impl Clipboard {
    pub fn copy(&mut self, text: &str) {
        write_clipboard(text);
    }

    /// Takes the action for its text, which is empty if it holds none.
    pub fn paste<A: Action>(&mut self, action_for: fn(String) -> A, _: &mut Commands) {
        spawn_local(async move {
            if let Some(text) = read_clipboard().await.as_string() {
                mailbox::post(action_for(text));
            }
        });
    }
}
