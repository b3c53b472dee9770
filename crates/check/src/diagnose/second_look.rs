//! Sharpening a diagnosis with what the program's own language can show: sanitizers, a larger stack, its source.

use puzzle::maze::Maze;

use super::Diagnosis;
use crate::error::CheckError;
use crate::error_text;
use crate::finding::{Cause, Finding};
use crate::language::Language;
use crate::mazes::{small, walled};
use crate::program::Program;
use crate::runner::{Aid, Listing};
use crate::source::tokens::{text_at, tokens};
use crate::trial::{Trial, Verdict};

/// No array is too small for a maze of this many cells a side.
const SMALL_SIDE: usize = 10;

/// The finding, and the line of the source if the evidence gives one.
pub fn at(
    program: &Program,
    Diagnosis { finding, trial }: &Diagnosis,
) -> Result<(Finding, Option<u32>), CheckError> {
    let listing = program.runner.about().listing.as_ref();
    let line_in = |errors: &str| error_text::line_at_fault(errors, &listing?.file);
    let own_line = line_in(&trial.run.errors).filter(|_| trial.verdict() == Some(Verdict::Crash));
    let is_in_doubt = !finding.has_its_own_input()
        && matches!(
            finding.cause(),
            Cause::Unknown | Cause::LeftoverState | Cause::Size | Cause::Stack
        );
    if !is_in_doubt {
        return Ok((*finding, None));
    }
    if trial.verdict() == Some(Verdict::MemoryLimit) {
        let finding = if trial.mazes.len() > 1 {
            Finding::Leak
        } else {
            Finding::TooMuchMemory
        };
        return Ok((finding, None));
    }
    if uses_files(program, *finding, trial) {
        return Ok((
            Finding::Files,
            own_line.or_else(|| line_that_opens_a_file(listing?)),
        ));
    }
    if trial.verdict() == Some(Verdict::Crash) && program.passes_with(Aid::LargeStack, trial)? {
        let is_tiny = trial.mazes.iter().all(is_small);
        return Ok((
            if is_tiny {
                Finding::LargeLocals
            } else {
                Finding::DeepRecursion
            },
            own_line,
        ));
    }
    if trial.is_too_slow() || finding.is_about_the_format() {
        return Ok((*finding, own_line));
    }

    if program.runner.about().language == Some(Language::Python)
        && let Some(line) = listing.and_then(line_that_shares_rows)
    {
        return Ok((Finding::SharedRows, Some(line)));
    }

    let sanitized = program.errors_with(Aid::Sanitizers, &trial.mazes)?;
    let errors = sanitized.as_deref().unwrap_or(&trial.run.errors);
    let is_index_wrong = error_text::is_about_an_index(errors);
    let is_all_small = trial.mazes.iter().all(is_small);
    // A maze whose ends are in its corners cannot have a wall round it.
    let is_the_edge = match program.judge.has_ends_in_corners() {
        true => is_all_small && is_index_wrong,
        false if is_index_wrong => is_all_small && passes_when_walled(program, &trial.mazes)?,
        // Twice over, since a wall alone may only move old marks out of the way.
        false => {
            is_all_small
                && *finding == Finding::LeftoverState
                && passes_when_walled(program, &[&trial.mazes[..]; 2].concat())?
        }
    };
    if is_the_edge {
        let line = match line_in(errors) {
            Some(line) => Some(line),
            // Inside the array, what is read is only a cell of an earlier maze. At the top it is outside.
            None => program
                .errors_with(Aid::Sanitizers, &small::edges())?
                .and_then(|errors| line_in(&errors)),
        };
        return Ok((Finding::OutOfBounds, line));
    }
    if is_index_wrong && *finding == Finding::AlwaysFails {
        return Ok((*finding, line_in(errors)));
    }
    if is_index_wrong && !is_all_small && is_clean_on_small_mazes(program)? {
        return Ok((Finding::Size, line_in(errors)));
    }
    // A sanitizer may stop on an earlier slip that does no harm, so its line is given only for a crash.
    Ok((
        *finding,
        line_in(errors).filter(|_| trial.verdict() == Some(Verdict::Crash)),
    ))
}

fn is_small(maze: &Maze) -> bool {
    maze.rows().max(maze.cols()) <= SMALL_SIDE
}

fn passes_when_walled(program: &Program, mazes: &[Maze]) -> Result<bool, CheckError> {
    let with_walls: Vec<Maze> = mazes.iter().map(walled).collect();
    Ok(with_walls != mazes && program.run(&with_walls)?.passed())
}

fn is_clean_on_small_mazes(program: &Program) -> Result<bool, CheckError> {
    let mut mazes = program.adapt_all(&small::edges());
    if program.avoid.several_mazes {
        mazes.truncate(1);
    }
    let errors = program.errors_with(Aid::Sanitizers, &mazes)?;
    Ok(errors.is_none_or(|errors| !error_text::is_about_an_index(&errors)))
}

fn uses_files(program: &Program, finding: Finding, trial: &Trial) -> bool {
    let opens_a_file = program
        .runner
        .about()
        .listing
        .as_ref()
        .and_then(line_that_opens_a_file)
        .is_some();
    match finding {
        Finding::IgnoresInput => opens_a_file,
        Finding::StopsBeforeReading => {
            opens_a_file && error_text::is_about_a_file(&trial.run.errors)
        }
        Finding::NoOutput => program.runner.has_written_files(),
        _ => false,
    }
}

/// Such as `seen = [[False] * m] * n`.
fn line_that_shares_rows(listing: &Listing) -> Option<u32> {
    let shares_rows = |line: &str| {
        let code: String = line
            .split('#')
            .next()
            .unwrap_or_default()
            .split_whitespace()
            .collect();
        let factor = code.rsplit_once("]*").map(|(_, factor)| factor);
        code.contains("=[[")
            && code.matches("]*").count() >= 2
            && factor.is_some_and(|factor| !factor.contains(']'))
    };
    (1..)
        .zip(listing.text.lines())
        .find(|(_, line)| shares_rows(line))
        .map(|(number, _)| number)
}

/// One that a judge would run, and so not under `#ifndef ONLINE_JUDGE`.
fn line_that_opens_a_file(listing: &Listing) -> Option<u32> {
    const OPENERS: &str = "freopen fopen ifstream ofstream fstream open File FileReader FileWriter FileInputStream FileOutputStream";

    let tokens = tokens(&listing.text);
    let mut is_guarded = false;
    for (index, token) in tokens.iter().enumerate() {
        let [before, after] =
            [index.wrapping_sub(1), index + 1].map(|index| text_at(&tokens, index));
        match (before, token.text) {
            ("#", "ifndef" | "ifdef") => {
                is_guarded = (token.text == "ifndef") == (after == "ONLINE_JUDGE")
            }
            ("#", "else") => is_guarded = !is_guarded,
            ("#", "endif") => is_guarded = false,
            ("<", _) => {}
            (_, name)
                if !is_guarded
                    && after != ";"
                    && OPENERS.split(' ').any(|opener| opener == name) =>
            {
                return Some(token.breaks + 1);
            }
            _ => {}
        }
    }
    None
}
