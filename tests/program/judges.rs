//! The judges, from outside: `solve`, `convert`, `tests`, and `check` on each one's own mistakes.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

use crate::run;

const JUDGES: [&str; 7] = [
    "hdu",
    "openjudge",
    "one-maze",
    "poj-2312",
    "baekjoon-2178",
    "cses-labyrinth",
    "hdu-1429",
];

/// The package format's exit statuses.
const ACCEPTED: Option<i32> = Some(42);
const REFUSED: Option<i32> = Some(43);

fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

fn package(judge: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let (status, _, err) = run(
        &[
            "tests",
            text(folder.path()),
            "--format",
            "icpc",
            "--judge",
            judge,
        ],
        "",
    );
    assert_eq!((status, err.as_str()), (Some(0), ""));
    folder
}

fn inputs_of(package: &TempDir) -> Vec<PathBuf> {
    let folders = ["data/sample", "data/secret"]
        .map(|folder| fs::read_dir(package.path().join(folder)).unwrap());
    let files = folders
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path());
    files
        .filter(|path| path.extension().unwrap() == "in")
        .collect()
}

fn python(script: &Path, args: &[&Path], input: &str) -> (Option<i32>, String) {
    let output = Command::new("python3")
        .arg(script)
        .args(args)
        .write_stdin(input)
        .output()
        .unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stdout).unwrap(),
    )
}

fn causes(judge: &str, source: &Path) -> Vec<String> {
    let (_, out, err) = run(&["check", "--json", "--judge", judge, text(source)], "");
    assert_eq!(err, "");
    let report: Value = serde_json::from_str(&out).unwrap();
    let faults = report["faults"].as_array().unwrap();
    faults
        .iter()
        .map(|fault| fault["cause"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn every_test_of_every_package_passes_its_validator_and_solve_gives_its_answer() {
    for judge in JUDGES {
        let package = package(judge);
        let validator = package.path().join("input_validators/validate.py");
        for path in inputs_of(&package) {
            let input = fs::read_to_string(&path).unwrap();
            assert_eq!(
                python(&validator, &[], &input).0,
                ACCEPTED,
                "{judge} {path:?}"
            );
            let answer = fs::read_to_string(path.with_extension("ans")).unwrap();
            assert!(
                run(&["solve", "--judge", judge], &input).1 == answer,
                "{judge} {path:?}"
            );
        }
        let sample = fs::read_to_string(package.path().join("data/sample/01.in")).unwrap();
        for spoilt in [
            sample.trim_end().to_owned(),
            sample.replacen('\n', " \n", 2),
            format!("{sample}?\n"),
        ] {
            assert_eq!(
                python(&validator, &[], &spoilt).0,
                REFUSED,
                "{judge} {spoilt}"
            );
        }
    }
}

#[test]
fn a_right_program_passes_on_each_judge_and_that_judges_own_mistakes_are_named() {
    for (judge, mistakes) in [
        ("poj-2312", &["wrong_answer/plain-bfs"][..]),
        ("baekjoon-2178", &["wrong_answer/steps-for-cells"]),
        (
            "cses-labyrinth",
            &[
                "wrong_answer/route-backwards",
                "time_limit_exceeded/route-copied",
            ],
        ),
        (
            "hdu-1429",
            &["wrong_answer/forgets-keys", "wrong_answer/at-most"],
        ),
    ] {
        let package = package(judge);
        let source = |name: &str| package.path().join(format!("submissions/{name}.cpp"));
        assert_eq!(
            causes(judge, &source("accepted/solution")),
            [""; 0],
            "{judge}"
        );
        for mistake in mistakes {
            let (_, cause) = mistake.split_once('/').unwrap();
            assert_eq!(causes(judge, &source(mistake)), [cause], "{judge}");
        }
    }
}

#[test]
fn a_program_for_another_judge_is_told_which() {
    for (written_for, checked_as) in [
        ("one-maze", "hdu"),
        ("one-maze", "openjudge"),
        ("poj-2312", "hdu"),
        ("hdu", "baekjoon-2178"),
    ] {
        let package = package(written_for);
        let source = package.path().join("submissions/accepted/solution.cpp");
        let (status, out, _) = run(&["check", "--judge", checked_as, text(&source)], "");
        let words = out.split_whitespace().collect::<Vec<_>>().join(" ");
        assert_eq!(status, Some(1));
        assert!(
            words.contains(&format!("(--judge {written_for})")) && words.contains("Found 1 fault"),
            "{out}"
        );
    }
}

#[test]
fn the_output_validator_takes_any_shortest_route_and_no_other() {
    let package = package("cses-labyrinth");
    let path = |name: &str| package.path().join(name);
    fs::write(path("open.in"), "2 2\nA.\n.B\n").unwrap();
    fs::write(path("open.ans"), "YES\n2\nRD\n").unwrap();
    let args = [&*path("open.in"), &path("open.ans"), package.path()];
    for (output, verdict) in [
        ("YES\n2\nDR\n", ACCEPTED),
        ("YES\n2\nRL\n", REFUSED),
        ("YES\n2\nUD\n", REFUSED),
        ("NO\n", REFUSED),
        ("", REFUSED),
    ] {
        assert_eq!(
            python(&path("output_validators/walk/validate.py"), &args, output).0,
            verdict,
            "{output}"
        );
    }
}

#[test]
fn a_teachers_own_judge_and_mazes_make_numbered_tests() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let own = run(&["judges", "poj-2312"], "")
        .1
        .replace("\"-1\"", "\"无解\"")
        .replace("(2, 300)", "(2, 40)");
    fs::write(
        path("week 3.ron"),
        format!("\u{feff}{}", own.replace('\n', "\r\n")),
    )
    .unwrap();
    fs::write(path("mine.txt"), "2 3\nYST\nERE\n0 0\n").unwrap();
    let (tests, judge, mine) = (path("tests"), path("week 3.ron"), path("mine.txt"));
    let args = [
        "tests",
        text(&tests),
        "--format",
        "numbered",
        "--judge",
        text(&judge),
        "--add",
        text(&mine),
    ];

    let (status, table, _) = run(&args, "");
    assert_eq!(status, Some(0));
    let last = table.lines().count() - 2;
    assert_eq!(
        fs::read_to_string(tests.join(format!("{last}.out"))).unwrap(),
        "无解\n"
    );
    assert!(tests.join("1.in").exists() && table.contains("40 x 40"));

    fs::write(&mine, "2 3\nYSY\nERT\n0 0\n").unwrap();
    let (status, _, err) = run(&args, "");
    assert!(
        status == Some(1)
            && err.contains("mine.txt: maze 1: this judge's mazes have only one team"),
        "{err}"
    );
}

#[test]
fn a_maze_with_keys_goes_to_a_level_and_back_and_one_that_does_not_fit_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let level = folder.path().join("level.ron");
    let (status, ..) = run(
        &["convert", "-", text(&level), "--judge", "hdu-1429"],
        "2 4 9\na@A^\n****\n",
    );
    assert_eq!(status, Some(0));
    assert_eq!(run(&["solve", text(&level)], "").1, "4\n");
    assert_eq!(
        run(&["convert", text(&level), "-", "--judge", "hdu-1429"], "").1,
        "2 4 1004\na@A^\n****\n"
    );

    let (status, _, err) = run(&["convert", text(&level), "-", "--judge", "poj-2312"], "");
    assert!(
        status == Some(1) && err.contains("no letter for that key or door"),
        "{err}"
    );
}

#[test]
fn marks_that_are_never_cleared_are_not_taken_for_a_look_outside_the_maze() {
    let package = package("hdu");
    let source = package
        .path()
        .join("submissions/wrong_answer/leftover-state.cpp");
    let (_, report, _) = run(&["check", text(&source)], "");
    assert!(report.contains("(leftover-state,"), "{report}");
    assert!(!report.contains("out-of-bounds"), "{report}");
}
