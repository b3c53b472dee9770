//! The levels in `levels/`, built into the program.

mod contents;
#[cfg(test)]
mod keys_tests;
#[cfg(test)]
mod last_watch_tests;
#[cfg(test)]
mod warden_tests;

use std::sync::{Arc, OnceLock};

pub(crate) use contents::{CHAPTERS, Chapter, LEVELS_PER_CHAPTER};
use contents::{
    GUARDS_LESSON, KEYS_CHAPTERS, KEYS_LESSON, LAST_WATCH, SHOWCASE, WARDEN_CHAPTERS,
    WARDEN_WITH_KEYS,
};
use language::tr;
use puzzle::level::{Level, LevelSet, read_levels};
use strum::VariantArray;

/// Names a level that comes with the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LevelId {
    pub set: BuiltIn,
    pub index: usize,
}

/// Names a set that comes with the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum BuiltIn {
    /// The levels of every Rescue chapter, in order.
    Campaign,
    /// The levels of every Warden chapter, in order.
    Warden,
    /// The levels of every Keys chapter, in order.
    Keys,
    WardenWithKeys,
    /// The hardest Warden levels, for after the campaign.
    LastWatch,
    Showcase,
    /// A level for each page.
    GuardsLesson,
    KeysLesson,
}

impl BuiltIn {
    pub fn levels(self) -> &'static Arc<LevelSet> {
        static SETS: [OnceLock<Arc<LevelSet>>; BuiltIn::VARIANTS.len()] =
            [const { OnceLock::new() }; _];
        SETS[self as usize].get_or_init(|| {
            let files = self.files().into_iter();
            let levels = files.flat_map(|text| read_levels(text.as_bytes(), ""));
            let levels = levels
                .collect::<Result<_, _>>()
                .expect("a test reads every built-in level");
            Arc::new(LevelSet {
                title: None,
                levels,
            })
        })
    }

    pub fn ids(self) -> impl Iterator<Item = LevelId> {
        (0..self.levels().levels.len()).map(move |index| self.id(index))
    }

    pub const fn id(self, index: usize) -> LevelId {
        LevelId { set: self, index }
    }

    fn files(self) -> Vec<&'static str> {
        match self {
            Self::Campaign => files_of(CHAPTERS),
            Self::Warden => files_of(WARDEN_CHAPTERS),
            Self::Keys => files_of(KEYS_CHAPTERS),
            Self::WardenWithKeys => WARDEN_WITH_KEYS.to_vec(),
            Self::LastWatch => LAST_WATCH.to_vec(),
            Self::Showcase => SHOWCASE.to_vec(),
            Self::GuardsLesson => GUARDS_LESSON.to_vec(),
            Self::KeysLesson => KEYS_LESSON.to_vec(),
        }
    }
}

impl LevelId {
    pub const CLASSIC: Self = BuiltIn::Showcase.id(0);
    /// A level on which plain BFS is wrong, from either end.
    pub const BFS_TRAP: Self = BuiltIn::Showcase.id(1);

    pub fn named(name: &str) -> Option<Self> {
        let mut ids = BuiltIn::VARIANTS.iter().flat_map(|set| set.ids());
        ids.find(|id| id.level().name == name)
    }

    pub fn level(self) -> Level {
        self.set.levels().levels[self.index].clone()
    }
}

fn files_of(chapters: &[Chapter]) -> Vec<&'static str> {
    let files = chapters.iter().flat_map(|chapter| chapter.files);
    files.copied().collect()
}

/// Five chapters, one in each place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CampaignId {
    Rescue,
    Keys,
    Warden,
}

impl CampaignId {
    pub const ALL: [Self; 3] = [Self::Rescue, Self::Keys, Self::Warden];

    pub fn name(self) -> &'static str {
        match self {
            Self::Rescue => tr!("Rescue"),
            Self::Keys => tr!("for doors" => "Keys"),
            Self::Warden => tr!("Warden"),
        }
    }

    pub fn invitation(self) -> &'static str {
        match self {
            Self::Rescue => tr!("Find the quickest way to her"),
            Self::Keys => tr!("Locked doors, and the way back"),
            Self::Warden => tr!("Slow the rescue down"),
        }
    }

    pub fn set(self) -> BuiltIn {
        match self {
            Self::Rescue => BuiltIn::Campaign,
            Self::Keys => BuiltIn::Keys,
            Self::Warden => BuiltIn::Warden,
        }
    }

    pub fn chapters(self) -> &'static [Chapter] {
        match self {
            Self::Rescue => CHAPTERS,
            Self::Keys => KEYS_CHAPTERS,
            Self::Warden => WARDEN_CHAPTERS,
        }
    }
}

/// Levels that have taken another's place, with the fingerprint of that one. Its stars are theirs.
pub(crate) const REPLACEMENTS: [(LevelId, &str); 2] = [
    (BuiltIn::Campaign.id(0), "80409f2996a261a50b89304b8bcba79b"),
    (BuiltIn::Campaign.id(1), "e050fd8f0007478ddaf8fad03a635313"),
];

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::path::Path;

    use puzzle::generate::{Measures, Naive};
    use puzzle::level::Place;
    use puzzle::search::teach::{Mistake, Origin};
    use puzzle::testing::{oracle, oracle_from};
    use puzzle::work::Work;

    use super::*;

    #[test]
    fn the_campaign_can_be_won_and_grows_harder_by_its_measures() {
        assert_eq!(CHAPTERS.len(), 5);
        for chapter in CHAPTERS.iter().chain(WARDEN_CHAPTERS) {
            let sentences = [chapter.blurb, chapter.opening, chapter.closing];
            assert!(sentences.iter().all(|text| text.text().ends_with('.')));
        }
        assert!(
            CHAPTERS
                .iter()
                .all(|chapter| chapter.files.len() == LEVELS_PER_CHAPTER)
        );
        let mut step_traps = 0;
        for id in BuiltIn::Campaign.ids() {
            let Level {
                name, hint, maze, ..
            } = id.level();
            let chapter = id.index / LEVELS_PER_CHAPTER + 1;
            let measures = Measures::of(&maze).unwrap();
            assert_eq!(oracle(&maze), Some(measures.par), "{name}");
            assert!(!hint.is_empty(), "{name}");

            // Play starts with the first team picked, which must not give the answer away.
            if let [first, _, ..] = maze.teams().collect::<Vec<_>>()[..] {
                assert!(oracle_from(&maze, first) > Some(measures.par), "{name}");
            }
            if chapter >= 2 {
                assert!(!measures.fooled.is_empty(), "{name} fools nobody");
            }
            if chapter >= 4 {
                assert!(measures.fooled.len() >= 3, "{name}: {measures:?}");
                assert!(measures.decoys.near_misses >= 2, "{name}: {measures:?}");
            }
            step_traps += usize::from(measures.fools(Naive::FewestSteps));
        }
        assert!(step_traps >= 15);
    }

    #[test]
    fn every_file_in_levels_is_built_in_once_and_no_two_are_alike() {
        let ids: Vec<_> = ids_outside_lessons().collect();
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels");
        let files = BuiltIn::VARIANTS.iter().flat_map(|set| set.files());
        assert_eq!(count_files(&folder), files.count());
        let mazes: HashSet<_> = ids.iter().map(|id| id.level().maze.fingerprint()).collect();
        assert_eq!(mazes.len(), ids.len());
        let names: HashSet<_> = ids.iter().map(|id| id.level().name).collect();
        assert_eq!(names.len(), ids.len());
    }

    /// A lesson comes back to a maze on several pages.
    fn ids_outside_lessons() -> impl Iterator<Item = LevelId> {
        let ids = BuiltIn::VARIANTS.iter().flat_map(|set| set.ids());
        ids.filter(|id| id.level().lesson.is_none())
    }

    fn count_files(path: &Path) -> usize {
        if path.is_file() {
            return 1;
        }
        let entries = path.read_dir().unwrap();
        entries
            .map(|entry| count_files(&entry.unwrap().path()))
            .sum()
    }

    #[test]
    fn the_campaigns_go_through_the_places_in_order() {
        for (set, chapters) in [
            (BuiltIn::Campaign, CHAPTERS),
            (BuiltIn::Keys, KEYS_CHAPTERS),
            (BuiltIn::Warden, WARDEN_CHAPTERS),
        ] {
            let places: Vec<Place> = chapters.iter().map(|chapter| chapter.place).collect();
            assert_eq!(places, Place::VARIANTS);
            for id in set.ids() {
                assert_eq!(
                    id.level().place,
                    places[id.index / LEVELS_PER_CHAPTER],
                    "{id:?}"
                );
            }
        }
    }

    #[test]
    fn a_level_is_found_again_by_its_name() {
        for id in ids_outside_lessons() {
            assert_eq!(LevelId::named(&id.level().name), Some(id));
        }
        for id in BuiltIn::VARIANTS.iter().flat_map(|set| set.ids()) {
            let found = LevelId::named(&id.level().name).unwrap();
            assert_eq!(found.level().maze, id.level().maze);
        }
    }

    #[test]
    fn each_warden_chapter_has_six_puzzles_with_hints() {
        for chapter in WARDEN_CHAPTERS {
            assert_eq!(chapter.files.len(), LEVELS_PER_CHAPTER);
        }
        for id in BuiltIn::Warden.ids() {
            let level = id.level();

            assert!(level.warden.is_some(), "{}", level.name);
            assert!(!level.hint.is_empty(), "{}", level.name);
        }
    }

    #[test]
    fn the_showcase_shows_what_it_says() {
        let maze = |index| BuiltIn::Showcase.id(index).level().maze;
        assert_eq!(oracle(&LevelId::CLASSIC.level().maze), Some(13));
        for origin in [Origin::Teams, Origin::Angel] {
            let trap = LevelId::BFS_TRAP.level().maze;
            assert!(Mistake::find(&trap, origin, &Work::default()).is_some());
        }
        assert!(Measures::of(&maze(2)).unwrap().fools(Naive::NearestTeam));
        assert_eq!(oracle(&maze(3)), None);
        assert!(oracle(&maze(5)).is_some());
        assert_eq!((maze(5).rows(), maze(5).cols()), (200, 200));
    }
}
