use bevy::prelude::KeyCode::*;
use puzzle::testing::maze;

use crate::game::base::Mode;
use crate::game::searches::{Comparison, Searches};
use crate::game::tests::Game;

/// The team's neighbours are queued as B, C and D, with 2, 1 and 1 ticks.
const HAS_A_TIE: &str = "#x##/.r../###a";

/// At the first question about Dijkstra's algorithm, which is the guard's time.
fn asking_about_dijkstra() -> Game {
    let mut game = Game::with(HAS_A_TIE, Mode::Explain);
    game.press(&[Digit1]);
    game.press(&[Home]);
    game.click("Your turn");
    game
}

fn asking_for_the_next_cell() -> Game {
    let mut game = asking_about_dijkstra();
    game.press(&[PageDown, PageDown]);
    game.assert_says("Which cell could be taken next?");
    game
}

#[test]
fn a_wrong_time_is_explained_and_a_right_one_scores() {
    for (key, verdict, score) in [
        (Digit1, "Not quite", "0 of 1 right"),
        (Digit2, "Right!", "1 of 1 right"),
    ] {
        let mut game = asking_about_dijkstra();
        game.assert_says("What time does row 1, column 2 get?");
        game.press(&[key, Digit2]);
        game.assert_says(verdict);
        game.assert_says("0 so far + 1 for the step + 1 for the fight = 2 ticks.");
        game.assert_says(score);
    }
}

#[test]
fn either_cell_of_a_tie_is_right_by_letter_or_by_click() {
    let mut by_letter = asking_for_the_next_cell();
    by_letter.press(&[KeyC]);
    let mut by_click = asking_for_the_next_cell();
    by_click.click_cell(1, 2);
    for game in [by_letter, by_click] {
        game.assert_says("Right!");
        game.assert_says("C and D tie for the fewest ticks, 1");
        game.assert_says("1 of 1 right");
    }
}

#[test]
fn a_wrong_cell_is_explained_and_a_click_changes_no_wall() {
    for ((row, col), why) in [
        ((0, 1), "But it has 2 ticks"),
        ((1, 1), "already left the queue"),
        ((1, 3), "not in the queue yet"),
    ] {
        let mut game = asking_for_the_next_cell();
        game.click_cell(0, 0);
        game.assert_says("Which cell");
        game.click_cell(row, col);
        game.assert_says("Not quite");
        game.assert_says(why);
        assert_eq!(*game.maze(), maze(HAS_A_TIE));
    }
}

#[test]
fn the_timeline_cannot_be_used_to_look_ahead() {
    let mut game = asking_for_the_next_cell();
    let done = game.get::<Searches>().steps_done();
    game.press(&[End, Space, ArrowRight]);
    game.frames(20);
    assert_eq!(game.get::<Searches>().steps_done(), done);
}

#[test]
fn it_ends_with_the_score_and_gives_back_the_second_search_and_the_keys() {
    let mut game = Game::with("rxa", Mode::Explain);
    game.press(&[KeyY]);
    game.press(&[Digit2, PageDown, Digit4, PageDown]);
    game.assert_says("1 of 2 right");
    game.click("Finish");
    assert_eq!(game.get::<Searches>().comparison, Comparison::USUAL);

    game.press(&[KeyY]);
    game.ctrl(Digit3);
    game.press(&[Digit2]);
    game.click_cell(0, 1);
    assert_eq!(*game.maze(), maze("r#a"));
}

#[test]
fn a_time_of_two_digits_can_be_typed() {
    let mut game = Game::with("rxxxxxa", Mode::Explain);
    game.press(&[KeyY]);
    game.press(&[PageDown; 8]);
    game.press(&[Digit1]);
    game.assert_says("What time does row 1, column 6 get?");
    game.assert_says("1_");
    game.press(&[Enter, Backspace, Digit1, Digit0]);
    game.assert_says("Right!");
}

#[test]
fn going_back_shows_an_earlier_answer_and_scores_nothing_twice() {
    let mut game = asking_about_dijkstra();
    game.press(&[Digit2, Enter, Enter]);
    game.assert_says("Which cell");
    game.press(&[PageUp, Digit1]);
    game.assert_says("Right!");
    game.press(&[PageDown]);
    game.assert_says("Which cell");
    game.assert_says("1 of 1 right");
}

#[test]
fn each_kind_of_queue_gives_its_own_reason() {
    for (presses, time, reason) in [
        (
            0,
            "for the fight = 2",
            "B came first, and this search takes cells in that order",
        ),
        (3, "adds the fight later", "B came first"),
        (
            6,
            "for the fight = 2",
            "D has the least ticks plus distance, 3",
        ),
    ] {
        let mut game = Game::with(HAS_A_TIE, Mode::Explain);
        game.press(&vec![Digit1; presses]);
        game.press(&[Home, KeyY]);
        game.press(&[PageDown]);
        game.assert_says(time);
        game.press(&[PageDown, PageDown]);
        game.assert_says(reason);
    }
}
