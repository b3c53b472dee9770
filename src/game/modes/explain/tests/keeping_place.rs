//! Links to a page or a step, the quiz's score, and keys that would otherwise do nothing.

use bevy::prelude::KeyCode::*;
use puzzle::level::Level;
use puzzle::search::teach::{Algorithm, Ends};
use puzzle::testing::maze;

use crate::game::base::Mode;
use crate::game::files::PasteText;
use crate::game::platform::AddressOpened;
use crate::game::searches::{Comparison, Searches};
use crate::game::tests::Game;

fn on_page(number: usize) -> Game {
    let mut game = Game::new(Mode::Watch);
    game.send(AddressOpened(format!("lesson/{number}")));
    game.frames(4);
    game
}

#[test]
fn the_quiz_keeps_its_score_across_a_turn_of_the_page_but_not_for_the_next_lesson() {
    let mut game = on_page(7);
    game.assert_says("YOUR TURN · 1 OF 6");
    for _ in 0..6 {
        game.press(&[KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyJ, KeyK]);
        game.press(&[KeyL, KeyM, KeyN, KeyP, KeyQ, KeyR, Digit9, Digit9]);
        game.press(&[PageDown]);
    }
    let score = |game: &Game| {
        let mut lines = game.screen().lines();
        lines
            .find(|line| line.ends_with("of 6 right"))
            .map(str::to_owned)
    };
    let earned = score(&game);
    assert!(earned.is_some());
    while game.says("YOUR TURN") {
        game.press(&[PageDown]);
    }
    game.press(&[PageUp]);
    assert_eq!(score(&game), earned);

    game.send(AddressOpened("lesson/7".to_owned()));
    assert_ne!(score(&game), earned);
}

#[test]
fn a_link_to_explain_has_the_algorithms_the_side_and_the_step() {
    let level = Level::new("Errand", maze("rxxxa/....."));
    let link = format!(
        "explain/dfs+a-star/from-angel/step-5/{}",
        level.share_code()
    );
    let mut followed = Game::new(Mode::Watch);
    followed.send(AddressOpened(link.clone()));
    let mut pasted = Game::new(Mode::Watch);
    pasted.send(PasteText(format!("See https://example.org/#{link}.")));

    for mut game in [followed, pasted] {
        game.frames(40);
        let searches = game.get::<Searches>();
        let expected = Comparison {
            ends: Ends::Angel,
            ..Comparison::of(Algorithm::Dfs, Algorithm::AStar)
        };
        assert_eq!((searches.comparison, searches.steps_done()), (expected, 5));
    }
}

#[test]
fn m_and_s_bring_back_plain_bfs_and_the_searches() {
    for key in [KeyM, KeyS] {
        let mut game = Game::with("rxxxa./......", Mode::Explain);
        game.press(&[Digit1]);
        game.press(&[KeyT]);
        game.press(&[key]);
        game.until(|game| {
            let searches = game.get::<Searches>();
            let mistake = searches.mistake();
            mistake.is_some_and(|found| found.step == Some(searches.steps_done()))
        });
        game.frames(2);
        game.assert_does_not_say("Back to the searches");
    }
}

#[test]
fn where_m_and_s_can_do_nothing_they_say_why() {
    for (page, key, why) in [
        (1, KeyM, "This page of the lesson has no search"),
        (2, KeyM, "Plain BFS makes no mistake on this maze"),
        (6, KeyS, "leave the lesson"),
    ] {
        let mut game = on_page(page);
        game.press(&[key]);
        game.assert_says(why);
    }
    let mut game = Game::with("r.a", Mode::Explain);
    game.press(&[KeyS]);
    game.until_it_says("nothing to shrink");
}
