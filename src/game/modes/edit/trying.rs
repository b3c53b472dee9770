//! Trying the level in Play, and coming back to the view as it was.

use bevy::prelude::*;
use bevy_egui::egui::Key;
use language::{phrase, tr};

use crate::game::base::{Mode, Notices, SetMode};
use crate::game::board::{Framing, Viewpoint};
use crate::game::document::LevelOpened;
use crate::game::ui::keys::{Chord, KeysAppExt, Scope};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ViewToRestore>()
        .add_observer(try_or_return)
        .add_observer(forget_view);
    app.add_systems(OnEnter(Mode::Edit), restore_view);

    let key = Chord::key(Key::F2);
    app.keys(Scope::Only(Mode::Edit), phrase!("Test the level in Play"))
        .bind(key, TryOrReturn);
    for mode in [Mode::Play, Mode::Warden] {
        app.keys(Scope::Only(mode), phrase!("Back to Edit, after a test"))
            .bind(key, TryOrReturn);
    }
}

#[derive(Event, Clone, PartialEq)]
pub(super) struct TryOrReturn;

/// Set while the level is being tried.
#[derive(Resource, Default)]
struct ViewToRestore(Option<Viewpoint>);

/// Outside a test the key does nothing, since Edit would give a puzzle's answer away.
fn try_or_return(
    _: On<TryOrReturn>,
    mode: Res<State<Mode>>,
    framing: Res<Framing>,
    mut to_restore: ResMut<ViewToRestore>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    if *mode == Mode::Edit {
        to_restore.0 = Some(framing.viewpoint(Mode::Edit));
        notices.info(tr!("Testing. Choose Edit to go back"));
        commands.trigger(SetMode(Mode::Play));
    } else if to_restore.0.is_some() {
        commands.trigger(SetMode(Mode::Edit));
    }
}

fn restore_view(mut to_restore: ResMut<ViewToRestore>, mut framing: ResMut<Framing>) {
    let saved = to_restore.0.take();
    if let Some(saved) = saved {
        framing.set_viewpoint(Mode::Edit, saved);
    }
}

fn forget_view(_: On<LevelOpened>, mut to_restore: ResMut<ViewToRestore>) {
    to_restore.0 = None;
}
