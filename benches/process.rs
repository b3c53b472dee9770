//! `angel-rescue solve` as a whole process: `cargo bench --bench process -- [YARDSTICK]`.
//!
//! YARDSTICK is any judge submission that reads mazes on standard input.

mod support;

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use support::{FAMILIES, geometric_mean, median, peak_megabytes};

const PROGRAM: &str = env!("CARGO_BIN_EXE_angel-rescue");

/// The median milliseconds of several runs, and what was printed.
fn time(program: &str, args: &[&str], input: &Path) -> io::Result<(f64, String)> {
    let output = input.with_extension("out");
    let run = |_| {
        let began = Instant::now();
        Command::new(program).args(args).stdin(File::open(input)?).stdout(File::create(&output)?).status()?;
        Ok(began.elapsed().as_secs_f64() * 1e3)
    };
    Ok((median((0..9).map(run).collect::<io::Result<_>>()?), fs::read_to_string(output)?))
}

/// With `--json`, which needs the most. It is read while the program waits on standard input for more.
fn memory(input: &Path, mazes: usize) -> io::Result<f64> {
    let mut command = Command::new(PROGRAM);
    let mut child = command
        .args(["solve", "--json"])
        .arg(input)
        .arg("-")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let answers = child.stdout.take().map_or(0, |out| BufReader::new(out).lines().take(mazes).count());
    assert_eq!(answers, mazes);
    let peak = peak_megabytes(child.id());
    child.kill().and(child.wait()).map(|_| peak)
}

fn main() -> io::Result<()> {
    let yardstick = std::env::args().skip(1).find(|arg| !arg.starts_with("--"));
    let folder = tempfile::tempdir()?;
    let input = folder.path().join("mazes.txt");
    let mazes =
        |family, side, count| (0..count).map(|seed| support::maze(family, side, seed)).collect::<String>();

    println!("| 500 mazes of 200 x 200 | solve, ms | yardstick, ms | ratio |\n|---|---|---|---|");
    let mut ratios = Vec::new();
    for family in FAMILIES {
        fs::write(&input, mazes(family, 200, 500))?;
        let (ours, answers) = time(PROGRAM, &["solve"], &input)?;
        let (theirs, expected) =
            yardstick.as_ref().map_or(Ok((f64::NAN, answers.clone())), |other| time(other, &[], &input))?;
        assert_eq!(answers, expected, "the yardstick disagrees on {family}");
        println!("| {family} | {ours:.1} | {theirs:.1} | {:.1}x |", theirs / ours);
        ratios.push(theirs / ours);
    }
    println!("| geometric mean | | | **{:.1}x** |", geometric_mean(&ratios));

    println!("\n| one maze | ns a cell at 1024 | at 4096 | ratio | MB at 4096 |\n|---|---|---|---|---|");
    for family in FAMILIES {
        let per_cell = |side: usize| {
            fs::write(&input, mazes(family, side, 1))?;
            time(PROGRAM, &["solve"], &input)
                .map(|(milliseconds, _)| milliseconds * 1e6 / (side * side) as f64)
        };
        let (small, large) = (per_cell(1024)?, per_cell(4096)?);
        println!(
            "| {family} | {small:.2} | {large:.2} | {:.2}x | {:.0} |",
            large / small,
            memory(&input, 1)?
        );
    }

    println!("\n| mazes of 200 x 200, families mixed | ms | MB |\n|---|---|---|");
    let mixed = FAMILIES.map(|family| mazes(family, 200, 100)).concat();
    for repeats in [1, 10] {
        fs::write(&input, mixed.repeat(repeats))?;
        println!(
            "| {} | {:.0} | {:.1} |",
            500 * repeats,
            time(PROGRAM, &["solve"], &input)?.0,
            memory(&input, 500 * repeats)?
        );
    }
    Ok(())
}
