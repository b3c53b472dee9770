//! `angel-rescue solve`.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};

use check::{Case, Judge};
use language::tr;
use puzzle::maze::{Pos, Route};
use puzzle::search::{par, try_solve};
use serde::Serialize;

use super::args::SolveArgs;
use super::failure::{Failure, tell};
use super::input::{
    Source, cases_for_judge, for_each_level, is_in_own_letters, or_standard_input,
    warn_of_missing_end,
};

pub(super) fn run(args: &SolveArgs) -> Result<(), Failure> {
    let legend = args.letters.legend()?;
    if let Some(algorithm) = args.algorithm
        && algorithm.is_wrong_on_purpose()
        && io::stderr().is_terminal()
    {
        let name: &str = algorithm.into();
        tell(tr!(
            "{name} is wrong on purpose: its answers may be too high"
        ));
    }
    let judge = args.judge.unwrap_or_default();
    let out = &mut BufWriter::new(io::stdout().lock());
    for path in or_standard_input(&args.files) {
        if is_in_own_letters(&path, judge) {
            for (number, case) in (1..).zip(cases_for_judge(&path, judge)?) {
                answer(
                    out,
                    &case,
                    Source {
                        path: &path,
                        case: number,
                    },
                    judge,
                    args,
                )?;
            }
        } else {
            for_each_level(&[path], &legend, |level, source| {
                let case = Case {
                    maze: level.maze,
                    deadline: None,
                };
                answer(out, &case, source, judge, args)
            })?;
        }
    }
    Ok(())
}

fn answer(
    out: &mut impl Write,
    case: &Case,
    source: Source,
    judge: Judge,
    args: &SolveArgs,
) -> Result<(), Failure> {
    let maze = &case.maze;
    let failure = |cause: &dyn Display| Failure::Other(format!("{source}: {cause}"));
    let needs_route =
        args.json || args.algorithm.is_some() || maze.has_keys() || !judge.has_plain_answers();
    let has_route = if needs_route {
        let route = match args.algorithm {
            None => try_solve(maze).map_err(|cause| failure(&cause))?,
            Some(_) if maze.has_keys() => {
                return Err(failure(&tr!(
                    "the teaching algorithms know nothing of keys and doors; leave out --algorithm"
                )));
            }
            Some(algorithm) => algorithm
                .run(maze, args.from)
                .map_err(|cause| failure(&cause))?,
        };
        let route = case.in_time(route);
        if args.json {
            write_json(out, route.as_ref())?;
        } else {
            out.write_all(judge.answer_for(route.as_ref()).as_bytes())?;
        }
        route.is_some()
    } else {
        // This is quicker, with no route to work out.
        let ticks = par(maze);
        match ticks {
            Some(ticks) => writeln!(out, "{ticks}")?,
            None => out.write_all(judge.answer_for(None).as_bytes())?,
        }
        ticks.is_some()
    };
    if !has_route {
        warn_of_missing_end(maze, source);
    }
    // The next maze may be waiting for someone to read this answer.
    Ok(out.flush()?)
}

#[derive(Serialize)]
struct Answer<'a> {
    ticks: Option<u32>,
    steps: Option<u32>,
    fights: Option<u32>,
    #[serde(serialize_with = "as_pairs")]
    route: &'a [Pos],
}

fn as_pairs<S: serde::Serializer>(cells: &[Pos], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(cells.iter().map(|pos| [pos.row(), pos.col()]))
}

fn write_json(out: &mut impl Write, route: Option<&Route>) -> io::Result<()> {
    let answer = Answer {
        ticks: route.map(Route::ticks),
        steps: route.map(Route::steps),
        fights: route.map(Route::fights),
        route: route.map_or(&[], Route::cells),
    };
    serde_json::to_writer(&mut *out, &answer)?;
    writeln!(out)
}
