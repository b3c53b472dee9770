//! Your levels: the files in the user's levels folder, and the recent ones from elsewhere.

mod changes;
mod deleting;
mod entry;
mod finding;
mod renaming;
mod shelf;

use bevy::prelude::*;
#[cfg(test)]
pub use deleting::AskToDelete;
pub(super) use finding::{FindOwnLevels, OwnLevels};
pub(super) use shelf::{OwnShelf, draw};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        finding::plugin,
        changes::plugin,
        deleting::plugin,
        renaming::plugin,
    ));
}
