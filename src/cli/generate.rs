//! `angel-rescue generate`.

use std::io::{self, Write};

use language::tr;
use puzzle::generate::{Recipe, fresh_seed};
use puzzle::level::Format;
use puzzle::warden;

use super::args::GenerateArgs;
use super::convert::warn_of_lost_pieces;
use super::failure::Failure;
use super::progress::with_bar;

const USUAL_RESCUE_SIZE: (usize, usize) = (15, 15);

pub(super) fn run(args: &GenerateArgs) -> Result<(), Failure> {
    let count = args.count.get() as u64;
    let format = match args.format {
        Some(Format::Ron) if count > 1 => {
            return Err(Failure::Usage(
                tr!("a RON file holds one level; use --format judge with --count").to_owned(),
            ));
        }
        _ if args.keys.is_some() && (count > 1 || args.format == Some(Format::Judge)) => {
            return Err(Failure::Usage(
                tr!("judge text cannot hold keys or doors, so --keys makes one level, as RON")
                    .to_owned(),
            ));
        }
        Some(format) => format,
        None if count > 1 => Format::Judge,
        None => Format::Ron,
    };
    let (rows, cols) = match args.size {
        Some(size) => size,
        None if args.warden => warden::USUAL_SIZE,
        None => USUAL_RESCUE_SIZE,
    };
    let first_seed = args.seed.unwrap_or_else(fresh_seed);
    for seed in (0..count).map(|index| first_seed.wrapping_add(index)) {
        let recipe = Recipe {
            rows,
            cols,
            style: args.style,
            difficulty: args.difficulty,
            seed,
            keys: args.keys.unwrap_or(0),
        };
        let level = if args.warden {
            with_bar(|work| warden::generate(&recipe, work))?
        } else {
            with_bar(|work| recipe.generate(work))?
        };
        // Every level of one difficulty has the same pieces, so once is enough.
        if seed == first_seed {
            warn_of_lost_pieces(&level, format);
        }
        io::stdout().write_all(level.to_text(format).map_err(Failure::other)?.as_bytes())?;
    }
    Ok(())
}
