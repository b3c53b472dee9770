//! For a projector: the presenting layout, and the light theme.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::egui::{Key, Ui};
use language::{phrase, tr};

use super::controls::Controls;
use super::keys::{Chord, KeysAppExt, Scope};
use super::registry::UiAppExt;
use super::topic::Topic;
use crate::game::base::{Presenting, Theme};
use crate::game::platform::window::{is_full_screen, set_full_screen};
use crate::game::store::{ChangeSetting, Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(toggle_presenting)
        .add_observer(toggle_theme);
    app.keys(
        Scope::Everywhere(Topic::FullScreen),
        phrase!("Present, light theme"),
    )
    .bind(Chord::key(Key::F5), TogglePresenting)
    .bind(Chord::key(Key::F6), ToggleTheme);
    app.add_menu_entries(Topic::FullScreen, menu);
}

#[derive(Event, Clone, PartialEq)]
pub struct TogglePresenting;

#[derive(Event, Clone, PartialEq)]
pub(super) struct ToggleTheme;

fn menu(
    InMut(ui): InMut<Ui>,
    presenting: Res<Presenting>,
    settings: Res<Settings>,
    mut controls: Controls,
) {
    let present = if **presenting {
        tr!("Stop presenting")
    } else {
        tr!("Present")
    };
    controls.button(ui, present, TogglePresenting);
    let other_theme = match settings.theme {
        Theme::Dark => tr!("Light theme"),
        Theme::Light => tr!("Dark theme"),
    };
    controls.button(ui, other_theme, ToggleTheme);
}

fn toggle_presenting(
    _: On<TogglePresenting>,
    mut presenting: ResMut<Presenting>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut was_full_screen: Local<bool>,
) {
    presenting.0 = !presenting.0;
    if presenting.0 {
        *was_full_screen = is_full_screen(&window);
    }
    set_full_screen(&mut window, presenting.0 || *was_full_screen);
}

fn toggle_theme(_: On<ToggleTheme>, settings: Res<Settings>, mut commands: Commands) {
    commands.trigger(ChangeSetting::Theme(match settings.theme {
        Theme::Dark => Theme::Light,
        Theme::Light => Theme::Dark,
    }));
}
