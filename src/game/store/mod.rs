//! What the game keeps between runs: settings, progress, the bookmark and drafts, as versioned RON.

mod bookmark;
mod day;
mod drafts;
mod folder;
mod placement;
mod progress;
mod puzzle_id;
mod settings;
mod siege;
mod siege_result;
mod stars;
mod stored;
#[cfg(test)]
mod tests;
mod transfer;

use bevy::prelude::*;
pub use bookmark::{Bookmark, BookmarkKeeper, BookmarkedLevel, StoredWalk};
pub use day::{DailyScore, Day, Days, end_of};
pub use drafts::{Draft, DraftFile, DraftSlot};
pub use folder::UserFolder;
pub use placement::StoredPlacement;
pub use progress::{Progress, Record, RescueScore, Score, WardenScore};
pub use puzzle_id::PuzzleId;
pub use settings::{ChangeSetting, ForcedLanguage, LevelOrder, Settings};
pub use siege::SiegeScore;
pub use stars::MOST_STARS;
pub use stored::StoreError;
pub use transfer::ImportError;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((settings::plugin, progress::plugin, bookmark::plugin));
}
