use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::generate::{Recipe, Style};
use crate::level::{Legend, PackTitle, Reading};
use crate::maze::{Cell, Maze};
use crate::testing::{levels, maze, seeded};
use crate::work::Work;

fn read(text: &str) -> Result<Reading, String> {
    Reading::read(text.as_bytes(), "", &Legend::default()).map_err(|fault| fault.to_string())
}

fn yard() -> Level {
    Level::new("Yard", maze("rxxxa/....."))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_level_or_pack_comes_back_from_letters_and_digits(
        name in any::<String>(),
        levels in prop::collection::vec(levels(), 1..4),
    ) {
        let code = levels[0].share_code();
        let version = match &levels[0] {
            level if level.lesson.is_some() => 3,
            level if level.maze.has_keys() => 2,
            _ => 1,
        };
        let body = code.strip_prefix(&format!("angel-rescue:{version}:")).unwrap();
        prop_assert!(body.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        prop_assert_eq!(&read(&code).unwrap().set.levels[..], &levels[..1]);

        let pack = LevelSet { title: Some(PackTitle { author: name.repeat(2), name }), levels };
        prop_assert_eq!(read(&pack.share_code().unwrap()).unwrap().set, pack);
    }

    #[test]
    fn any_bytes_inside_a_code_are_read_or_refused_without_a_panic(
        level in levels(),
        changes in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4),
    ) {
        let version = Version::oldest_for([&level]);
        let mut bytes = layout::write_level(&level, version);
        for (place, byte) in changes {
            *place.get_mut(&mut bytes) = byte;
        }
        match read(&code_of(version, &bytes)) {
            Ok(found) => prop_assert!(read(&found.set.levels[0].to_ron()).is_ok()),
            Err(fault) => prop_assert!(fault.contains("damaged"), "{}", fault),
        }
    }
}

#[test]
fn version_1_opens_whole() {
    let code = include_str!("../../../../../tests/fixtures/share-code-v1.txt");
    let file = include_str!("../../../../../tests/fixtures/pack-v1.ron");
    assert_eq!(read(code).unwrap().set, read(file).unwrap().set);
}

#[test]
fn the_places_keep_their_numbers() {
    let names: Vec<_> = crate::level::Place::VARIANTS
        .iter()
        .map(|place| place.name())
        .collect();
    assert_eq!(
        names[..5],
        [
            "outer-walls",
            "courtyards",
            "barracks",
            "undercroft",
            "keep"
        ]
    );
}

#[test]
fn a_level_of_15_by_15_with_its_name_and_hint_takes_under_250_characters() {
    for &style in Style::VARIANTS {
        for difficulty in 1..=5 {
            let recipe = Recipe {
                rows: 15,
                cols: 15,
                style,
                difficulty,
                seed: 1242,
                keys: 0,
            };
            let level = Level {
                author: "The maths club".to_owned(),
                ..recipe.generate(&Work::default()).unwrap()
            };
            assert!(level.share_code().len() < 250, "{}", level.share_code());
        }
    }
}

#[test]
fn a_code_is_found_in_a_link_a_sentence_or_a_chat() {
    let code = yard().share_code();
    for text in [
        format!("Try this: {code}. It took me ages!"),
        format!("Sara\nMax\n@rex\n{code}\n"),
        format!("[{code}](index.html#{code})"),
        format!("https://example.org/game/index.html#explain/{code}"),
        format!(
            "<a href=\"index.html#{}\">play</a>",
            code.replace(':', "%3A")
        ),
        format!("[10:42] Sam\r\n...\r\n\r\n> `{code}`\r\n\r\nxxx\r\n"),
        format!("**{}**", code.replacen('a', "A", 1)),
    ] {
        assert_eq!(read(&text).unwrap().set.levels, [yard()], "{text}");
    }
    assert_eq!(
        read(&format!("{code}\n{code}\nand {code}"))
            .unwrap()
            .set
            .levels
            .len(),
        3
    );
    assert_eq!(
        read("angel-rescue: 1 maze\n1 3\nrxa").unwrap().set.levels[0].maze,
        maze("rxa")
    );
}

#[test]
fn a_maze_beside_a_code_is_not_passed_over() {
    let code = yard().share_code();
    for text in [format!("{code}\n1 3\nr#a\n"), format!("r#a\n{code}\n")] {
        assert!(
            read(&text).unwrap_err().contains("both a share code and"),
            "{text}"
        );
    }
}

#[test]
fn a_code_that_is_cut_or_changed_anywhere_is_refused_as_damaged() {
    let code = yard().share_code();
    for index in "angel-rescue:1:".len()..code.len() {
        let other = if &code[index..=index] == "k" {
            "J"
        } else {
            "k"
        };
        let changed = [&code[..index], other, &code[index + 1..]].concat();
        for text in [&code[..index], &changed] {
            match read(text) {
                // A few bits of a compressed stream are only padding.
                Ok(found) => assert_eq!((found.set.levels, text.len()), (vec![yard()], code.len())),
                Err(fault) => assert!(fault.contains("damaged"), "{fault}"),
            }
        }
    }
    assert!(
        read(&code.replace(":1:", ":4:"))
            .unwrap_err()
            .contains("update the game")
    );
}

#[test]
fn the_limit_holds_for_what_a_code_unpacks_to() {
    let too_many_bytes = code_of(Version::Plain, &vec![0; MAX_TEXT_BYTES + 1]);
    assert!(
        read(&too_many_bytes)
            .unwrap_err()
            .contains("limit of 64 MiB")
    );

    let largest = Level::new("", Maze::filled(4096, 4096, Cell::Floor));
    let pack = LevelSet {
        title: Some(PackTitle::default()),
        levels: vec![largest; 5],
    };
    assert_eq!(pack.share_code(), Err(PackTooLarge::Text));
    let too_many_cells = code_of(Version::Plain, &layout::write_pack(&pack, Version::Plain));
    assert!(
        read(&too_many_cells)
            .unwrap_err()
            .contains("limit of 64 MiB")
    );
}

#[test]
fn the_limit_holds_for_all_the_codes_of_an_input_together() {
    let name = "n".repeat(MAX_TEXT_BYTES / 2);
    let wordy = Level::new(name, crate::testing::maze("ra"));
    let vast = Level::new("", Maze::filled(4096, 4096, Cell::Floor));
    for (level, most) in [(wordy, 1), (vast, 4)] {
        let text = format!("{}\n", level.share_code()).repeat(200);
        let results: Vec<_> = crate::read_levels(text.as_bytes(), "").collect();
        let fault = results[most].as_ref().unwrap_err().to_string();
        assert!(fault.contains("limit of 64 MiB"), "{fault}");
        assert_eq!(results.len(), most + 1);
    }
}
