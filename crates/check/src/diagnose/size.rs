//! Failures on the largest mazes, and whether an array or queue that is too small explains them.

use puzzle::maze::Maze;
use puzzle::search::par;

use super::exponential::{ROOM_SIDE, solves_larger_corridor};
use super::growth::{Failure, Growth};
use super::{Diagnosed, Diagnosis, later_maze, unknown};
use crate::batches::first_failure;
use crate::error::CheckError;
use crate::finding::Finding;
use crate::mazes::shapes::{Shape, corridor};
use crate::program::Program;
use crate::trial::{Trial, Verdict};

/// Rooms come first: their answers are small for their size, so a failure says most.
pub const PLAIN_SHAPES: &[Shape] = &[
    Shape::Room,
    Shape::RoomBackwards,
    Shape::Row,
    Shape::Column,
    Shape::FarCorner,
    Shape::SealedRoom,
    Shape::GuardedRoom,
    Shape::Crowd,
];
/// Any mistake in a search could show on these, so they wait until many smaller mazes have passed.
pub const RANDOM_SHAPES: &[Shape] = &[Shape::HalfGuarded, Shape::Scattered];
pub const LONG_SHAPES: &[Shape] = &[Shape::Winding, Shape::Staircase];

const SMALLER_SIDES: [usize; 13] = [4, 6, 9, 14, 20, 30, 45, 70, 100, 150, 250, 400, 650];

/// No array is too small for this.
const TINY_SIDE: usize = 6;

/// A wrong answer below `least_side_to_blame` is not put down to size. A crash may be.
pub fn diagnose(
    program: &Program,
    shapes: &[Shape],
    least_side_to_blame: usize,
    seed: u64,
) -> Diagnosed {
    let longest = program.judge.longest_tested_side();
    let mut growths = Vec::new();
    let mut mazes = Vec::new();
    for &shape in shapes {
        let growth = Growth {
            program,
            shape,
            seed,
        };
        if let Some(maze) = growth.maze(longest, longest) {
            growths.push(growth);
            mazes.push(maze);
        }
    }

    let Some(trial) = first_failure(program, &mazes)? else {
        return Ok(None);
    };
    let failed_alone = mazes.iter().position(|maze| trial.mazes == [maze.clone()]);
    let diagnosis = match failed_alone {
        Some(index) => explain(&growths[index], trial, least_side_to_blame)?,
        None => later_maze::diagnose(program, trial)?,
    };
    Ok(Some(diagnosis))
}

fn explain(
    growth: &Growth,
    largest: Trial,
    least_side_to_blame: usize,
) -> Result<Diagnosis, CheckError> {
    let program = growth.program;
    let longest = program.judge.longest_tested_side();
    let smaller_sides = SMALLER_SIDES.into_iter().filter(|&side| side < longest);
    let failure = growth.first_failure(smaller_sides)?.unwrap_or(Failure {
        side: longest,
        trial: largest,
    });
    if failure.trial.is_too_slow() {
        return Ok(Diagnosis {
            finding: Finding::Slow,
            trial: failure.trial,
        });
    }

    let is_wrong_answer = failure.trial.verdict() == Some(Verdict::WrongAnswer);
    let may_be_another_mistake = is_wrong_answer && failure.side < least_side_to_blame;
    // No corridor tests a list of teams, so a crash in a crowd can be about size however small it is.
    let may_be_list_of_teams = growth.shape == Shape::Crowd && !is_wrong_answer;
    let has_room_for_more =
        failure.side <= ROOM_SIDE && !may_be_list_of_teams && solves_larger_corridor(program)?;
    if failure.side <= TINY_SIDE
        || may_be_another_mistake
        || has_room_for_more
        || program.run(&failure.trial.mazes)?.passed()
    {
        return unknown::diagnose(program, failure.trial);
    }

    let finding = if failure.trial.run.has_overflowed_stack() {
        Finding::DeepRecursion
    } else if LONG_SHAPES.contains(&growth.shape)
        || !solves_corridor_as_long(program, failure.trial.failing_maze())?
    {
        Finding::LongRoute
    } else {
        Finding::Size
    };
    let trial = growth.narrow(failure)?;
    let maze = trial.failing_maze();
    if finding == Finding::Size && maze.area() <= 2 * TINY_SIDE && growth.shape != Shape::Crowd {
        return unknown::diagnose(program, trial);
    }
    Ok(Diagnosis { finding, trial })
}

/// A corridor has the same answer in few cells. If that passes, the answer's size is not to blame.
fn solves_corridor_as_long(program: &Program, maze: &Maze) -> Result<bool, CheckError> {
    // A search that finds no route still counts the ticks to the far side.
    let ticks = par(maze).unwrap_or((maze.rows() + maze.cols()) as u32 / 2);
    match program.adapt(&corridor(ticks)) {
        Some(corridor) => program.solves(&corridor),
        None => Ok(false),
    }
}
