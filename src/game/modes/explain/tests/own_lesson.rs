use std::fs;

use bevy::prelude::KeyCode::*;
use puzzle::level::{Activity, Legend, Reading};
use puzzle::testing::maze;

use crate::game::base::Mode;
use crate::game::document::PresentLesson;
use crate::game::files::PasteText;
use crate::game::modes::explain::lesson::Lesson;
use crate::game::platform::AddressOpened;
use crate::game::searches::{Search, Searches};
use crate::game::tests::Game;

const WITH_A_TRACE: &str = include_str!("../../../../../tests/fixtures/share-code-v3.txt");
const TWO_PAGES: &str = r#"Pack(name: "Week 3", levels: [
    Level(name: "First", lesson: (question: "Who wins?", answer: "Nobody.", show: "mistake"), rows: ["rxxxa", "....."]),
    Level(name: "Second", rows: ["r.a"]),
])"#;

#[test]
fn a_copy_is_changed_presented_and_saved() {
    let mut game = Game::new(Mode::Watch);
    game.choose("Help", "Make your own lesson…");
    game.click("Why plain BFS fails");
    game.click("Lesson page of level 2");
    game.click("QUESTION");
    game.ctrl(KeyA);
    game.type_text("Mine?");
    game.click("The mistake");
    game.click("Done");
    game.click("Present");
    game.assert_says("Page 2 of 12");
    game.assert_says("Mine?");
    game.press(&[PageDown]);
    game.assert_says("With no guards, BFS is right");
    game.press(&[PageDown]);
    game.assert_says("Add one guard");

    game.ctrl(KeyS);
    game.press(&[Enter]);
    game.until(|game| !game.document().is_unsaved());
    let saved = fs::read(game.document().own_file().unwrap()).unwrap();
    let set = Reading::read(&saved[..], "", &Legend::default())
        .unwrap()
        .set;
    let page = set.levels[1].lesson.as_ref().unwrap();
    assert_eq!(
        (&*page.question, page.activity),
        ("Mine?", Activity::Mistake)
    );
    game.assert_says("Page 3 of 12");
}

#[test]
fn what_the_class_tries_never_stays_in_the_teachers_pack() {
    let ways_to_leave: [fn(&mut Game); 4] = [
        |game| game.press(&[Enter]),
        |game| game.click("Put it back"),
        |game| game.click("Leave the lesson"),
        |game| game.click("Edit"),
    ];
    for leave in ways_to_leave {
        let mut game = Game::on_file("week3.ron", TWO_PAGES, Mode::Play);
        game.assert_says("Who wins?");
        game.click_cell(1, 1);
        game.click_cell(0, 2);
        game.assert_says("What if?");
        leave(&mut game);
        assert_eq!(game.document().set().levels[0].maze, maze("rxxxa/....."));
        assert!(!game.document().is_unsaved());
    }
}

#[test]
fn unsaved_work_outlasts_the_lesson_and_a_level_with_no_page_gets_a_question() {
    let mut game = Game::new(Mode::Watch);
    game.send(PasteText(TWO_PAGES.to_owned()));
    game.frames(4);
    game.click_cell(1, 1);
    game.press(&[Enter]);
    game.assert_says("What will Plain BFS and Dijkstra's algorithm answer");
    game.press(&[Enter]);
    assert!(!game.get::<Lesson>().is_running());
    assert!(game.document().is_unsaved());
    assert_eq!(game.document().set().levels[0].maze, maze("rxxxa/....."));
}

#[test]
fn a_page_follows_its_file_as_that_is_edited() {
    let mut game = Game::on_file("week3.ron", TWO_PAGES, Mode::Explain);
    fs::write(
        game.path("week3.ron"),
        TWO_PAGES.replace("Who wins?", "Who is quicker?"),
    )
    .unwrap();
    game.until_it_says("Who is quicker?");
    assert!(!game.document().is_unsaved());
}

#[test]
fn a_link_plays_a_recorded_program_on_its_own_maze_alone() {
    let mut game = Game::new(Mode::Watch);
    game.send(AddressOpened(WITH_A_TRACE.trim().to_owned()));
    game.until(|game| game.get::<Searches>().is_ready());
    assert_eq!(game.get::<Searches>().comparison.left, Search::Program);
    game.press(&[PageDown]);
    game.assert_says("mine.py");
    game.assert_says("Line 2 gives row 1, column 2 the time 3");

    game.click_cell(0, 0);
    game.until_it_says("recorded on another maze");
    game.click("Leave the lesson");
    assert!(game.get::<Searches>().program().is_none());
}

#[test]
fn undo_stops_at_the_teachers_own_work_and_redo_keeps_hers_for_later() {
    let mut game = Game::on_file("week3.ron", TWO_PAGES, Mode::Edit);
    game.click_cell(1, 0);
    game.click_cell(1, 4);
    game.ctrl(KeyZ);
    game.send(PresentLesson);
    game.click_cell(0, 2);
    for _ in 0..3 {
        game.ctrl(KeyZ);
    }
    assert_eq!(*game.maze(), maze("rxxxa/#...."));
    game.click_cell(0, 1);
    game.click("Edit");
    game.ctrl(KeyY);
    assert_eq!(*game.maze(), maze("rxxxa/#...#"));
}

#[test]
fn saving_keeps_what_the_class_tried_and_the_arrows_turn_the_page() {
    let mut game = Game::on_file("week3.ron", TWO_PAGES, Mode::Explain);
    game.click_cell(1, 1);
    game.ctrl(KeyS);
    game.until(|game| !game.document().is_unsaved());
    game.click_cell(1, 3);
    game.click("Next maze");
    game.assert_says("Page 2 of 2");
    assert_eq!(game.document().set().levels[0].maze, maze("rxxxa/.#..."));
    assert!(!game.document().is_unsaved());
}
