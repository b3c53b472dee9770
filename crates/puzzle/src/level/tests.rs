use proptest::prelude::*;
use serde::{Deserialize, Serialize};

use super::*;
use crate::testing::{maze, mazes, seeded};

fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<Maze>, String> {
    let mut mazes = Vec::new();
    for level in read_levels(bytes.as_ref(), "") {
        mazes.push(level.map_err(|fault| fault.to_string())?.maze);
    }
    Ok(mazes)
}

/// With one byte-order mark.
fn utf16(text: &str) -> Vec<u8> {
    let marked = format!("\u{feff}{}", text.trim_start_matches('\u{feff}'));
    marked.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[track_caller]
fn assert_refused(text: impl AsRef<[u8]>, names: &[&str]) {
    let message = read(&text).expect_err("must be refused");
    assert!(
        names.iter().all(|name| message.contains(name)),
        "{message:?} should name {names:?}"
    );
}

#[test]
fn text_as_people_save_it_reads_like_clean_text() {
    let texts = [
        "2 5\nr...#\n#x.a.\n",
        "2 5\nr...#\n#x.a.",
        "2 5 \r\nr...# \r\n#x.a. \r\n",
        "2 5\rr...#\r#x.a.\r",
        "\u{feff}2\u{a0} 5\nr…#\n#x.a.\u{200b}\n",
        "2 5\nR . . . #\n# X . A .\n",
        "2,5,,,\nr,.,.,.,#\n#,x,.,a,.\n,,,,\n",
        "2;5\nr;.;.;.;#\n#\tx\t.\ta\t.\n",
        "\"2\",\"5\",\"\"\n\"r\",\".\",\".\",\".\",\"#\"\n\"#\";\"x\";\".\";\"a\";\".\"\n",
        "2x5\n\nr...#\n\n\n#x.a.\n\n",
        "2 × 5\nr@@@#\n#x@a@\n0 0\nanything",
        "2*5 r...# #x.a. ",
        "1 2 5 r...# #x.a.",
        "2 X 5\nr...# #x.a.\n",
        "1\n2 5\nr...#\n#x.a.\n",
        "(HDU 1242) Rescue\nSample Input\n2 5\nr...#\n#x.a.\n\nSample Output:\n5\nr..\n",
        "Level one\nr...#\n#x.a.\nThe end\n",
        "r...#\n\n#x.a.\n",
        "// mine\n/* a /* b */ c */ (name: \"\", rows: [\"R...#\", \"#X.A.\"])",
        "\u{feff}Level (\r\n  // why\r\n  rows : [\"r...#\", \"#x.a.\",],\r\n  name: \"\",\r\n)\r\n",
    ];
    let clean = Ok(vec![maze("r...#/#x.a.")]);
    for text in texts {
        assert_eq!(read(text), clean, "{text:?}");
        assert_eq!(read(utf16(text)), clean, "{text:?}");
    }
    assert_eq!(
        read(b"\xd1\xf9\xc0\xfd\n2 5\nr...#\n#x.a.\n"),
        clean,
        "a title in another encoding"
    );
}

#[test]
fn several_mazes_come_in_order() {
    for text in [
        "Case 1:\n1 2\nra\nCase 2:\n2 1\na\nr\n",
        "2\n1 2 ra 2 1 a r",
        "1 2\nra\n\n2 1\na r\n0 0\n",
    ] {
        assert_eq!(read(text), Ok(vec![maze("ra"), maze("a/r")]), "{text:?}");
    }
}

#[test]
fn doubtful_judge_text_is_refused_with_its_place_and_cause() {
    assert_refused("", &["no maze"]);
    assert_refused("Just a title\n", &["no maze"]);
    assert_refused(
        "2 3\nr..\n. A ..\n",
        &["line 3", "4 cells", "expected 3", "line 1"],
    );
    assert_refused("r..\n.a\n", &["line 2", "2 cells", "expected 3", "line 1"]);
    assert_refused("3 2\nr . .\n# . a\n", &["line 2"]);
    assert_refused("2 3\nr..\n.1a\n", &["line 3, column 2", "'1'"]);
    assert_refused("2 4\nr . 1 .\n. . . a\n", &["line 2, column 5", "'1'"]);
    assert_refused("2 4 r... .?.a", &["line 1, column 11", "'?'"]);
    assert_refused("r.?.\n...a\n", &["line 1, column 3", "'?'"]);
    assert_refused("r,,a\n#,.,#\n", &["line 1, column 3", "empty field"]);
    assert_refused("r\t\ta\n#\t\t#\n", &["line 1", "empty field"]);
    assert_refused(
        "2 3\nr.a\n. . a\n",
        &["line 3, column 5", "Angel", "line 2"],
    );
    assert_refused("3 2\nra\n..\n", &["2 rows", "3 rows", "line 1"]);
    assert_refused("2 2\nra\n1 2\nra\n", &["line 3", "a size", "line 1"]);
    assert_refused("2 2\nra\nNotes\n..\n", &["line 3", "Notes"]);
    assert_refused("1 2\nra\n..\n", &["line 3", "another row"]);
    assert_refused("r.\n..\n\n.a\n..\n", &["line 4", "size"]);
    assert_refused("r.\nSecond\n.a\n", &["line 3", "size"]);
    assert_refused("r.. ..a\n", &["size"]);
    assert_refused("2\n1 2\nra\n", &["line 1", "1 maze", "expected 2"]);
    assert_refused("1\n1 2\nra\n1 2\nra\n", &["line 4", "line 1"]);
    assert_refused("0 5\n", &["at least 1"]);
    assert_refused(b"1 4\nr.\x85a\n", &["column 3", "UTF-8"]);
}

#[test]
fn answers_before_a_fault_stand() {
    let levels: Vec<_> = read_levels("1 2 ra 1 2 rax".as_bytes(), "").collect();
    assert!(matches!(&levels[..], [Ok(_), Err(fault)] if fault.line() == Some(1)));
}

#[test]
fn doubtful_ron_is_refused_with_its_place_and_cause() {
    assert_refused(
        "(name: \"\", rows: [\n\"r..\",\n\".a\",\n])",
        &["line 3", "row 2", "2 cells", "expected 3"],
    );
    assert_refused("(name: \"\", rows: [\"r a\"])", &["row 1", "' '"]);
    assert_refused("(name: \"\", rows: [\"ra\", \"a.\"])", &["row 2", "Angel"]);
    assert_refused("(name: \"\", rows: [])", &["no maze"]);
    assert_refused("(name: \"\", hnit: \"\", rows: [\"ra\"])", &["hnit"]);
    assert_refused(
        "Level(\n\u{a0}name: \"\", rows: [\"ra\"])",
        &["line 2", "non-breaking"],
    );
    assert_refused("(name: “x”, rows: [\"ra\"])", &["curly"]);
    assert_refused("(rows: [\"ra\"])", &["name"]);
    assert_refused("(name: \"\"\nrows: [\"ra\"])", &["line 2"]);
    assert_refused(
        "Level(doors: [Door(at: (1, 2))], rows: 5, version: 7)",
        &["7", "newer"],
    );
    assert_refused(
        b"(\nname: \"caf\xe9\", rows: [\"ra\"])",
        &["line 2", "UTF-8"],
    );
}

#[test]
fn input_past_the_limits_is_refused_by_name() {
    assert_refused("4097 1\n", &["4096"]);
    assert_refused("1 99999999999999999999999\n", &["4096"]);
    assert_refused(".".repeat(4097), &["4096"]);
    assert_refused(".\n".repeat(4097), &["4096"]);
    assert_refused(
        format!("(name: \"\", rows: [{}])", "\".\",".repeat(4097)),
        &["4096"],
    );
    assert_refused(
        format!("(name: \"\", deep: {}", "[".repeat(100_000)),
        &["deep"],
    );
    assert_refused(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", &["a picture", "not text"]);
    assert_refused(b"r\0a\0", &["zero byte", "not text"]);
    let endless = read_levels(std::io::repeat(b'.'), "").next().unwrap();
    assert!(endless.unwrap_err().to_string().contains("64 MiB"));
}

#[test]
fn the_version_1_fixture_opens_whole_and_is_how_levels_are_written() {
    let text = include_str!("../../../../tests/fixtures/level-v1.ron");
    let level = read_levels(text.as_bytes(), "").next().unwrap().unwrap();
    let expected = Level {
        name: "The \"First\" 监狱".into(),
        author: "A. Maker".into(),
        hint: "Two lines:\ngo round.".into(),
        maze: maze("rxxxa/....#"),
        place: Place::OuterWalls,
        warden: None,
        lesson: None,
    };
    assert_eq!(level, expected);
    assert_eq!(level.to_ron(), text);
}

const VERSION_2: &str = include_str!("../../../../tests/fixtures/level-v2.ron");

fn first_level(text: &str) -> Level {
    read_levels(text.as_bytes(), "").next().unwrap().unwrap()
}

#[test]
fn the_version_2_fixture_opens_whole_and_is_how_levels_are_written() {
    let expected = Level {
        name: "The Long Way Round".into(),
        author: "A. Maker".into(),
        hint: "Shut the near door.".into(),
        maze: maze("r..../.#..a"),
        place: Place::Undercroft,
        warden: Some(Pieces {
            guards: 2,
            walls: 3,
        }),
        lesson: None,
    };
    assert_eq!(first_level(VERSION_2), expected);
    assert_eq!(expected.to_ron(), VERSION_2);
}

#[test]
fn a_level_is_version_2_only_if_it_needs_to_be() {
    let walls = Some(Pieces {
        guards: 0,
        walls: 4,
    });
    for (fields, warden, version) in [
        ("version: 2", None, "version: 1"),
        ("warden: (), place: \"outer-walls\"", None, "version: 1"),
        ("warden: (guards: 0, walls: 0)", None, "version: 1"),
        ("warden: (walls: 4)", walls, "version: 2"),
        ("place: \"keep\"", None, "version: 2"),
    ] {
        let level = first_level(&format!("({fields}, name: \"\", rows: [\"r.a\"])"));
        assert_eq!(level.warden, warden, "{fields}");
        assert!(level.to_ron().contains(version), "{fields}");
        assert_eq!(first_level(&level.to_ron()), level);
    }
}

#[test]
fn bad_version_2_fields_are_refused_with_their_cause() {
    for number in ["-1", "65536", "1.5", "\"2\"", "99999999999999999999999"] {
        let text = VERSION_2.replace("guards: 2", &format!("guards: {number}"));
        assert_refused(text, &["line 7", "0 to 65535"]);
    }
    assert_refused(VERSION_2.replace("walls", "wals"), &["line 7", "wals"]);
    assert_refused(
        VERSION_2.replace("undercroft", "attic"),
        &["line 6", "attic", "outer-walls", "keep"],
    );
    for (field, value) in [("warden", "(walls: 1)"), ("place", "\"keep\"")] {
        let text = format!("(version: 1, name: \"\", {field}: {value}, rows: [\"r.a\"])");
        assert_refused(text, &[field, "version: 2"]);
    }
}

#[test]
fn comments_by_the_version_2_fields_survive_saving() {
    let level = first_level(VERSION_2);
    let typed = VERSION_2
        .replace("    place", "    // damp\n    place")
        .replace("3),", "3), // enough");
    assert_eq!(level.to_ron_with_comments(typed.as_bytes()), typed);

    let spread = VERSION_2.replace("(guards: 2, ", "(\n// first\nguards: 2, // second\n");
    let saved = level.to_ron_with_comments(spread.as_bytes());
    assert!(saved.contains("// first") && saved.contains("// second"));
    assert_eq!(first_level(&saved), level);
}

#[test]
fn a_level_inside_another_file_keeps_its_version_2_fields() {
    #[derive(Serialize, Deserialize)]
    struct Draft {
        #[serde(with = "embedded")]
        level: Level,
    }

    let level = first_level(VERSION_2);
    let draft = Draft {
        level: level.clone(),
    };
    let text = ron::ser::to_string_pretty(&draft, ron::ser::PrettyConfig::new()).unwrap();
    assert_eq!(ron::from_str::<Draft>(&text).unwrap().level, level);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_level_round_trips_exactly(maze in mazes(12), words in prop::array::uniform3("[\"'\\\\\n\r\t\0#a-c 监\u{feff}\u{301}]{0,8}")) {
        let [name, author, hint] = words;
        let level = Level { author, hint, ..Level::new(name, maze) };
        prop_assert_eq!(&Reading::read(level.to_ron().as_bytes(), "", &Legend::default()).unwrap().set.levels[0], &level);
        prop_assert_eq!(level.maze.to_string().parse(), Ok(level.maze));
    }
}

/// Some bytes of a file, replaced by others.
#[derive(Clone, Debug)]
struct Damage {
    place: prop::sample::Index,
    removed: usize,
    inserted: Vec<u8>,
}

impl Damage {
    fn apply(self, bytes: &mut Vec<u8>) {
        let start = self.place.index(bytes.len() + 1);
        let end = (start + self.removed).min(bytes.len());
        bytes.splice(start..end, self.inserted);
    }
}

fn damages() -> impl Strategy<Value = Damage> {
    let text = "[-0-9 ,;\t\n\rxar#.@…×*\"(\\[\\]):/\\\\]{0,3}|.";
    let inserted = prop_oneof![
        15 => text.prop_map(String::into_bytes),
        1 => any::<u8>().prop_map(|byte| vec![byte]),
    ];
    (any::<prop::sample::Index>(), 0..4usize, inserted).prop_map(|(place, removed, inserted)| {
        Damage {
            place,
            removed,
            inserted,
        }
    })
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn a_damaged_file_gives_whole_mazes_and_then_at_most_one_error(
        maze in mazes(5),
        as_ron: bool,
        damages in prop::collection::vec(damages(), 1..5),
    ) {
        let text = if as_ron { Level::new("n", maze).to_ron() } else { format!("2\n{maze}{maze}") };
        let mut bytes = text.into_bytes();
        for damage in damages {
            damage.apply(&mut bytes);
        }

        let results: Vec<_> = read_levels(&bytes[..], "").collect();
        let (_last, earlier) = results.split_last().expect("a maze or an error");
        prop_assert!(earlier.iter().all(Result::is_ok));
        for level in results.into_iter().flatten() {
            prop_assert_eq!(level.maze.to_string().parse(), Ok(level.maze));
        }
    }
}
