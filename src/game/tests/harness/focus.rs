//! Where the keyboard is, and what a screen reader hears.

use bevy::prelude::*;
use bevy_egui::egui::Id;

use super::Game;
use super::layout::Control;
use super::screen::Screen;
use crate::game::ui::{DialogStack, LiveRegion};

/// No screen has as many controls.
const MOST_TABS: usize = 200;

/// Esc closes a dialog, and a level in a pack has buttons that move it.
fn is_done_by_another_key(control: &Control) -> bool {
    control.name == "Close the dialog" || control.name.starts_with("Drag level")
}

impl Game {
    fn focused(&mut self) -> Option<Id> {
        self.egui().memory(|memory| memory.focused())
    }

    fn focused_control(&mut self) -> Option<Control> {
        let focused = self.focused()?;
        self.controls()
            .into_iter()
            .find(|control| control.place.id == focused)
    }

    /// Presses `key` until the control of this name has the focus.
    #[track_caller]
    pub fn move_focus_to(&mut self, name: &str, key: KeyCode) {
        let mut passed = Vec::new();
        while passed.last().is_none_or(|last| last != name) {
            assert!(passed.len() < MOST_TABS, "{name:?} is not among {passed:?}");
            if !passed.is_empty() {
                self.press(&[key]);
            }
            passed.push(
                self.focused_control()
                    .map(|control| control.name)
                    .unwrap_or_default(),
            );
        }
    }

    /// Goes once round the dialog or menu on top, or else the screen, and then puts the focus back.
    pub fn faults_of_tabbing(&mut self) -> Vec<String> {
        let focused_before = self.focused();
        let mut unreached = self.controls();
        unreached.retain(|control| control.place.enabled && !is_done_by_another_key(control));
        let has_game_the_keys = focused_before.is_none() && self.get::<DialogStack>().is_empty();
        self.press(&[if has_game_the_keys {
            KeyCode::F10
        } else {
            KeyCode::Tab
        }]);

        let mut faults = Vec::new();
        for _ in 0..MOST_TABS {
            if let Some(control) = self.focused_control() {
                unreached.retain(|other| other.node != control.node);
                faults.extend(self.fault_of_focused(&control));
            }
            if unreached.is_empty() {
                break;
            }
            self.press(&[KeyCode::Tab]);
        }
        faults.extend(
            unreached
                .iter()
                .map(|control| format!("Tab never reaches {:?}", control.name)),
        );
        faults.sort();
        faults.dedup();

        let focused = self.focused();
        self.egui()
            .memory_mut(|memory| match (focused_before, focused) {
                (Some(before), _) => memory.request_focus(before),
                (None, Some(focused)) => memory.surrender_focus(focused),
                (None, None) => {}
            });
        self.frames(2);
        faults
    }

    fn fault_of_focused(&mut self, control: &Control) -> Option<String> {
        let name = &control.name;
        if !control.is_named {
            return Some(format!(
                "the control at {} that shows {name:?} has no name",
                control.place.rect
            ));
        }
        if !self.does_focus_show() {
            // It may be on its way into view.
            self.frames(10);
        }
        (!self.does_focus_show()).then(|| format!("{name:?} has the focus, and that does not show"))
    }

    fn does_focus_show(&mut self) -> bool {
        let context = self.egui();
        let ring = self.get::<Screen>().ring;
        self.focused_control().is_some_and(|control| {
            let has_ring = ring.is_some_and(|ring| ring.intersects(control.place.rect));
            control.is_whole(context.content_rect()) && (has_ring || context.text_edit_focused())
        })
    }

    /// All that is said from now until things are still.
    pub fn hear(&mut self, keys: &[KeyCode]) -> String {
        self.frames(10);
        self.app.world_mut().resource_mut::<Screen>().heard.clear();
        self.press(keys);
        self.frames(30);
        self.get::<Screen>().heard.join(" ")
    }
}

pub(super) fn listen(region: Res<LiveRegion>, mut screen: ResMut<Screen>) {
    if region.is_changed() {
        screen.heard.push(region.0.clone());
    }
}
