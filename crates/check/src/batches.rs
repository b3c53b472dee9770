//! Running many mazes in few runs, and finding which maze a failed run is due to.

use std::time::Duration;

use puzzle::maze::Maze;

use super::error::CheckError;
use super::imitation::Answer;
use super::program::Program;
use super::trial::{Trial, Verdict};

const MOST_MAZES: usize = 100;
/// Beside two of the judge's largest mazes, so that one of those follows another.
const MOST_OTHER_CELLS: usize = 1000;

/// A failed run of one maze. Or one of several, whose last maze the program solves alone.
pub(super) fn first_failure(
    program: &Program,
    mazes: &[Maze],
) -> Result<Option<Trial>, CheckError> {
    for batch in batches(program, mazes) {
        let failure = narrow(program, program.run(batch)?)?;
        if failure.is_some() {
            return Ok(failure);
        }
    }
    Ok(None)
}

/// What the program answers for each maze on its own, or `None` if some maze gets no answer.
pub(super) fn answers(
    program: &Program,
    mazes: &[Maze],
) -> Result<Option<Vec<Answer>>, CheckError> {
    if !program.avoid.several_mazes {
        let together = program.run(mazes)?;
        let forwards = program.answers_in(&together);
        if together.passed() {
            return Ok(forwards);
        }
        if forwards.is_some() && forwards == answers_backwards(program, mazes)? {
            return Ok(forwards);
        }
    }

    let mut answers = Vec::new();
    for maze in mazes {
        match program.answers_in(&program.run_alone(maze)?) {
            Some(answer) => answers.extend(answer),
            None => return Ok(None),
        }
    }
    Ok(Some(answers))
}

/// These differ from the answers in the first order if one maze has an effect on the next.
fn answers_backwards(program: &Program, mazes: &[Maze]) -> Result<Option<Vec<Answer>>, CheckError> {
    let backwards: Vec<Maze> = mazes.iter().rev().cloned().collect();
    let answers = program.answers_in(&program.run(&backwards)?);
    Ok(answers.map(|answers| answers.into_iter().rev().collect()))
}

fn batches<'a>(program: &Program, mazes: &'a [Maze]) -> Vec<&'a [Maze]> {
    if program.avoid.several_mazes {
        return mazes.chunks(1).take(affordable_runs(program)).collect();
    }
    let most_cells = 2 * program.judge.longest_tested_side().pow(2) + MOST_OTHER_CELLS;
    let mut batches = Vec::new();
    let mut start = 0;
    let mut cells = 0;
    for (index, maze) in mazes.iter().enumerate() {
        if index - start == MOST_MAZES || cells + maze.area() > most_cells {
            batches.push(&mazes[start..index]);
            start = index;
            cells = 0;
        }
        cells += maze.area();
    }
    if start < mazes.len() {
        batches.push(&mazes[start..]);
    }
    batches
}

/// A program that can take only one maze at a time gets fewer of them if it starts slowly.
fn affordable_runs(program: &Program) -> usize {
    const TIME_FOR_STARTS: Duration = Duration::from_secs(3);
    const LEAST_RUNS: usize = 20;

    let runs = TIME_FOR_STARTS.div_duration_f64(program.start_time) as usize;
    runs.max(LEAST_RUNS)
}

fn narrow(program: &Program, trial: Trial) -> Result<Option<Trial>, CheckError> {
    match trial.verdict() {
        None => Ok(None),
        Some(Verdict::TimeLimit) => narrow_time_out(program, &trial.mazes),
        Some(_) => narrow_failure(program, trial).map(Some),
    }
}

fn narrow_failure(program: &Program, trial: Trial) -> Result<Trial, CheckError> {
    if trial.mazes.len() == 1 {
        return Ok(trial);
    }
    let alone = program.run_alone(trial.failing_maze())?;
    if alone.failed_in_time() {
        return Ok(alone);
    }

    // A crash can lose output that was not flushed, so the first missing line may be too early.
    let mut shortest = trial;
    let mut passing_length = 0;
    while shortest.mazes.len() - passing_length > 1 {
        let length = passing_length.midpoint(shortest.mazes.len());
        let beginning = program.run(&shortest.mazes[..length])?;
        if beginning.failed_in_time() {
            shortest = beginning;
        } else {
            passing_length = length;
        }
    }
    let alone = program.run(&shortest.mazes[passing_length..])?;
    Ok(if alone.failed_in_time() {
        alone
    } else {
        shortest
    })
}

/// `None` if the time ran out by chance, or only because there were many mazes.
fn narrow_time_out(program: &Program, mazes: &[Maze]) -> Result<Option<Trial>, CheckError> {
    if mazes.len() > 2 {
        // The halves overlap, so that each maze still follows the one that it followed.
        let middle = mazes.len() / 2;
        for half in [&mazes[..=middle], &mazes[middle..]] {
            let failure = narrow(program, program.run_within(half, program.short_limit())?)?;
            if failure.is_some() {
                return Ok(failure);
            }
        }
        return Ok(None);
    }

    if mazes.len() == 2 {
        let mut time_apart = Duration::ZERO;
        for maze in mazes {
            let alone = program.run_alone(maze)?;
            time_apart += alone.run.elapsed.saturating_sub(program.start_time);
            let failure = narrow(program, alone)?;
            if failure.is_some() {
                return Ok(failure);
            }
        }
        if time_apart > program.short_limit() {
            return Ok(None);
        }
    }

    let again = program.run(mazes)?;
    Ok((!again.passed()).then_some(again))
}
