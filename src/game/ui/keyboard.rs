//! Reaching every control by keyboard: the keys that lead from the game to them, menus, and the ring that shows the focus.

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Action, ActionRequest, Role, TreeId};
use bevy_egui::egui::{
    self, Context, Event, FocusDirection, Id, InputState, Key, LayerId, Modifiers, Order, Popup,
    Response, Stroke, StrokeKind,
};
use bevy_egui::{EguiContext, EguiInput};
use language::phrase;
use strum::VariantArray;

use super::focus::{LastPass, pane_id};
use super::keys::{Chord, KeysAppExt, Scope};
use super::last_press::{is_keyboard_in_use, set_keyboard_in_use};
use super::theme::{RADIUS, Themed};
use super::topic::Topic;
use crate::game::base::Mode;
use crate::game::board::WindowBoard;
use crate::game::document::EnterMode;

pub const FOCUS_RING_WIDTH: f32 = 2.75;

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
    /// The control that had the focus when the open menu or list was opened.
    opener: Option<Response>,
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

fn drop_focus(context: &Context) {
    if let Some(focused) = context.memory(|memory| memory.focused()) {
        context.memory_mut(|memory| memory.surrender_focus(focused));
    }
}

/// egui's own arrows go to whatever is nearest on the screen, which may lie behind the open menu.
pub(super) fn steer_in_menus(mut input: Single<&mut EguiInput>, keyboard: Res<Keyboard>) {
    if keyboard.opener.is_none() {
        return;
    }
    for event in &mut input.events {
        if let Event::Key {
            key: key @ (Key::ArrowUp | Key::ArrowDown),
            modifiers,
            ..
        } = event
        {
            *modifiers = if *key == Key::ArrowUp {
                Modifiers::SHIFT
            } else {
                Modifiers::NONE
            };
            *key = Key::Tab;
        }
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
        self.follow_menu(context, focused.as_ref());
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
        // In a dialog, the buttons may lie over it.
        let may_be_hidden = focused.interact_rect != focused.rect || is_in_dialog(&focused);
        if may_be_hidden && before != Some(focused.id) {
            self.to_scroll_to = Some(focused.id);
        }
        if !context.text_edit_focused() {
            paint_ring(context, &focused);
        }
    }

    /// egui closes a menu for a click of the pointer, but not for Enter, nor when the focus leaves it.
    fn follow_menu(&mut self, context: &Context, focused: Option<&Response>) {
        let is_in_menu = |response: &&Response| response.layer_id.order == Order::Foreground;
        let Some(opener) = self.opener.clone() else {
            let is_opening = |response: &&Response| response.clicked() && !is_in_menu(response);
            self.opener = focused
                .filter(is_opening)
                .filter(|_| Popup::is_any_open(context))
                .cloned();
            return;
        };
        let is_chosen = focused.filter(is_in_menu).is_some_and(Response::clicked);
        let has_left =
            focused.is_some_and(|focused| !is_in_menu(&focused) && focused.id != opener.id);
        if Popup::is_any_open(context) && !is_chosen && !has_left {
            return;
        }
        self.opener = None;
        Popup::close_all(context);
        if is_chosen && !is_in_dialog(&opener) {
            drop_focus(context);
        } else if !has_left && is_keyboard_in_use(context) {
            opener.request_focus();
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

fn is_in_dialog(response: &Response) -> bool {
    response.layer_id.order == Order::Middle
}

fn paint_ring(context: &Context, focused: &Response) {
    let painter = egui::Painter::new(
        context.clone(),
        LayerId::new(Order::Tooltip, Id::new("focus ring")),
        context.content_rect(),
    );
    let colours = painter.colours();
    let rect = focused
        .interact_rect
        .intersect(context.content_rect().shrink(2.0));
    // Two rings, so that one shows on any ground.
    for (width, colour) in [
        (2.0 * FOCUS_RING_WIDTH, colours.background),
        (FOCUS_RING_WIDTH, colours.angel),
    ] {
        painter.rect_stroke(rect, RADIUS, Stroke::new(width, colour), StrokeKind::Middle);
    }
}
