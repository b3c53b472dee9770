use bevy::prelude::KeyCode::*;

use crate::game::base::Mode;
use crate::game::tests::Game;

#[test]
fn a_key_goes_through_the_languages_and_the_running_line_comes_into_view() {
    let mut game = Game::with("rxa/...", Mode::Explain);
    game.press(&[Home, KeyC]);
    game.frames(30);
    game.assert_says("int search() {");
    game.assert_does_not_say("take the fewest ticks");

    game.press(&[End]);
    game.frames(30);
    game.assert_says("if (grid[r][c] == GOAL) return now.ticks + 1;");
    game.press(&[KeyC]);
    game.frames(30);
    game.assert_says("return now + 1");
    game.press(&[KeyC]);
    game.assert_says("take the fewest ticks");
}

#[test]
fn a_button_picks_the_language_and_another_copies() {
    let mut game = Game::with("rxa/...", Mode::Explain);
    game.click("Show as C++ or Python");
    game.click("Python");
    game.click("Copy the program");
    game.assert_says("Copied the whole program");
}
