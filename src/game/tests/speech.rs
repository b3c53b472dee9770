//! What a screen reader is told.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;

use super::Game;
use crate::game::base::{Mode, Notices};
use crate::game::ui::LiveRegion;

#[track_caller]
fn assert_hears(game: &mut Game, keys: &[KeyCode], sentences: &[&str]) {
    let heard = game.hear(keys);
    for sentence in sentences {
        assert!(heard.contains(sentence), "{sentence:?} is not in {heard:?}");
    }
}

#[test]
fn a_rescue_tells_of_moves_bumps_fights_keys_doors_hints_and_the_result() {
    let game = &mut Game::with("####/rx../###a", Mode::Play);
    for _ in 0..2 {
        assert_hears(game, &[ArrowUp], &["A wall is in the way."]);
    }
    let around = "Up: wall. Left: floor. Right: floor. Down: wall.";
    assert_hears(
        game,
        &[ArrowRight],
        &["You beat a guard.", "2 ticks.", "row 2, column 2", around],
    );
    assert_hears(game, &[KeyZ], &["0 ticks.", "Right: guard."]);
    assert_hears(game, &[KeyH], &["Par is still in reach."]);
    game.press(&[ArrowRight, ArrowRight, ArrowRight]);
    assert_hears(game, &[ArrowDown], &["Angel is free", "3 stars of 3"]);

    let game = &mut Game::with("brBa", Mode::Play);
    assert_hears(game, &[ArrowRight], &["That door is locked."]);
    assert_hears(game, &[ArrowLeft], &["You pick up the"]);
    assert_hears(game, &[ArrowRight], &["door, whose key you hold"]);
}

#[test]
fn the_board_is_explored_without_moving_the_team() {
    let game = &mut Game::with("r.x/#.a", Mode::Play);
    game.hold(ShiftLeft);
    assert_hears(
        game,
        &[Tab],
        &["2 rows and 3 columns", "At row 1, column 1: team."],
    );
    game.let_go(ShiftLeft);
    assert_hears(
        game,
        &[ArrowDown],
        &["At row 2, column 1: wall.", "Left: the edge."],
    );
    assert_hears(
        game,
        &[KeyG],
        &["At row 1, column 3: guard.", "Down: Angel."],
    );
    assert_hears(game, &[KeyA], &["At row 2, column 3: Angel."]);
    game.press(&[Escape]);
    assert_hears(
        game,
        &[ArrowRight],
        &["1 tick.", "At row 1, column 2: team."],
    );
}

#[test]
fn the_editors_cursor_says_what_it_has_painted() {
    let game = &mut Game::with("r.a", Mode::Edit);
    assert_hears(game, &[ArrowRight], &["At row 1, column"]);
    assert_hears(game, &[Digit3, Enter], &[": guard."]);
}

#[test]
fn a_dialog_a_notice_and_a_step_of_a_search_are_read_out() {
    let game = &mut Game::with("r.a", Mode::Explain);
    assert_hears(game, &[Home, ArrowRight], &["row 1, column"]);
    assert_hears(game, &[F1], &["Rules and keys", "A step takes 1 tick"]);
    game.frames(10);
    game.app
        .world_mut()
        .resource_mut::<Notices>()
        .error("It went wrong.");
    game.frames(10);
    assert_eq!(game.get::<LiveRegion>().0, "It went wrong.");
}
