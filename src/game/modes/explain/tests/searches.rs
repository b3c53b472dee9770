use bevy::prelude::KeyCode::*;
use puzzle::search::teach::{Algorithm, Ends};
use puzzle::testing::maze;

use crate::game::base::{Mode, PlaybackAction, SetMode, Theme};
use crate::game::searches::{Comparison, Searches};
use crate::game::tests::Game;

const HAS_A_LOST_TIE: &str = "..#.../.x..a./.r.#../......";

#[test]
fn where_plain_bfs_is_right_it_says_so_and_offers_a_maze_where_it_is_not() {
    let mut game = Game::new(Mode::Explain);
    game.press(&[End]);
    game.assert_says("happens to be right");
    game.assert_does_not_say("Show me the mistake");
    game.click("Open a maze that fools BFS");
    game.click("Show me the mistake");
    game.assert_says("A quicker detour");
    assert!(!game.get::<Searches>().playback.is_playing());

    game.press(&[End]);
    game.assert_says("11 ticks · 1 too many");
    game.assert_says("10 ticks · right");
}

#[test]
fn no_mistake_is_offered_where_plain_bfs_is_not_shown() {
    let mut game = Game::with(HAS_A_LOST_TIE, Mode::Explain);
    game.assert_says("Show me the mistake");
    game.press(&[Digit1]);
    game.assert_does_not_say("mistake");
    assert_eq!(
        game.get::<Searches>().comparison.left.algorithm().unwrap(),
        Algorithm::PriorityQueue
    );
}

#[test]
fn the_digits_go_round_the_algorithms_and_the_right_side_can_be_empty() {
    let mut game = Game::new(Mode::Explain);
    game.press(&[Digit1; 10]);
    game.press(&[Digit2; 8]);
    game.click("Search from the other end");
    let expected = Comparison {
        ends: Ends::Angel,
        ..Comparison::only(Algorithm::PriorityQueue)
    };
    assert_eq!(game.get::<Searches>().comparison, expected);
}

#[test]
fn shrinking_keeps_the_kind_of_mistake_and_can_be_undone() {
    let mut game = Game::with(HAS_A_LOST_TIE, Mode::Explain);
    game.choose("More", "Shrink the maze to the mistake");
    game.until_it_says("A lost tie");
    game.assert_says("Shrunk to 2 × 2");
    game.ctrl(KeyZ);
    assert_eq!(*game.maze(), maze(HAS_A_LOST_TIE));
}

#[test]
fn shrinking_is_announced_only_once_the_unsaved_prompt_has_let_it_happen() {
    let mut game = Game::with(HAS_A_LOST_TIE, Mode::Edit);
    game.click_cell(3, 5);
    game.click("Explain");
    game.press(&[KeyS]);
    game.until_it_says("Save your changes?");
    game.assert_does_not_say("Shrunk");
    game.press(&[KeyD]);
    game.assert_says("Shrunk to 2 × 2");
}

#[test]
fn earlier_late_cells_are_explained_where_there_are_some() {
    for (rows, has_others) in [("rxxxa/.....", true), ("xa/r.", false)] {
        let mut game = Game::with(rows, Mode::Explain);
        game.press(&[KeyM]);
        game.assert_says("The dotted way");
        assert_eq!(game.says("the mistake that costs"), has_others);
    }
}

#[test]
fn a_key_pressed_while_a_large_maze_is_worked_out_is_not_lost() {
    let mut game = Game::with(&format!("r{}a", ".".repeat(600)), Mode::Edit);
    game.queue(SetMode(Mode::Explain));
    game.send(PlaybackAction::ToEnd);
    game.until(|game| game.get::<Searches>().playback.length() > 0);
    let playback = &game.get::<Searches>().playback;
    assert_eq!(playback.count(), playback.length());
}

#[test]
fn each_wrong_algorithm_says_what_it_gets_wrong() {
    for (rows, presses, sentence, result) in [
        ("r#ra", 7, "other teams never set out", "Missed the route"),
        ("rx#a/....", 8, "never improves", "6 ticks · 1 too many"),
    ] {
        let mut game = Game::with(rows, Mode::Explain);
        game.press(&vec![Digit1; presses]);
        game.press(&[End]);
        game.assert_says(sentence);
        game.assert_says(result);
    }
}

#[test]
fn a_queue_that_does_not_fit_says_how_many_more_there_are() {
    let teams = "r".repeat(12);
    let rows = format!("{}/a{}", [teams.as_str(); 10].join("/"), ".".repeat(11));
    let mut game = Game::with(&rows, Mode::Explain);
    game.press(&[Digit2; 8]);
    game.send(PlaybackAction::Seek(120.0));
    game.assert_says("120 waiting");
    let chips = game
        .screen()
        .lines()
        .filter(|&line| line == "0 ticks")
        .count();
    assert!(chips > 0);
    game.assert_says(&format!("+{} more", 120 - chips));
}

#[test]
fn a_click_outside_the_lesson_is_an_edit_that_can_be_undone() {
    let mut game = Game::with("r..a/....", Mode::Explain);
    game.press(&[End]);
    game.click_cell(0, 1);
    game.right_click_cell(1, 1);
    game.click_cell(0, 0);
    assert_eq!(*game.maze(), maze("r#.a/.x.."));
    game.assert_says("6 ticks · right");
    assert!(game.document().is_unsaved());
    game.ctrl(KeyZ);
    assert_eq!(*game.maze(), maze("r#.a/...."));
}

#[test]
fn the_table_has_each_algorithms_answer_verdict_counts_and_cost() {
    let mut game = Game::with("xa/r./..", Mode::Explain);
    game.click("Compare all");
    game.assert_says("Plain BFS\n3 ticks\nwrong\n2\n4\n3\nO(N)\n");
    game.assert_says("Bellman-Ford (SPFA)\n2 ticks\nright\n7\n7\n");
    game.click_cell(0, 0);
    game.assert_does_not_say("wrong");
    game.press(&[Escape]);
    game.assert_does_not_say("O(N)");
}

#[test]
fn page_down_goes_to_the_next_maze_unless_presenting_when_it_steps_first() {
    let mut game = Game::on_file("three.txt", "1 2\nra\n1 3\nr.a\n1 4\nr..a\n", Mode::Explain);
    game.press(&[PageDown]);
    assert_eq!(*game.maze(), maze("r.a"));
    game.press(&[F5, Home]);
    game.press(&[PageDown]);
    assert_eq!(game.get::<Searches>().steps_done(), 1);
    game.press(&[End]);
    game.press(&[PageDown]);
    assert_eq!(*game.maze(), maze("r..a"));
    game.frames(40);
    assert_eq!(game.get::<Searches>().steps_done(), 0);
}

#[test]
fn the_light_theme_reaches_the_board_and_is_remembered() {
    let mut game = Game::new(Mode::Explain);
    game.press(&[F6]);
    assert_eq!(game.scene().theme, Theme::Light);
    assert_eq!(game.restart(Mode::Watch).scene().theme, Theme::Light);
}
