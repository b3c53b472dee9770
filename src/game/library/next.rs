//! Going on from one level to the next.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use jiff::civil::Date;
use language::tr;
use puzzle::generate::{Recipe, fresh_seed};

use super::browser::ShowLevels;
use super::calendar::Calendar;
use super::campaign::{Campaigns, ChapterId, Course, TUTORIAL_LEVELS};
use super::chapter_card::{ChapterCard, PlayCampaignLevel};
use super::crossroads::Crossroads;
use super::ending::Ending;
use super::generator::Generate;
use crate::game::base::PuzzleKind;
use crate::game::catalogue::{BuiltIn, CampaignId, LevelId};
use crate::game::document::{Document, GoToLevel, Source};
use crate::game::store::Progress;
use crate::game::ui::{Controls, DialogCommandsExt, Topic, UiAppExt};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(go_to_next_level)
        .add_observer(continue_campaign);
    app.add_menu_entries(Topic::Campaign, menu);
}

#[derive(Event, Clone, PartialEq)]
pub struct GoToNextLevel;

/// Opens the first level that has not been won.
#[derive(Event, Clone, PartialEq)]
pub struct ContinueCampaign(pub CampaignId);

/// What comes after the open level.
enum Next {
    /// By its index in the same set.
    Level(usize),
    /// The rules are learnt, so the other campaigns are offered beside the level with this index.
    Crossroads(usize),
    EndOfChapter {
        finished: ChapterId,
        /// `None` after the last chapter.
        next: Option<LevelId>,
    },
    EndOfSet,
    Calendar(Date),
    PuzzleLike(PuzzleKind, Recipe),
    /// The player must pick.
    Nothing,
}

impl Next {
    fn after(document: &Document) -> Self {
        let (set, index) = document.place_in_set();
        let next = (index + 1 < set.levels.len()).then_some(index + 1);
        match (document.source(), next) {
            (&Source::BuiltIn(level), Some(next))
                if [BuiltIn::WardenWithKeys, BuiltIn::LastWatch].contains(&level.set) =>
            {
                Self::Level(next)
            }
            (&Source::BuiltIn(level), Some(next))
                if level == BuiltIn::Campaign.id(TUTORIAL_LEVELS - 1) =>
            {
                Self::Crossroads(next)
            }
            (&Source::BuiltIn(level), _) => {
                match (ChapterId::of(level), next.map(|next| level.set.id(next))) {
                    (None, _) => Self::Nothing,
                    (chapter, Some(next)) if ChapterId::of(next) == chapter => {
                        Self::Level(next.index)
                    }
                    (Some(finished), next) => Self::EndOfChapter { finished, next },
                }
            }
            (_, Some(next)) => Self::Level(next),
            _ if document.set().lone_level().is_none() => Self::EndOfSet,
            (&Source::Daily(date), _) => Self::Calendar(date),
            (&Source::Generated(recipe), _) => {
                Self::PuzzleLike(PuzzleKind::of(document.level()), recipe)
            }
            (Source::File(_) | Source::Unfiled, _) => Self::Nothing,
        }
    }

    fn go(self, commands: &mut Commands) {
        match self {
            Self::Level(index) => commands.trigger(GoToLevel(index)),
            Self::Crossroads(next) => commands.open_dialog(Crossroads { next }),
            Self::EndOfChapter { finished, next } => commands.open_dialog(ChapterCard::Closing {
                chapter: finished,
                next,
            }),
            Self::EndOfSet => commands.open_dialog(Ending(Course::OpenSet)),
            Self::Calendar(chosen) => commands.open_dialog(Calendar { chosen }),
            Self::PuzzleLike(kind, recipe) => commands.trigger(Generate {
                kind,
                recipe: Recipe {
                    seed: fresh_seed(),
                    ..recipe
                },
            }),
            Self::Nothing => commands.trigger(ShowLevels),
        }
    }
}

/// For the button that sends [`GoToNextLevel`]. `None` where the player must pick.
pub fn next_label(document: &Document) -> Option<&'static str> {
    match Next::after(document) {
        Next::Level(_) | Next::Crossroads(_) => Some(tr!("Next level")),
        Next::EndOfSet => Some(tr!("Finish the pack")),
        Next::EndOfChapter { next: Some(_), .. } => Some(tr!("Next chapter")),
        Next::EndOfChapter { finished, .. } => match finished.campaign {
            CampaignId::Rescue | CampaignId::Keys => Some(tr!("Leave the fortress")),
            CampaignId::Warden => Some(tr!("Hang up the keys")),
        },
        Next::Calendar(_) => Some(tr!("Daily puzzles")),
        Next::PuzzleLike(..) => Some(tr!("Another like it")),
        Next::Nothing => None,
    }
}

/// The same button, before the open level has been won.
pub fn skip_label(document: &Document) -> Option<&'static str> {
    match Next::after(document) {
        Next::Calendar(_) | Next::Nothing => next_label(document),
        _ => Some(tr!("Skip level")),
    }
}

fn menu(InMut(ui): InMut<Ui>, mut controls: Controls) {
    for campaign in CampaignId::ALL {
        controls.button(
            ui,
            &tr!("Play the {name} campaign", name = campaign.name()),
            ContinueCampaign(campaign),
        );
    }
}

fn go_to_next_level(_: On<GoToNextLevel>, document: Res<Document>, mut commands: Commands) {
    Next::after(&document).go(&mut commands);
}

fn continue_campaign(
    action: On<ContinueCampaign>,
    campaigns: Res<Campaigns>,
    progress: Res<Progress>,
    mut commands: Commands,
) {
    let campaign = action.0;
    match campaigns.first_not_won(campaign, &progress) {
        Some(level) => commands.trigger(PlayCampaignLevel(level)),
        None => commands.open_dialog(Ending(Course::BuiltIn(campaign))),
    }
}
