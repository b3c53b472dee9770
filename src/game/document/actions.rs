//! What can be done to the open level in any mode.

use bevy::prelude::*;

use super::leaving::{EnterMode, LevelOpened};
use super::open_level::Document;
use super::spoilers::{AnswerAtRisk, SpoilerCheck};
use crate::game::base::{AnyAction, Mode, SetMode};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(set_mode)
        .add_observer(undo_or_redo)
        .add_observer(go_to_level)
        .add_observer(turn_page);
}

#[derive(Event, Clone, Copy, PartialEq)]
pub enum HistoryAction {
    Undo,
    Redo,
}

/// To the level with this index in the set that the open one belongs to.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct GoToLevel(pub usize);

/// Through the levels of a pack or a text.
#[derive(Event, Clone, Copy, PartialEq)]
pub enum TurnPage {
    Back,
    Forward,
}

fn set_mode(
    request: On<SetMode>,
    document: Res<Document>,
    spoilers: SpoilerCheck,
    mut commands: Commands,
) {
    let mode = request.0;
    if spoilers.would_spoil(document.level(), mode) {
        let action = AnyAction::new(SetMode(mode));
        commands.trigger(AnswerAtRisk { mode, action });
    } else {
        commands.trigger(EnterMode(mode));
    }
}

fn undo_or_redo(action: On<HistoryAction>, mut document: ResMut<Document>, mut commands: Commands) {
    let is_another_level = match *action {
        HistoryAction::Undo => document.history.undo(),
        HistoryAction::Redo => document.history.redo(),
    };
    if is_another_level {
        commands.trigger(LevelOpened);
    }
}

fn go_to_level(
    action: On<GoToLevel>,
    mode: Res<State<Mode>>,
    mut document: ResMut<Document>,
    mut commands: Commands,
) {
    let (set, open) = document.place_in_set();
    if action.0 == open || action.0 >= set.levels.len() {
        return;
    }
    if let Some(request) = document.request_for(action.0) {
        commands.trigger(request);
        return;
    }
    document.go_to(action.0);
    commands.trigger(LevelOpened);
    commands.trigger(SetMode(*mode.get()));
}

fn turn_page(turn: On<TurnPage>, document: Res<Document>, mut commands: Commands) {
    let (_, open) = document.place_in_set();
    if document.page_count() > 1 {
        commands.trigger(GoToLevel(match *turn {
            TurnPage::Back => open.saturating_sub(1),
            TurnPage::Forward => open + 1,
        }));
    }
}
