//! Source files, built with the real compilers.

use std::fs;
use std::path::PathBuf;

use bevy::prelude::KeyCode::*;
use bevy::prelude::{Entity, FileDragAndDrop};
use puzzle::testing::maze;

use super::form;
use crate::game::base::{Mode, SetMode};
use crate::game::board::Overlay;
use crate::game::searches::{Search, Searches, Side};
use crate::game::tests::Game;

const RIGHT: &str = include_str!("../../../../../tests/fixtures/programs/times.cpp");

fn plain_bfs() -> String {
    RIGHT.replace(" || t < best[r][c]", "")
}

fn drop_source(game: &mut Game, text: &str) -> PathBuf {
    let path = game.path("my search.cpp");
    fs::write(&path, text).unwrap();
    game.app
        .world_mut()
        .write_message(FileDragAndDrop::DroppedFile {
            window: Entity::PLACEHOLDER,
            path_buf: path.clone(),
        });
    path
}

#[test]
fn a_printed_route_that_goes_wrong_is_drawn_beside_the_right_one() {
    let judge = check::Judge::named("cses-labyrinth").unwrap();
    let mut game = form();
    game.click(&judge.title);
    let source = game.path("mine.cpp");
    fs::write(
        &source,
        check::right_in_cpp(judge).replace("\"LRUD\"", "\"LRDU\""),
    )
    .unwrap();
    game.click("Choose a file…");
    game.type_text(source.to_str().unwrap());
    game.press(&[Enter]);
    game.click("Check");
    game.until_it_says("The route is wrong");
    game.until_it_says("leaves the maze from row 1, column 4");
    let steps: Vec<u32> = game
        .scene()
        .trails
        .iter()
        .map(|trail| trail.route.steps())
        .collect();
    assert_eq!(steps, [7, 3]);
}

#[test]
fn a_dropped_source_is_replayed_up_to_its_wrong_step_and_checked_again_when_saved() {
    let mut game = form();
    let path = drop_source(&mut game, &plain_bfs());
    game.until_it_says("It can be reached in");
    game.until_it_says("Run again");
    let searches = game.get::<Searches>();
    assert!(!searches.playback.is_playing());
    assert_eq!(Some(searches.steps_done()), searches.wrong_step());
    assert!(matches!(game.scene().overlay, Overlay::Cells { .. }));
    let code = searches
        .queueless(Side::Left)
        .unwrap()
        .code(searches.steps_done(), 7);
    assert!(code.lines[code.lit.unwrap()].contains("best[r][c] = t;"));

    fs::write(path, RIGHT).unwrap();
    game.until_it_says("Passed");
    game.assert_says("The judge allows 1 s and 32 MB");
}

#[test]
fn a_program_is_one_more_search_in_explain_and_follows_the_maze() {
    let mut game = Game::with("r.x/..a", Mode::Explain);
    game.send(SetMode(Mode::Check));
    drop_source(&mut game, RIGHT);
    game.until_it_says("Passed");
    game.click("Watch it on other mazes");
    game.press(&[End]);
    game.until(|game| game.get::<Searches>().is_ready());
    assert_eq!(
        game.get::<Searches>()
            .queueless(Side::Left)
            .unwrap()
            .result(99)
            .unwrap()
            .0,
        "3 ticks · right"
    );

    game.click_cell(1, 1);
    assert_eq!(*game.maze(), maze("r.x/.#a"));
    game.until(|game| game.get::<Searches>().is_ready());
    assert_eq!(
        game.get::<Searches>()
            .queueless(Side::Left)
            .unwrap()
            .result(99)
            .unwrap()
            .0,
        "4 ticks · right"
    );

    game.press(&[KeyY]);
    assert!(!game.get::<Searches>().comparison.has_program());
    game.press(&[Escape]);
    assert_eq!(game.get::<Searches>().comparison.left, Search::Program);
}

#[test]
fn a_compile_error_is_shown_in_the_compilers_words() {
    let mut game = form();
    drop_source(&mut game, "int main() { return missing; }");
    game.until_it_says("It does not compile");
    game.assert_says("my search.cpp:1:");
}

#[test]
fn a_source_dropped_outside_check_is_never_run() {
    let mut game = Game::new(Mode::Watch);
    drop_source(&mut game, "const char *maze[] = {\n\"r.x\",\n\"..a\"\n};\n");
    game.until(|game| *game.maze() == maze("r.x/..a"));
    assert!(game.get::<Searches>().checked_program.is_none());
}

#[test]
fn a_lesson_keeps_what_a_program_did_but_not_where_it_is() {
    let mut game = Game::with("rxxxa/.....", Mode::Edit);
    let source = game.path("mine.cpp");
    fs::write(&source, plain_bfs()).unwrap();
    game.ctrl(KeyK);
    game.click("Lesson page of level 1");
    game.click("Trace a program…");
    game.type_text(source.to_str().unwrap());
    game.press(&[Enter]);
    game.until_it_says("the steps and the source of mine.cpp");
    game.click("Done");

    let folder = source.parent().unwrap().to_str().unwrap();
    assert!(!game.document().level().to_ron().contains(folder));
    fs::remove_file(&source).unwrap();
    game.click("Present");
    game.until(|game| game.get::<Searches>().is_ready());
    game.press(&[End]);
    game.assert_says("7 ticks · wrong");
}

#[test]
fn homework_is_a_zip_of_the_whole_package_with_any_mazes_that_the_judge_allows() {
    let mut game = Game::with("rxxxa/.....", Mode::Edit);
    game.choose("File", "Make homework…");
    game.click("Add this maze to the tests");
    game.click(&check::Judge::named("cses-labyrinth").unwrap().title);
    game.click("Save the package…");
    game.assert_says("These cannot be added");

    game.click(&check::Judge::default().title);
    game.click("Save the package…");
    game.press(&[Enter]);
    let path = game.path("rescue.zip");
    game.until(|_| path.exists());
    let mut archive = zip::ZipArchive::new(fs::File::open(path).unwrap()).unwrap();
    let inputs = archive.file_names().filter(|name| name.ends_with(".in"));
    let last = inputs.max().unwrap().to_owned();
    let mut read = |name: &str| std::io::read_to_string(archive.by_name(name).unwrap()).unwrap();
    assert_eq!(read(&last), "2 5\nrxxxa\n.....\n");
    assert!(read("problem.yaml").contains("memory: 32"));
}
