//! Leaving the open level, for another or by quitting.

use bevy::prelude::*;

use super::open_level::{Arrival, Document};
use super::opening::Opening;
use crate::game::base::{Action, AnyAction, Mode, Notices};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_level)
        .add_observer(enter_mode)
        .add_observer(quit)
        .add_observer(go_ahead);
    app.add_systems(Startup, announce_first_level);
}

/// Asks for another level. Every way of opening one goes through here, so none can lose work.
#[derive(Event, Clone)]
pub struct OpenLevel {
    opening: Opening,
    arrival: Arrival,
    mode: Option<Mode>,
    afterwards: Vec<AnyAction>,
}

impl OpenLevel {
    pub fn new(opening: Opening) -> Self {
        Self {
            opening,
            arrival: Arrival::Fresh,
            mode: None,
            afterwards: Vec::new(),
        }
    }

    pub fn arriving(self, arrival: Arrival) -> Self {
        Self { arrival, ..self }
    }

    /// Without this, the game stays in the mode that it is in.
    pub fn in_mode(self, mode: Mode) -> Self {
        Self {
            mode: Some(mode),
            ..self
        }
    }

    /// An action to take once the level is open. If the user calls it off, it is never taken.
    pub fn then(mut self, action: impl Action) -> Self {
        self.afterwards.push(AnyAction::new(action));
        self
    }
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

    document.open(request.opening, request.arrival);
    notices.clear_errors();
    show_warnings(&document, &mut notices);
    if request.arrival != Arrival::Reloaded {
        commands.trigger(LevelOpened);
    }
    // Even within one tab, this level may need another mode.
    commands.trigger(EnterMode(request.mode.unwrap_or(*mode.get())));
    if document.pack_title().is_some() && request.arrival != Arrival::Reloaded {
        commands.trigger(PackOpened);
    }
    for action in request.afterwards {
        commands.queue(action);
    }
}

fn announce_first_level(
    document: Res<Document>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    show_warnings(&document, &mut notices);
    commands.trigger(LevelOpened);
    if document.pack_title().is_some() {
        commands.trigger(PackOpened);
    }
}

fn show_warnings(document: &Document, notices: &mut Notices) {
    // The latest notice stands on top.
    for warning in document.opening().warnings.iter().rev() {
        notices.error(format!("Check this maze: {warning}"));
    }
}
