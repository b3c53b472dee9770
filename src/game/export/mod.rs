//! Pictures, animations and worksheets. The game's own boards draw the PNG and GIF, off screen.

#[cfg(desktop)]
mod choices;
mod encode;
mod film;
mod offscreen;
mod pictures;
mod render;
mod rescue_film;
#[cfg(test)]
mod tests;
mod worksheet;
mod writing;

use bevy::prelude::*;
#[cfg(desktop)]
pub use choices::FilmChoices;
pub use film::{Film, FilmMaker, FilmStyle, Frame, Motion, SearchNotes, TimeUnit};
pub use pictures::{ExportAppExt, OnScreen};
#[cfg(desktop)]
pub use render::{Appearance, Export, ExportError, Exported, Medium};
pub use rescue_film::RescueFilm;
#[cfg(desktop)]
pub use writing::Exporting;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((writing::plugin, pictures::plugin, worksheet::plugin));
}
