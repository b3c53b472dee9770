//! The campaigns and the open set, and how far the player has got in each.

use bevy::prelude::*;
use language::tr;
use puzzle::level::{Level, LevelSet, Place};
use puzzle::search::has_route;

use crate::game::base::{Derived, FrameSet, Jobs, Mode, Urgency};
use crate::game::catalogue::{BuiltIn, CampaignId, Chapter, LEVELS_PER_CHAPTER, LevelId};
use crate::game::document::{Document, Source};
use crate::game::store::{Progress, PuzzleId};

const STARS_PER_LEVEL: u32 = 3;

/// The first levels teach the rules.
pub(super) const TUTORIAL_LEVELS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Campaigns>();
    app.add_systems(Update, follow_open_set.in_set(FrameSet::Solve));
}

/// Levels that are played in order, up to an ending.
#[derive(Clone, Copy, PartialEq)]
pub enum Course {
    BuiltIn(CampaignId),
    OpenSet,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct ChapterId {
    pub campaign: CampaignId,
    pub place: Place,
}

impl ChapterId {
    /// `None` for a level that is in no campaign.
    pub fn of(level: LevelId) -> Option<Self> {
        let campaign = CampaignId::ALL
            .into_iter()
            .find(|campaign| campaign.set() == level.set)?;
        let place = campaign.chapters()[level.index / LEVELS_PER_CHAPTER].place;
        Some(Self { campaign, place })
    }

    /// As the progress file has it, in every language.
    pub fn name(self) -> String {
        let number = self.number();
        match self.campaign {
            CampaignId::Rescue => format!("Rescue {number}"),
            CampaignId::Keys => format!("Keys {number}"),
            CampaignId::Warden => format!("Warden {number}"),
        }
    }

    pub fn number(self) -> usize {
        self.index() + 1
    }

    pub fn words(self) -> &'static Chapter {
        &self.campaign.chapters()[self.index()]
    }

    pub fn levels(self) -> impl Iterator<Item = LevelId> {
        self.campaign
            .set()
            .ids()
            .skip(self.index() * LEVELS_PER_CHAPTER)
            .take(LEVELS_PER_CHAPTER)
    }

    /// The chapters go through the places in order.
    fn index(self) -> usize {
        self.place as usize
    }
}

#[derive(Resource)]
pub struct Campaigns {
    rescue: Campaign,
    keys: Campaign,
    warden: Campaign,
    open_set: Derived<LevelSet, Campaign>,
}

pub struct Campaign {
    /// Each level's, in order.
    puzzles: Vec<PuzzleId>,
    /// The indices of the levels with no route. They have no stars, and do not hold up the ending.
    without_route: Vec<usize>,
}

impl Default for Campaigns {
    fn default() -> Self {
        let of = |campaign: CampaignId| Campaign::of(&campaign.set().levels().levels);
        Self {
            rescue: of(CampaignId::Rescue),
            keys: of(CampaignId::Keys),
            warden: of(CampaignId::Warden),
            open_set: default(),
        }
    }
}

fn follow_open_set(
    mode: Res<State<Mode>>,
    document: Res<Document>,
    jobs: Res<Jobs>,
    mut campaigns: ResMut<Campaigns>,
) {
    if campaigns.open_set.get().is_some() && !document.is_changed() {
        return;
    }
    if mode.tab() != Mode::Play || document.set().lone_level().is_some() {
        campaigns.open_set.clear();
        return;
    }
    let set = document.set().clone();
    let urgency = Urgency::for_area(set.area());
    campaigns
        .open_set
        .update(set, urgency, &jobs, |set, _| Ok(Campaign::of(&set.levels)));
}

impl Campaigns {
    /// `None` while a large set is being read through.
    pub(super) fn get(&self, course: Course) -> Option<&Campaign> {
        match course {
            Course::BuiltIn(campaign) => Some(self.of(campaign)),
            Course::OpenSet => self.open_set.get(),
        }
    }

    pub(super) fn first_not_won(
        &self,
        campaign: CampaignId,
        progress: &Progress,
    ) -> Option<LevelId> {
        let index = self.of(campaign).first_below(1, progress)?;
        Some(campaign.set().id(index))
    }
    pub fn of(&self, campaign: CampaignId) -> &Campaign {
        match campaign {
            CampaignId::Rescue => &self.rescue,
            CampaignId::Keys => &self.keys,
            CampaignId::Warden => &self.warden,
        }
    }

    /// Such a level shows its hint unasked.
    pub fn is_tutorial(source: &Source) -> bool {
        Self::find(source).is_some_and(|level| level.index < TUTORIAL_LEVELS)
    }

    /// "The Courtyards · 3 of 6".
    pub(super) fn heading_for(source: &Source) -> Option<String> {
        if let Source::BuiltIn(LevelId {
            set: set @ BuiltIn::LastWatch,
            index,
        }) = source
        {
            return Some(numbered(
                tr!("The Last Watch"),
                index + 1,
                set.ids().count(),
            ));
        }
        let level = Self::find(source)?;
        let chapter = ChapterId::of(level)?.place.title();
        let number = level.index % LEVELS_PER_CHAPTER + 1;
        Some(numbered(chapter, number, LEVELS_PER_CHAPTER))
    }

    /// The level, if it is from a campaign.
    pub(super) fn find(source: &Source) -> Option<LevelId> {
        match *source {
            Source::BuiltIn(level) if ChapterId::of(level).is_some() => Some(level),
            _ => None,
        }
    }

    pub(super) fn stars_in(&self, chapter: ChapterId, progress: &Progress) -> u32 {
        self.stars_by_level_in(chapter, progress)
            .map(u32::from)
            .sum()
    }

    pub(super) fn tally_in(&self, chapter: ChapterId, progress: &Progress) -> String {
        tally(self.stars_in(chapter, progress), LEVELS_PER_CHAPTER)
    }

    pub(super) fn unplayed_in(&self, chapter: ChapterId, progress: &Progress) -> usize {
        self.stars_by_level_in(chapter, progress)
            .filter(|&stars| stars == 0)
            .count()
    }

    fn stars_by_level_in(
        &self,
        chapter: ChapterId,
        progress: &Progress,
    ) -> impl Iterator<Item = u8> {
        let stars = self.of(chapter.campaign).stars_by_level(progress);
        stars
            .skip(chapter.index() * LEVELS_PER_CHAPTER)
            .take(LEVELS_PER_CHAPTER)
    }
}

impl Campaign {
    pub(super) fn of(levels: &[Level]) -> Self {
        Self {
            puzzles: levels.iter().map(PuzzleId::of).collect(),
            without_route: (0..levels.len())
                .filter(|&index| !has_route(&levels[index].maze))
                .collect(),
        }
    }

    pub(super) fn level_count(&self) -> usize {
        self.puzzles.len()
    }

    pub fn stars(&self, progress: &Progress) -> u32 {
        self.stars_by_level(progress).map(u32::from).sum()
    }

    pub fn tally(&self, progress: &Progress) -> String {
        tally(
            self.stars(progress),
            self.puzzles.len() - self.without_route.len(),
        )
    }

    pub(super) fn unplayed(&self, progress: &Progress) -> usize {
        self.below(1, progress).count()
    }

    pub(super) fn first_below(&self, stars: u8, progress: &Progress) -> Option<usize> {
        self.below(stars, progress).next()
    }

    /// The indices of the levels that can be won, and on which the player has fewer stars than this.
    fn below(&self, stars: u8, progress: &Progress) -> impl Iterator<Item = usize> {
        let levels = self.stars_by_level(progress).enumerate();
        levels
            .filter(move |&(index, earned)| earned < stars && !self.without_route.contains(&index))
            .map(|(index, _)| index)
    }

    fn stars_by_level(&self, progress: &Progress) -> impl Iterator<Item = u8> {
        self.puzzles.iter().map(|puzzle| progress.stars(puzzle))
    }
}

/// A level's place in a chapter or a pack.
pub(super) fn numbered(name: &str, number: usize, total: usize) -> String {
    tr!("{name} · {number} of {total}")
}

/// "★ 12 of 90".
fn tally(stars: u32, levels: usize) -> String {
    tr!(
        "★ {stars} of {most}",
        most = STARS_PER_LEVEL * levels as u32
    )
}
