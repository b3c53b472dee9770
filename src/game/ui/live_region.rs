//! Gathering what a screen reader is to say into one live region.

use bevy::prelude::*;
use bevy_egui::EguiContext;
use language::tr;
use puzzle::maze::Maze;

use super::focus::Focus;
use super::keys::ReadingKeys;
use super::spoken;
use crate::game::base::{Clock, FrameSet, Mode, Notices, Speech, Utterance};
use crate::game::board::{ShownScene, WindowBoard};
use crate::game::document::{Document, LevelOpened};

/// One key can bring news over a few frames, and the later must not replace the earlier unheard.
const SECONDS_TO_GATHER: f64 = 0.12;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LiveRegion>()
        .init_resource::<Gathered>()
        .insert_resource(IsLevelNew(true));
    app.add_observer(note_new_level);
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
