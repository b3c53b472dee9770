//! Walking the route that a program prints, for a judge that takes any shortest one.

use std::sync::Arc;

use language::{plural, tr};
use puzzle::maze::{Cell, Direction, Maze, Pos, Route};
use puzzle::search::par;

use super::lines;

const LETTERS: [(char, Direction); 4] = [
    ('L', Direction::Left),
    ('R', Direction::Right),
    ('U', Direction::Up),
    ('D', Direction::Down),
];

/// A printed route, as far as it can be walked.
#[derive(Clone, Debug, PartialEq)]
pub struct WrongRoute {
    pub walked: Arc<Route>,
    pub sentence: String,
    /// A few words, to stand over the last cell that it reached.
    pub label: &'static str,
}

pub(super) fn letters_of(route: &Route) -> String {
    let letter = |&[from, to]: &[Pos; 2]| {
        let leads_there = |(_, direction): &&(char, Direction)| from.step(*direction) == to;
        LETTERS.iter().find(leads_there).map(|&(letter, _)| letter)
    };
    route.cells().array_windows().filter_map(letter).collect()
}

/// `None` unless `output` has `YES`, a number and a route. `Ok` if it is all right.
pub(crate) fn walk(maze: &Maze, output: &str) -> Option<Result<(), WrongRoute>> {
    let ["YES", claimed, letters] = lines(output)[..] else {
        return None;
    };
    let mut at = maze.teams().next()?;
    let mut cells = vec![at];
    let wrong = |cells, label, sentence| {
        let walked = Arc::new(Route::walked(maze, cells));
        Some(Err(WrongRoute {
            walked,
            sentence,
            label,
        }))
    };

    for (step, letter) in (1..).zip(letters.chars()) {
        let Some(&(_, direction)) = LETTERS.iter().find(|(known, _)| *known == letter) else {
            let letter = letter.escape_debug();
            return wrong(
                cells,
                tr!("Not a step"),
                tr!("Step {step} of your route is '{letter}', which is not L, R, U or D."),
            );
        };
        let next = at.step(direction);
        if !maze.contains(next) {
            return wrong(
                cells,
                tr!("Leaves the maze"),
                tr!("Step {step} of your route ({letter}) leaves the maze from {at}."),
            );
        }
        if maze.cell(next) == Cell::Wall {
            return wrong(
                cells,
                tr!("Hits a wall"),
                tr!("Step {step} of your route ({letter}) walks into the wall at {next}."),
            );
        }
        at = next;
        cells.push(at);
    }

    let steps = cells.len() as u32 - 1;
    match par(maze) {
        Some(least) if maze.angel() == Some(at) && steps > least => wrong(
            cells,
            tr!("Too long"),
            plural!(
                "Your route takes {n} step, and the shortest takes {least}.",
                "Your route takes {n} steps, and the shortest takes {least}.",
                steps
            ),
        ),
        _ if maze.angel() != Some(at) => wrong(
            cells,
            tr!("Stops here"),
            tr!("Your route stops at {at}, which is not the end."),
        ),
        _ if claimed != steps.to_string() => wrong(
            cells,
            tr!("Miscounted"),
            plural!(
                "Your route is right and takes {n} step, but the line before it does not say {n}.",
                "Your route is right and takes {n} steps, but the line before it does not say {n}.",
                steps
            ),
        ),
        _ => Some(Ok(())),
    }
}
