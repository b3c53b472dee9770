use std::fs;
use std::path::Path;

use puzzle::level::{Level, Pieces};
use puzzle::maze::Pos;
use puzzle::testing::maze;
use puzzle::warden::Piece;
use serde::{Deserialize, Serialize};

use super::stored::{Stored, Version};
use super::*;
use crate::game::base::PuzzleKind;

const WIN: RescueScore = RescueScore {
    ticks: 6,
    stars: 3,
    helped: false,
};

fn folder_with(name: &str, text: &str) -> (tempfile::TempDir, UserFolder) {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
    let folder = UserFolder(home.path().to_owned());
    (home, folder)
}

fn fixture(name: &str) -> String {
    fs::read_to_string(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/fixtures")
            .join(name),
    )
    .unwrap()
}

fn puzzle(rows: &str) -> PuzzleId {
    PuzzleId::of(&Level::new("", maze(rows)))
}

fn record(
    folder: &UserFolder,
    progress: &mut Progress,
    rows: &str,
    score: RescueScore,
) -> Result<(), StoreError> {
    folder.update(progress, |progress| {
        progress.apply(&Record::Rescue(puzzle(rows), score))
    })
}

#[test]
fn version_1_settings_open_whole() {
    let (_home, folder) = folder_with("settings.ron", &fixture("settings-v1.ron"));
    let settings: Settings = folder.load().unwrap();
    assert_eq!((settings.volume, settings.interface_scale), (0.4, 1.25));
    assert!(settings.muted && settings.reduced_motion && !settings.system_file_dialog);
    assert_eq!(settings.recent_files, [Path::new("/levels/keep.ron")]);
}

#[test]
fn version_1_progress_opens_whole_and_still_names_its_mazes() {
    let (_home, folder) = folder_with("progress.ron", &fixture("progress-v1.ron"));
    let progress: Progress = folder.load().unwrap();
    let best = RescueScore {
        ticks: 7,
        stars: 2,
        helped: true,
    };
    assert_eq!(progress.rescues.get(&puzzle("rxxxa/.....")), Some(&best));
    assert_eq!(progress.rescues.get(&puzzle("rxxxa/....#")), None);
}

#[test]
fn version_2_progress_opens_whole_and_keeps_the_slower_placement() {
    let (_home, folder) = folder_with("progress.ron", &fixture("progress-v2.ron"));
    let mut level = Level::new("", maze("r...a/....."));
    level.warden = Some(Pieces {
        guards: 1,
        walls: 1,
    });
    let puzzle = PuzzleId::of(&level);

    let mut progress: Progress = folder.load().unwrap();
    let best = progress.wardens.get(&puzzle).unwrap().clone();
    assert_eq!((best.ticks, best.stars, best.helped), (7, 3, true));
    let pieces: Vec<_> = best.placement.placement().iter().collect();
    assert_eq!(
        pieces,
        [
            (Pos::new(0, 1), Piece::Wall),
            (Pos::new(1, 2), Piece::Guard)
        ]
    );
    let board = progress.warden_boards[&puzzle].placement();
    assert_eq!(board.at(Pos::new(0, 3)), Some(Piece::Wall));

    assert!(progress.revealed.contains(&puzzle));
    let daily = progress
        .days
        .get(jiff::civil::date(2026, 12, 24), PuzzleKind::Rescue);
    assert_eq!(
        daily,
        Some(DailyScore {
            stars: 2,
            helped: false,
            on_the_day: true
        })
    );

    let quicker = WardenScore {
        ticks: 6,
        helped: false,
        ..best.clone()
    };
    progress.apply(&Record::Warden(puzzle.clone(), quicker));
    assert_eq!(progress.wardens.get(&puzzle), Some(&best));
}

#[test]
fn version_1_progress_keeps_its_stars_when_it_is_written_as_the_newest_version() {
    let (home, folder) = folder_with("progress.ron", &fixture("progress-v1.ron"));
    record(&folder, &mut Progress::default(), "ra", WIN).unwrap();
    let written = fs::read_to_string(home.path().join("progress.ron")).unwrap();
    assert!(written.contains("version: 3"), "{written}");
    let progress: Progress = folder.load().unwrap();
    assert_eq!(progress.summary(&puzzle("rxxxa/.....")).unwrap().stars, 2);
}

#[test]
fn a_version_1_bookmark_opens_whole() {
    let (_home, folder) = folder_with("bookmark.ron", &fixture("bookmark-v1.ron"));
    let bookmark = folder
        .load::<bookmark::BookmarkFile>()
        .unwrap()
        .last_played
        .unwrap();
    let BookmarkedLevel::Generated(PuzzleKind::Rescue, recipe) = bookmark.level else {
        panic!("{bookmark:?}");
    };
    assert_eq!(recipe.full_name(), bookmark.name);

    let walk = bookmark.walk.unwrap();
    assert_eq!(walk.start(), Pos::new(1, 2));
    let moves: Vec<_> = walk.moves().map(|direction| direction.word()).collect();
    assert_eq!(moves, ["right", "down", "left", "up"]);
}

#[test]
fn version_2_settings_open_whole() {
    let (_home, folder) = folder_with("settings.ron", &fixture("settings-v2.ron"));
    let settings: Settings = folder.load().unwrap();
    assert_eq!(
        (&*settings.author, settings.level_order),
        ("The maths club", LevelOrder::Newest)
    );
    assert_eq!(
        (settings.volume, settings.theme),
        (0.4, crate::game::base::Theme::Light)
    );
}

#[test]
fn version_3_settings_open_whole() {
    let (_home, folder) = folder_with("settings.ron", &fixture("settings-v3.ron"));
    let settings: Settings = folder.load().unwrap();
    assert_eq!(settings.language().unwrap().code(), "zh-CN");
    assert_eq!(
        (&*settings.author, &*settings.site),
        ("The maths club", "https://example.org/game/")
    );
}

#[test]
fn a_version_2_draft_opens_whole() {
    let (_home, folder) = folder_with("drafts/1-1.ron", &fixture("draft-v2.ron"));
    let draft = DraftSlot::abandoned(&folder)[0].read().unwrap().unwrap();
    let (pack, index) = draft.set();
    let names: Vec<_> = pack.levels.iter().map(|level| &*level.name).collect();
    assert_eq!((names, index), (vec!["First", "Half done", "Last"], 1));
    let title = pack.title.unwrap();
    assert_eq!((&*title.name, &*title.author), ("Week 3", "The maths club"));
}

#[test]
fn a_version_1_draft_opens_whole() {
    let (_home, folder) = folder_with("drafts/1-1.ron", &fixture("draft-v1.ron"));
    let draft = DraftSlot::abandoned(&folder)[0].read().unwrap().unwrap();
    assert_eq!(draft.level.name, "Half done");
    assert_eq!(draft.level.hint, "No Angel yet.");
    assert_eq!(draft.level.maze, maze("r.x/#.."));
    let DraftFile(path, stamp) = draft.file.unwrap();
    assert_eq!(path, Path::new("/levels/keep.ron"));
    assert!(stamp.is_some());
}

#[test]
fn an_older_file_is_written_back_as_the_current_version() {
    #[derive(Default, Serialize, Deserialize)]
    struct Notes {
        version: Version<3>,
        #[serde(default)]
        added_later: u32,
    }

    impl Stored for Notes {
        const NAME: &'static str = "notes";
        const VERSION: u32 = 3;
    }

    let (home, folder) = folder_with("notes.ron", "(version: 1)");
    folder
        .update(&mut Notes::default(), |notes| notes.added_later = 5)
        .unwrap();
    let written = fs::read_to_string(home.path().join("notes.ron")).unwrap();
    assert_eq!(written, "(\n    version: 3,\n    added_later: 5,\n)\n");
}

#[test]
fn a_damaged_file_is_set_aside_and_never_overwritten() {
    let (home, folder) = folder_with("progress.ron", "(version: 1, bests: {");
    assert!(
        folder
            .load::<Progress>()
            .unwrap_err()
            .to_string()
            .contains("set aside")
    );

    fs::write(home.path().join("progress.ron"), b"\xff\x00 again").unwrap();
    let mut progress = Progress::default();
    assert!(record(&folder, &mut progress, "ra", WIN).is_err());

    let set_aside = |number| fs::read(home.path().join(format!("progress.damaged-{number}.txt")));
    assert_eq!(set_aside(1).unwrap(), b"(version: 1, bests: {");
    assert_eq!(set_aside(2).unwrap(), b"\xff\x00 again");
    assert_eq!(folder.load::<Progress>().unwrap(), progress);
}

#[test]
fn a_newer_file_is_left_alone() {
    let text = "(version: 99, trophies: [1])";
    let (home, folder) = folder_with("progress.ron", text);
    let fault = record(&folder, &mut Progress::default(), "ra", WIN).unwrap_err();
    assert!(fault.to_string().contains("newer"));
    assert_eq!(
        fs::read_to_string(home.path().join("progress.ron")).unwrap(),
        text
    );
}

#[test]
fn two_copies_add_to_each_others_progress_and_keep_the_better_run() {
    let (_home, folder) = folder_with("other", "");
    let mut first = Progress::default();
    let mut second = Progress::default();
    record(&folder, &mut first, "ra", WIN).unwrap();
    record(
        &folder,
        &mut second,
        "ra",
        RescueScore {
            helped: true,
            ..WIN
        },
    )
    .unwrap();
    record(&folder, &mut second, "ar", WIN).unwrap();

    let stored: Progress = folder.load().unwrap();
    assert_eq!(stored.rescues.get(&puzzle("ra")), Some(&WIN));
    assert_eq!(stored.rescues.get(&puzzle("ar")), Some(&WIN));
}

#[test]
fn copies_that_store_results_at_the_same_moment_lose_none() {
    let (_home, folder) = folder_with("other", "");
    let corridor = |copy: usize, run: usize| format!("r{}a", ".".repeat(copy * 20 + run));
    std::thread::scope(|scope| {
        for copy in 0..4 {
            let folder = &folder;
            scope.spawn(move || {
                let mut progress = Progress::default();
                for run in 0..20 {
                    record(folder, &mut progress, &corridor(copy, run), WIN).unwrap();
                }
            });
        }
    });

    let stored: Progress = folder.load().unwrap();
    let lost = (0..80).filter(|&run| stored.rescues.get(&puzzle(&corridor(0, run))).is_none());
    assert_eq!(lost.count(), 0);
}

#[test]
fn version_3_progress_opens_whole() {
    let (_home, folder) = folder_with("progress.ron", &fixture("progress-v3.ron"));
    let (_older_home, older) = folder_with("progress.ron", &fixture("progress-v2.ron"));
    let mut expected: Progress = older.load().unwrap();
    expected.apply(&Record::CardSeen("Keys 1".to_owned()));
    let day = jiff::civil::date(2027, 1, 2);
    let score = SiegeScore {
        puzzle: ron::from_str("\"46a24fcb81b1df83ee2c27b04fc50767-g3-w9\"").unwrap(),
        ticks: 17,
        par: 15,
        machine: 44,
        placement: StoredPlacement::new(&[(Pos::new(3, 13), Piece::Wall)].into_iter().collect()),
        begun: Day(day),
    };
    expected.apply(&Record::Siege(day, score));
    expected.apply(&Record::Challenge(day, 40));
    assert_eq!(folder.load::<Progress>().unwrap(), expected);
}

#[test]
fn the_stars_of_a_level_that_was_replaced_are_kept() {
    let former = [
        "#########/#r..##.a#/###.##.##/#...#..##/#.###.###/#.....###/#########",
        "###...###/##..a..##/##.....##/####x####/##.....##/#.#...#.#/#...r...#",
    ];
    for (index, rows) in former.into_iter().enumerate() {
        let mut progress = Progress::default();
        progress.apply(&Record::Rescue(puzzle(rows), WIN));
        let level = crate::game::catalogue::BuiltIn::Campaign.id(index).level();
        assert_eq!(progress.stars(&PuzzleId::of(&level)), 3);
    }
}
