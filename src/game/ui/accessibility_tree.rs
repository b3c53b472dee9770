//! What egui's tree of widgets lacks for a screen reader, and that reader's requests.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::EguiInput;
use bevy_egui::egui::accesskit::{Live, Node, NodeId, Role, TreeUpdate};
use bevy_egui::egui::{self, Context, Id};
use puzzle::words::shortened;

use super::focus::pane_id;
use super::live_region::LiveRegion;
use crate::game::base::Speech;
use crate::game::board::WindowBoard;
use crate::game::platform::ReaderRequest;

/// In characters. The rest is there to be read at the user's own pace.
const MOST_READ_OF_A_DIALOG: usize = 400;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(pass_request_to_egui);
}

fn pass_request_to_egui(request: On<ReaderRequest>, mut input: Single<&mut EguiInput>) {
    let request = request.0.clone();
    input
        .events
        .push(egui::Event::AccessKitActionRequest(request));
}

/// Within a pass.
pub(super) fn add_nodes(world: &mut World, context: &Context) {
    let mut windows = world.query::<&Window>();
    if let Some(window) = windows.iter(world).next() {
        context.accesskit_node_builder(egui::accesskit_root_id(), |root| {
            root.set_label(window.title.as_str());
        });
    }
    let words = &world.resource::<LiveRegion>().0;
    context.accesskit_node_builder(Id::new("live region"), |node| {
        node.set_role(Role::Status);
        node.set_live(Live::Polite);
        node.set_label(words.as_str());
    });
}

/// While no control has the keyboard, the board does.
pub(super) fn focus_the_board(tree: &mut TreeUpdate) {
    let board = pane_id(WindowBoard::Main).accesskit_id();
    let has_no_focus = tree.focus == egui::accesskit_root_id().accesskit_id();
    if let Some(dialog) = dialog_in(tree).filter(|_| has_no_focus) {
        tree.focus = dialog;
    } else if has_no_focus && tree.nodes.iter().any(|(id, _)| *id == board) {
        tree.focus = board;
    }
}

/// Says the title and the first words of a dialog that has just come to the front.
pub(super) fn introduce_dialog(
    InRef(tree): InRef<TreeUpdate>,
    mut introduced: Local<Option<NodeId>>,
    mut speech: ResMut<Speech>,
) {
    let dialog = dialog_in(tree);
    if dialog == *introduced {
        return;
    }
    *introduced = dialog;
    let nodes: HashMap<NodeId, &Node> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let mut to_visit = Vec::from_iter(dialog);
    let mut labels = Vec::new();
    while let Some(id) = to_visit.pop() {
        let Some(node) = nodes.get(&id) else { continue };
        labels.extend(node.value().filter(|_| node.role() == Role::Label));
        to_visit.extend(node.children().iter().rev());
    }
    if !labels.is_empty() {
        speech.say(shortened(&labels.join("\n"), MOST_READ_OF_A_DIALOG));
    }
}

fn dialog_in(tree: &TreeUpdate) -> Option<NodeId> {
    let dialog = tree.nodes.iter().find(|(_, node)| node.is_modal());
    dialog.map(|(id, _)| *id)
}
