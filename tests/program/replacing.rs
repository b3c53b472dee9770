//! No command writes over what would be missed, unless it is told to.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;

use tempfile::TempDir;

use crate::check::CONTESTANT;
use crate::{Outcome, PROGRAM, outcome};

const FILES: [(&str, &str); 9] = [
    ("week3.ron", include_str!("../fixtures/pack-v1.ron")),
    (
        "level.ron",
        "// Mine\nLevel(name: \"Yard\", rows: [\"rxa\"])",
    ),
    ("many.txt", "1 2\nra\n1 3\nrxa\n"),
    ("bare.txt", "1 4\nr..a\n"),
    ("mine.cpp", "int main() {}\n"),
    ("notes.svg", "Not a picture\n"),
    ("notes.pdf", "Not a PDF\n"),
    ("guard-cost.in", "1 4\nr..a\n"),
    ("01.in", "1 4\nr..a\n"),
];

/// A folder that holds [`FILES`], in which the commands run.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        for (name, text) in FILES {
            fs::write(folder.path().join(name), text).unwrap();
        }
        let link = folder.path().join("linked.ron");
        fs::hard_link(folder.path().join("week3.ron"), link).unwrap();
        Self(folder)
    }

    /// `level.ron` is its standard input, and `PROGRAM` stands for a student's.
    fn run(&self, words: &str) -> Outcome {
        let words = words.split(' ').map(|word| match word {
            "PROGRAM" => CONTESTANT.as_str(),
            other => other,
        });
        let mut command = assert_cmd::Command::new(PROGRAM);
        command.current_dir(self.0.path()).args(words);
        outcome(&command.write_stdin(FILES[1].1).output().unwrap())
    }

    fn contents(&self) -> BTreeMap<OsString, Vec<u8>> {
        let files = fs::read_dir(self.0.path()).unwrap().flatten();
        files
            .map(|file| (file.file_name(), fs::read(file.path()).unwrap()))
            .collect()
    }
}

#[test]
fn what_would_be_lost_is_named_and_nothing_changes_without_force() {
    for (command, rest, lost) in [
        ("pack", "week3.ron level.ron", "the level \""),
        ("pack", "bare.txt level.ron", "1 maze"),
        ("convert", "level.ron week3.ron", "the level \""),
        ("convert", "week3.ron linked.ron --case 1", "the level \""),
        ("convert", "many.txt many.txt --case 2", "1 maze"),
        ("convert", "level.ron mine.cpp", "all that it holds now"),
        ("convert", "- level.ron", "1 comment"),
        ("render", "level.ron -o notes.svg", "all that it holds now"),
        (
            "worksheet",
            "level.ron -o new.pdf --answers notes.pdf",
            "all",
        ),
        ("tests", ".", "1 maze"),
        ("check", "--save . -- PROGRAM guard=1", "1 maze"),
    ] {
        let folder = Folder::new();
        let before = folder.contents();
        let (status, _, err) = folder.run(&format!("{command} {rest}"));
        assert_eq!(status, Some(1), "{command} {rest}: {err}");
        let has_said_why = err.contains(&format!("would lose {lost}")) && err.contains("--force");
        assert!(has_said_why, "{command} {rest}: {err}");
        assert!(folder.contents() == before, "{command} {rest}");

        let (_, _, err) = folder.run(&format!("{command} --force {rest}"));
        assert_eq!(err, "", "{command} {rest}");
        assert!(folder.contents() != before, "{command} {rest}");
    }
}

#[test]
fn what_nobody_would_miss_is_replaced_without_force() {
    let folder = Folder::new();
    for command in [
        "convert level.ron bare.txt",
        "convert level.ron level.ron",
        "pack week3.ron linked.ron level.ron",
        "pack week3.ron week3.ron --name Other",
        "render level.ron -o maze.svg",
        "render level.ron -o maze.svg --blank",
        "worksheet level.ron -o sheet.pdf",
        "worksheet bare.txt -o sheet.pdf",
    ] {
        let before = folder.contents();
        let (status, _, err) = folder.run(command);
        assert_eq!((status, err.as_str()), (Some(0), ""), "{command}");
        assert!(folder.contents() != before, "{command}");
    }
}

#[test]
fn a_worksheet_whose_key_cannot_be_written_leaves_the_earlier_sheet() {
    let folder = Folder::new();
    folder.run("worksheet bare.txt -o sheet.pdf");
    let before = folder.contents();
    let (status, _, err) = folder.run("worksheet level.ron -o sheet.pdf --answers none/key.pdf");
    assert!(status == Some(1) && err.contains("no folder"), "{err}");
    assert!(folder.contents() == before);
}

#[test]
fn a_worksheet_and_its_key_cannot_be_one_file_under_two_names() {
    let folder = Folder::new();
    let path = |name| folder.0.path().join(name);
    fs::hard_link(path("notes.pdf"), path("same.pdf")).unwrap();
    let (status, _, err) = folder.run("worksheet --force -o notes.pdf --answers same.pdf");
    assert!(
        status == Some(2) && err.contains("different names"),
        "{err}"
    );
}
