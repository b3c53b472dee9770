//! The settings dialog.

use bevy::prelude::*;
use bevy_egui::egui::{Key, Label, Slider, Ui};
use language::{Language, phrase, tr};

use super::controls::Controls;
use super::dialog_stack::{DialogAppExt, DialogCommandsExt};
use super::keys::{Chord, KeysAppExt, Scope};
use super::presenting::ToggleTheme;
use super::registry::UiAppExt;
use super::sound::Sound;
use super::topic::Topic;
use super::{dialog, spoken, theme, widgets};
use crate::game::base::Theme;
use crate::game::platform::ABILITIES;
use crate::game::store::{ChangeSetting, Settings, UserFolder};

const INTERFACE_SCALES: [f32; 5] = [0.85, 1.0, 1.25, 1.5, 2.0];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_dialog::<SettingsDialog, _>(draw);
    app.keys(Scope::Everywhere(Topic::Settings), phrase!("Settings"))
        .bind(Chord::key(Key::Comma).ctrl(), ShowSettings);
    app.add_menu_entries(Topic::Settings, menu);
}

#[derive(Event, Clone, PartialEq)]
struct ShowSettings;

#[derive(Resource)]
struct SettingsDialog;

fn menu(InMut(ui): InMut<Ui>, mut controls: Controls) {
    controls.button(ui, tr!("Settings…"), ShowSettings);
}

fn open(_: On<ShowSettings>, mut commands: Commands) {
    commands.open_dialog(SettingsDialog);
}

fn draw(
    InMut(ui): InMut<Ui>,
    settings: Res<Settings>,
    folder: Res<UserFolder>,
    mut controls: Controls,
    mut sounds: MessageWriter<Sound>,
    mut commands: Commands,
) {
    let is_closed = dialog::show_until_closed(ui, tr!("Settings"), 420.0, |ui| {
        language_picker(ui, settings.language(), &mut controls);
        widgets::separator(ui);

        let Settings {
            muted,
            reduced_motion,
            system_file_dialog,
            ..
        } = *settings;
        controls.switch(ui, tr!("Sound"), !muted, ChangeSetting::Muted(!muted));
        controls.switch(
            ui,
            tr!("Light theme"),
            settings.theme == Theme::Light,
            ToggleTheme,
        );
        controls.switch(
            ui,
            tr!("Reduced motion"),
            reduced_motion,
            ChangeSetting::ReducedMotion(!reduced_motion),
        );
        if ABILITIES.has_users_folders {
            controls.switch(
                ui,
                tr!("Use the system's file dialog"),
                system_file_dialog,
                ChangeSetting::SystemFileDialog(!system_file_dialog),
            );
        }

        widgets::section(ui, tr!("Volume"));
        let mut tenths = (settings.volume * 10.0).round() as u8;
        ui.spacing_mut().slider_width = ui.available_width();
        let slider = ui.add(Slider::new(&mut tenths, 0..=10).show_value(false));
        spoken::name(&slider, tr!("Volume"));
        if slider.changed() {
            controls.send(ChangeSetting::Volume(f32::from(tenths) / 10.0));
            sounds.write(Sound::Fight);
        }

        widgets::section(ui, tr!("Interface size"));
        interface_size(ui, settings.interface_scale, &mut controls);

        widgets::section(ui, tr!("Your progress and levels are in"));
        if ABILITIES.has_users_folders {
            ui.add(Label::new(theme::muted(folder.0.to_string_lossy())).selectable(true));
        } else {
            ui.label(theme::muted(
                tr!("This browser, until its data is cleared. The Levels menu exports your progress to a file."),
            ));
        }
    });
    if is_closed {
        commands.close_dialog::<SettingsDialog>();
    }
}

/// Each language is named in itself, so it can be found whatever the rest is in.
fn language_picker(ui: &mut Ui, before: Option<Language>, controls: &mut Controls) {
    let named = Language::all().map(|language| (Some(language), language.name()));
    let choices = [(None, tr!("Automatic"))].into_iter().chain(named);
    let mut chosen = before;
    widgets::heading(ui, tr!("Language"));
    ui.horizontal_wrapped(|ui| widgets::options(ui, &mut chosen, choices));
    if chosen != before {
        controls.send(ChangeSetting::Language(chosen));
    }
}

fn interface_size(ui: &mut Ui, chosen: f32, controls: &mut Controls) {
    let percent = |scale: f32| format!("{:.0}%", scale * 100.0);
    let choices = INTERFACE_SCALES.map(|scale| (scale, percent(scale)));
    let mut picked = chosen;
    ui.horizontal_wrapped(|ui| widgets::options(ui, &mut picked, choices));
    if picked != chosen {
        controls.send(ChangeSetting::InterfaceScale(picked));
    }
    let shown = ui.ctx().zoom_factor();
    if shown < chosen {
        ui.label(theme::muted(tr!(
            "This window has room for {size}.",
            size = percent(shown)
        )));
    }
}
