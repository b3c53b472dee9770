//! Drawing a [`Scene`]: the maze, its characters, overlays and words.
//!
//! A board is a camera that renders one scene: into its part of the window, under the interface, or
//! for export into an image.
//!
//! Two spaces are in use. *Cells* run right and down from the maze's top left corner, so the middle
//! of the first cell is (0.5, 0.5). *Pixels* run right and down from the board's top left corner.
//! One world unit is one pixel, which keeps lines, sprites and text sharp at every zoom.

mod art;
mod backdrop;
mod camera;
mod cells;
mod choreography;
mod depth;
mod description;
mod figures;
pub mod fonts;
mod framing;
mod ground;
mod icon_fonts;
mod images;
mod lettering;
mod numbers;
pub mod palette;
mod pool;
mod quad;
pub mod rescue;
mod scene;
pub mod scenery;
mod tags;
mod text;
mod text_width;
mod trail;
mod view;

pub use art::Art;
#[cfg(test)]
pub use backdrop::Backdrop;
use bevy::prelude::*;
pub use camera::{Board, ShownScene};
#[cfg(test)]
pub use choreography::Figure;
pub use framing::{Framing, MainView, ViewAction, WindowBoard, WindowBoards};
pub use icon_fonts::used::regular as icons;
#[cfg(test)]
pub use lettering::Label;
pub use lettering::has_room_for_letters;
pub use scene::{
    Caption, Chip, CodeNote, Ink, Mark, Overlay, Preview, QueueNote, Rescue, Scene, Trail,
};
pub use text_width::width_in_letters;
pub use view::{Bands, View, Viewpoint, centre_of, team_position};

/// Drawing, and the window's own boards.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((drawing_plugin, framing::plugin));
}

/// All that a board needs, with or without a window.
pub fn drawing_plugin(app: &mut App) {
    app.add_plugins((
        camera::plugin,
        quad::plugin,
        images::plugin,
        text::plugin,
        cells::plugin,
        backdrop::plugin,
    ));
    app.add_plugins((
        ground::plugin,
        numbers::plugin,
        trail::plugin,
        figures::plugin,
        lettering::plugin,
    ));
}
