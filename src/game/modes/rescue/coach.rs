//! Hints during a try and the review after it, in the player's words.

use std::sync::Arc;

use language::{plural, tr};
use puzzle::level::Level;
use puzzle::maze::{Direction, Maze, Pos, Route};
use puzzle::search::review::{Cause, Loss, Outlook, losses, outlook};
use puzzle::work::{Cancelled, Work};

/// All that a hint or a review depends on.
#[derive(Clone, PartialEq)]
pub(super) struct Position {
    pub maze: Maze,
    pub walk: Arc<Route>,
}

pub(super) fn look_ahead(position: &Position, _: &Work) -> Result<Option<Outlook>, Cancelled> {
    Ok(outlook(&position.maze, &position.walk))
}

pub(super) fn review(position: &Position, _: &Work) -> Result<Vec<Loss>, Cancelled> {
    Ok(losses(&position.maze, &position.walk))
}

/// How much the player has asked to be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Hint {
    None,
    /// The level's own words.
    Nudge,
    /// Whether par is still in reach.
    Pace,
    /// The next best move. A win after this counts as helped.
    Move,
}

impl Hint {
    pub fn next(self, level: &Level) -> Self {
        match self {
            Self::None if !level.hint.trim().is_empty() => Self::Nudge,
            Self::None | Self::Nudge => Self::Pace,
            Self::Pace | Self::Move => Self::Move,
        }
    }

    /// What the button offers when this is the next degree.
    pub fn offer(self) -> &'static str {
        match self {
            Self::None | Self::Nudge => tr!("Hint"),
            Self::Pace => tr!("Am I still on par?"),
            Self::Move => tr!("Show a move (helped)"),
        }
    }
}

/// How a walk stands against a best route.
pub(super) struct Standing<'a> {
    pub walk: &'a Route,
    /// `None` if this team cannot reach Angel.
    pub outlook: Option<Outlook>,
    pub best: &'a Route,
}

impl Standing<'_> {
    pub fn advice(&self, hint: Hint) -> String {
        if hint == Hint::Move && self.should_change_team() {
            return tr!("Take the team at {cell}.", cell = self.best.start());
        }
        let Some(outlook) = self.outlook else {
            return tr!("This team cannot reach Angel at all.").to_owned();
        };
        if hint == Hint::Move {
            return best_move(outlook.next_move).to_owned();
        }

        let over = outlook.best_finish - self.best.ticks();

        if over == 0 {
            tr!("Par is still in reach.").to_owned()
        } else if self.walk.ticks() == 0 {
            plural!(
                "This team cannot make par: at best it is {n} tick over.",
                "This team cannot make par: at best it is {n} ticks over.",
                over
            )
        } else {
            plural!(
                "Par is out of reach: at best you finish {n} tick over. Undo is free.",
                "Par is out of reach: at best you finish {n} ticks over. Undo is free.",
                over
            )
        }
    }

    /// The cell that a move hint points at.
    pub fn hinted_cell(&self) -> Option<Pos> {
        if self.should_change_team() {
            return Some(self.best.start());
        }
        Some(self.walk.end().step(self.outlook?.next_move))
    }

    fn should_change_team(&self) -> bool {
        let can_make_par = self
            .outlook
            .is_some_and(|outlook| outlook.best_finish == self.best.ticks());
        self.walk.ticks() == 0 && !can_make_par
    }
}

pub(super) fn describe(loss: &Loss) -> String {
    let ticks = loss.ticks;
    match loss.cause {
        Cause::SlowerTeam => tr!("This team was {ticks} quicker"),
        Cause::Fight => tr!("This fight cost {ticks}"),
        Cause::Detour => tr!("This detour cost {ticks}"),
        Cause::DoublingBack => tr!("Turning back cost {ticks}"),
        Cause::WrongWay => tr!("Going this way cost {ticks}"),
        Cause::GuardedWay => tr!("Guards this way cost {ticks}"),
    }
}

fn best_move(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => tr!("The best move from here is up."),
        Direction::Down => tr!("The best move from here is down."),
        Direction::Left => tr!("The best move from here is left."),
        Direction::Right => tr!("The best move from here is right."),
    }
}
