use proptest::prelude::*;

use super::*;
use crate::level::{Legend, Level, LevelSet, Loss, MayReplace, Reading};
use crate::search::teach::{Algorithm, Ends, Search};
use crate::testing::{maze, mazes, recorded_programs, seeded};

const FIXTURE: &str = include_str!("../../../../../tests/fixtures/level-v4.ron");
const CODE_FIXTURE: &str = include_str!("../../../../../tests/fixtures/share-code-v3.txt");

fn read(text: &str) -> Result<LevelSet, String> {
    match Reading::read(text.as_bytes(), "", &Legend::default()) {
        Ok(reading) => Ok(reading.set),
        Err(fault) => Err(fault.to_string()),
    }
}

fn page_in(fields: &str) -> Result<Page, String> {
    let set = read(&format!(
        "Level(name: \"\", lesson: ({fields}), rows: [\"ra\"])"
    ))?;
    Ok(set.levels[0].lesson.clone().unwrap())
}

#[test]
fn the_fixtures_open_whole_and_save_as_they_are() {
    let set = read(FIXTURE).unwrap();
    assert_eq!(read(CODE_FIXTURE).unwrap(), set);
    let level = &set.levels[0];
    assert_eq!(level.to_ron(), FIXTURE.replace("\r\n", "\n"));

    let page = level.lesson.as_ref().unwrap();
    assert_eq!(page.activity, Activity::Mistake);
    assert_eq!(page.comparison.left, Search::Program);
    let program = page.program.as_ref().unwrap();
    let wrong = program.replay(&level.maze).unwrap().wrong_step.unwrap();
    assert_eq!((wrong.done, wrong.line), (4, Some(2)));
    assert!(program.replay(&maze("xa/.r")).is_none());
}

#[test]
fn every_field_may_be_left_out_and_names_may_have_capitals() {
    assert_eq!(page_in(""), Ok(Page::default()));
    let page = page_in(r#"show: "Quiz", searches: ["DFS "], from: "angel""#).unwrap();
    let expected = Comparison {
        ends: Ends::Angel,
        ..Comparison::only(Algorithm::Dfs)
    };
    assert_eq!((page.activity, page.comparison), (Activity::Quiz, expected));
}

#[test]
fn each_slip_is_named_and_a_command_has_no_place() {
    let too_long = format!("answer: \"{}\"", "答".repeat(Page::MOST_CHARACTERS + 1));
    for (fields, cause) in [
        (r#"show: "film""#, "expected one of problem, steps"),
        (r#"searches: ["bfs"]"#, "expected one of plain-bfs"),
        (r#"searches: ["dfs", "dfs", "dfs"]"#, "one or two"),
        (r#"searches: ["program"]"#, "none is recorded"),
        (r#"command: "./a.out""#, "`command`"),
        (&too_long, "limit of 600"),
    ] {
        let fault = page_in(fields).unwrap_err();
        assert!(fault.contains(cause), "{fault}");
    }
    let old = FIXTURE.replace("version: 4", "version: 2");
    assert!(read(&old).unwrap_err().contains("write `version: 4`"));
}

#[test]
fn a_comment_in_a_page_is_kept_and_so_is_the_page() {
    let typed = FIXTURE.replace("        show:", "        // Ask Mei\n        show:");
    let set = read(&typed).unwrap();
    let saved = set.to_ron(Some(typed.as_bytes())).unwrap();
    assert!(saved.contains("// Ask Mei"));
    assert_eq!(read(&saved).unwrap(), set);

    let bare = Level {
        lesson: None,
        ..set.levels[0].clone()
    };
    let loss = Loss::of(
        Ok(FIXTURE.as_bytes()),
        bare.to_ron().as_bytes(),
        MayReplace::Nothing,
    );
    assert!(loss.unwrap().describe("a".as_ref()).contains("lesson page"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_recording_can_be_replayed(maze in mazes(4), program in recorded_programs()) {
        let program = RecordedProgram { maze: maze.fingerprint(), ..program };
        let replay = program.replay(&maze).unwrap();
        prop_assert!(replay.wrong_step.as_ref().is_none_or(|wrong| wrong.done <= program.steps.len()));
        prop_assert_eq!(RecordedProgram::new(&program.name, &replay), program);
    }
}
