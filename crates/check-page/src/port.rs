//! The worker's talk with the page, in JSON.

use check::CheckError;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::messages::Message;

#[wasm_bindgen(raw_module = "checker-port")]
extern "C" {
    #[wasm_bindgen(js_name = send)]
    fn send_text(text: &str);

    /// The whole program pauses here, and the worker takes messages meanwhile. See `checker-port.js`.
    #[wasm_bindgen(js_name = waitForMessage)]
    fn wait_for_message();

    #[wasm_bindgen(js_name = takeMessage)]
    fn take_message() -> String;
}

/// A pause keeps the locals of every call here. The deepest check uses a few kilobytes.
const PAUSE_WORDS: usize = 1 << 18;

/// The address and the length in bytes of memory for `checker-port.js` to use.
#[wasm_bindgen(js_name = roomForPauses)]
pub fn room_for_pauses() -> Vec<usize> {
    let room = vec![0_u32; PAUSE_WORDS].leak();
    vec![room.as_mut_ptr().expose_provenance(), size_of_val(room)]
}

pub fn send(message: &Message) {
    send_text(&serde_json::to_string(message).expect("a message is plain data"));
}

pub fn receive<T: DeserializeOwned>() -> Result<T, CheckError> {
    wait_for_message();
    serde_json::from_str(&take_message()).map_err(|cause| CheckError::System(cause.into()))
}
