//! The command line's grammar and help.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use check::Judge;
use clap::{Args, Parser, Subcommand};
use print::{Exercise, MOST_PUZZLES, Paper};
use puzzle::generate::Style;
use puzzle::level::Format;
use puzzle::search::teach::{Algorithm, Origin};

use super::output::OutputArgs;
use super::render_args::RenderArgs;
use super::values::{JudgeArgs, LegendArgs, TestFormat, piece_count, seconds, size, variant_of};

const EXAMPLES: &str = "\
Examples:
  angel-rescue                                   watch the classic rescue
  angel-rescue maze.txt --mode explain           see where plain BFS goes wrong
  angel-rescue solve < mazes.txt                 answer as a judge submission would
  angel-rescue solve maze.txt --json             the route too
  angel-rescue solve maze.txt --legend SG ra     a maze in other letters
  angel-rescue check -- ./a.out                  find the mistake in your own program
  angel-rescue mark week3 -o marks.csv           check a whole class
  angel-rescue warden maze.txt --walls 3         where three walls delay it most
  angel-rescue convert maze.txt level.ron        judge text to a level
  angel-rescue pack set.ron a.ron b.ron          several levels as one pack
  angel-rescue share set.ron                     one line to send to a friend
  angel-rescue generate --difficulty 4 --seed 7  print a new puzzle
  angel-rescue render level.ron -o rescue.gif    an animation, with no window
  angel-rescue worksheet -o sheet.pdf            new puzzles to print

Exit status: 0 for an answer (\"no route\" is one), 1 for bad input, a failed write or a search that
gave up, 2 for bad usage.";

/// Lead a rescue team to Angel in the fewest ticks: a step takes one, and a fight with a guard one more.
#[derive(Parser)]
#[command(name = "angel-rescue", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub window: WindowArgs,
}

#[derive(Args)]
pub(super) struct WindowArgs {
    /// A level, a pack or judge text to open, in place of the classic maze
    pub file: Option<PathBuf>,
    /// The mode to start in
    #[arg(long, default_value = "watch")]
    #[cfg_attr(feature = "game", arg(value_parser = clap::builder::PossibleValuesParser::new(crate::game::mode_names())))]
    pub mode: String,
    /// Which maze of the file, from 1
    #[arg(long, value_name = "N", requires = "file")]
    pub case: Option<NonZeroUsize>,
    /// Read FILE as this judge's input: a name that `judges` lists, or a .ron file
    #[arg(long, value_name = "JUDGE", value_parser = Judge::named, requires = "file", conflicts_with = "legend")]
    pub judge: Option<Judge>,
    /// Only test that the game draws on this computer: open its window, look at it, and quit
    #[arg(long)]
    pub test_window: bool,
    #[command(flatten)]
    pub letters: LegendArgs,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Print the least ticks for each maze, one line each
    Solve(SolveArgs),
    /// Run your own program on test mazes, and name its mistakes
    Check(CheckArgs),
    /// List what your own program writes to its grid on one maze
    Trace(TraceArgs),
    /// Write a judge's test set that catches every known mistake
    Tests(TestsArgs),
    /// Check a folder of students' sources, each confined, and write marks and feedback
    Mark(MarkArgs),
    /// List the judges, or print one's file to start your own from
    Judges(JudgesArgs),
    /// Find where guards and walls delay the rescue most
    Warden(WardenArgs),
    /// Turn judge text into a RON level, or back
    Convert(ConvertArgs),
    /// Put levels together as a pack, to be played in order
    Pack(PackArgs),
    /// Print a level or a pack as one line, to send in a message
    Share(ShareArgs),
    /// Print new puzzles
    Generate(GenerateArgs),
    /// Draw a maze as SVG, or a rescue or a search as PNG or GIF, with no window
    Render(RenderArgs),
    /// Write puzzles as a PDF to print, and an answer key
    Worksheet(WorksheetArgs),
}

#[derive(Args)]
pub(super) struct SolveArgs {
    /// RON levels or judge text; standard input if there is none, or for -
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Use a teaching algorithm in place of the fast solver
    #[arg(long, value_name = "NAME", value_parser = variant_of::<Algorithm>())]
    pub algorithm: Option<Algorithm>,
    /// Which end the teaching algorithm starts from
    #[arg(long, default_value = "teams", value_parser = variant_of::<Origin>())]
    pub from: Origin,
    /// Read and answer as this judge does: a name that `judges` lists, or a .ron file
    #[arg(long, value_name = "JUDGE", value_parser = Judge::named, conflicts_with = "legend")]
    pub judge: Option<Judge>,
    /// Print ticks, steps, fights and the route as one JSON object a line
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub letters: LegendArgs,
}

const CHECK_EXAMPLES: &str = "\
Examples:
  angel-rescue check mine.cpp
  angel-rescue check --judge openjudge mine.py
  angel-rescue check -- node mine.js

The program runs with all your rights: this is not a sandbox.

Exit status: 0 if the program passes, 1 if it has a fault, 2 if it cannot be started.";

#[derive(Args)]
#[command(after_help = CHECK_EXAMPLES)]
pub(super) struct CheckArgs {
    #[command(flatten)]
    pub problem: JudgeArgs,
    /// Seconds for each run, not counting the time that the program takes to start [default: 2]
    #[arg(long, value_name = "S", value_parser = seconds, allow_negative_numbers = true)]
    pub time_limit: Option<Duration>,
    /// Another seed gives other random mazes [default: 1242]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Write each fault's input, expected output and the start of its actual output here
    #[arg(long, value_name = "FOLDER")]
    pub save: Option<PathBuf>,
    #[command(flatten)]
    pub writing: OutputArgs,
    /// Print the result as one JSON object
    #[arg(long)]
    pub json: bool,
    /// A .c, .cpp, .py, .java or .rs file, which is built as a judge builds it
    #[arg(
        value_name = "SOURCE",
        required_unless_present = "command",
        conflicts_with = "command"
    )]
    pub source: Vec<OsString>,
    /// Or any program and its arguments, started with no shell
    #[arg(value_name = "COMMAND", last = true)]
    pub command: Vec<OsString>,
}

#[derive(Args)]
#[command(
    override_usage = "angel-rescue trace [OPTIONS] SOURCE MAZE\n       angel-rescue trace [OPTIONS] MAZE -- COMMAND..."
)]
pub(super) struct TraceArgs {
    /// The program's source, and then a level or judge text; - is standard input
    #[arg(value_name = "FILE", required = true, num_args = 1..=2)]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub problem: JudgeArgs,
    /// Which maze of the file, from 1; needed when it holds several
    #[arg(long, value_name = "N")]
    pub case: Option<NonZeroUsize>,
    /// Print the trace as one JSON object
    #[arg(long)]
    pub json: bool,
    /// In place of a source: a program that prints `cell ROW COL` or `cell ROW COL TIME` on standard error
    #[arg(value_name = "COMMAND", last = true)]
    pub command: Vec<OsString>,
}

#[derive(Args)]
pub(super) struct TestsArgs {
    /// Where to write the files
    pub folder: PathBuf,
    /// How the files are laid out
    #[arg(long, default_value = "pairs", value_parser = variant_of::<TestFormat>())]
    pub format: TestFormat,
    /// Also test with your own mazes: a level, a pack, or this judge's input
    #[arg(long, value_name = "FILE")]
    pub add: Vec<PathBuf>,
    #[command(flatten)]
    pub problem: JudgeArgs,
    /// Another seed gives other random mazes [default: 1242]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub writing: OutputArgs,
}

#[derive(Args)]
pub(super) struct MarkArgs {
    /// With a source file or a folder for each student
    pub folder: PathBuf,
    /// The marks. The feedback and the count of mistakes are written beside it
    #[arg(short, long, value_name = "MARKS.csv")]
    pub output: PathBuf,
    #[command(flatten)]
    pub problem: JudgeArgs,
    /// Seconds for each run, not counting the time that a program takes to start [default: 2]
    #[arg(long, value_name = "S", value_parser = seconds, allow_negative_numbers = true)]
    pub time_limit: Option<Duration>,
    /// Let the programs use the network and all of your files
    #[arg(long)]
    pub unconfined: bool,
    #[command(flatten)]
    pub writing: OutputArgs,
}

#[derive(Args)]
pub(super) struct JudgesArgs {
    /// The judge whose file to print
    #[arg(value_name = "JUDGE", value_parser = Judge::named)]
    pub judge: Option<Judge>,
}

#[derive(Args)]
pub(super) struct WardenArgs {
    /// RON levels or judge text; standard input if there is none, or for -
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// How many guards may be placed [default: the level's]
    #[arg(long, value_name = "N", value_parser = piece_count, allow_negative_numbers = true)]
    pub guards: Option<u16>,
    /// How many walls may be placed [default: the level's]
    #[arg(long, value_name = "N", value_parser = piece_count, allow_negative_numbers = true)]
    pub walls: Option<u16>,
    /// After this long on one maze, give the best found so far
    #[arg(long, value_name = "S", default_value = "10", value_parser = seconds, allow_negative_numbers = true)]
    pub seconds: Duration,
    /// The most cores to use [default: all]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
    /// Print ticks, par, whether it is proved and the pieces as one JSON object a line
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub letters: LegendArgs,
}

#[derive(Args)]
pub(super) struct ConvertArgs {
    /// A RON level or judge text
    #[arg(value_name = "IN")]
    pub input: PathBuf,
    /// Written as RON if it ends in .ron, else as judge text; - prints judge text
    #[arg(value_name = "OUT")]
    pub output: PathBuf,
    /// Read and write text as this judge has it: a name that `judges` lists, or a .ron file
    #[arg(long, value_name = "JUDGE", value_parser = Judge::named, conflicts_with = "legend")]
    pub judge: Option<Judge>,
    /// Which maze of IN, from 1; needed when it holds several
    #[arg(long, value_name = "N")]
    pub case: Option<NonZeroUsize>,
    #[command(flatten)]
    pub writing: OutputArgs,
    #[command(flatten)]
    pub letters: LegendArgs,
}

#[derive(Args)]
pub(super) struct PackArgs {
    /// The pack to write, or - to print it
    #[arg(value_name = "OUT")]
    pub output: PathBuf,
    /// Levels, packs, judge text or share codes, in order; - is standard input
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    /// What the pack is called [default: the name of OUT]
    #[arg(long)]
    pub name: Option<String>,
    /// Who made it
    #[arg(long, value_name = "NAME")]
    pub author: Option<String>,
    #[command(flatten)]
    pub writing: OutputArgs,
    #[command(flatten)]
    pub letters: LegendArgs,
}

#[derive(Args)]
pub(super) struct ShareArgs {
    /// A level, a pack or judge text; - is standard input
    pub file: PathBuf,
    /// Only this maze of the file, from 1
    #[arg(long, value_name = "N")]
    pub case: Option<NonZeroUsize>,
    #[command(flatten)]
    pub letters: LegendArgs,
}

#[derive(Args)]
pub(super) struct GenerateArgs {
    /// Make Warden puzzles, in which the player places barricades and guards
    #[arg(long)]
    pub warden: bool,
    /// The maze's size, outer wall included [default: 15x15, or 9x13 with --warden]
    #[arg(long, value_name = "ROWSxCOLS", value_parser = size)]
    pub size: Option<(usize, usize)>,
    /// What the walls look like
    #[arg(long, value_name = "NAME", default_value = "corridors", value_parser = variant_of::<Style>())]
    pub style: Style,
    /// From 3 up, every route with the fewest steps misses par, or with --warden, one piece at a time falls short
    #[arg(long, value_name = "1-5", default_value = "3", value_parser = clap::value_parser!(u8).range(1..=5))]
    pub difficulty: u8,
    /// Lock the maze with this many kinds of key
    #[arg(long, value_name = "1-4", conflicts_with = "warden", value_parser = clap::value_parser!(u8).range(1..=i64::from(puzzle::generate::MOST_GENERATED_KEYS)))]
    pub keys: Option<u8>,
    /// The same seed gives the same level [default: a random one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How many levels, from consecutive seeds
    #[arg(long, value_name = "N", default_value = "1")]
    pub count: NonZeroUsize,
    /// [default: ron for one level, judge for several]
    #[arg(long, value_parser = variant_of::<Format>())]
    pub format: Option<Format>,
}

#[derive(Args)]
pub(super) struct WorksheetArgs {
    /// Levels, packs, judge text or share codes; with none, new puzzles are made
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// The worksheet to write
    #[arg(short, long, value_name = "OUT.pdf")]
    pub output: PathBuf,
    /// Also write an answer key, with ticks and routes
    #[arg(long, value_name = "KEY.pdf")]
    pub answers: Option<PathBuf>,
    /// How many new puzzles, up to 200 [default: 4, or 2 for times]
    #[arg(long, value_name = "N", conflicts_with = "files", value_parser = clap::value_parser!(u16).range(1..=MOST_PUZZLES as i64))]
    pub count: Option<u16>,
    /// The same seed gives the same new puzzles [default: a random one]
    #[arg(long, value_name = "N", conflicts_with = "files")]
    pub seed: Option<u64>,
    /// What pupils do with each maze
    #[arg(long, default_value = "route", ignore_case = true, value_parser = variant_of::<Exercise>())]
    pub exercise: Exercise,
    /// The size of the pages
    #[arg(long, default_value = "a4", ignore_case = true, value_parser = variant_of::<Paper>())]
    pub paper: Paper,
    #[command(flatten)]
    pub writing: OutputArgs,
    #[command(flatten)]
    pub letters: LegendArgs,
}
