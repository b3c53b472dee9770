//! Keeping a dialog from taking a click or a key that was meant for the one before it, and the
//! board from taking the second click on one that has closed.

use bevy::prelude::*;
use bevy_egui::EguiInput;
use bevy_egui::egui::{Event, Key, Pos2};

use super::dialog_stack::{DialogStack, Turn};
use crate::game::base::Clock;

/// The usual limit for a double click. Nobody has read a new question by then.
const SECONDS_TO_NOTICE: f64 = 0.5;

const LONGEST_CLICK_SECONDS: f64 = 1.0;

/// In points. A hand moves no further within a double click.
const SAME_PLACE: f32 = 12.0;

#[derive(Default)]
pub(super) struct Presses {
    /// What the user saw in the last frame.
    turn: Turn,
    guard: Option<Guard>,
    last_click: Option<(Pos2, f64)>,
    last_key: Option<Key>,
    /// egui must not see the end of a click whose start it missed.
    is_in_stray_click: bool,
}

#[derive(Clone, Copy)]
struct Guard {
    since: f64,
    keys: StrayKeys,
}

#[derive(Clone, Copy, PartialEq)]
enum StrayKeys {
    None,
    /// One dialog has led to another, and the key that answered may come twice.
    Repeated,
    /// The dialog came unasked, so the user is still at something else.
    All,
}

pub(super) fn drop_stray_input(
    dialogs: Res<DialogStack>,
    clock: Res<Clock>,
    mut input: Single<&mut EguiInput>,
    mut presses: Local<Presses>,
) {
    presses.update_guard(dialogs.turn(), clock.now);
    for event in std::mem::take(&mut input.events) {
        let is_stray = presses.record(&event, clock.now);
        if !is_stray {
            input.events.push(event);
        }
    }
}

impl Presses {
    fn update_guard(&mut self, turn: Turn, now: f64) {
        if turn != self.turn {
            let keys = if turn.came_unasked {
                StrayKeys::All
            } else if self.turn.top.is_some() {
                StrayKeys::Repeated
            } else {
                StrayKeys::None
            };
            self.guard = Some(Guard { since: now, keys });
            self.turn = turn;
        }
        self.guard = self
            .guard
            .filter(|guard| now - guard.since < SECONDS_TO_NOTICE);
    }

    /// A button acts when it is let go, so the first click began a while before the dialog changed.
    fn repeats_click_before_guard(&self, place: Pos2) -> bool {
        let (Some(guard), Some((first_place, first_time))) = (self.guard, self.last_click) else {
            return false;
        };
        let seconds_before = guard.since - first_time;
        let is_just_before = seconds_before > 0.0 && seconds_before < LONGEST_CLICK_SECONDS;
        is_just_before && first_place.distance(place) < SAME_PLACE
    }

    /// Returns whether the event is stray.
    fn record(&mut self, event: &Event, now: f64) -> bool {
        let keys = self.guard.map_or(StrayKeys::None, |guard| guard.keys);
        match *event {
            Event::PointerButton {
                pos, pressed: true, ..
            } => {
                let is_second_click = self.repeats_click_before_guard(pos);
                self.is_in_stray_click = is_second_click || keys == StrayKeys::All;
                if !self.is_in_stray_click {
                    self.last_click = Some((pos, now));
                }
                self.is_in_stray_click
            }
            Event::PointerButton { .. } => std::mem::take(&mut self.is_in_stray_click),
            Event::Key {
                key, pressed: true, ..
            } => {
                let is_repeated = self.last_key.replace(key) == Some(key);
                let presses_a_button = matches!(key, Key::Enter | Key::Space);
                match keys {
                    StrayKeys::None => false,
                    StrayKeys::Repeated => is_repeated && presses_a_button,
                    StrayKeys::All => true,
                }
            }
            Event::Text(_) => keys == StrayKeys::All,
            _ => false,
        }
    }
}
