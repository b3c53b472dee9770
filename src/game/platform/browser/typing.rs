//! Telling the page when a text field has the cursor, so that a phone shows its keyboard.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiOutput};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./typing.js")]
extern "C" {
    #[wasm_bindgen(js_name = setTyping)]
    fn set_typing(has_text_field: bool, cursor_bottom: f32);
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, follow_cursor);
}

fn follow_cursor(egui: Single<(&EguiOutput, &mut EguiContext)>) {
    let (output, mut context) = egui.into_inner();
    let cursor = output.platform_output.ime.map(|ime| ime.cursor_rect);
    let bottom = cursor.map_or(0.0, |cursor| cursor.bottom());
    set_typing(cursor.is_some(), bottom * context.get_mut().zoom_factor());
}
