use std::fs;

use bevy::prelude::KeyCode::*;

use super::Game;
use crate::game::base::Mode;

#[test]
#[cfg(target_os = "linux")]
fn a_key_has_its_worksheets_puzzles_even_if_the_form_was_closed_between_them() {
    let mut game = Game::with("rxa", Mode::Play);
    game.choose("File", "Make a worksheet…");
    game.click("New puzzles");
    let sheet = save_pdf(&mut game, "Save the worksheet…", "puzzles-worksheet.pdf");
    game.press(&[Escape]);
    game.choose("File", "Make a worksheet…");
    let key = save_pdf(&mut game, "Save the answer key…", "puzzles-answers.pdf");

    // The first puzzle's name has the seed in it.
    let name = key.lines().find(|line| line.contains("Corridors")).unwrap();
    assert!(sheet.contains(name), "{name}: {sheet}");
    assert!(key.contains("Answer key") && !sheet.contains("Answer key"));
}

/// Returns its text.
#[cfg(target_os = "linux")]
fn save_pdf(game: &mut Game, button: &str, name: &str) -> String {
    game.click(button);
    game.press(&[Enter]);
    let path = game.path(name);
    game.until(|_| path.exists());
    game.frames(4);
    let text = std::process::Command::new("pdftotext")
        .arg(path)
        .arg("-")
        .output();
    String::from_utf8(text.expect("scripts/test installs poppler-utils").stdout).unwrap()
}

#[test]
fn a_drawing_is_saved_blank_or_solved() {
    let mut game = Game::with("rxa", Mode::Watch);
    for (entry, name, is_solved) in [
        ("The blank maze as SVG…", "test.svg", false),
        ("The solved maze as SVG…", "test-solved.svg", true),
    ] {
        game.choose("File", "Export a picture");
        game.click(entry);
        game.press(&[Enter]);
        let path = game.path(name);
        game.until(|_| path.exists());
        assert_eq!(
            fs::read_to_string(path).unwrap().contains("3 ticks"),
            is_solved
        );
        game.frames(2);
    }
}

#[test]
fn a_maze_too_large_for_paper_is_refused_by_name() {
    let mut game = Game::with(&format!("r{}a", ".".repeat(300)), Mode::Watch);
    game.choose("File", "Make a worksheet…");
    game.press(&[Enter]);
    game.press(&[Enter]);
    game.until(|game| game.errors().contains("\"Test\" is 1 x 302"));
    assert!(!game.path("test-worksheet.pdf").exists());
}
