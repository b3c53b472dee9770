//! Telling the page when a text field has the cursor, so that a phone shows its keyboard.

use bevy::prelude::*;
use bevy_egui::EguiOutput;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./typing.js")]
extern "C" {
    #[wasm_bindgen(js_name = setTyping)]
    fn set_typing(has_text_field: bool);
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, follow_cursor);
}

fn follow_cursor(output: Single<&EguiOutput>) {
    set_typing(output.platform_output.ime.is_some());
}
