//! Keys, taps and notices across a rest, and across a frame that stalls.

use bevy::input::touch::TouchPhase::{Ended, Started};
use bevy::prelude::KeyCode::*;

use super::Game;
use crate::game::base::{Announce, Mode};

const CORRIDOR: &str = "r..........a";

fn steps(game: &Game) -> u32 {
    game.scene().trails[0].route.steps()
}

fn one_long_frame(game: &mut Game, seconds: f64) {
    game.set_frame_rate(1.0 / seconds);
    game.frames(1);
    game.set_frame_rate(20.0);
}

/// Input that is already sent arrives in the frame that ends the rest.
fn rest(game: &mut Game, wake: impl FnOnce(&mut Game)) {
    game.frames(100);
    wake(game);
    one_long_frame(game, 8.0);
}

#[test]
fn a_tap_is_one_step_after_a_rest_and_in_or_before_a_stalled_frame() {
    let mut game = Game::with(CORRIDOR, Mode::Play);
    rest(&mut game, |game| game.hold(ArrowRight));
    game.frames(3);
    game.let_go(ArrowRight);
    game.frames(20);
    assert_eq!(steps(&game), 1);

    game.hold(ArrowRight);
    one_long_frame(&mut game, 2.0);
    game.frames(3);
    game.let_go(ArrowRight);
    game.frames(20);
    assert_eq!(steps(&game), 2);

    game.hold(ArrowRight);
    game.frames(1);
    one_long_frame(&mut game, 0.25);
    game.let_go(ArrowRight);
    one_long_frame(&mut game, 2.0);
    game.frames(20);
    assert_eq!(steps(&game), 3);
}

#[test]
fn a_key_that_is_held_after_a_rest_keeps_the_team_walking() {
    let mut game = Game::with(CORRIDOR, Mode::Play);
    rest(&mut game, |game| game.hold(ArrowRight));
    game.frames(100);
    assert_eq!(steps(&game), 11);
}

#[test]
fn a_stalled_frame_does_not_make_a_tap_a_long_press() {
    let mut game = Game::new(Mode::Watch);
    let button = game.find("Explain").center();
    rest(&mut game, |_| {});
    game.touch(0, Started, button);
    one_long_frame(&mut game, 2.0);
    game.touch(0, Ended, button);
    assert_eq!(game.mode(), Mode::Explain);
}

#[test]
fn news_that_ends_a_rest_stays_its_whole_time() {
    let mut game = Game::new(Mode::Edit);
    rest(&mut game, |game| game.queue(Announce("News".to_owned())));
    game.frames(55);
    game.assert_says("News");
    game.frames(10);
    game.assert_does_not_say("News");
}
