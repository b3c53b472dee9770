//! Input that the statement does not promise. Failing on it is never a fault.

use language::tr;
use puzzle::maze::{Cell, Maze};

use super::error::CheckError;
use super::mazes::small;
use super::program::Program;

struct OddInput {
    mazes: Vec<Maze>,
    text: String,
    /// Words that follow "it fails when".
    when: &'static str,
}

pub(super) fn find(program: &Program) -> Result<Option<String>, CheckError> {
    let mut mazes = program.adapt_all(&small::simplest());
    if program.avoid.several_mazes {
        mazes.truncate(1);
    }
    let Some(last) = mazes.last() else {
        return Ok(None);
    };

    let plain = program.judge.input(&mazes);
    let mut inputs = Vec::new();
    for (line_end, when) in [
        ("\r\n", tr!("lines end with a carriage return")),
        (" \n", tr!("lines end with a blank")),
    ] {
        inputs.push(OddInput {
            mazes: mazes.clone(),
            text: plain.replace('\n', line_end),
            when,
        });
    }
    if !program.avoid.no_route
        && program.judge.no_route.is_some()
        && !program.judge.has_ends_in_corners()
    {
        for (cell, when) in [
            (Cell::Team, tr!("a maze has no team")),
            (Cell::Angel, tr!("a maze has no Angel")),
        ] {
            let mut mazes = mazes.clone();
            mazes.pop();
            mazes.push(last.with(last.find(cell), Cell::Floor));
            let text = program.judge.input(&mazes);
            inputs.push(OddInput { mazes, text, when });
        }
    }

    let mut failures = Vec::new();
    for OddInput { mazes, text, when } in inputs {
        if !program
            .run_on_text(&mazes, text, program.short_limit())?
            .passed()
        {
            failures.push(when.to_owned());
        }
    }
    // If it fails on these mazes however they are written, the warning would mislead.
    if failures.is_empty() || !program.run(&mazes)?.passed() {
        return Ok(None);
    }
    let when = failures
        .into_iter()
        .reduce(|first, second| tr!("{first}, or {second}"));
    Ok(when.map(|when| {
        tr!("Your program fails when {when}. That is no fault: the problem does not ask for it.")
    }))
}
