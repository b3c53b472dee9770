//! One dialog on top of another.

use bevy::prelude::KeyCode::*;
use puzzle::testing::maze;

use super::Game;
use crate::game::base::{Mode, Notices};
use crate::game::ui::DialogStack;

/// With an unsaved wall, and a dialog opened by Ctrl and `key`, another program changes the file.
fn conflict_over(key: bevy::prelude::KeyCode) -> Game {
    let mut game = Game::with("r.a", Mode::Edit);
    game.click_cell(0, 1);
    game.ctrl(key);
    game.rewrite_file("r..a");
    game.until_it_says("Keep my changes");
    game
}

#[test]
fn enter_answers_the_conflict_and_not_also_the_generator_under_it() {
    let mut game = conflict_over(KeyG);
    game.press(&[Enter]);
    assert_eq!(*game.maze(), maze("r..a"));
    game.assert_says("DIFFICULTY");

    game.press(&[Escape]);
    game.ctrl(KeyZ);
    assert_eq!(
        *game.maze(),
        maze("r#a"),
        "the edit is still in the history"
    );
}

#[test]
fn enter_answers_the_conflict_and_not_also_the_unsaved_prompt_under_it() {
    let mut game = conflict_over(KeyQ);
    game.press(&[Enter]);
    assert_eq!(game.maze_on_disk(), maze("r..a"));
    assert!(!game.has_quit());
    assert!(
        game.get::<DialogStack>().is_empty(),
        "nothing is left to save"
    );
}

#[test]
fn closing_the_top_dialog_brings_back_the_one_under_it() {
    let mut game = conflict_over(KeyQ);
    game.click("Keep my changes");
    game.assert_says("Save your changes?");
    game.click("Cancel");
    assert_eq!(*game.maze(), maze("r#a"));
    assert_eq!(game.maze_on_disk(), maze("r..a"));
}

#[test]
fn a_dialog_holds_back_the_games_keys_and_clicks() {
    let mut game = Game::with("r....a", Mode::Edit);
    game.ctrl(KeyN);
    game.ctrl(Digit2);
    assert_eq!(game.mode(), Mode::Edit);

    game.click_cell(0, 1);
    assert!(
        game.get::<DialogStack>().is_empty(),
        "a click outside closes it"
    );
    assert_eq!(*game.maze(), maze("r....a"));
}

#[test]
fn the_licences_are_under_help() {
    let mut game = Game::new(Mode::Watch);
    game.choose("Help", "Licences");
    game.assert_says("SIL Open Font License");
}

#[test]
fn a_dialog_that_comes_unasked_takes_no_key_that_was_on_its_way() {
    let mut game = Game::with("r.a", Mode::Edit);
    game.click_cell(0, 1);
    game.rewrite_file("r..a");
    game.until(|game| game.says("Keep my changes"));
    game.press(&[Enter]);
    game.assert_says("Keep my changes");
}

#[test]
fn the_second_half_of_a_double_click_neither_closes_a_dialog_nor_paints_behind_one() {
    let mut game = Game::with("r..../...../....a", Mode::Edit);
    game.click("File");
    game.double_click_at(game.find("Settings…").center());
    assert!(!game.get::<DialogStack>().is_empty());

    game.double_click_at(game.place_of_cell(1, 0));
    assert!(game.get::<DialogStack>().is_empty());
    assert!(!game.document().is_unsaved());
}

#[test]
fn notices_cover_no_button_of_a_dialog() {
    for (width, height) in [(1280.0, 800.0), (1126.0, 633.0), (390.0, 664.0)] {
        for key in [KeyG, KeyO, KeyL, KeyD, Comma] {
            let mut game = Game::new(Mode::Watch);
            game.resize(width, height);
            game.ctrl(key);
            let mut notices = game.app.world_mut().resource_mut::<Notices>();
            notices.error("An error that goes on. ".repeat(8));
            notices.info("News");
            game.frames(8);

            let (notices, dialog) = game.notices_and_dialog();
            assert_eq!(notices.len(), 2);
            // Nothing stands in a dialog's margin.
            let inside = dialog.shrink(if width < height { 12.0 } else { 22.0 } + 1.0);
            for notice in notices {
                assert!(
                    !notice.intersects(inside),
                    "{key:?} at {height}: {notice:?}, {dialog:?}"
                );
            }
        }
    }
}
