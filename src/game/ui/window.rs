//! The window itself: its title, its icon, full screen and the close button.

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowCloseRequested};
use bevy_egui::egui::{Key, Ui};
use language::{phrase, tr};

use super::controls::Controls;
use super::keys::{Chord, KeysAppExt, Scope};
use super::registry::UiAppExt;
use super::topic::Topic;
use crate::game::base::{ActionQueue, FrameSet, Mode};
use crate::game::document::{Document, Quit};
use crate::game::platform;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(toggle_full_screen);
    app.keys(Scope::Everywhere(Topic::FullScreen), phrase!("Full screen"))
        .bind(Chord::key(Key::F11), ToggleFullScreen);
    app.add_menu_entries(Topic::FullScreen, menu);
    app.add_systems(
        Update,
        ask_to_quit
            .run_if(on_message::<WindowCloseRequested>)
            .in_set(FrameSet::Input),
    );
    app.add_systems(Update, set_title.in_set(FrameSet::Draw));
    #[cfg(desktop)]
    app.add_systems(
        Update,
        set_icon
            .run_if(on_message::<bevy::window::WindowCreated>)
            .in_set(FrameSet::Draw),
    );
}

#[derive(Event, Clone, PartialEq)]
struct ToggleFullScreen;

fn menu(InMut(ui): InMut<Ui>, mut controls: Controls) {
    controls.button(ui, tr!("Full screen"), ToggleFullScreen);
}

fn ask_to_quit(mut actions: ResMut<ActionQueue>) {
    actions.push(Quit);
}

fn toggle_full_screen(
    _: On<ToggleFullScreen>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    let is_wanted = !platform::window::is_full_screen(&window);
    platform::window::set_full_screen(&mut window, is_wanted);
}

fn set_title(
    document: Res<Document>,
    mode: Res<State<Mode>>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    let title = format!(
        "{} - {} - {}",
        document.title(),
        mode.tab(),
        tr!("Angel Rescue")
    );
    if window.title != title {
        platform::window::set_title(&mut window, title);
    }
}

/// A page has an icon of its own.
#[cfg(desktop)]
fn set_icon(main_thread: bevy::ecs::system::NonSendMarker) {
    const SIDE: u32 = 128;
    platform::window::set_icon(
        crate::game::board::Art::Icon.pixels(SIDE),
        SIDE,
        main_thread,
    );
}
