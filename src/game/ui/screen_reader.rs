//! What a screen reader is told besides egui's widgets: the window's name, where the keyboard is, and the news.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Live, Node, NodeId, Role, TreeUpdate};
use bevy_egui::egui::{self, Context, Id};
use bevy_egui::{EguiContext, EguiInput};
use language::tr;
use puzzle::maze::Maze;
use puzzle::words::shortened;

use super::focus::{Focus, pane_id};
use super::keys::ReadingKeys;
use super::spoken;
use crate::game::base::{Clock, FrameSet, Mode, Notices, Speech, Utterance};
use crate::game::board::{ShownScene, WindowBoard};
use crate::game::document::{Document, LevelOpened};
use crate::game::platform::ReaderRequest;

/// One key can bring news over a few frames, and the later must not replace the earlier unheard.
const SECONDS_TO_GATHER: f64 = 0.12;

/// In characters. The rest is there to be read at the user's own pace.
const MOST_READ_OF_A_DIALOG: usize = 400;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LiveRegion>()
        .init_resource::<Gathered>()
        .insert_resource(IsLevelNew(true));
    app.add_observer(pass_request_to_egui)
        .add_observer(note_new_level);
    app.add_systems(
        Update,
        (
            introduce_level,
            say_notices,
            gather_speech,
            fill_live_region,
        )
            .chain()
            .in_set(FrameSet::Input)
            .before(ReadingKeys),
    );
}

/// The latest that was to be said.
#[derive(Resource, Default)]
pub struct LiveRegion(pub String);

/// What is to be said together.
#[derive(Resource, Default)]
struct Gathered {
    sentences: Vec<String>,
    /// The [`Clock::now`] of the first.
    since: f64,
}

/// The open level has not been introduced yet.
#[derive(Resource)]
struct IsLevelNew(bool);

fn pass_request_to_egui(request: On<ReaderRequest>, mut input: Single<&mut EguiInput>) {
    let request = request.0.clone();
    input
        .events
        .push(egui::Event::AccessKitActionRequest(request));
}

fn note_new_level(_: On<LevelOpened>, mut is_new: ResMut<IsLevelNew>) {
    is_new.0 = true;
}

fn main_scene<'a>(boards: &'a Query<(&WindowBoard, &ShownScene)>) -> Option<&'a ShownScene> {
    let main = boards
        .iter()
        .find(|(which, _)| **which == WindowBoard::Main);
    main.map(|(_, scene)| scene)
}

/// Once no dialog stands in front of it, and the board shows it.
fn introduce_level(
    document: Res<Document>,
    mode: Res<State<Mode>>,
    focus: Focus,
    boards: Query<(&WindowBoard, &ShownScene)>,
    mut is_new: ResMut<IsLevelNew>,
    mut speech: ResMut<Speech>,
) {
    is_new.0 |= mode.is_changed();
    let size = |maze: &Maze| (maze.rows(), maze.cols());
    let scene = main_scene(&boards).filter(|scene| size(&scene.maze) == size(document.maze()));
    if let Some(scene) = scene.filter(|_| is_new.0 && !focus.has_dialog()) {
        is_new.0 = false;
        speech.say(tr!(
            "{mode}: {level}.",
            mode = mode.tab(),
            level = document.title()
        ));
        speech.say(scene.summary());
        if let Some(cell) = scene.team_cell().filter(|_| *mode.get() == Mode::Play) {
            speech.describe(cell);
        }
    }
}

fn say_notices(mut notices: ResMut<Notices>, mut speech: ResMut<Speech>) {
    for notice in notices.take_unsaid() {
        speech.say(notice);
    }
}

fn gather_speech(
    mut context: Single<&mut EguiContext>,
    boards: Query<(&WindowBoard, &ShownScene)>,
    mut speech: ResMut<Speech>,
    mut gathered: ResMut<Gathered>,
    clock: Res<Clock>,
) {
    if gathered.sentences.is_empty() {
        gathered.since = clock.now;
    }
    let in_words = |utterance| match utterance {
        Utterance::Words(words) => Some(words),
        Utterance::Cell(cell) => Some(main_scene(&boards)?.describe(cell)),
    };
    let of_the_game = speech.take().into_iter().filter_map(in_words);
    gathered.sentences.extend(of_the_game);
    gathered
        .sentences
        .extend(spoken::take_said(context.get_mut()));
}

fn fill_live_region(
    mut gathered: ResMut<Gathered>,
    mut region: ResMut<LiveRegion>,
    mut clock: ResMut<Clock>,
) {
    if gathered.sentences.is_empty() {
        return;
    }
    if clock.now - gathered.since < SECONDS_TO_GATHER {
        clock.stay_awake();
        return;
    }
    let mut words = std::mem::take(&mut gathered.sentences).join(" ");
    // A reader speaks only of a change, and a second bump into a wall must be heard too.
    if words == region.0 {
        words.push('\u{a0}');
    }
    region.0 = words;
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
