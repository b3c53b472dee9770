//! Reaching every control by keyboard: the keys that lead from the game to them, and keeping the focus in sight.

mod menus;
mod ring;

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Action, ActionRequest, Role, TreeId};
use bevy_egui::egui::{Context, Event, FocusDirection, Id, InputState, Key, Order, Response};
use bevy_egui::{EguiContext, EguiInput};
use language::phrase;
use menus::MenuFocus;
#[cfg(test)]
pub use ring::FOCUS_RING_WIDTH;
use strum::VariantArray;

use super::focus::{LastPass, drop_focus, pane_id};
use super::keys::{Chord, KeysAppExt, Scope};
use super::last_press::{is_keyboard_in_use, set_keyboard_in_use};
use super::topic::Topic;
use crate::game::base::Mode;
use crate::game::board::WindowBoard;
use crate::game::document::EnterMode;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Keyboard>();
    app.add_observer(ask_for_focus)
        .add_observer(go_back_to_the_game);

    let everywhere = Scope::Everywhere(Topic::Rules);
    app.keys(everywhere, phrase!("Go to the menus and buttons"))
        .bind(Chord::key(Key::F10), MoveFocus::ToControls);
    app.keys(everywhere, phrase!("Explore the maze, cell by cell"))
        .bind(Chord::key(Key::Tab).shift(), MoveFocus::ToBoard);
    // In Play, Tab picks the team.
    for &mode in Mode::VARIANTS.iter().filter(|&&mode| mode != Mode::Play) {
        app.keys(Scope::Only(mode), phrase!("Go to the menus and buttons"))
            .bind(Chord::key(Key::Tab), MoveFocus::ToControls);
    }
}

#[derive(Event, Clone, Copy, PartialEq)]
enum MoveFocus {
    ToControls,
    ToBoard,
}

#[derive(Resource, Default)]
pub(super) struct Keyboard {
    wanted: Option<MoveFocus>,
    /// As of the last pass.
    focused: Option<Id>,
    /// The last Tab was with Shift.
    is_going_back: bool,
    /// egui also stops on the ground of a menu, where there is nothing to press or to say.
    is_on_nothing: bool,
    /// It has just taken the focus, and may be out of view.
    to_scroll_to: Option<Id>,
    menu: MenuFocus,
}

fn ask_for_focus(request: On<MoveFocus>, mut keyboard: ResMut<Keyboard>) {
    keyboard.wanted = Some(*request);
}

/// Whoever chooses a mode or a level wants its keys next.
fn go_back_to_the_game(
    _: On<EnterMode>,
    last_pass: Res<LastPass>,
    mut contexts: Query<&mut EguiContext>,
) {
    for mut context in &mut contexts {
        if !last_pass.was_typing {
            drop_focus(context.get_mut());
        }
    }
}

pub(super) fn steer_in_menus(mut input: Single<&mut EguiInput>, keyboard: Res<Keyboard>) {
    for event in &mut input.events {
        keyboard.menu.steer(event);
    }
}

/// It asks as a screen reader would, which works within any scroll area.
pub(super) fn scroll_to_focus(mut input: Single<&mut EguiInput>, mut keyboard: ResMut<Keyboard>) {
    if let Some(id) = keyboard.to_scroll_to.take() {
        input
            .events
            .push(Event::AccessKitActionRequest(ActionRequest {
                action: Action::ScrollIntoView,
                target_tree: TreeId::ROOT,
                target_node: id.accesskit_id(),
                data: None,
            }));
    }
}

/// `None` if neither was pressed in this pass.
fn was_last_press_a_key(input: &InputState) -> Option<bool> {
    input.events.iter().rev().find_map(|event| match event {
        Event::Key { pressed: true, .. } => Some(true),
        Event::PointerButton { pressed: true, .. } => Some(false),
        _ => None,
    })
}

impl Keyboard {
    pub fn begin_pass(&mut self, context: &Context) {
        let is_asked_by_key = self.wanted.map(|_| true);
        if let Some(is_in_use) = is_asked_by_key.or(context.input(was_last_press_a_key)) {
            set_keyboard_in_use(context, is_in_use);
        }
        if context.input(|input| input.key_pressed(Key::Tab)) {
            self.is_going_back = context.input(was_tab_with_shift);
        } else if self.is_on_nothing {
            let onwards = if self.is_going_back {
                FocusDirection::Previous
            } else {
                FocusDirection::Next
            };
            context.memory_mut(|memory| memory.move_focus(onwards));
        }
        match self.wanted.take() {
            Some(MoveFocus::ToControls) => {
                drop_focus(context);
                context.memory_mut(|memory| memory.move_focus(FocusDirection::Next));
            }
            Some(MoveFocus::ToBoard) => {
                context.memory_mut(|memory| memory.request_focus(pane_id(WindowBoard::Main)))
            }
            None => {}
        }
    }

    pub fn end_pass(&mut self, context: &Context) {
        let focused = context.memory(|memory| memory.focused());
        let focused = focused.and_then(|id| context.read_response(id));
        self.menu.follow(context, focused.as_ref());
        self.is_on_nothing = focused.as_ref().is_some_and(has_no_role);
        if self.is_on_nothing {
            return;
        }
        let before = std::mem::replace(
            &mut self.focused,
            focused.as_ref().map(|focused| focused.id),
        );
        let Some(focused) = focused.filter(|_| is_keyboard_in_use(context)) else {
            return;
        };
        // Dialogs are drawn in that order, and their buttons may lie over it.
        let is_in_dialog = focused.layer_id.order == Order::Middle;
        let may_be_hidden = focused.interact_rect != focused.rect || is_in_dialog;
        if may_be_hidden && before != Some(focused.id) {
            self.to_scroll_to = Some(focused.id);
        }
        if !context.text_edit_focused() {
            ring::paint(&focused);
        }
    }
}

fn was_tab_with_shift(input: &InputState) -> bool {
    let is_it = |event: &Event| matches!(event, Event::Key { key: Key::Tab, modifiers, .. } if modifiers.shift);
    input.events.iter().any(is_it)
}

fn has_no_role(response: &Response) -> bool {
    let role = response
        .ctx
        .accesskit_node_builder(response.id, |node| node.role());
    matches!(role, Some(Role::Unknown | Role::GenericContainer))
}
