//! The modes. None knows another, and this is the only file that lists them.

#[cfg(desktop)]
mod check;
#[cfg(browser)]
mod check_page;
mod edit;
mod explain;
mod rescue;
mod warden;
mod watch;

use bevy::prelude::*;

#[cfg(desktop)]
use super::{base::Mode, export::FilmChoices, export::FilmMaker};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        watch::plugin,
        rescue::plugin,
        warden::plugin,
        edit::plugin,
        explain::plugin,
        #[cfg(desktop)]
        check::plugin,
        #[cfg(browser)]
        check_page::plugin,
    ));
}

/// What `angel-rescue render` draws for a mode, if it draws anything.
#[cfg(desktop)]
pub(super) fn film(mode: Mode, choices: &FilmChoices) -> Option<FilmMaker> {
    match mode {
        Mode::Watch => Some(watch::film(choices)),
        Mode::Explain => Some(explain::film(choices)),
        Mode::Play | Mode::Warden | Mode::Edit | Mode::Check => None,
    }
}
