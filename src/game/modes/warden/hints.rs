//! Hints by degrees, each measured against the best answer that is nearest to the player's board.

use language::tr;
use puzzle::level::Level;
use puzzle::maze::Pos;
use puzzle::warden::{Piece, Placement};

/// How much the player has asked to be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Hint {
    None,
    /// The level's own words.
    Nudge,
    /// How many of the placed pieces belong to one best answer.
    Count,
    /// One piece of that answer. A result after this counts as helped.
    Piece,
}

impl Hint {
    /// There is nothing to count on an empty board, but the step is kept, so that help is never
    /// only one press away.
    pub fn next(self, level: &Level) -> Self {
        match self {
            Self::None if !level.hint.trim().is_empty() => Self::Nudge,
            Self::None | Self::Nudge => Self::Count,
            Self::Count | Self::Piece => Self::Piece,
        }
    }

    /// What the button offers when this is the next degree.
    pub fn offer(self, is_short_of_room: bool) -> &'static str {
        match self {
            Self::None | Self::Nudge => tr!("Hint"),
            Self::Count => tr!("Am I close?"),
            Self::Piece if is_short_of_room => tr!("Help me"),
            Self::Piece => tr!("Show a piece (help)"),
        }
    }
}

/// The player's board beside the nearest best answer.
#[derive(Debug, PartialEq)]
pub(super) struct Nearness {
    /// How many of the player's pieces are in it.
    pub shared: usize,
    /// One of its pieces that is not on the board.
    pub missing: Option<(Pos, Piece)>,
}

impl Nearness {
    pub fn of<'a>(
        placement: &Placement,
        answers: impl Iterator<Item = &'a Placement>,
    ) -> Option<Self> {
        let is_placed = |&(pos, piece): &(Pos, Piece)| placement.at(pos) == Some(piece);
        let shared = |answer: &Placement| answer.iter().filter(is_placed).count();
        let nearest = answers.max_by_key(|answer| shared(answer))?;
        Some(Self {
            shared: shared(nearest),
            missing: nearest.iter().find(|piece| !is_placed(piece)),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn walls(cols: &[usize]) -> Placement {
        cols.iter()
            .map(|&col| (Pos::new(0, col), Piece::Wall))
            .collect()
    }

    #[test]
    fn pieces_from_two_different_answers_are_not_counted_together() {
        let answers = [walls(&[1, 2, 3]), walls(&[4, 5, 6])];
        let nearness = Nearness::of(&walls(&[1, 4, 6]), answers.iter());
        assert_eq!(
            nearness,
            Some(Nearness {
                shared: 2,
                missing: Some((Pos::new(0, 5), Piece::Wall))
            })
        );
    }
}
