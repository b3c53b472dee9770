use bevy::prelude::KeyCode::*;
use puzzle::maze::{Cell, Pos};
use puzzle::search::teach::{Answer, Asking, Origin};

use crate::game::base::Mode;
use crate::game::modes::explain::lesson::Lesson;
use crate::game::modes::explain::quiz::{Quiz, QuizAction, Reply};
use crate::game::searches::{Comparison, Searches, Side};
use crate::game::tests::Game;

const MOST_PRESSES: usize = 400;

/// Pages count from 1.
fn on_page(page: usize) -> Game {
    let mut game = Game::new(Mode::Explain);
    game.press(&[KeyL]);
    for _ in 1..page {
        game.press(&[Enter]);
    }
    game
}

fn is_in_lesson(game: &Game) -> bool {
    game.get::<Lesson>().is_running()
}

#[test]
fn one_key_shows_every_question_and_then_its_answer_in_type_for_the_back_of_the_room() {
    let mut game = on_page(1);
    game.press(&[F5]);
    game.resize(1920.0, 1080.0);
    let mut shown: Vec<String> = Vec::new();
    for _ in 0..MOST_PRESSES {
        let Some(page) = game.get::<Lesson>().page().cloned() else {
            break;
        };
        assert_eq!(game.words_smaller_than(24.0), [], "{}", page.title);
        for words in [&page.question, &page.answer] {
            if game.says(words) && !shown.contains(words) {
                assert!(
                    *words == page.question
                        || shown.last() == Some(&page.question)
                        || game.says("YOUR TURN"),
                    "{words}"
                );
                shown.push(words.clone());
            }
        }
        game.press(&[PageDown]);
    }
    assert_eq!(shown.len(), 2 * 12, "{shown:#?}");
    assert_eq!(game.get::<Searches>().comparison, Comparison::USUAL);
}

#[test]
fn the_quiz_page_ends_with_its_rule() {
    let mut game = on_page(7);
    game.press(&[F5]);
    game.resize(1920.0, 1080.0);
    // Each of the six questions is shown its answer, and then left.
    for _ in 0..12 {
        game.assert_does_not_say("No more questions");
        game.press(&[PageDown]);
    }
    game.assert_says("any of them will do");
}

#[test]
fn someone_who_thinks_in_plain_bfs_gets_only_the_first_question_right() {
    let mut game = on_page(7);
    for _ in 0..6 {
        let round = game.get::<Quiz>().round.as_ref().unwrap();
        let question = round.turn().unwrap().question;
        let trace = &game.get::<Searches>().recording(Side::Left).unwrap().trace;
        let answer = match question.asking {
            Asking::Time => Answer::Ticks(question.step.ticks),
            Asking::NextCell => Answer::Cell(question.oldest_entry(trace).unwrap().cell),
        };
        game.send(QuizAction::Reply(Reply::Given(answer)));
        if question.asking == Asking::NextCell {
            game.assert_says("came first, so plain BFS would take it");
        }
        game.press(&[PageDown]);
    }
    game.assert_says("1 of 6 right");
}

#[test]
fn the_page_on_searching_from_angel_shows_both_ends() {
    let mut game = on_page(11);
    game.press(&[End]);
    let traces = game
        .get::<Searches>()
        .recordings()
        .map(|recording| &recording.trace);
    let results: Vec<_> = traces.map(|trace| (trace.origin, trace.answer)).collect();
    assert_eq!(
        results,
        [(Origin::Teams, Ok(Some(5))), (Origin::Angel, Ok(Some(5)))]
    );
    game.assert_says("Dijkstra's algorithm, from Angel");
}

#[test]
fn no_page_plays_before_it_is_asked_to() {
    let mut game = on_page(1);
    for _ in 0..12 {
        assert!(is_in_lesson(&game));
        let before = game.screen().to_owned();
        game.frames(40);
        assert_eq!(game.screen(), before);
        assert!(game.scene().trails.is_empty());
        game.assert_does_not_say("the mistake");
        game.press(&[Enter]);
    }
}

#[test]
fn the_other_key_goes_back_through_the_steps_and_then_the_pages() {
    let mut game = on_page(2);
    game.press(&[PageDown, PageDown]);
    assert_eq!(game.get::<Searches>().steps_done(), 2);
    game.press(&[PageUp, PageUp]);
    game.assert_says("Page 2 of");
    game.press(&[PageUp]);
    game.assert_says("How can a program be sure");

    let mut game = on_page(4);
    game.press(&[PageUp]);
    game.assert_says("BFS went through the guard");
}

#[test]
fn a_changed_maze_reruns_the_searches_and_gets_words_that_fit_it() {
    let mut game = on_page(3);
    game.press(&[End]);
    game.assert_says("BFS went through the guard");
    game.click_cell(0, 1);
    game.assert_says(
        "The best rescue has 7 steps and 0 fights, so it takes 7 ticks. Plain BFS is right.",
    );
    game.assert_does_not_say("through the guard");

    game.ctrl(KeyZ);
    game.assert_says("Add one guard");
    game.right_click_cell(2, 4);
    assert_eq!(game.maze().cell(Pos::new(2, 4)), Cell::Guard);
    game.click("Put it back");
    assert_eq!(game.maze().cell(Pos::new(2, 4)), Cell::Floor);

    game.click_cell(2, 4);
    game.press(&[End]);
    game.assert_says("No team can reach Angel");
    game.press(&[Enter]);
    game.assert_says("Page 4 of");
}

#[test]
fn other_searches_get_words_that_fit_them() {
    let mut game = on_page(3);
    game.press(&[Digit1, KeyA]);
    game.assert_says("What will Dijkstra's algorithm answer on this maze, starting from Angel?");
    game.press(&[KeyT]);
    game.assert_says("Each row is one search");
    game.press(&[PageDown, KeyS, KeyM]);
    game.assert_says("Page 3 of");
}

#[test]
fn it_starts_from_the_menu_with_the_problem_and_ends_when_its_level_is_edited() {
    let mut game = Game::new(Mode::Play);
    game.choose("Help", "Lesson: why plain BFS fails");
    game.assert_says("A fight takes 1 tick more");
    game.assert_does_not_say("13 ticks");
    game.click("Show me");
    game.assert_says("13 ticks");
    game.click("Edit");
    game.click("Rotate");
    assert!(!is_in_lesson(&game));
    assert!(game.document().is_unsaved());
}
