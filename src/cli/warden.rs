//! `angel-rescue warden`.

use std::io::{self, BufWriter, Write};

use language::{plural, tr};
use puzzle::level::{Level, Pieces};
use puzzle::maze::{Maze, Pos};
use puzzle::search::NO_ROUTE;
use puzzle::search::keys::{self, may_be_slow};
use puzzle::warden::{Best, Limits, Piece, Placement, best_placement};
use puzzle::work::Work;
use serde::Serialize;

use super::args::WardenArgs;
use super::failure::Failure;
use super::input::{for_each_level, warn_of_missing_end};
use super::progress::with_bar;

/// A larger maze would not fit in a terminal, so its pieces are listed.
const LARGEST_SIDE_TO_DRAW: usize = 60;

pub(super) fn run(args: &WardenArgs) -> Result<(), Failure> {
    let legend = args.letters.legend()?;
    let mut limits = Limits::all_cores(args.seconds);
    if let Some(threads) = args.threads {
        limits.threads = limits.threads.min(threads.get());
    }

    let mut out = BufWriter::new(io::stdout().lock());
    let mut is_first = true;
    for_each_level(&args.files, &legend, |level, source| {
        let Some(pieces) = pieces_for(&level, args) else {
            return Err(Failure::Usage(tr!(
                "{source}: there are no pieces to place; give --guards N, --walls N or both"
            )));
        };
        if may_be_slow(&level.maze) {
            keys::solve(&level.maze, args.seconds, &Work::default()).map_err(|_| {
                Failure::Other(tr!("{source}: par could not be proved in the time allowed"))
            })?;
        }
        let best = with_bar(|work| best_placement(&level.maze, pieces, limits, work))
            .map_err(Failure::other)?;

        if best.is_none() {
            warn_of_missing_end(&level.maze, source);
        }
        if args.json {
            write_json(&mut out, best.as_ref())?;
        } else {
            if !is_first {
                writeln!(out)?;
            }
            write_text(&mut out, &level.maze, best.as_ref())?;
        }
        is_first = false;
        // The next maze may be waiting for someone to read this answer.
        Ok(out.flush()?)
    })
}

/// Each flag overrides the level's number of that piece. `None` if nothing gives a number.
fn pieces_for(level: &Level, args: &WardenArgs) -> Option<Pieces> {
    if level.warden.is_none() && args.guards.is_none() && args.walls.is_none() {
        return None;
    }
    let own = level.warden.unwrap_or_default();
    Some(Pieces {
        guards: args.guards.unwrap_or(own.guards),
        walls: args.walls.unwrap_or(own.walls),
    })
}

fn positions(placement: &Placement, kind: Piece) -> impl Iterator<Item = Pos> {
    placement
        .iter()
        .filter(move |&(_, piece)| piece == kind)
        .map(|(pos, _)| pos)
}

#[derive(Serialize)]
struct Answer {
    ticks: Option<u32>,
    par: Option<u32>,
    proved: bool,
    guards: Vec<[usize; 2]>,
    walls: Vec<[usize; 2]>,
}

fn write_json(out: &mut impl Write, best: Option<&Best>) -> io::Result<()> {
    let pairs = |kind| match best {
        Some(best) => positions(&best.placement, kind)
            .map(|pos| [pos.row(), pos.col()])
            .collect(),
        None => Vec::new(),
    };
    let answer = Answer {
        ticks: best.map(|best| best.ticks),
        par: best.map(|best| best.par),
        // That there is no route is certain too.
        proved: best.is_none_or(|best| best.is_proved),
        guards: pairs(Piece::Guard),
        walls: pairs(Piece::Wall),
    };
    serde_json::to_writer(&mut *out, &answer)?;
    writeln!(out)
}

fn write_text(out: &mut impl Write, maze: &Maze, best: Option<&Best>) -> io::Result<()> {
    let Some(Best {
        par,
        ticks,
        placement,
        is_proved,
    }) = best
    else {
        return writeln!(out, "{NO_ROUTE}");
    };
    let summary = if *is_proved {
        plural!(
            "Target: {n} tick, proved. Par: {par}.",
            "Target: {n} ticks, proved. Par: {par}.",
            *ticks
        )
    } else {
        plural!(
            "Best found: {n} tick, not proved. Par: {par}.",
            "Best found: {n} ticks, not proved. Par: {par}.",
            *ticks
        )
    };
    writeln!(out, "{summary}")?;

    if placement.is_empty() {
        return writeln!(out, "{}", tr!("No pieces are placed."));
    }
    let placed = Pieces {
        guards: placement.count(Piece::Guard) as u16,
        walls: placement.count(Piece::Wall) as u16,
    };
    // In a drawing, G could be a door as well as a guard.
    if maze.rows().max(maze.cols()) <= LARGEST_SIDE_TO_DRAW && !maze.has_keys() {
        let heading = tr!("Place {placed} (G is a guard, W a wall):");
        writeln!(out, "{heading}")?;
        return draw(out, maze, placement);
    }
    writeln!(out, "{}", tr!("Place {placed}:"))?;
    for cell in positions(placement, Piece::Guard) {
        writeln!(out, "{}", tr!("guard at {cell}"))?;
    }
    for cell in positions(placement, Piece::Wall) {
        writeln!(out, "{}", tr!("wall at {cell}"))?;
    }
    Ok(())
}

fn draw(out: &mut impl Write, maze: &Maze, placement: &Placement) -> io::Result<()> {
    let symbol = |pos| match placement.at(pos) {
        Some(Piece::Guard) => 'G',
        Some(Piece::Wall) => 'W',
        None => maze.cell(pos).symbol(),
    };
    for row in 0..maze.rows() {
        let line: String = (0..maze.cols())
            .map(|col| symbol(Pos::new(row, col)))
            .collect();
        writeln!(out, "{line}")?;
    }
    Ok(())
}
