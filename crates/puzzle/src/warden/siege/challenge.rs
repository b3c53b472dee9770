//! A score with the placement that proves it, as a few letters for a link.
//!
//! The placement is scrambled so that nobody reads it by accident. That is no secret from a programmer.

use language::tr;

use super::Siege;
use crate::maze::Pos;
use crate::search::par;
use crate::warden::{Piece, Placement};

/// One for each piece that the day has: the number of its cell, or this if it is not placed.
const UNPLACED: u8 = u8::MAX;

#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    pub ticks: u32,
    /// Lower-case letters and digits.
    pub proof: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChallengeError {
    #[error("{}", tr!("it is damaged or cut short. Ask for it again"))]
    Damaged,
    #[error("{}", tr!("the pieces in it do not give the score that it claims"))]
    WrongScore,
}

impl Challenge {
    /// `None` unless `placement` is legal.
    pub fn new(siege: &Siege, placement: &Placement) -> Option<Self> {
        let ticks = score(siege, placement)?;
        let mut cells = Vec::new();
        for kind in Piece::ALL {
            let placed = placement.iter().filter(|&(_, piece)| piece == kind);
            let numbers = placed.map(|(pos, _)| (pos.row() * siege.maze.cols() + pos.col()) as u8);
            let padded = numbers.chain(std::iter::repeat(UNPLACED));
            cells.extend(padded.take(kind.allowed(siege.pieces)));
        }
        let letters = scrambled(siege, cells).map(|byte| format!("{byte:02x}"));
        Some(Self {
            ticks,
            proof: letters.collect(),
        })
    }

    pub fn check(&self, siege: &Siege) -> Result<(), ChallengeError> {
        let placement = self.placement(siege).ok_or(ChallengeError::Damaged)?;
        match score(siege, &placement) {
            Some(ticks) if ticks == self.ticks => Ok(()),
            Some(_) => Err(ChallengeError::WrongScore),
            None => Err(ChallengeError::Damaged),
        }
    }

    fn placement(&self, siege: &Siege) -> Option<Placement> {
        let kinds = Piece::ALL.map(|kind| std::iter::repeat_n(kind, kind.allowed(siege.pieces)));
        let pieces: Vec<Piece> = kinds.into_iter().flatten().collect();
        if self.proof.len() != 2 * pieces.len() {
            return None;
        }
        let byte =
            |index: usize| u8::from_str_radix(self.proof.get(2 * index..2 * index + 2)?, 16).ok();
        let bytes = (0..pieces.len()).map(byte).collect::<Option<_>>()?;

        let cols = siege.maze.cols();
        let placed = scrambled(siege, bytes)
            .zip(pieces)
            .filter(|&(cell, _)| cell != UNPLACED);
        let pos = |cell: u8| Pos::new(usize::from(cell) / cols, usize::from(cell) % cols);
        Some(placed.map(|(cell, piece)| (pos(cell), piece)).collect())
    }
}

fn score(siege: &Siege, placement: &Placement) -> Option<u32> {
    let is_legal = placement.is_legal(&siege.maze, siege.pieces);
    par(&placement.on(&siege.maze)).filter(|_| is_legal)
}

/// Doing it twice gives the bytes back.
fn scrambled(siege: &Siege, bytes: Vec<u8>) -> impl Iterator<Item = u8> {
    let noise = *blake3::hash(&siege.seed.to_le_bytes()).as_bytes();
    bytes
        .into_iter()
        .zip(noise)
        .map(|(byte, noise)| byte ^ noise)
}
