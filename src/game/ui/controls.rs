//! Buttons that send an action and show its key.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Atom, Button, Color32, Response, Ui, Vec2, vec2};
use language::tr;

use super::keys::{Bindable, KeyHints};
use super::phone::{is_phone, least_target, unless_phone};
use super::{theme, widgets};
use crate::game::base::{Action, ActionQueue, AnyAction};

const BUTTON_HEIGHT: f32 = 36.0;

#[derive(SystemParam)]
pub struct Controls<'w> {
    actions: ResMut<'w, ActionQueue>,
    hints: KeyHints<'w>,
}

impl<'w> Controls<'w> {
    pub fn send(&mut self, action: impl Action) {
        self.actions.push(action);
    }

    pub fn send_any(&mut self, action: AnyAction) {
        self.actions.push_any(action);
    }

    pub fn key_for(&self, action: &impl Bindable) -> Option<String> {
        self.hints.of(action)
    }

    /// Makes a widget that has no words of its own a button for `action`. Its name and key are in a
    /// tooltip, and a screen reader is told the name.
    pub fn bind(&mut self, response: Response, name: &str, action: impl Bindable) -> Response {
        widgets::name_button(&response, name);
        let tip = match self.hints.of(&action) {
            Some(key) => tr!("{name} ({key})"),
            None => name.to_owned(),
        };
        if response.clicked() {
            self.send(action);
        }
        response.on_hover_text(&tip).on_disabled_hover_text(tip)
    }

    /// Also serves as a menu entry.
    pub fn button(&mut self, ui: &mut Ui, label: &str, action: impl Bindable) {
        let mut button = Button::new(label).min_size(least_target(ui));
        if let Some(key) = unless_phone(ui, self.hints.of(&action)) {
            button = button.shortcut_text(theme::muted(key));
        }
        self.add(ui, button, label, action);
    }

    pub fn button_if(&mut self, ui: &mut Ui, enabled: bool, label: &str, action: impl Bindable) {
        widgets::enabled_if(ui, enabled, |ui| self.button(ui, label, action));
    }

    /// The one thing that the player most likely wants next.
    pub fn primary(&mut self, ui: &mut Ui, label: &str, action: impl Bindable, width: f32) {
        let button = widgets::primary(ui, label);
        let button = if is_phone(ui) {
            button.left_text(Atom::grow()).right_text(Atom::grow())
        } else {
            let key = self.hints.of(&action).unwrap_or_default();
            button.shortcut_text(widgets::primary_hint(ui, key))
        };
        self.add(
            ui,
            button.min_size(vec2(width, BUTTON_HEIGHT).max(least_target(ui))),
            label,
            action,
        );
    }

    /// `count` buttons that share the width equally.
    pub fn row(
        &mut self,
        ui: &mut Ui,
        count: u8,
        add_buttons: impl FnOnce(&mut ButtonRow<'_, 'w>),
    ) {
        let gap = ui.spacing().item_spacing.x;
        let button_width = (ui.available_width() + gap) / f32::from(count) - gap;
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.x = 2.0;
            let button_size = vec2(button_width, BUTTON_HEIGHT).max(least_target(ui));
            add_buttons(&mut ButtonRow {
                ui,
                controls: self,
                button_size,
            });
        });
    }

    pub fn icon(&mut self, ui: &mut Ui, glyph: &str, name: &str, action: impl Bindable) {
        self.icon_if(ui, true, glyph, name, action);
    }

    /// It has no background until the pointer is on it.
    pub fn quiet_icon(&mut self, ui: &mut Ui, glyph: &str, name: &str, action: impl Bindable) {
        ui.scope(|ui| {
            ui.visuals_mut().widgets.inactive.weak_bg_fill = Color32::TRANSPARENT;
            self.icon(ui, glyph, name, action);
        });
    }

    pub fn icon_if(
        &mut self,
        ui: &mut Ui,
        enabled: bool,
        glyph: &str,
        name: &str,
        action: impl Bindable,
    ) {
        let response = widgets::enabled_if(ui, enabled, |ui| {
            ui.spacing_mut().button_padding = vec2(6.0, 6.0);
            ui.add(Button::new(theme::icon(glyph)).min_size(least_target(ui)))
        });
        self.bind(response, name, action);
    }

    pub fn switch(&mut self, ui: &mut Ui, label: &str, is_on: bool, action: impl Bindable) {
        let key = unless_phone(ui, self.hints.of(&action));
        if widgets::switch(ui, label, key, is_on).clicked() {
            self.send(action);
        }
    }

    fn add(&mut self, ui: &mut Ui, button: Button, name: &str, action: impl Action) {
        let response = ui.add(button);
        widgets::name_button(&response, name);
        if response.clicked() {
            self.send(action);
        }
    }
}

pub struct ButtonRow<'a, 'w> {
    ui: &'a mut Ui,
    controls: &'a mut Controls<'w>,
    button_size: Vec2,
}

impl ButtonRow<'_, '_> {
    pub fn button(&mut self, label: &str, action: impl Bindable) {
        let response = self
            .ui
            .add_sized(self.button_size, Button::new(label).wrap());
        self.controls.bind(response, label, action);
    }

    pub fn icon(&mut self, glyph: &str, name: &str, action: impl Bindable) {
        let button = Button::new(theme::icon(glyph).size(24.0));
        let response = self.ui.add_sized(self.button_size, button);
        self.controls.bind(response, name, action);
    }
}
