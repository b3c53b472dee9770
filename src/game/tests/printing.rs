use std::fs;

use bevy::prelude::KeyCode::*;

use super::Game;
use crate::game::base::Mode;

#[test]
fn a_worksheet_and_its_key_are_saved_from_one_form() {
    let mut game = Game::with("rxa", Mode::Play);
    game.choose("File", "Make a worksheet…");
    game.click("New puzzles");
    for (button, name) in [
        ("Save the worksheet…", "puzzles-worksheet.pdf"),
        ("Save the answer key…", "puzzles-answers.pdf"),
    ] {
        game.click(button);
        game.press(&[Enter]);
        game.until_it_says(name);
        game.until_it_says("Make a worksheet");
        assert!(fs::read(game.path(name)).unwrap().starts_with(b"%PDF"));
    }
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
