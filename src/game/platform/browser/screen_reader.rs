//! Keeping the widgets in the page, where a screen reader finds them. AccessKit has no adapter for the web.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::EguiOutput;
use bevy_egui::egui::accesskit::{
    Action, ActionRequest, Node, NodeId, Role, Toggled, TreeId, TreeUpdate,
};
use wasm_bindgen::prelude::*;

use super::mailbox;
use crate::game::base::Clock;
use crate::game::platform::types::ReaderRequest;

#[wasm_bindgen(raw_module = "./screen-reader.js")]
extern "C" {
    #[wasm_bindgen(js_name = beginWidgets)]
    fn begin_widgets();

    /// `role` is ARIA's, or empty for plain text. `place` is left, top, width and height, in CSS pixels.
    #[wasm_bindgen(js_name = addWidget)]
    fn add_widget(
        id: &str,
        role: &str,
        name: &str,
        detail: &str,
        is_enabled: bool,
        is_on: Option<bool>,
        place: &[f32],
    );

    #[wasm_bindgen(js_name = endWidgets)]
    fn end_widgets(focus: &str);

    fn announce(words: &str);

    #[wasm_bindgen(js_name = onPress)]
    fn on_press(listener: JsValue);
}

pub(super) fn plugin(app: &mut App) {
    on_press(mailbox::listener(|id| {
        ReaderRequest(ActionRequest {
            action: Action::Click,
            target_tree: TreeId::ROOT,
            target_node: NodeId(id.parse().unwrap_or_default()),
            data: None,
        })
    }));
    app.add_observer(|_: On<ReaderRequest>, mut clock: ResMut<Clock>| clock.stay_awake());
    app.add_systems(Last, publish);
}

fn publish(
    egui: Single<(&EguiOutput, &mut bevy_egui::EguiContext)>,
    mut last: Local<Option<TreeUpdate>>,
) {
    let (output, mut context) = egui.into_inner();
    let Some(tree) = &output.platform_output.accesskit_update else {
        return;
    };
    if last.as_ref() == Some(tree) {
        return;
    }
    *last = Some(tree.clone());

    let nodes: HashMap<NodeId, &Node> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
    if let Some(status) = nodes.values().find(|node| node.role() == Role::Status) {
        announce(status.label().unwrap_or_default());
    }
    begin_widgets();
    if let Some(root) = &tree.tree {
        let zoom = context.get_mut().zoom_factor();
        let has_dialog = nodes.values().any(|node| node.is_modal());
        add_from(root.root, &nodes, zoom, has_dialog, tree.focus);
    }
    end_widgets(&tree.focus.0.to_string());
}

/// In the order of drawing. What lies behind a dialog is left out, unless it has the focus.
fn add_from(
    id: NodeId,
    nodes: &HashMap<NodeId, &Node>,
    zoom: f32,
    is_behind_dialog: bool,
    focus: NodeId,
) {
    let Some(node) = nodes.get(&id) else { return };
    let is_behind_dialog = is_behind_dialog && !node.is_modal();
    if let Some(role) = aria_role(node.role()).filter(|_| !is_behind_dialog || id == focus) {
        let label = node
            .labelled_by()
            .first()
            .and_then(|id| nodes.get(id)?.value());
        let (name, detail) = match node.label().or(label) {
            Some(name) => (name, node.value().or(node.description())),
            None => (node.value().unwrap_or_default(), None),
        };
        let bounds = node.bounds().unwrap_or_default();
        let place = [bounds.x0, bounds.y0, bounds.width(), bounds.height()];
        add_widget(
            &id.0.to_string(),
            role,
            name,
            detail.unwrap_or_default(),
            !node.is_disabled(),
            node.toggled().map(|toggled| toggled == Toggled::True),
            &place.map(|length| length as f32 * zoom),
        );
    }
    for &child in node.children() {
        add_from(child, nodes, zoom, is_behind_dialog, focus);
    }
}

/// `None` for what only holds other nodes.
fn aria_role(role: Role) -> Option<&'static str> {
    match role {
        Role::Label => Some(""),
        Role::Button | Role::ComboBox => Some("button"),
        Role::CheckBox => Some("switch"),
        Role::TextInput | Role::MultilineTextInput => Some("textbox"),
        Role::Slider => Some("slider"),
        Role::SpinButton => Some("spinbutton"),
        Role::Image => Some("img"),
        Role::Dialog => Some("heading"),
        _ => None,
    }
}
