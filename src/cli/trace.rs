//! `angel-rescue trace`.

use std::io::{self, Write};

use check::{Judge, Language, Subject, TraceError, Tracer, harmless};
use language::tr;
use puzzle::maze::Maze;
use puzzle::search::teach::{self, Replay};
use serde::Serialize;

use super::args::TraceArgs;
use super::failure::Failure;
use super::input::{levels_for_judge, one_level};
use super::running::{failure_of, work_that_ctrl_c_cancels};

#[derive(Serialize)]
struct JsonTrace<'a> {
    output: &'a str,
    variable: Option<&'a str>,
    steps: &'a [teach::Write],
}

pub(super) fn run(args: &TraceArgs) -> Result<(), Failure> {
    let (subject, maze_file) = match (&args.files[..], args.command.is_empty()) {
        ([source, maze], true) if let Some(language) = Language::of_file(source) => {
            (Subject::Source(source.clone(), language), maze)
        }
        ([maze], false) => (Subject::Command(args.command.clone()), maze),
        _ => {
            return Err(Failure::other(tr!(
                "give a .c, .cpp, .py, .java or .rs file and then a maze; or a maze, `--` and a command"
            )));
        }
    };
    let found = levels_for_judge(maze_file, args.problem.judge)?;
    let maze = one_level(&found, maze_file, args.case)?.maze;

    let (_, replay) = follow(subject, args.problem.judge, &maze)?;

    let out = &mut io::stdout().lock();
    if !args.json {
        return Ok(write_text(out, &replay)?);
    }
    let json = JsonTrace {
        output: &replay.trace.output,
        variable: replay.trace.variable.as_deref(),
        steps: &replay.trace.steps,
    };
    serde_json::to_writer(&mut *out, &json).map_err(io::Error::from)?;
    Ok(writeln!(out)?)
}

pub(super) fn follow(
    subject: Subject,
    judge: Judge,
    maze: &Maze,
) -> Result<(Tracer, Replay), Failure> {
    let work = work_that_ctrl_c_cancels()?;
    let tracer = subject.prepare(judge, &work).map_err(failure_of)?;
    let replay = tracer.trace(maze, &work).map_err(|error| match error {
        TraceError::Check(error) => failure_of(error),
        other => Failure::other(other),
    })?;
    Ok((tracer, replay))
}

fn write_text(out: &mut impl Write, replay: &Replay) -> io::Result<()> {
    let trace = &replay.trace;
    for (done, step) in (1..).zip(&trace.steps) {
        let is_wrong = replay
            .wrong_step
            .as_ref()
            .is_some_and(|wrong| wrong.done == done && wrong.line.is_some());
        let step = harmless(&trace.describe(step));
        if is_wrong {
            writeln!(out, "{}", tr!("{step}  <- here"))?;
        } else {
            writeln!(out, "{step}")?;
        }
    }
    if trace.is_cut_short {
        writeln!(
            out,
            "{}",
            tr!("The program went on, but no more steps were kept.")
        )?;
    }
    let answer = &trace.answer;
    let verdict = if trace.is_right {
        tr!("{answer}: right.")
    } else {
        tr!("{answer}: wrong.")
    };
    writeln!(out, "\n{verdict}")?;
    match &replay.wrong_step {
        Some(wrong) => writeln!(out, "{}", wrong.sentence),
        None => Ok(()),
    }
}
