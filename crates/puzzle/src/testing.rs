//! What the unit tests share: small mazes, random mazes and an independent solver.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use strum::VariantArray;

use crate::level::{Activity, Level, Page, Pieces, Place, read_levels};
use crate::maze::shape::Span;
use crate::maze::{Cell, Key, Maze, Pos, Route};
use crate::search::teach::{Comparison, Ends, Origin, RecordedProgram, Search, Write};

/// A maze from rows separated by `/`.
pub fn maze(rows: &str) -> Maze {
    if !rows
        .chars()
        .any(|symbol| Cell::key_or_door_of(symbol).is_some())
    {
        return rows.replace('/', "\n").parse().unwrap();
    }
    let rows: Vec<_> = rows.split('/').collect();
    let text = format!("Level(version: 3, name: \"\", rows: {rows:?})");
    read_levels(text.as_bytes(), "")
        .next()
        .unwrap()
        .unwrap()
        .maze
}

pub fn with_walls(maze: &Maze, spans: Vec<Span>) -> Maze {
    maze.with(spans.into_iter().flat_map(Span::positions), Cell::Wall)
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1242),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Mazes from empty to crowded, with Angel and up to four teams.
pub fn mazes(max_side: usize) -> impl Strategy<Value = Maze> {
    let wall_percent = prop::sample::select(&[0, 15, 35][..]);
    let guard_percent = prop::sample::select(&[0, 15, 50][..]);
    (1..=max_side, 2..=max_side, wall_percent, guard_percent)
        .prop_flat_map(|(rows, cols, walls, guards)| mazes_of_size(rows, cols, walls, guards))
}

pub fn mazes_of_size(
    rows: usize,
    cols: usize,
    wall_percent: i32,
    guard_percent: i32,
) -> impl Strategy<Value = Maze> {
    let rolls = prop::collection::vec(0..100, rows * cols);

    // The first position is Angel's, and the others are the teams'.
    let position = move || (0..rows, 0..cols).prop_map(|(row, col)| Pos::new(row, col));
    let team_count = prop_oneof![Just(1), 1..=4usize];
    let people =
        team_count.prop_flat_map(move |teams| prop::collection::vec(position(), teams + 1));

    (rolls, people).prop_map(move |(rolls, people)| {
        let terrain = Maze::from_fn(rows, cols, |pos| {
            let roll = rolls[pos.row() * cols + pos.col()];
            if roll < wall_percent {
                Cell::Wall
            } else if roll < wall_percent + guard_percent {
                Cell::Guard
            } else {
                Cell::Floor
            }
        });
        let angel = people[0];
        let teams = people[1..].iter().copied();
        terrain.with(teams, Cell::Team).with([angel], Cell::Angel)
    })
}

/// Small and mostly winnable, with keys that are worth a walk. Some doors have no key.
pub fn mazes_with_keys() -> impl Strategy<Value = Maze> {
    let locks = prop::collection::vec(
        (0..3usize, 0..5usize, 0..6usize, 0..5usize, 0..6usize),
        1..5,
    );
    (mazes_of_size(5, 6, 22, 30), locks).prop_map(|(mut maze, locks)| {
        let angel = maze.angel().unwrap();
        let beside_angel: Vec<Pos> = maze.neighbours(angel).collect();
        let mut place = |pos, cell| {
            if !matches!(maze.cell(pos), Cell::Team | Cell::Angel) {
                maze.set(pos, cell);
            }
        };
        for (pos, &(key, ..)) in beside_angel.into_iter().zip(locks.iter().cycle()) {
            place(pos, Cell::Door(Key::ALL[key]));
        }
        for (key, key_row, key_col, door_row, door_col) in locks {
            place(Pos::new(door_row, door_col), Cell::Door(Key::ALL[key]));
            place(Pos::new(key_row, key_col), Cell::Key(Key::ALL[key]));
        }
        maze
    })
}

/// The ticks of the quickest team, by the `pathfinding` crate over cells, keys and beaten guards.
pub fn oracle_with_keys(maze: &Maze) -> Option<u32> {
    type State = (Pos, BTreeSet<char>, BTreeSet<Pos>);
    let moves = |(pos, keys, beaten): &State| {
        let mut moves = Vec::new();
        for next in maze.neighbours(*pos) {
            let (symbol, mut keys, mut beaten) =
                (maze.cell(next).symbol(), keys.clone(), beaten.clone());
            if symbol.is_ascii_uppercase() && !keys.contains(&symbol.to_ascii_lowercase()) {
                continue;
            }
            keys.extend(('b'..='k').contains(&symbol).then_some(symbol));
            let is_fight = symbol == 'x' && beaten.insert(next);
            moves.push(((next, keys, beaten), 1 + u32::from(is_fight)));
        }
        moves
    };
    let is_angel = |state: &State| maze.cell(state.0) == Cell::Angel;
    // Guards block nobody. Without this test, a maze with no route would be tried with every set of them.
    let unguarded = maze.with(maze.find(Cell::Guard), Cell::Floor);
    let can_go = |team: &Pos| {
        let others = maze.teams().filter(|other| other != team);
        unguarded == *maze || oracle_with_keys(&unguarded.with(others, Cell::Floor)).is_some()
    };
    let searches = maze.teams().filter(can_go).filter_map(|team| {
        pathfinding::prelude::dijkstra(&(team, BTreeSet::new(), BTreeSet::new()), moves, is_angel)
    });
    searches.map(|(_, ticks)| ticks).min()
}

/// The rules again, so that a mistake in [`Cell::entry_ticks`] does not reach the tests too.
fn ticks_to_enter(cell: Cell) -> u32 {
    if cell == Cell::Guard { 2 } else { 1 }
}

/// The ticks from `start` to Angel, by the `pathfinding` crate.
pub fn oracle_from(maze: &Maze, start: Pos) -> Option<u32> {
    let moves = |pos: &Pos| {
        let neighbours = [
            Pos::new(pos.row().wrapping_sub(1), pos.col()),
            Pos::new(pos.row() + 1, pos.col()),
            Pos::new(pos.row(), pos.col().wrapping_sub(1)),
            Pos::new(pos.row(), pos.col() + 1),
        ];
        neighbours
            .into_iter()
            .filter(|&next| maze.cell(next) != Cell::Wall)
            .map(|next| (next, ticks_to_enter(maze.cell(next))))
    };
    let is_angel = |pos: &Pos| maze.cell(*pos) == Cell::Angel;

    let (_route, ticks) = pathfinding::prelude::dijkstra(&start, moves, is_angel)?;
    Some(ticks)
}

/// The ticks of the quickest team, by the `pathfinding` crate.
pub fn oracle(maze: &Maze) -> Option<u32> {
    maze.teams()
        .filter_map(|team| oracle_from(maze, team))
        .min()
}

/// Walks a route by the rules, asserts that it is a legal rescue, and returns the ticks it took.
pub fn replay(maze: &Maze, route: &Route) -> u32 {
    assert_eq!(maze.cell(route.start()), Cell::Team);
    assert_eq!(maze.cell(route.end()), Cell::Angel);

    let mut maze = maze.clone();
    let mut ticks = 0;
    for &[from, to] in route.cells().array_windows() {
        assert_eq!(from.distance(to), 1);
        assert_ne!(maze.cell(to), Cell::Wall);
        match maze.cell(to) {
            Cell::Key(key) => maze = maze.with(maze.find(Cell::Door(key)), Cell::Floor),
            Cell::Door(key) => panic!("{to} is passed without the {key:?} key"),
            _ => {}
        }
        ticks += ticks_to_enter(maze.cell(to));
        // A beaten guard stays beaten.
        maze.set(to, Cell::Floor);
    }

    assert_eq!(route.ticks(), ticks);
    ticks
}

/// They need not be like anything that a program does.
pub fn recorded_programs() -> impl Strategy<Value = RecordedProgram> {
    let number = || prop_oneof![4 => -1..5_i64, 1 => any::<i64>()];
    let value = prop_oneof![
        number().prop_map(|time| time.to_string()),
        Just("x".to_owned())
    ];
    let step =
        (number(), number(), value, any::<Option<u32>>()).prop_map(|(row, col, value, line)| {
            Write {
                row,
                col,
                value,
                line,
            }
        });
    (
        prop::collection::vec(step, 0..12),
        prop::collection::vec("(?s).{0,6}", 0..3),
        prop::option::of(number()),
        prop::sample::select(Origin::VARIANTS),
        any::<[bool; 2]>(),
    )
        .prop_map(
            |(steps, source, zero_time, origin, [is_right, is_cut_short])| RecordedProgram {
                name: "mine.cpp".to_owned(),
                maze: String::new(),
                variable: source.first().cloned(),
                origin,
                zero_time,
                answer: "3 ticks".to_owned(),
                is_right,
                is_cut_short,
                source,
                steps,
            },
        )
}

fn pages() -> impl Strategy<Value = Page> {
    let searches: Vec<Search> = Search::algorithms().chain(Search::WITH_KEYS).collect();
    (
        prop::array::uniform3(WORDS),
        prop::sample::select(Activity::VARIANTS),
        prop::sample::select(searches.clone()),
        prop::option::of(prop::sample::select(searches)),
        prop::sample::select(Ends::VARIANTS),
        prop::option::of(recorded_programs()),
    )
        .prop_map(
            |([title, question, answer], activity, left, right, ends, program)| Page {
                title,
                question,
                answer,
                activity,
                comparison: Comparison { left, right, ends },
                program: program.map(Into::into),
            },
        )
}

const WORDS: &str = "(?s).{0,6}|[\"\\\\/*\n ]{0,9}";

/// With any words, place, pieces and page of a lesson.
pub fn levels() -> impl Strategy<Value = Level> {
    let words = prop::array::uniform3(WORDS);
    let pieces = prop::array::uniform2(prop::sample::select(&[0, 1, 200, u16::MAX][..]));
    (
        words,
        prop_oneof![3 => mazes(9), 1 => mazes_with_keys()],
        prop::sample::select(Place::VARIANTS),
        pieces,
        prop::option::weighted(0.2, pages()),
    )
        .prop_map(
            |([name, author, hint], maze, place, [guards, walls], lesson)| Level {
                name,
                author,
                hint,
                maze,
                place,
                warden: Pieces { guards, walls }.if_any(),
                lesson,
            },
        )
}
