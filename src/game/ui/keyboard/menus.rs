//! Opening a menu or a list by key, going through it, and closing it. egui does these well only for the pointer.

use bevy_egui::egui::accesskit::HasPopup;
use bevy_egui::egui::{Context, Event, Key, Modifiers, Order, Popup, Response};

use crate::game::ui::focus::drop_focus;
use crate::game::ui::last_press::is_keyboard_in_use;

/// Where the focus was at the end of the last pass.
#[derive(Default)]
pub(super) enum MenuFocus {
    #[default]
    Elsewhere,
    /// On the name of a menu in the bar.
    OnClosed,
    Open {
        opener: Response,
        is_on_opener: bool,
    },
}

impl MenuFocus {
    /// egui's own arrows go to whatever is nearest on the screen, which may lie behind the menu.
    pub fn steer(&self, event: &mut Event) {
        let Event::Key { key, modifiers, .. } = event else {
            return;
        };
        (*key, *modifiers) = match (self, *key) {
            (Self::OnClosed, Key::ArrowDown) => (Key::Enter, Modifiers::NONE),
            (Self::Open { .. }, Key::ArrowDown) => (Key::Tab, Modifiers::NONE),
            (
                Self::Open {
                    is_on_opener: true, ..
                },
                Key::ArrowUp,
            ) => (Key::Escape, Modifiers::NONE),
            (Self::Open { .. }, Key::ArrowUp) => (Key::Tab, Modifiers::SHIFT),
            _ => return,
        };
    }

    pub fn follow(&mut self, context: &Context, focused: Option<&Response>) {
        *self = match (std::mem::take(self), focused) {
            (Self::Open { opener, .. }, _) => close_if_done(opener, focused),
            (_, Some(focused))
                if focused.clicked() && !is_entry(focused) && Popup::is_any_open(context) =>
            {
                Self::Open {
                    opener: focused.clone(),
                    is_on_opener: true,
                }
            }
            (_, Some(focused)) if is_in_the_bar(focused) => Self::OnClosed,
            _ => Self::Elsewhere,
        };
    }
}

fn close_if_done(opener: Response, focused: Option<&Response>) -> MenuFocus {
    let context = &opener.ctx.clone();
    match focused {
        // After a command from the bar, the game wants the keys. A list is one control among others.
        Some(entry) if is_entry(entry) && entry.clicked() && is_in_the_bar(&opener) => {
            drop_focus(context)
        }
        Some(entry) if is_entry(entry) && entry.clicked() => opener.request_focus(),
        Some(other) if !is_entry(other) && other.id != opener.id => {}
        _ if Popup::is_any_open(context) => {
            let is_on_opener = opener.has_focus();
            return MenuFocus::Open {
                opener,
                is_on_opener,
            };
        }
        _ if is_keyboard_in_use(context) => opener.request_focus(),
        _ => {}
    }
    Popup::close_all(context);
    MenuFocus::Elsewhere
}

/// Only menus and lists are drawn in that order.
fn is_entry(response: &Response) -> bool {
    response.layer_id.order == Order::Foreground
}

fn is_in_the_bar(response: &Response) -> bool {
    let popup = response
        .ctx
        .accesskit_node_builder(response.id, |node| node.has_popup());
    popup.flatten() == Some(HasPopup::Menu)
}
