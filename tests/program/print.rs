//! `worksheet`, and `render` to SVG. The PDFs are read back with Poppler's tools.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use crate::{CLASSIC, outcome, run};

const WARDEN_LEVEL: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/levels/warden/1-outer-walls/bar-the-gate.ron"
);

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    /// The text of the worksheet, and of its answer key.
    fn print(&self, args: &[&str]) -> (String, String) {
        let (sheet, key) = (self.path("sheet.pdf"), self.path("key.pdf"));
        let (status, _, err) = run(
            &[&["worksheet", "-o", &sheet, "--answers", &key], args].concat(),
            "",
        );
        assert_eq!(status, Some(0), "{err}");
        (
            poppler("pdftotext", &[&sheet, "-"]),
            poppler("pdftotext", &[&key, "-"]),
        )
    }
}

fn poppler(tool: &str, args: &[&str]) -> String {
    let output = Command::new(tool)
        .args(args)
        .output()
        .expect("scripts/test installs poppler-utils");
    let (status, out, err) = outcome(&output);
    assert_eq!((status, err.as_str()), (Some(0), ""));
    out
}

#[test]
fn the_worksheet_has_the_rules_and_only_the_key_has_the_answers() {
    let folder = Folder::new();
    let (sheet, key) = folder.print(&[CLASSIC, WARDEN_LEVEL, "--paper", "letter"]);
    for words in [
        "A step takes 1 tick",
        "The Classic",
        "Bar the Gate",
        "Ticks after",
    ] {
        assert!(sheet.contains(words), "{words}: {sheet}");
    }
    assert!(
        !sheet.contains("13 ticks") && key.contains("13 ticks"),
        "{key}"
    );

    let file = folder.path("sheet.pdf");
    assert!(poppler("pdfinfo", &[&file]).contains("(letter)"));
    let pictures = poppler("pdfimages", &["-list", &file]);
    assert_eq!(
        pictures.lines().count(),
        2,
        "only the list's heading: {pictures}"
    );
}

#[test]
fn a_seed_makes_the_same_new_puzzles_again() {
    let print = |seed| Folder::new().print(&["--count", "3", "--seed", seed]).1;
    assert_eq!(print("7"), print("7"));
    assert_ne!(print("7"), print("8"));
}

#[test]
fn names_stay_text_in_a_pdf_and_an_svg() {
    let folder = Folder::new();
    let level = folder.path("level.ron");
    let names = ["<b>&amp;", "Спасение", "Διάσωση", "Việt"];
    fs::write(
        &level,
        format!(
            "Level(version: 1, name: {:?}, rows: [\"rxa\"])",
            names.join(" ")
        ),
    )
    .unwrap();

    let (sheet, _) = folder.print(&[&level]);
    for name in names {
        assert!(sheet.contains(name), "{name}: {sheet}");
    }
    let svg = folder.path("level.svg");
    assert_eq!(run(&["render", &level, "-o", &svg], "").0, Some(0));
    assert!(
        fs::read_to_string(svg)
            .unwrap()
            .contains("&lt;b&gt;&amp;amp; Спасение")
    );
}

#[test]
fn a_name_in_two_fonts_keeps_every_joined_letter() {
    let folder = Folder::new();
    let level = folder.path("level.ron");
    let arabic = "متاهة الملاك";
    let text = format!("Level(version: 1, name: \"Maze {arabic} two\", rows: [\"rxa\"])");
    fs::write(&level, text).unwrap();

    // Poppler may read them in either direction.
    let sorted_letters = |text: &str| {
        let mut letters: Vec<char> = text
            .chars()
            .filter(|symbol| ('ء'..='ي').contains(symbol))
            .collect();
        letters.sort_unstable();
        letters
    };
    let (sheet, _) = folder.print(&[&level]);
    assert_eq!(sorted_letters(&sheet), sorted_letters(arabic), "{sheet}");
    assert!(sheet.contains("Maze") && sheet.contains("two"), "{sheet}");
}

#[test]
fn an_svg_is_solved_unless_it_is_blank() {
    let folder = Folder::new();
    let svg = folder.path("maze.svg");
    for (flags, is_solved) in [(&[][..], true), (&["--blank"], false)] {
        assert_eq!(
            run(&[&["render", CLASSIC, "-o", &svg], flags].concat(), "").0,
            Some(0)
        );
        assert_eq!(
            fs::read_to_string(&svg).unwrap().contains("13 ticks"),
            is_solved
        );
    }
}

#[test]
fn a_slip_on_the_command_line_is_named_and_writes_nothing() {
    let folder = Folder::new();
    let (pdf, ron, svg) = (
        folder.path("a.pdf"),
        folder.path("a.ron"),
        folder.path("a.svg"),
    );
    let same_pdf = format!(
        "{}/../{}/a.pdf",
        folder.path(""),
        folder.0.path().file_name().unwrap().display()
    );
    for (args, cause) in [
        (vec!["worksheet", "-o", &ron, CLASSIC], "must end in .pdf"),
        (
            vec!["worksheet", "-o", &pdf, "--answers", &same_pdf],
            "different names",
        ),
        (vec!["worksheet", "-o", &pdf, "--count", "201"], "200"),
        (
            vec!["render", CLASSIC, "-o", &svg, "--theme", "light"],
            "--theme is for a PNG",
        ),
    ] {
        let (status, _, err) = run(&args, "");
        assert!(status != Some(0) && err.contains(cause), "{args:?}: {err}");
    }
    assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 0);
}
