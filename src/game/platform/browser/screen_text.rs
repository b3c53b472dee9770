//! Telling the page what the screen says, if it asks. The browser tests read the game through this.

use bevy::prelude::*;
use bevy_egui::egui::Shape;
use bevy_egui::egui::accesskit::Role;
use bevy_egui::{EguiContext, EguiFullOutput, EguiPostUpdateSet};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./screen-text.js")]
extern "C" {
    #[wasm_bindgen(js_name = isScreenTextWanted)]
    fn is_wanted() -> bool;

    #[wasm_bindgen(js_name = beginScreen)]
    fn begin_screen(text: &str);

    /// In the canvas's pixels.
    #[wasm_bindgen(js_name = addWidget)]
    fn add_widget(label: &str, left: f64, top: f64, width: f64, height: f64);
}

pub(super) fn plugin(app: &mut App) {
    if is_wanted() {
        app.add_systems(PostStartup, describe_widgets);
        app.add_systems(PostUpdate, publish.before(EguiPostUpdateSet::ProcessOutput));
    }
}

fn describe_widgets(mut context: Single<&mut EguiContext>) {
    context.get_mut().enable_accesskit();
}

fn publish(output: Single<&EguiFullOutput>) {
    let Some(output) = &output.0 else { return };
    let texts = output
        .shapes
        .iter()
        .filter_map(|clipped| match &clipped.shape {
            Shape::Text(text) => Some(text.galley.text()),
            _ => None,
        });
    begin_screen(&texts.collect::<Vec<_>>().join("\n"));

    let scale = f64::from(output.pixels_per_point);
    let nodes = output
        .platform_output
        .accesskit_update
        .iter()
        .flat_map(|tree| &tree.nodes);
    for (_, node) in nodes {
        if let (Some(label), Some(bounds)) = (node.label(), node.bounds())
            && node.role() != Role::Label
            && !node.is_disabled()
        {
            add_widget(
                label,
                bounds.x0 * scale,
                bounds.y0 * scale,
                bounds.width() * scale,
                bounds.height() * scale,
            );
        }
    }
}
