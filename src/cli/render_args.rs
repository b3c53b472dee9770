//! The grammar of `angel-rescue render`, and which options go together.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use language::{Phrase, phrase, tr};
use puzzle::search::teach::{Algorithm, Origin};

use super::failure::Failure;
use super::output::OutputArgs;
use super::values::{LegendArgs, two_numbers, variant_of};

const PICTURE_SIDES: RangeInclusive<usize> = 200..=4096;

const PNG_AND_GIF: Phrase = phrase!("For PNG and GIF");

const EXAMPLES: &str = "\
Examples:
  angel-rescue render level.ron -o maze.svg --blank
  angel-rescue render level.ron -o rescue.gif
  angel-rescue render level.ron -o slide.png --algorithm plain-bfs,priority-queue \\
      --queue --pseudocode --theme light --size 1920x1080";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct RenderArgs {
    /// A RON level or judge text
    pub file: PathBuf,
    /// A .png for one moment, a .gif for the whole run, or a black-on-white .svg
    #[arg(short, long, value_name = "OUT")]
    pub output: PathBuf,
    /// Which maze of the file, from 1; needed when it holds several
    #[arg(long, value_name = "N")]
    pub case: Option<NonZeroUsize>,
    /// Leave the answer out of an SVG
    #[arg(long)]
    pub blank: bool,
    #[command(flatten)]
    pub writing: OutputArgs,
    #[command(flatten)]
    pub letters: LegendArgs,
    /// The rescue, or searches [default: watch, or explain with an option that needs it]
    #[arg(long, help_heading = PNG_AND_GIF.text())]
    #[cfg_attr(feature = "game", arg(value_parser = clap::builder::PossibleValuesParser::new(crate::game::film_names())))]
    pub mode: Option<String>,
    /// The tick, or in explain the step, that a PNG shows or a GIF stops at [default: the last]
    #[arg(long, value_name = "N", help_heading = PNG_AND_GIF.text())]
    pub tick: Option<u32>,
    /// One search, or two side by side [default: plain-bfs,priority-queue]
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = variant_of::<Algorithm>(), help_heading = PNG_AND_GIF.text())]
    pub algorithm: Vec<Algorithm>,
    /// Your own C, C++ or Python search on the left, beside one --algorithm [default: priority-queue]
    #[arg(long, value_name = "SOURCE", help_heading = PNG_AND_GIF.text())]
    pub program: Option<PathBuf>,
    /// Which end the searches start from [default: teams]
    #[arg(long, value_parser = variant_of::<Origin>(), help_heading = PNG_AND_GIF.text())]
    pub from: Option<Origin>,
    /// Show each search's queue
    #[arg(long, help_heading = PNG_AND_GIF.text())]
    pub queue: bool,
    /// Show each search's pseudocode or source, with its present line lit
    #[arg(long, help_heading = PNG_AND_GIF.text())]
    pub pseudocode: bool,
    /// What is drawn over the maze, with commas between [default: route, or in explain labels]
    #[arg(long, value_name = "NAMES", value_delimiter = ',', help_heading = PNG_AND_GIF.text())]
    pub overlays: Vec<Overlay>,
    /// The colours around the maze [default: dark]
    #[arg(long, help_heading = PNG_AND_GIF.text())]
    pub theme: Option<Theme>,
    /// In pixels, from 200 to 4096 a side [default: what the maze needs]
    #[arg(long, value_name = "WIDTHxHEIGHT", value_parser = picture_size, help_heading = PNG_AND_GIF.text())]
    pub size: Option<[u32; 2]>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Overlay {
    /// The best route
    Route,
    /// The ticks left from each cell
    TicksLeft,
    /// Every route that is as quick
    BestRoutes,
    /// Row and column numbers
    Labels,
    /// Nothing
    None,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Theme {
    Dark,
    Light,
}

impl RenderArgs {
    /// The first given option that only searches have.
    pub fn option_for_searches(&self) -> Option<&'static str> {
        first_given([
            ("--algorithm", !self.algorithm.is_empty()),
            ("--program", self.program.is_some()),
            ("--from", self.from.is_some()),
            ("--queue", self.queue),
            ("--pseudocode", self.pseudocode),
        ])
    }

    pub fn check_for_svg(&self) -> Result<(), Failure> {
        let for_pixels = first_given([
            ("--mode", self.mode.is_some()),
            ("--tick", self.tick.is_some()),
            ("--overlays", !self.overlays.is_empty()),
            ("--theme", self.theme.is_some()),
            ("--size", self.size.is_some()),
        ]);
        match for_pixels.or(self.option_for_searches()) {
            Some(option) => Err(Failure::Usage(tr!(
                "{option} is for a PNG or a GIF, not an SVG"
            ))),
            None => Ok(()),
        }
    }
}

fn first_given<const COUNT: usize>(options: [(&'static str, bool); COUNT]) -> Option<&'static str> {
    let (name, _) = options.into_iter().find(|&(_, is_given)| is_given)?;
    Some(name)
}

fn picture_size(text: &str) -> Result<[u32; 2], &'static str> {
    let (width, height) =
        two_numbers(text).ok_or(tr!("expected WIDTHxHEIGHT, such as 1920x1080"))?;
    if PICTURE_SIDES.contains(&width) && PICTURE_SIDES.contains(&height) {
        Ok([width as u32, height as u32])
    } else {
        Err(tr!("each side must be from 200 to 4096 pixels"))
    }
}
