use language::plural;
use proptest::prelude::*;
use puzzle::generate::Naive;
use puzzle::level::{Level, Pieces};
use puzzle::maze::{Cell, Maze};
use puzzle::testing::{maze, mazes, oracle, seeded};
use puzzle::work::Work;
use usvg::roxmltree::Document;

use super::*;

fn svg_of(level: &Level, answers: Answers) -> String {
    picture(level, answers, &Work::default()).unwrap()
}

/// Each piece of text, as an XML reader sees it.
fn texts(svg: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let elements = document
        .descendants()
        .filter(|node| node.has_tag_name("text"));
    elements
        .map(|node| node.text().unwrap_or_default().to_owned())
        .collect()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_solved_picture_gives_par_and_a_blank_one_gives_nothing_away(maze in mazes(9)) {
        let answer = oracle(&maze).map_or("No route".to_owned(), |par| plural!("{n} tick", "{n} ticks", par));
        let level = Level::new("Test", maze);
        let solved = texts(&svg_of(&level, Answers::Shown));
        prop_assert!(solved[1].starts_with(&answer), "{solved:?}");

        let blank = svg_of(&level, Answers::Hidden);
        prop_assert!(!blank.contains("polyline") && !blank.contains(&answer));
    }

    #[test]
    fn any_name_stays_text(name in "([<>&\"'\\x00-\\x1f]|\\PC){1,12}") {
        let level = Level::new(name.clone(), maze("r..........a"));
        let squeezed = |text: &str| text.replace(|symbol: char| symbol.is_control() || symbol.is_whitespace(), "");
        let printed = texts(&svg_of(&level, Answers::Hidden)).concat();
        prop_assert!(squeezed(&printed).starts_with(&squeezed(&name)));
    }
}

#[test]
fn the_ticks_along_a_warden_answer_count_the_added_guard() {
    let mut level = Level::new("Test", maze("r.a"));
    level.warden = Some(Pieces {
        guards: 1,
        walls: 0,
    });
    let words = texts(&svg_of(&level, Answers::Shown)).join("|");
    assert!(words.contains("3 ticks. 2 steps and 1 fight."), "{words}");
    // The columns, the row, and the time on the guard's cell.
    assert!(words.contains("|1|2|3|1|2|Team"), "{words}");
}

#[test]
fn the_fewest_steps_miss_par_on_every_fresh_puzzle() {
    let exercises = [Exercise::Route, Exercise::Times, Exercise::Times]
        .into_iter()
        .cycle();
    for (seed, exercise) in [0, 77, 1000, u64::MAX].into_iter().zip(exercises) {
        for level in fresh_puzzles(exercise, 4, seed, &Work::default()).unwrap() {
            let shortest = Naive::FewestSteps.best_route(&level.maze).unwrap();
            assert!(
                shortest.ticks() > oracle(&level.maze).unwrap(),
                "{}",
                level.name
            );
        }
    }
}

#[test]
fn no_line_of_chinese_starts_with_a_comma() {
    let name = format!("天{}", "迷宫，".repeat(20));
    let lines = texts(&svg_of(&Level::new(name, maze("r.a")), Answers::Hidden));
    assert!(lines[1].contains('宫'), "{lines:?}");
    assert!(
        !lines.iter().any(|line| line.starts_with('，')),
        "{lines:?}"
    );
}

#[test]
fn a_maze_too_large_to_read_is_refused_by_name() {
    let level = Level::new("Wide", Maze::filled(1, 201, Cell::Floor));
    for (exercise, limit) in [(Exercise::Route, "200"), (Exercise::Times, "16")] {
        let refusal = Worksheet::new(None, vec![level.clone()], Paper::A4, exercise);
        let refusal = refusal.err().unwrap().to_string();
        assert!(refusal.contains("\"Wide\" is 1 x 201"), "{refusal}");
        assert!(refusal.contains(&format!("at most {limit} ")), "{refusal}");
    }
}
