//! Keys and menu entries for the actions of the layers below, which know nothing of the interface.

use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui};
use language::{phrase, tr};
use puzzle::maze::Direction;

use super::controls::Controls;
use super::keys::{ARROWS, Chord, DIGITS, KeysAppExt, Scope};
use super::phone::is_phone;
use super::registry::UiAppExt;
use super::topic::Topic;
use super::widgets;
use crate::game::base::{Mode, SetMode};
use crate::game::board::ViewAction;
use crate::game::document::{Document, HistoryAction, Quit, TurnPage};
use crate::game::platform::ABILITIES;

pub(super) fn plugin(app: &mut App) {
    add_mode_keys(app);
    add_document_keys(app);
    add_view_keys(app);
    app.add_menu_entries(Topic::History, history_menu);
    app.add_menu_entries(Topic::Framing, view_menu);
    if ABILITIES.can_quit {
        app.add_menu_entries(Topic::Quit, quit_menu);
        app.keys(Scope::Everywhere(Topic::Quit), phrase!("Quit"))
            .bind(Chord::key(Key::Q).ctrl(), Quit);
    }
}

fn add_mode_keys(app: &mut App) {
    let mut keys = app.keys(
        Scope::Everywhere(Topic::Modes),
        phrase!("Watch, Play, Edit, Explain"),
    );
    for (mode, digit) in Mode::tabs().zip(DIGITS) {
        keys = keys.bind(Chord::place(digit).ctrl(), SetMode(mode));
    }
}

fn add_document_keys(app: &mut App) {
    app.keys(Scope::OutsidePuzzles, phrase!("Undo"))
        .bind(Chord::key(Key::Z).ctrl(), HistoryAction::Undo)
        .repeat_while_held();
    app.keys(Scope::OutsidePuzzles, phrase!("Redo"))
        .bind(Chord::key(Key::Y).ctrl(), HistoryAction::Redo)
        .bind(Chord::key(Key::Z).ctrl().shift(), HistoryAction::Redo)
        .repeat_while_held();
    app.keys(
        Scope::Everywhere(Topic::Pages),
        phrase!("Previous, next maze"),
    )
    .bind(Chord::key(Key::PageUp), TurnPage::Back)
    .bind(Chord::key(Key::PageDown), TurnPage::Forward);
}

fn add_view_keys(app: &mut App) {
    let scope = Scope::Everywhere(Topic::Framing);
    app.keys(scope, phrase!("Fit the maze"))
        .bind(Chord::key(Key::F), ViewAction::Fit);
    app.keys(scope, phrase!("Zoom"))
        .bind(Chord::key(Key::Plus), ViewAction::ZoomIn)
        .bind(Chord::key(Key::Minus), ViewAction::ZoomOut)
        .repeat_while_held();
    app.keys(scope, phrase!("Pan"))
        .bind_directions(ARROWS.map(Chord::shift), ViewAction::Pan)
        .repeat_while_held();
}

fn history_menu(
    InMut(ui): InMut<Ui>,
    document: Res<Document>,
    mode: Res<State<Mode>>,
    mut controls: Controls,
) {
    let may_edit = !mode.hides_answer();
    let history = document.history();
    controls.button_if(
        ui,
        may_edit && history.can_undo(),
        tr!("Undo"),
        HistoryAction::Undo,
    );
    controls.button_if(
        ui,
        may_edit && history.can_redo(),
        tr!("Redo"),
        HistoryAction::Redo,
    );
}

fn view_menu(InMut(ui): InMut<Ui>, mut controls: Controls) {
    controls.button(ui, tr!("Fit the maze"), ViewAction::Fit);
    controls.button(ui, tr!("Zoom in"), ViewAction::ZoomIn);
    controls.button(ui, tr!("Zoom out"), ViewAction::ZoomOut);
    if is_phone(ui) {
        return;
    }
    widgets::submenu(ui, tr!("Pan"), |ui| {
        for direction in Direction::ALL {
            controls.button(ui, name_of_pan(direction), ViewAction::Pan(direction));
        }
    });
}

fn name_of_pan(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => tr!("Pan up"),
        Direction::Down => tr!("Pan down"),
        Direction::Left => tr!("Pan left"),
        Direction::Right => tr!("Pan right"),
    }
}

fn quit_menu(InMut(ui): InMut<Ui>, mut controls: Controls) {
    controls.button(ui, tr!("Quit"), Quit);
}
