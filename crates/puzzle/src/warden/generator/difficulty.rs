//! What each difficulty asks of a puzzle.

use std::time::Duration;

use language::tr;

use crate::level::Pieces;
use crate::maze::Maze;
use crate::search::par;
use crate::warden::{Best, Limits, best_placement, one_at_a_time};
use crate::work::{Cancelled, Work};

#[derive(Clone, Copy)]
pub(super) struct Difficulty {
    pub pieces: Pieces,
    /// The least that the target is above par.
    pub min_delay: u32,
    pub one_at_a_time: OneAtATime,
    /// The short side and the long side, with the outer wall.
    pub min_size: (usize, usize),
}

/// How a player fares who puts each piece where it adds most, and breaks every tie luckily.
#[derive(Clone, Copy)]
pub(super) enum OneAtATime {
    ReachesTarget,
    FallsShort { min_ticks: u32 },
}

/// One line for the player, which says what [`Difficulty::numbered`] holds.
pub fn describe_difficulty(difficulty: u8) -> &'static str {
    match difficulty {
        ..=1 => tr!("One barricade: find its best cell."),
        2 => tr!("Three pieces. One at a time can reach the target."),
        3 => tr!("Three barricades. One at a time falls short."),
        4 => tr!("Four pieces. One at a time is 4 or more ticks short."),
        5.. => tr!("Four barricades. One at a time is 6 or more ticks short."),
    }
}

/// The highest difficulty whose number of pieces, delay and shortfall a puzzle has.
pub fn measure_difficulty(best: &Best, ticks_one_at_a_time: u32) -> u8 {
    let is_met = |&number: &u8| {
        let wanted = Difficulty::numbered(number);
        let min_shortfall = match wanted.one_at_a_time {
            OneAtATime::ReachesTarget => 0,
            OneAtATime::FallsShort { min_ticks } => min_ticks,
        };
        best.placement.len() >= usize::from(wanted.pieces.walls + wanted.pieces.guards)
            && best.ticks >= best.par + wanted.min_delay
            && best.ticks >= ticks_one_at_a_time + min_shortfall
    };
    (2..=5).rfind(is_met).unwrap_or(1)
}

impl Difficulty {
    pub fn numbered(difficulty: u8) -> Self {
        let pieces = |walls, guards| Pieces { guards, walls };
        match difficulty {
            ..=1 => Self {
                pieces: pieces(1, 0),
                min_delay: 4,
                one_at_a_time: OneAtATime::ReachesTarget,
                min_size: (7, 7),
            },
            2 => Self {
                pieces: pieces(2, 1),
                min_delay: 6,
                one_at_a_time: OneAtATime::ReachesTarget,
                min_size: (7, 7),
            },
            3 => Self {
                pieces: pieces(3, 0),
                min_delay: 8,
                one_at_a_time: OneAtATime::FallsShort { min_ticks: 2 },
                min_size: (7, 9),
            },
            4 => Self {
                pieces: pieces(3, 1),
                min_delay: 10,
                one_at_a_time: OneAtATime::FallsShort { min_ticks: 4 },
                min_size: (9, 9),
            },
            5.. => Self {
                pieces: pieces(4, 0),
                min_delay: 12,
                one_at_a_time: OneAtATime::FallsShort { min_ticks: 6 },
                min_size: (9, 13),
            },
        }
    }

    /// The best placement, if `maze` is a puzzle of this difficulty that needs every piece.
    ///
    /// It also turns down some mazes that are, to save time on the many that are not.
    pub fn best_if_met(self, maze: &Maze, work: &Work) -> Result<Option<Best>, Cancelled> {
        let Some(par) = par(maze) else {
            return Ok(None);
        };

        // Each wall makes the search many times longer, so a draft must show promise with fewer.
        let mut ticks_with_walls = par;
        for walls in 1..=self.pieces.walls {
            let pieces = Pieces { guards: 0, walls };
            let Some(best) = best_placement(maze, pieces, no_limit(), work)? else {
                return Ok(None);
            };
            if best.ticks == ticks_with_walls || !self.suits(maze, pieces, best.ticks, work)? {
                return Ok(None);
            }
            ticks_with_walls = best.ticks;
        }

        // A guard adds a tick at most. If each does, and each wall added some, no piece is spare.
        let target = ticks_with_walls + u32::from(self.pieces.guards);
        if target < par + self.min_delay || !self.suits(maze, self.pieces, target, work)? {
            return Ok(None);
        }
        let best = best_placement(maze, self.pieces, no_limit(), work)?;
        Ok(best.filter(|best| best.ticks == target))
    }

    /// Whether placing `pieces` one at a time ends as near to `target` as this difficulty asks.
    fn suits(
        self,
        maze: &Maze,
        pieces: Pieces,
        target: u32,
        work: &Work,
    ) -> Result<bool, Cancelled> {
        const SHORTFALL_PER_WALL: u32 = 2;

        let Some(reached) = one_at_a_time(maze, pieces, no_limit(), work)? else {
            return Ok(false);
        };
        Ok(match self.one_at_a_time {
            OneAtATime::ReachesTarget => reached == target,
            OneAtATime::FallsShort { min_ticks } => {
                let walls_to_come = u32::from(self.pieces.walls - pieces.walls);
                reached + min_ticks <= target + SHORTFALL_PER_WALL * walls_to_come
            }
        })
    }
}

fn no_limit() -> Limits {
    Limits::one_core(Duration::MAX)
}
