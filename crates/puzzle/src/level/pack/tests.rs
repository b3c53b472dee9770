use proptest::prelude::*;

use crate::level::{Legend, Reading, read_levels, *};
use crate::testing::{levels, maze, seeded};

const FIXTURE: &str = include_str!("../../../../../tests/fixtures/pack-v1.ron");

fn read(text: &str) -> Result<LevelSet, String> {
    let found = Reading::read(text.as_bytes(), "", &Legend::default());
    let set = found.map_err(|fault| fault.to_string())?.set;
    assert!(set.title.is_some(), "it is a pack");
    Ok(set)
}

fn written(pack: &LevelSet, earlier: &str) -> String {
    pack.to_ron(Some(earlier.as_bytes())).unwrap()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_pack_reads_back_as_it_was_written(
        name in any::<String>(),
        author in "(?s).{0,8}",
        levels in prop::collection::vec(levels(), 1..5),
    ) {
        let pack = LevelSet { title: Some(PackTitle { name, author }), levels };
        let text = written(&pack, "");
        prop_assert_eq!(&read(&text).unwrap(), &pack);
        prop_assert_eq!(written(&pack, &text), text);
    }
}

#[test]
fn version_1_opens_whole_however_it_was_saved() {
    let pack = read(FIXTURE).unwrap();
    let title = pack.title.as_ref().unwrap();
    assert_eq!((&*title.name, &*title.author), ("Week 3", "The maths club"));
    assert_eq!(pack.levels[0].maze, maze("rxxxa/....."));
    assert_eq!(pack.levels[1].warden.unwrap().walls, 1);
    assert_eq!(written(&pack, FIXTURE), FIXTURE);

    let windows = format!("\u{feff}{}", FIXTURE.replace('\n', "\r\n"));
    assert_eq!(read(&windows).unwrap(), pack);
    let through_the_library: Result<Vec<_>, _> = read_levels(FIXTURE.as_bytes(), "").collect();
    assert_eq!(through_the_library.unwrap(), pack.levels);
}

#[test]
fn an_error_names_the_line_the_level_and_the_row() {
    for (from, to, expected) in [
        (
            "\".###.\"",
            "\".##.\"",
            "line 22: level 2, \"Two Ways\": row 2 has 4 cells, expected 5 like row 1",
        ),
        ("\".###.\",", "\".###.\"", "line 23: level 2: "),
        (
            "version: 2",
            "version: 1",
            "level 2, \"Two Ways\": found `warden`",
        ),
        (
            "version: 2",
            "version: 5",
            "level 2, \"Two Ways\": this level is version 5",
        ),
        (
            "Pack(\n    version: 1,",
            "Pack(version: 2, music: 1,",
            "this pack is version 2",
        ),
        ("author:", "auther:", "auther"),
    ] {
        let fault = read(&FIXTURE.replace(from, to)).unwrap_err();
        assert!(fault.contains(expected), "{fault}");
    }
    assert!(
        read("Pack(name: \"\", levels: [])")
            .unwrap_err()
            .contains("is empty")
    );
}

#[test]
fn the_limit_on_levels_holds_for_reading_and_for_writing() {
    let text = |count| {
        format!(
            "Pack(name: \"\", levels: [{}])",
            "(name: \"\", rows: [\"ra\"]),".repeat(count)
        )
    };
    let mut pack = read(&text(MAX_PACK_LEVELS)).unwrap();
    assert!(
        read(&text(MAX_PACK_LEVELS + 1))
            .unwrap_err()
            .contains("limit of 200")
    );
    pack.levels.push(pack.levels[0].clone());
    assert_eq!(pack.check_size(), Err(PackTooLarge::Levels));
}

#[test]
fn comments_follow_their_level_and_outlive_it() {
    let mut pack = read(FIXTURE).unwrap();
    pack.levels.reverse();
    pack.levels[1].name = "Renamed".to_owned();
    let text = written(&pack, FIXTURE);
    let (_, last_level) = text.split_once("// A warm-up.").unwrap();
    assert!(
        last_level.contains("Renamed") && !last_level.contains("Two Ways"),
        "{text}"
    );
    assert!(last_level.contains("\".....\", // the way round"), "{text}");

    pack.levels.pop();
    let text = written(&pack, &text);
    assert!(
        text.starts_with("// For Friday.\n// A warm-up.\n// the way round\nPack("),
        "{text}"
    );
    assert_eq!(read(&text).unwrap(), pack);
}

#[test]
fn a_comment_beside_a_level_stays_with_that_level() {
    let typed = "Pack(name: \"\", levels: [\n(name: \"A\", rows: [\"ra\"]), // easy\n(name: \"B\", rows: [\"rxa\"])])";
    let text = written(&read(typed).unwrap(), typed);
    assert!(
        text.contains("levels: [\n        // easy\n        Level("),
        "{text}"
    );
}
