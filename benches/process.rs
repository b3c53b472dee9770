//! `angel-rescue solve` as a whole process: `cargo bench --bench process -- [YARDSTICK]`.
//!
//! YARDSTICK is a program to compare with: any judge submission that reads mazes on standard input.

mod support;

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use support::mazes::Family;
use support::{geometric_mean, median, peak_megabytes};

const PROGRAM: &str = env!("CARGO_BIN_EXE_angel-rescue");
const RUNS: usize = 9;

fn main() -> io::Result<()> {
    let yardstick = support::yardstick();
    let folder = tempfile::tempdir()?;
    let input = folder.path().join("mazes.txt");

    print_speed_by_family(&input, yardstick.as_deref())?;
    println!();
    print_growth_with_maze_size(&input)?;
    println!();
    print_growth_with_maze_count(&input)
}

fn print_speed_by_family(input: &Path, yardstick: Option<&str>) -> io::Result<()> {
    println!("| 500 mazes of 200 x 200 | solve, ms | yardstick, ms | ratio |");
    println!("|---|---|---|---|");

    let mut ratios = Vec::new();
    for family in Family::ALL {
        fs::write(input, mazes(family, 200, 500))?;
        let Medians { ours, theirs } = compare(input, yardstick)?;
        let ratio = theirs / ours;
        println!("| {family} | {ours:.1} | {theirs:.1} | {ratio:.1}x |");
        ratios.push(ratio);
    }

    let mean = geometric_mean(&ratios);
    println!("| geometric mean | | | {mean:.1}x |");

    let all = Family::ALL.map(|family| mazes(family, 200, 500));
    fs::write(input, all.concat())?;
    let Medians { ours, theirs } = compare(input, yardstick)?;
    let ratio = theirs / ours;
    println!("| all 2500 in one file | {ours:.1} | {theirs:.1} | **{ratio:.1}x** |");
    Ok(())
}

fn print_growth_with_maze_size(input: &Path) -> io::Result<()> {
    println!("| one maze | ns a cell at 1024 | at 4096 | ratio | MB at 4096 |");
    println!("|---|---|---|---|---|");

    for family in Family::ALL {
        fs::write(input, mazes(family, 1024, 1))?;
        let small = nanoseconds_per_cell(input, 1024)?;

        fs::write(input, mazes(family, 4096, 1))?;
        let large = nanoseconds_per_cell(input, 4096)?;
        let megabytes = megabytes_to_solve(input, 1)?;

        let ratio = large / small;
        println!("| {family} | {small:.2} | {large:.2} | {ratio:.2}x | {megabytes:.0} |");
    }
    Ok(())
}

fn print_growth_with_maze_count(input: &Path) -> io::Result<()> {
    println!("| mazes of 200 x 200, families mixed | ms | MB |");
    println!("|---|---|---|");

    let five_hundred = Family::ALL.map(|family| mazes(family, 200, 100)).concat();
    for repeats in [1, 10] {
        fs::write(input, five_hundred.repeat(repeats))?;
        let count = 500 * repeats;
        let milliseconds = milliseconds_to_solve(input)?;
        let megabytes = megabytes_to_solve(input, count)?;
        println!("| {count} | {milliseconds:.0} | {megabytes:.1} |");
    }
    Ok(())
}

fn mazes(family: Family, side: usize, count: u64) -> String {
    (0..count).map(|seed| family.maze(side, seed)).collect()
}

/// In milliseconds.
struct Medians {
    ours: f64,
    /// NaN without a yardstick.
    theirs: f64,
}

fn compare(input: &Path, yardstick: Option<&str>) -> io::Result<Medians> {
    let Some(yardstick) = yardstick else {
        return Ok(Medians {
            ours: milliseconds_to_solve(input)?,
            theirs: f64::NAN,
        });
    };

    // They take turns, so that a busy spell on the machine slows them alike.
    let mut our_times = Vec::new();
    let mut their_times = Vec::new();
    for _ in 0..RUNS {
        let ours = run_solve(input)?;
        let theirs = run(&mut Command::new(yardstick), input)?;
        assert_eq!(ours.printed, theirs.printed, "the answers differ");
        our_times.push(ours.milliseconds);
        their_times.push(theirs.milliseconds);
    }
    Ok(Medians {
        ours: median(our_times),
        theirs: median(their_times),
    })
}

fn nanoseconds_per_cell(input: &Path, side: usize) -> io::Result<f64> {
    let nanoseconds = milliseconds_to_solve(input)? * 1e6;
    Ok(nanoseconds / (side * side) as f64)
}

fn milliseconds_to_solve(input: &Path) -> io::Result<f64> {
    let mut times = Vec::new();
    for _ in 0..RUNS {
        times.push(run_solve(input)?.milliseconds);
    }
    Ok(median(times))
}

struct Run {
    milliseconds: f64,
    succeeded: bool,
    printed: String,
}

fn run_solve(input: &Path) -> io::Result<Run> {
    let run = run(Command::new(PROGRAM).arg("solve"), input)?;
    assert!(run.succeeded, "solve failed, so its time means nothing");
    Ok(run)
}

/// Input and output are files, so that no time is spent waiting on a pipe.
fn run(command: &mut Command, input: &Path) -> io::Result<Run> {
    let output = input.with_extension("out");
    command.stdin(File::open(input)?);
    command.stdout(File::create(&output)?);

    let began = Instant::now();
    let status = command.status()?;
    let milliseconds = began.elapsed().as_secs_f64() * 1e3;

    Ok(Run {
        milliseconds,
        succeeded: status.success(),
        printed: fs::read_to_string(&output)?,
    })
}

/// The peak memory with `--json`, which needs the most.
fn megabytes_to_solve(input: &Path, maze_count: usize) -> io::Result<f64> {
    // The peak can only be read from a live process. After the file, `-` keeps it waiting for more.
    let mut child = Command::new(PROGRAM)
        .args(["solve", "--json"])
        .arg(input)
        .arg("-")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;

    let stdout = child.stdout.take().expect("standard output is piped");
    let answers = BufReader::new(stdout).lines().take(maze_count).count();
    assert_eq!(answers, maze_count);
    let megabytes = peak_megabytes(child.id());

    child.kill()?;
    child.wait()?;
    Ok(megabytes)
}
