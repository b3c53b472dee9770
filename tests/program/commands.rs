use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use angel_rescue::{NO_ROUTE, read_levels, solve};

use crate::{CLASSIC, PROGRAM, outcome, run};

#[track_caller]
fn answers(args: &[&str], input: &str) -> String {
    let (status, out, err) = run(args, input);
    assert_eq!((status, err.as_str()), (Some(0), ""));
    out
}

/// Asserts that the command prints no answer, exits with status 1, and names `cause`.
#[track_caller]
fn assert_fails(args: &[&str], input: &str, cause: &str) {
    let (status, out, err) = run(args, input);
    assert_eq!((status, out.as_str()), (Some(1), ""));
    assert!(err.contains(cause), "{err:?} should name {cause:?}");
}

#[test]
fn solve_prints_one_line_a_maze_and_nothing_else() {
    assert_eq!(
        answers(&["solve", CLASSIC, "-"], "1 3\nrxa\n1 3\nr#a\n"),
        format!("13\n3\n{NO_ROUTE}\n")
    );
    let json = answers(&["solve", "--json"], "1 3\nrxa\n1 3\nr#a\n");
    let expected = [
        r#"{"ticks":3,"steps":2,"fights":1,"route":[[0,0],[0,1],[0,2]]}"#,
        r#"{"ticks":null,"steps":null,"fights":null,"route":[]}"#,
    ];
    assert_eq!(json.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn solve_answers_before_the_input_ends_and_leaves_quietly_on_a_closed_pipe() {
    let mut child = Command::new(PROGRAM)
        .arg("solve")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut line = String::new();
    input.write_all(b"1 3\nrxa\n").unwrap();
    BufReader::new(child.stdout.take().unwrap())
        .read_line(&mut line)
        .unwrap();
    assert_eq!(line, "3\n");
    input.write_all(b"1 3\nrxa\n").unwrap();
    drop(input);
    assert_eq!(
        outcome(&child.wait_with_output().unwrap()),
        (Some(0), String::new(), String::new())
    );
}

#[test]
fn bad_input_is_status_1_after_the_earlier_answers_and_bad_usage_is_2() {
    let (status, out, err) = run(&["solve"], "1 2\nra\n1 2\nr?a\n");
    assert_eq!((status, out.as_str()), (Some(1), "1\n"));
    assert!(err.contains("standard input: line 4, column 2"), "{err}");
    assert_fails(&["solve", "nowhere.txt"], "", "nowhere.txt");
    for args in [
        &["solve", "--algorithm", "magic"][..],
        &["generate", "--difficulty", "6"],
        &["generate", "--size", "big"],
        &["--case", "2"],
    ] {
        assert_eq!(run(args, "").0, Some(2), "{args:?}");
    }
}

#[test]
fn a_skipped_line_of_digits_is_named_on_standard_error() {
    let (status, out, err) = run(&["solve"], "1 3\nrxa\n11\n");
    assert_eq!((status, out.as_str()), (Some(0), "3\n"));
    assert!(err.contains("warning: standard input: line 3"), "{err}");

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("cut.txt").display().to_string();
    fs::write(&file, "1 3\nrxa\n11\n").unwrap();
    let (status, out, err) = run(&["convert", &file, "-"], "");
    assert_eq!((status, out.as_str()), (Some(0), "1 3\nrxa\n"));
    assert!(err.contains("cut.txt: line 3"), "{err}");
}

#[test]
fn other_letters_need_a_legend_and_a_bad_legend_is_bad_usage() {
    let text = "S-#\n#-G\n";
    assert_fails(&["solve"], text, "--legend");
    assert_eq!(
        answers(&["solve", "--legend", "-SG", ".ra", "-"], text),
        "3\n"
    );

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("other.txt").display().to_string();
    fs::write(&file, text).unwrap();
    assert_eq!(
        answers(&["convert", "--legend", "SG-", "ra.", &file, "-"], ""),
        "2 3\nr.#\n#.a\n"
    );

    for (from, to, cause) in [
        ("SG", "r", "equally long"),
        ("S", "q", "'q'"),
        ("SS", "ra", "twice"),
    ] {
        let (status, _, err) = run(&["solve", &file, "--legend", from, to], "");
        assert_eq!(status, Some(2));
        assert!(err.contains(cause), "{err}");
    }
}

#[test]
fn convert_to_a_dash_prints_and_makes_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let output = Command::new(PROGRAM)
        .args(["convert", CLASSIC, "-"])
        .current_dir(folder.path())
        .output()
        .unwrap();
    let (status, out, _) = outcome(&output);
    assert_eq!(status, Some(0));
    assert!(out.starts_with("7 8\n"), "{out}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn only_plain_bfs_is_fooled_from_either_end() {
    for name in [
        "plain-bfs",
        "priority-queue",
        "requeue-bfs",
        "relaxing-bfs",
        "dfs",
        "a-star",
    ] {
        for from in ["teams", "angel"] {
            let answer = answers(
                &["solve", "--algorithm", name, "--from", from],
                "rxxxa\n.....\n",
            );
            assert_eq!(
                answer,
                if name == "plain-bfs" { "7\n" } else { "6\n" },
                "{name} from {from}"
            );
        }
    }
}

#[test]
fn a_search_past_its_budget_says_so_and_prints_no_answer() {
    let floor = ".".repeat(199);
    let middle_rows = format!("{floor}.\n").repeat(198);
    let yard = format!("r{floor}\n{middle_rows}{floor}a\n");
    assert_fails(&["solve", "--algorithm", "dfs"], &yard, "gave up");
}

#[test]
fn convert_goes_both_ways_and_asks_which_of_several_mazes() {
    let folder = tempfile::tempdir().unwrap();
    let [cases, level, text] = ["cases.txt", "level.RON", "back.txt"]
        .map(|name| folder.path().join(name).display().to_string());
    fs::write(&cases, "1 2\nra\n1 3\nRXA\n").unwrap();
    assert_fails(&["convert", &cases, &level], "", "--case");
    assert_fails(&["convert", &cases, &level, "--case", "3"], "", "2 mazes");
    answers(&["convert", &cases, &level, "--case", "2"], "");
    assert!(
        fs::read_to_string(&level)
            .unwrap()
            .contains("name: \"cases\"")
    );
    answers(&["convert", &level, &text], "");
    assert_eq!(fs::read_to_string(&text).unwrap(), "1 3\nrxa\n");
    assert_fails(
        &["convert", &level, &format!("{text}/under-a-file.ron")],
        "",
        "could not write",
    );
}

#[test]
fn convert_keeps_comments_when_it_tidies_a_level_in_place() {
    let folder = tempfile::tempdir().unwrap();
    let level = folder.path().join("level.ron").display().to_string();
    let typed = "\u{feff}// 监狱\r\n(name: \"\", rows: [\"RA\"])";
    let utf16: Vec<u8> = typed.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(&level, utf16).unwrap();
    answers(&["convert", &level, &level], "");
    assert!(
        fs::read_to_string(&level)
            .unwrap()
            .starts_with("// 监狱\nLevel(\n    version: 1,\n")
    );
}

#[test]
fn generate_prints_levels_that_can_be_won_and_says_why_when_it_cannot() {
    let several = answers(
        &[
            "generate", "--size", "9x12", "--style", "caves", "--seed", "5", "--count", "3",
        ],
        "",
    );
    let mazes: Vec<_> = read_levels(several.as_bytes(), "")
        .map(|level| level.unwrap().maze)
        .collect();
    assert_eq!(mazes.len(), 3);
    for maze in &mazes {
        assert_eq!((maze.rows(), maze.cols()), (9, 12));
        assert!(solve(maze).is_some());
    }

    let one = answers(
        &[
            "generate", "--size", "9x12", "--style", "caves", "--seed", "6",
        ],
        "",
    );
    assert!(one.starts_with("Level("));
    assert_eq!(one.parse(), Ok(mazes[1].clone()));
    assert_fails(
        &["generate", "--size", "5x5", "--difficulty", "5"],
        "",
        "at least 11",
    );
}

#[test]
fn a_maze_with_no_team_or_no_angel_gets_its_answer_and_a_warning() {
    for command in [
        &["solve"][..],
        &["solve", "--json"],
        &["warden", "--walls", "1"],
    ] {
        let (status, out, err) = run(command, "1 2 r.\n1 3 r#a\n1 2 .a\n");
        let answers = out.lines().filter(|line| !line.is_empty());
        assert_eq!((status, answers.count()), (Some(0), 3));
        assert_eq!(
            err,
            "angel-rescue: warning: standard input: maze 1 has no Angel (a)\n\
             angel-rescue: warning: standard input: maze 3 has no team (r)\n"
        );
    }
}

#[test]
fn no_escape_code_in_a_name_reaches_the_terminal() {
    let row = format!("r{}a", ".".repeat(200));
    let level = format!(r#"Level(name: "\u{{1b}}[2J", rows: ["{row}"])"#);
    for args in [&["render", "-", "-o", "a.svg"][..], &["solve", "\u{1b}[2J"]] {
        let (status, _, err) = run(args, &level);
        assert!(status == Some(1) && err.contains("[2J"), "{err}");
        assert!(!err.contains('\u{1b}'), "{err:?}");
    }
}

#[test]
fn chinese_changes_help_and_errors_but_no_answer() {
    let in_chinese = |args: &[&str], input| run(&[&["--language", "zh-CN"], args].concat(), input);
    let mazes = "1 3\nrxa\n1 3\nr#a\n";
    assert_eq!(in_chinese(&["solve"], mazes), run(&["solve"], mazes));
    let generate = ["generate", "--seed", "1"];
    assert_eq!(in_chinese(&generate, "").1, run(&generate, "").1);

    assert!(in_chinese(&["--help"], "").1.contains("用法"));
    let (status, _, error) = in_chinese(&["solve"], "2 3\nr.a\n....\n");
    assert_eq!(status, Some(1));
    assert!(error.contains("第 3 行"), "{error}");
}
