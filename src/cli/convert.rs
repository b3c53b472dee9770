//! `angel-rescue convert`.

use std::io::{self, Write};
use std::path::Path;

use check::Judge;
use language::tr;
use puzzle::level::{Encoding, Format, Level};

use super::args::ConvertArgs;
use super::failure::{Failure, warn};
use super::input::{all_levels, levels_for_judge, one_level};
use super::output::is_same_file;

pub(super) fn run(args: &ConvertArgs) -> Result<(), Failure> {
    let found = match args.judge {
        Some(judge) => levels_for_judge(&args.input, judge)?,
        None => all_levels(&args.input, &args.letters.legend()?)?,
    };
    let level = one_level(&found, &args.input, args.case)?;
    let to = Format::for_path(&args.output);
    warn_of_lost_pieces(&level, to);
    if args.output == Path::new("-") {
        return Ok(io::stdout().write_all(judge_text(&level, args.judge)?.as_bytes())?);
    }

    let is_in_place = found.set.title.is_none() && is_same_file(&args.input, &args.output);
    let text = match (found.encoding, to) {
        (Encoding::Ron, Format::Ron) if is_in_place => {
            level.to_ron_with_comments(std::fs::File::open(&args.input)?)
        }
        (_, Format::Judge) => judge_text(&level, args.judge)?,
        _ => level.to_text(to).map_err(Failure::other)?,
    };
    args.writing.write(&args.output, text)
}

fn judge_text(level: &Level, judge: Option<Judge>) -> Result<String, Failure> {
    let Some(judge) = judge else {
        return level.to_text(Format::Judge).map_err(Failure::other);
    };
    let refusal = |misfit| {
        Failure::Other(tr!(
            "the maze is not one for {judge}: {misfit}",
            judge = judge.name
        ))
    };
    judge.check(&level.maze).map_err(refusal)?;
    Ok(judge.input_of(&[judge.case(level.maze.clone())]))
}

/// Says so if writing `level` in `format` leaves out its Warden pieces.
pub(super) fn warn_of_lost_pieces(level: &Level, format: Format) {
    if let (Format::Judge, Some(pieces)) = (format, level.warden) {
        warn(tr!(
            "judge text holds only the maze, so the level's pieces ({pieces}) are left out"
        ));
    }
}
