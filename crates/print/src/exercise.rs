//! A level as it is printed: its task, and perhaps its answer.

use std::time::Duration;

use language::{plural, tr};
use puzzle::generate::Naive;
use puzzle::level::Level;
use puzzle::maze::{Pos, Route};
use puzzle::search::try_solve;
use puzzle::warden::{Best, Limits, Piece, best_placement};
use puzzle::words::shortened;
use puzzle::work::{Cancelled, Work};
use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::error::{LONGEST_SIDE, LONGEST_SIDE_FOR_TIMES, PrintError};

/// For the target of each Warden level.
const SEARCH_TIME: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answers {
    Hidden,
    Shown,
}

/// What pupils do with each maze.
#[derive(
    Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum Exercise {
    /// Draw the quickest rescue, or place a Warden level's pieces
    Route,
    /// Run Dijkstra's algorithm by hand: write each cell's time, and the queue
    Times,
}

impl Exercise {
    pub(super) fn check(self, level: &Level) -> Result<(), PrintError> {
        let name = format!("{:?}", shortened(&level.name, 60));
        let (rows, cols) = (level.maze.rows(), level.maze.cols());
        match self {
            Self::Route if rows.max(cols) > LONGEST_SIDE => {
                Err(PrintError::TooLarge { name, rows, cols })
            }
            Self::Times if rows.max(cols) > LONGEST_SIDE_FOR_TIMES => {
                Err(PrintError::TooLargeForTimes { name, rows, cols })
            }
            Self::Times if level.maze.has_keys() => Err(PrintError::KeysInTimes { name }),
            Self::Route | Self::Times => Ok(()),
        }
    }
}

pub(super) struct Puzzle<'a> {
    pub level: &'a Level,
    /// `None` where answers are hidden.
    pub answer: Option<Answer>,
}

pub(super) struct Answer {
    /// In a Warden level it goes through the best placement. `None` if there is no route.
    pub route: Option<Route>,
    /// Only a Warden level has one.
    pub best: Option<Best>,
    /// The route is only the quickest that was found.
    has_given_up: bool,
}

impl<'a> Puzzle<'a> {
    pub fn new(level: &'a Level, answers: Answers, work: &Work) -> Result<Self, Cancelled> {
        let answer = match answers {
            Answers::Hidden => None,
            Answers::Shown => Some(Answer::of(level, work)?),
        };
        Ok(Self { level, answer })
    }

    pub fn task(&self) -> String {
        match self.level.warden {
            None => tr!("Draw the quickest rescue.").to_owned(),
            Some(pieces) => {
                tr!("Add up to {pieces}, so that the quickest rescue is as slow as it can be.")
            }
        }
    }

    /// The first is the answer itself, and the rest explain it. None where answers are hidden.
    pub fn answer_in_words(&self) -> Vec<String> {
        let Some(answer) = &self.answer else {
            return Vec::new();
        };
        let Some(route) = &answer.route else {
            return vec![
                tr!("No route").to_owned(),
                tr!("No team can reach Angel.").to_owned(),
            ];
        };
        let mut words = vec![
            plural!("{n} tick", "{n} ticks", route.ticks()),
            tr!(
                "{steps} and {fights}.",
                steps = steps(route),
                fights = fights(route)
            ),
        ];
        if answer.has_given_up {
            words.push(tr!("The search gave up, so there may be a quicker route.").to_owned());
        }
        match &answer.best {
            Some(best) => words.extend(placement_in_words(best)),
            None => words.extend(self.tempting_route(route)),
        }
        words
    }

    /// The wrong answer that a teacher should expect.
    fn tempting_route(&self, best: &Route) -> Option<String> {
        let shortest = Naive::FewestSteps.best_route(&self.level.maze)?;
        let is_slower = shortest.ticks() > best.ticks();
        is_slower.then(|| {
            plural!(
                "The shortest way is slower: {steps} and {fights} make {n} tick.",
                "The shortest way is slower: {steps} and {fights} make {n} ticks.",
                shortest.ticks(),
                steps = steps(&shortest),
                fights = fights(&shortest)
            )
        })
    }
}

impl Answer {
    fn of(level: &Level, work: &Work) -> Result<Self, Cancelled> {
        let best = match level.warden {
            Some(pieces) => {
                best_placement(&level.maze, pieces, Limits::all_cores(SEARCH_TIME), work)?
            }
            None => None,
        };
        let solved = match &best {
            Some(best) => try_solve(&best.placement.on(&level.maze)),
            None => try_solve(&level.maze),
        };
        Ok(Self {
            has_given_up: solved.is_err(),
            route: solved.unwrap_or_else(|gave_up| Some(gave_up.best_found)),
            best,
        })
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Pos, Piece)> {
        self.best.iter().flat_map(|best| best.placement.iter())
    }
}

fn steps(route: &Route) -> String {
    plural!("{n} step", "{n} steps", route.steps())
}

fn fights(route: &Route) -> String {
    plural!("{n} fight", "{n} fights", route.fights())
}

fn placement_in_words(best: &Best) -> [String; 2] {
    let certainty = if best.is_proved {
        tr!("No placement is slower. Others may be as slow.")
    } else {
        tr!("This is the best that was found. It is not proved.")
    };
    [
        plural!(
            "With nothing added it takes {n} tick.",
            "With nothing added it takes {n} ticks.",
            best.par
        ),
        certainty.to_owned(),
    ]
}
