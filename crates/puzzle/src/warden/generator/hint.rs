//! The words that go with a generated puzzle.

use language::{Phrase, phrase};

use super::difficulty::{Difficulty, OneAtATime};
use crate::maze::{Direction, Maze};
use crate::search::solve;
use crate::warden::Placement;

/// Says how to go about the puzzle, and where the rescue ends in `answer`. A level holds it in English,
/// and the game translates it, so each is one whole message.
pub(super) fn write(maze: &Maze, answer: &Placement, difficulty: Difficulty) -> String {
    let side = side_of_arrival(&answer.on(maze));
    let hint = match difficulty.one_at_a_time {
        OneAtATime::ReachesTarget if answer.len() == 1 => for_one_piece(side),
        OneAtATime::ReachesTarget => for_one_at_a_time(side),
        OneAtATime::FallsShort { .. } => for_planning(side),
    };
    hint.english().to_owned()
}

fn for_one_piece(side: Option<Direction>) -> Phrase {
    match side {
        None => phrase!("Look along the route for the cell with the longest way round it."),
        Some(Direction::Up) => phrase!(
            "Look along the route for the cell with the longest way round it. In one best answer, Angel is reached from above."
        ),
        Some(Direction::Down) => phrase!(
            "Look along the route for the cell with the longest way round it. In one best answer, Angel is reached from below."
        ),
        Some(Direction::Left) => phrase!(
            "Look along the route for the cell with the longest way round it. In one best answer, Angel is reached from the left."
        ),
        Some(Direction::Right) => phrase!(
            "Look along the route for the cell with the longest way round it. In one best answer, Angel is reached from the right."
        ),
    }
}

fn for_one_at_a_time(side: Option<Direction>) -> Phrase {
    match side {
        None => phrase!("Put each piece where it adds most, and try each of any ties."),
        Some(Direction::Up) => phrase!(
            "Put each piece where it adds most, and try each of any ties. In one best answer, Angel is reached from above."
        ),
        Some(Direction::Down) => phrase!(
            "Put each piece where it adds most, and try each of any ties. In one best answer, Angel is reached from below."
        ),
        Some(Direction::Left) => phrase!(
            "Put each piece where it adds most, and try each of any ties. In one best answer, Angel is reached from the left."
        ),
        Some(Direction::Right) => phrase!(
            "Put each piece where it adds most, and try each of any ties. In one best answer, Angel is reached from the right."
        ),
    }
}

fn for_planning(side: Option<Direction>) -> Phrase {
    match side {
        None => phrase!("Putting each piece where it adds most is not enough."),
        Some(Direction::Up) => phrase!(
            "Putting each piece where it adds most is not enough. In one best answer, Angel is reached from above."
        ),
        Some(Direction::Down) => phrase!(
            "Putting each piece where it adds most is not enough. In one best answer, Angel is reached from below."
        ),
        Some(Direction::Left) => phrase!(
            "Putting each piece where it adds most is not enough. In one best answer, Angel is reached from the left."
        ),
        Some(Direction::Right) => phrase!(
            "Putting each piece where it adds most is not enough. In one best answer, Angel is reached from the right."
        ),
    }
}

/// The side of Angel from which the best rescue takes its last step.
fn side_of_arrival(maze: &Maze) -> Option<Direction> {
    let route = solve(maze)?;
    let &[before, angel] = route.cells().last_chunk()?;
    angel.direction_to(before)
}
