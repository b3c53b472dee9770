//! What a cell can hold, and what it costs to enter.

/// One square of a maze.
// Each kind but floor has its own bit, so the solver can turn eight cells at once into a bit mask.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// `.`, open ground.
    Floor = 0,
    /// `#`, never entered.
    Wall = 1,
    /// `x`, entered at the price of a fight.
    Guard = 2,
    /// `r`, where a rescue team starts.
    Team = 4,
    /// `a`, the goal.
    Angel = 8,
}

impl Cell {
    pub(crate) const ALL: [Self; 5] = [
        Self::Floor,
        Self::Wall,
        Self::Guard,
        Self::Team,
        Self::Angel,
    ];

    /// The character that stands for this cell in a file.
    pub const fn symbol(self) -> char {
        match self {
            Self::Floor => '.',
            Self::Wall => '#',
            Self::Guard => 'x',
            Self::Team => 'r',
            Self::Angel => 'a',
        }
    }

    /// Accepts either letter case, and the `@` that some judges use for floor.
    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        match symbol.to_ascii_lowercase() {
            '.' | '@' => Some(Self::Floor),
            '#' => Some(Self::Wall),
            'x' => Some(Self::Guard),
            'r' => Some(Self::Team),
            'a' => Some(Self::Angel),
            _ => None,
        }
    }

    /// The opposite of `cell as u8`.
    pub(super) const fn from_code(code: u8) -> Self {
        match code {
            0 => Self::Floor,
            2 => Self::Guard,
            4 => Self::Team,
            8 => Self::Angel,
            _ => Self::Wall,
        }
    }

    /// The symbol of `cell as u8`. A sum has no branch, so the compiler can use vector instructions.
    pub(super) fn symbol_of_code(code: u8) -> u8 {
        let symbol_if_same = |cell: Self| u8::from(code == cell as u8) * cell.symbol() as u8;
        Self::ALL.into_iter().map(symbol_if_same).sum()
    }

    /// The extra tick that a standing guard costs.
    pub(crate) const fn fight_ticks(self) -> u32 {
        match self {
            Self::Guard => 1,
            _ => 0,
        }
    }

    /// The step onto this cell, and the fight there if there is one.
    pub(crate) const fn entry_ticks(self) -> u32 {
        1 + self.fight_ticks()
    }
}
