//! Drawing, memory and idle load in a real window: `cargo bench --bench frames -- [TABLE]...`.
//!
//! With no TABLE it prints them all. It needs Linux, Xvfb and `xdotool`.

#![allow(
    clippy::unwrap_used,
    reason = "a benchmark that cannot set up has nothing to report"
)]

mod bare;
#[allow(dead_code, reason = "the window tests use the rest")]
#[path = "../../tests/program/desk.rs"]
mod desk;
#[path = "../support/mod.rs"]
mod support;
mod timing;

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use desk::Desk;
use support::mazes::{Family, full_of_teams, serpentine};
use support::median;
use timing::{Timed, Times};

const CLASSIC: &str = "7 8\n#.#####.\n#.a#..r.\n#..#x...\n..#..#.#\n#...##..\n.#......\n........\n";
const PLACES: [&str; 5] = [
    "outer-walls",
    "courtyards",
    "barracks",
    "undercroft",
    "keep",
];
const MODES: [&str; 5] = ["watch", "play", "warden", "edit", "explain"];

/// A frame time is the median of this many.
const ROUNDS: usize = 3;

const TABLES: [(&str, fn(&Desk)); 6] = [
    ("places", print_places),
    ("sizes", print_sizes),
    ("painting", print_painting),
    ("memory", print_memory),
    ("gif", print_gif),
    ("rest", print_rest),
];

fn main() {
    if std::env::args().any(|argument| argument == bare::ARGUMENT) {
        return bare::run();
    }
    let asked_for = support::arguments();
    let desk = Desk::new(1280, 800);
    for (name, print) in TABLES {
        if asked_for.is_empty() || asked_for.iter().any(|asked| asked == name) {
            print(&desk);
            println!();
        }
    }
}

fn print_heading(first_cells: &[&str], other_cells: &[&str]) {
    let cells = [first_cells, other_cells].concat();
    println!("| {} |", cells.join(" | "));
    println!("|{}", "---|".repeat(cells.len()));
}

/// Warden is Play on a level that has pieces.
fn open<'a>(desk: &'a Desk, maze: &str, place: &str, mode: &str) -> Timed<'a> {
    let (mode, pieces) = match mode {
        "warden" => ("play", "warden: (guards: 1, walls: 2),"),
        other => (other, ""),
    };
    let rows: Vec<&str> = maze.lines().skip(1).collect();
    let level =
        format!("Level(version: 2, name: \"Maze\", place: {place:?}, {pieces} rows: {rows:?})");
    Timed::game(desk, &level, mode)
}

/// Playing in Watch and Explain, painting in Edit, and pointing at the board in the others.
fn time_mode(timed: &Timed, mode: &str) -> Times {
    match mode {
        "edit" => return timed.time_painting(),
        // From the start, and slowly, so that even the classic rescue lasts long enough.
        "watch" | "explain" => timed.game.keys("Home Down space"),
        _ => _ = timed.game.desk.xdotool("mousemove 290 330"),
    }
    sleep(Duration::from_millis(500));
    timed.time_hovering()
}

/// The bare window and the modes take turns, since the machine's speed drifts.
fn print_against_bare(desk: &Desk, row_name: &str, time: impl Fn(&str) -> Times) {
    let mut bare_frames = Vec::new();
    let mut mode_frames = MODES.map(|_| Vec::new());
    for _ in 0..ROUNDS {
        bare_frames.push(Timed::bare_window(desk).time_hovering().mean_frame);
        for (mode, frames) in MODES.into_iter().zip(&mut mode_frames) {
            frames.push(time(mode).mean_frame);
        }
    }

    let bare = median(bare_frames);
    print!("| {row_name} | {bare:.1} |");
    for frame in mode_frames.map(median) {
        print!(" {frame:.1} ({:.2}x) |", frame / bare);
    }
    println!();
}

fn print_places(desk: &Desk) {
    print_heading(&["ms a frame", "bare window"], &MODES);
    for place in PLACES {
        print_against_bare(desk, place, |mode| {
            time_mode(&open(desk, CLASSIC, place, mode), mode)
        });
    }
}

fn print_sizes(desk: &Desk) {
    print_heading(&["ms a frame", "bare window"], &MODES);
    for side in [21, 200, 4096] {
        let maze = Family::Rubble.maze(side, 1);
        print_against_bare(desk, &format!("{side} x {side}"), |mode| {
            let timed = open(desk, &maze, PLACES[0], mode);
            timed.settle();
            time_mode(&timed, mode)
        });
    }
}

fn print_painting(desk: &Desk) {
    let mazes = [CLASSIC.to_owned(), Family::Rubble.maze(4096, 1)];
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        for (maze, times) in mazes.iter().zip(&mut times) {
            let timed = open(desk, maze, PLACES[0], "edit");
            timed.settle();
            times.push(timed.time_painting());
        }
    }

    print_heading(&["painting, ms"], &["classic", "4096 x 4096", "ratio"]);
    let print_row = |name: &str, figure: fn(&Times) -> f64| {
        let [classic, large] = times
            .each_ref()
            .map(|times| median(times.iter().map(figure).collect()));
        println!(
            "| {name} | {classic:.1} | {large:.1} | {:.2}x |",
            large / classic
        );
    };
    print_row("frame", |times| times.mean_frame);
    print_row("main thread", |times| times.median_main_thread);
    print_row("main thread's worst", |times| times.worst_main_thread);
}

fn print_memory(desk: &Desk) {
    print_heading(
        &["peak MB at 4096"],
        &[&MODES[..], &["one after another"]].concat(),
    );
    for (name, maze) in [
        ("rubble", Family::Rubble.maze(4096, 1)),
        ("serpentine", serpentine(4096)),
        ("full of teams", full_of_teams(4096)),
    ] {
        print!("| {name} |");
        for mode in MODES {
            let timed = open(desk, &maze, PLACES[0], mode);
            use_most_memory(&timed, mode);
            print!(" {:.0} |", timed.peak_megabytes());
        }

        let timed = open(desk, &maze, PLACES[0], "explain");
        for (key, mode) in [(4, "explain"), (1, "watch"), (2, "play"), (3, "edit")] {
            timed.game.keys(&format!("ctrl+{key}"));
            use_most_memory(&timed, mode);
        }
        println!(" {:.0} |", timed.peak_megabytes());
    }
}

/// The overlays, hints, strokes or table, whichever the mode has.
fn use_most_memory(timed: &Timed, mode: &str) {
    match mode {
        "watch" => timed.game.keys("t b"),
        "play" => timed.game.keys("h h"),
        "warden" => timed.game.keys("b"),
        "edit" => _ = timed.time_painting(),
        // The searches, then the table, and then the searches again.
        _ => {
            timed.settle();
            timed.game.keys("t");
            timed.settle();
            timed.game.keys("t");
        }
    }
    timed.settle();
}

fn print_gif(_: &Desk) {
    print_heading(&["GIF"], &["frames", "seconds", "ms a frame", "ratio"]);
    let folder = tempfile::tempdir().unwrap();
    let mut classic = None;
    for (name, maze) in [
        ("classic", CLASSIC.to_owned()),
        ("4096 serpentine", serpentine(4096)),
    ] {
        let input = folder.path().join("maze.txt");
        let output = folder.path().join(format!("{name}.gif"));
        fs::write(&input, maze).unwrap();

        let mut render = Command::new(env!("CARGO_BIN_EXE_angel-rescue"));
        render
            .arg("render")
            .arg(&input)
            .arg("--output")
            .arg(&output);
        let began = Instant::now();
        let status = render
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status()
            .unwrap();
        let seconds = began.elapsed().as_secs_f64();
        assert!(status.success(), "render failed, so its time means nothing");

        let frames = count_frames(&output);
        let each = seconds * 1e3 / frames as f64;
        let ratio = each / *classic.get_or_insert(each);
        println!("| {name} | {frames} | {seconds:.1} | {each:.0} | {ratio:.2}x |");
    }
}

fn count_frames(gif: &Path) -> usize {
    let decoder = gif::Decoder::new(File::open(gif).unwrap()).unwrap();
    decoder.into_iter().count()
}

/// From five seconds after the last key.
fn print_rest(desk: &Desk) {
    print_heading(&["at rest"], &PLACES);
    print!("| share of a core |");
    for place in PLACES {
        let timed = open(desk, CLASSIC, place, "watch");
        let game = &timed.game;
        game.keys("space");
        sleep(Duration::from_secs(5));

        let hundredths_before = game.processor_ticks();
        let began = Instant::now();
        sleep(Duration::from_secs(10));
        let hundredths = game.processor_ticks() - hundredths_before;
        print!(
            " {:.1}% |",
            hundredths as f64 / began.elapsed().as_secs_f64()
        );

        // A game that has hung would rest well too, so check that it still answers.
        game.keys("ctrl+3");
        game.wait_for_title("Maze - Edit");
    }
    println!();
}
