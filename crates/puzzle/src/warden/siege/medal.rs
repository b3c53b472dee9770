//! What a score is worth beside the machine's.

use language::tr;

/// From the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
    /// For more than the machine's delay.
    Platinum,
}

impl Medal {
    pub const ALL: [Self; 4] = [Self::Bronze, Self::Silver, Self::Gold, Self::Platinum];

    /// The best that `ticks` earn, on a board where the machine scores `machine`.
    pub fn earned(ticks: u32, par: u32, machine: u32) -> Option<Self> {
        Self::ALL
            .into_iter()
            .rfind(|medal| ticks >= medal.least_ticks(par, machine))
    }

    pub fn least_ticks(self, par: u32, machine: u32) -> u32 {
        let delay = u64::from(machine.saturating_sub(par));
        let share = |percent: u64| par + (delay * percent).div_ceil(100) as u32;
        match self {
            Self::Bronze => share(50),
            Self::Silver => share(75),
            Self::Gold => share(95),
            Self::Platinum => machine.saturating_add(1),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Bronze => tr!("a medal" => "bronze"),
            Self::Silver => tr!("a medal" => "silver"),
            Self::Gold => tr!("a medal" => "gold"),
            Self::Platinum => tr!("a medal" => "platinum"),
        }
    }
}
