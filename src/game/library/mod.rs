//! What to play next: the campaigns and their map, the daily puzzles, new ones, and Continue.

mod browser;
mod calendar;
mod campaign;
mod card;
mod chapter_card;
mod crossroads;
mod daily;
mod dates;
mod ending;
mod generator;
mod generator_form;
mod grid;
mod heading;
mod map;
mod next;
mod own;
mod packs;
mod panorama;
mod resume;
mod siege;
mod siege_chart;

use bevy::prelude::*;
pub use browser::ShowLevels;
pub use calendar::ShowCalendar;
pub use campaign::Campaigns;
pub use daily::streak_in_words;
pub use generator_form::ShowGenerator;
pub use heading::{all_levels_button, level_heading};
pub use next::{ContinueCampaign, GoToNextLevel, next_label, skip_label};
pub use packs::ShowPack;
pub use resume::{Continue, ResumeWalk};
pub use siege::ChallengeAFriend;
#[cfg(test)]
pub use {campaign::Course, crossroads::Crossroads, ending::Ending, own::AskToDelete};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        campaign::plugin,
        own::plugin,
        packs::plugin,
        resume::plugin,
        browser::plugin,
        next::plugin,
        chapter_card::plugin,
        crossroads::plugin,
        ending::plugin,
        daily::plugin,
        calendar::plugin,
        siege::plugin,
        generator::plugin,
        generator_form::plugin,
    ));
}
