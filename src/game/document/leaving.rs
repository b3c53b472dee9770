//! Leaving the open level, for another or by quitting.

use bevy::prelude::*;
use language::tr;

use super::open_level::Document;
use super::opening::{Arrival, OpenLevel};
use crate::game::base::{Mode, Notices};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_level)
        .add_observer(enter_mode)
        .add_observer(quit)
        .add_observer(go_ahead);
}

/// Another level has taken the place of the open one. State that belongs to a level resets on it.
///
/// An edit does not send it, and nor does reloading the same file.
#[derive(Event)]
pub struct LevelOpened;

/// Changes mode with no question asked, as opening a level does.
#[derive(Event, Clone)]
pub struct EnterMode(pub Mode);

/// Sent after [`LevelOpened`], once the game is in the mode that the pack was opened for.
#[derive(Event)]
pub struct PackOpened;

#[derive(Event, Clone, PartialEq)]
pub struct Quit;

#[derive(Clone)]
pub enum Departure {
    For(Box<OpenLevel>),
    Quit,
}

/// The departure would lose changes, so the user must be asked first.
#[derive(Event)]
pub struct UnsavedWorkAtRisk(pub Departure);

/// Sent when there are no unsaved changes, or the user has saved or discarded them.
#[derive(Event, Clone)]
pub struct GoAhead(pub Departure);

fn open_level(request: On<OpenLevel>, document: Res<Document>, mut commands: Commands) {
    let departure = Departure::For(request.event().clone().into());
    if document.would_lose_work(request.arrival) {
        commands.trigger(UnsavedWorkAtRisk(departure));
    } else {
        commands.trigger(GoAhead(departure));
    }
}

fn enter_mode(request: On<EnterMode>, document: Res<Document>, mut commands: Commands) {
    let mode = request.0.suiting(document.level());
    commands.queue(move |world: &mut World| mode.enter(world));
}

fn quit(_: On<Quit>, document: Res<Document>, mut commands: Commands) {
    if document.is_unsaved() {
        commands.trigger(UnsavedWorkAtRisk(Departure::Quit));
    } else {
        commands.trigger(GoAhead(Departure::Quit));
    }
}

fn go_ahead(
    go_ahead: On<GoAhead>,
    mode: Res<State<Mode>>,
    mut document: ResMut<Document>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Departure::For(request) = go_ahead.0.clone() else {
        document.count_as_saved();
        commands.write_message(AppExit::Success);
        return;
    };

    document.open(&request);
    notices.clear_errors();
    show_warnings(&request, &mut notices);
    if request.arrival != Arrival::Reloaded {
        commands.trigger(LevelOpened);
    }
    // Even within one tab, this level may need another mode.
    commands.trigger(EnterMode(request.mode.unwrap_or(*mode.get())));
    if document.is_pack() && request.arrival != Arrival::Reloaded {
        commands.trigger(PackOpened);
    }
    for action in request.afterwards {
        commands.queue(action);
    }
}

/// For the level that the game starts on, which is open before the first frame.
pub fn announce_first_level(
    InMut(request): InMut<OpenLevel>,
    document: Res<Document>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    show_warnings(request, &mut notices);
    commands.trigger(LevelOpened);
    if document.is_pack() {
        commands.trigger(PackOpened);
    }
}

fn show_warnings(request: &OpenLevel, notices: &mut Notices) {
    // The latest notice stands on top.
    for warning in request.warnings.iter().rev() {
        notices.error(tr!("Check this maze: {warning}"));
    }
}
