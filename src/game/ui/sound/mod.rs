//! The game's sounds, each made from tones and noise when it is first heard.

mod ambience;
mod effects;
mod tone;

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui};
pub use effects::{Sound, star_seconds};
use language::{phrase, tr};
use puzzle::level::Place;

use super::controls::Controls;
use super::keys::{Chord, KeysAppExt, Scope};
use super::registry::UiAppExt;
use super::topic::Topic;
use crate::game::base::{FrameSet, Mode};
use crate::game::document::Document;
use crate::game::platform::Speaker;
use crate::game::store::{ChangeSetting, Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>().add_observer(toggle_mute);
    app.init_resource::<Ambience>();
    app.keys(Scope::Everywhere(Topic::Sound), phrase!("Sound on or off"))
        .bind(Chord::key(Key::M).ctrl(), ToggleMute);
    app.add_menu_entries(Topic::Sound, menu);
    app.add_systems(Update, (play_effects, play_ambience).in_set(FrameSet::Draw));
}

#[derive(Event, Clone, PartialEq)]
struct ToggleMute;

/// The place that is being heard.
#[derive(Resource, Default)]
pub struct Ambience(pub Option<Place>);

fn menu(InMut(ui): InMut<Ui>, settings: Res<Settings>, mut controls: Controls) {
    let label = if settings.muted {
        tr!("Turn sound on")
    } else {
        tr!("Turn sound off")
    };
    controls.button(ui, label, ToggleMute);
}

fn toggle_mute(_: On<ToggleMute>, settings: Res<Settings>, mut commands: Commands) {
    commands.trigger(ChangeSetting::Muted(!settings.muted));
}

/// Squared, so that the slider's steps sound even.
fn loudness(settings: &Settings) -> f32 {
    settings.volume.powi(2)
}

fn play_effects(
    mut requests: MessageReader<Sound>,
    settings: Res<Settings>,
    mut made: Local<HashMap<Sound, Vec<f32>>>,
    mut speaker: NonSendMut<Speaker>,
) {
    if settings.muted {
        requests.clear();
    }
    for &sound in requests.read() {
        let samples = made.entry(sound).or_insert_with(|| sound.samples());
        speaker.play(samples, loudness(&settings));
    }
}

/// Only while a level is played: not in a lesson, and not from behind another window.
fn play_ambience(
    mode: Res<State<Mode>>,
    document: Res<Document>,
    settings: Res<Settings>,
    window: Single<&Window>,
    mut heard: ResMut<Ambience>,
    mut speaker: NonSendMut<Speaker>,
) {
    let is_wanted = mode.tab() == Mode::Play && window.focused && !settings.muted;
    let wanted = is_wanted.then_some(document.level().place);
    if heard.0 != wanted {
        heard.0 = wanted;
        speaker.set_loop(wanted.map(ambience::samples));
    }
    speaker.set_loop_volume(loudness(&settings));
}
