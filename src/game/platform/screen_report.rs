//! Telling a test that asks what the screen says, and where each button is.

use bevy::prelude::*;
use bevy_egui::egui::Shape;
use bevy_egui::egui::accesskit::Role;
use bevy_egui::{EguiFullOutput, EguiPostUpdateSet};

use super::this_system::screen_text;
use super::types::Widget;

pub(super) fn plugin(app: &mut App) {
    if screen_text::is_wanted() {
        app.add_systems(PostUpdate, report.before(EguiPostUpdateSet::ProcessOutput));
    }
}

fn report(output: Single<&EguiFullOutput>) {
    let Some(output) = &output.0 else { return };
    let mut texts = Vec::new();
    for clipped in &output.shapes {
        if let Shape::Text(text) = &clipped.shape {
            texts.push(text.galley.text());
        }
    }

    let scale = f64::from(output.pixels_per_point);
    let tree = &output.platform_output.accesskit_update;
    let mut widgets = Vec::new();
    for (_, node) in tree.iter().flat_map(|tree| &tree.nodes) {
        if let (Some(label), Some(bounds)) = (node.label(), node.bounds())
            && node.role() != Role::Label
            && !node.is_disabled()
        {
            widgets.push(Widget {
                label,
                x: bounds.x0 * scale,
                y: bounds.y0 * scale,
                width: bounds.width() * scale,
                height: bounds.height() * scale,
            });
        }
    }
    screen_text::publish(&texts.join("\n"), &widgets);
}
