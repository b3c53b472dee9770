//! What can be done to the open level in any mode.

use bevy::prelude::*;

use super::leaving::{EnterMode, LevelOpened, OpenLevel};
use super::open_level::{Arrival, Document};
use super::opening::{Opening, Source};
use super::pack::PackAction;
use super::spoilers::{AnswerAtRisk, SpoilerCheck};
use crate::game::base::{AnyAction, SetMode};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(set_mode)
        .add_observer(undo_or_redo)
        .add_observer(turn_page);
}

#[derive(Event, Clone, Copy, PartialEq)]
pub enum HistoryAction {
    Undo,
    Redo,
}

/// Through the mazes of a file.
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
        HistoryAction::Undo => document.undo(),
        HistoryAction::Redo => document.redo(),
    };
    if is_another_level {
        commands.trigger(LevelOpened);
    }
}

fn turn_page(turn: On<TurnPage>, document: Res<Document>, mut commands: Commands) {
    let opening = document.opening();
    let index = match *turn {
        TurnPage::Back => opening.index.saturating_sub(1),
        TurnPage::Forward => (opening.index + 1).min(opening.levels.len() - 1),
    };
    if index == opening.index {
        return;
    }
    if opening.pack_title.is_some() {
        commands.trigger(PackAction::GoTo(index));
        return;
    }
    let arrival = if opening.source == Source::Unfiled {
        Arrival::Pasted
    } else {
        Arrival::Fresh
    };
    commands.trigger(
        OpenLevel::new(Opening {
            index,
            warnings: Vec::new(),
            ..opening.clone()
        })
        .arriving(arrival),
    );
}
