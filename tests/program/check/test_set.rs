//! `angel-rescue tests`.

use std::fs;
use std::path::Path;

use angel_rescue::read_levels;

use super::output_of;
use crate::run;

struct Test {
    input: String,
    output: String,
    /// Its row of the table.
    row: String,
}

fn write_tests(folder: &Path, options: &[&str]) -> Vec<Test> {
    let (status, table, err) = run(
        &[&["tests", folder.to_str().unwrap()], options].concat(),
        "",
    );
    assert_eq!((status, err.as_str()), (Some(0), ""));
    let read = |name: &str| fs::read_to_string(folder.join(name)).unwrap();
    assert_eq!(read("table.md"), table);

    let rows = table.lines().skip(2).enumerate();
    let tests = rows.map(|(index, row)| Test {
        input: read(&format!("{:02}.in", index + 1)),
        output: read(&format!("{:02}.out", index + 1)),
        row: row.to_owned(),
    });
    tests.collect()
}

#[test]
fn each_test_is_legal_and_a_correct_program_passes_it() {
    for judge in ["hdu", "openjudge"] {
        let folder = tempfile::tempdir().unwrap();
        let tests = write_tests(folder.path(), &["--judge", judge]);
        assert_eq!(tests.len(), 20);
        for Test { input, output, row } in tests {
            let (most_teams, other_floor) = match judge {
                "hdu" => (usize::MAX, '@'),
                _ => (1, '.'),
            };
            assert!(!input.contains(other_floor), "{row}");
            for level in read_levels(input.as_bytes(), "test") {
                let maze = level.unwrap().maze;
                assert!(maze.rows().max(maze.cols()) <= 200, "{row}");
                assert!(maze.angel().is_some(), "{row}");
                assert!((1..=most_teams).contains(&maze.teams().count()), "{row}");
            }
            if judge == "openjudge" {
                assert!(input.starts_with(&format!("{}\n", output.lines().count())));
            }
            assert_eq!(output_of(&[judge], &input), Some(output), "{row}");
        }
    }
}

#[test]
fn every_known_mistake_fails_a_test_that_is_said_to_catch_it() {
    let mistakes = [
        ("one-team", "first-team"),
        ("one-team", "last-team"),
        ("exponential", "every-path"),
        ("size", "side=199"),
        ("size", "queue=39000"),
        ("plain-bfs", "plain-queue"),
        ("leftover-state", "keeps-marks"),
        ("leftover-state", "keeps-best"),
        ("search-per-team", "search-per-team"),
        ("early-a-star", "a-star"),
        ("guard-cost", "guard=1"),
        ("one-maze", "one-maze"),
        ("no-route-line", "no-route=Poor"),
        ("special cases", "wrong-at=10"),
        ("a small infinity", "infinity=50000"),
        ("steps off the edge", "trusts-outer-wall"),
    ];
    for judge in ["hdu", "openjudge"] {
        let folder = tempfile::tempdir().unwrap();
        let tests = write_tests(folder.path(), &["--judge", judge]);
        for (cause, habit) in mistakes {
            let is_no_mistake = judge == "openjudge" && cause.ends_with("-team");
            let fails = |test: &Test| {
                output_of(&[judge, habit], &test.input).as_ref() != Some(&test.output)
            };
            let mut catchers = tests.iter().filter(|test| test.row.contains(cause));
            assert!(is_no_mistake || catchers.any(fails), "{judge}: {habit}");
        }
    }
}

#[test]
fn the_seed_decides_the_random_mazes() {
    let inputs = |seed| -> Vec<String> {
        let folder = tempfile::tempdir().unwrap();
        let tests = write_tests(folder.path(), &["--seed", seed]);
        tests.into_iter().map(|test| test.input).collect()
    };
    assert!(inputs("1") == inputs("1"));
    assert!(inputs("1") != inputs("2"));
}

#[test]
fn a_teachers_own_tests_are_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let own = folder.path().join("07.in");
    fs::write(&own, "mine").unwrap();
    let (status, _, err) = run(&["tests", folder.path().to_str().unwrap()], "");
    assert_eq!(status, Some(1));
    assert!(err.contains("07.in would lose"), "{err}");
    assert_eq!(fs::read_to_string(own).unwrap(), "mine");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
