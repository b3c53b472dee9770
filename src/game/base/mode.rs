//! The modes. Each has a folder in `modes/`.

use std::fmt;

use bevy::prelude::*;
use language::tr;
use puzzle::level::Level;
use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(
    States,
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    #[default]
    Watch,
    /// Playing a Rescue level.
    Play,
    /// Playing a Warden level, under the same tab.
    Warden,
    Edit,
    Explain,
    /// Checking the user's own program, under the Explain tab.
    Check,
}

/// As a tab or the help says it.
impl fmt::Display for Mode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Watch => tr!("a tab" => "Watch"),
            Self::Play => tr!("a tab" => "Play"),
            Self::Warden => tr!("Warden"),
            Self::Edit => tr!("a tab" => "Edit"),
            Self::Explain => tr!("a tab" => "Explain"),
            Self::Check => tr!("a tab" => "Check"),
        })
    }
}

impl Mode {
    /// Those that have a tab of their own, in order.
    pub fn tabs() -> impl Iterator<Item = Self> {
        Self::VARIANTS
            .iter()
            .copied()
            .filter(|&mode| mode.tab() == mode)
    }

    pub fn tab(self) -> Self {
        match self {
            Self::Warden => Self::Play,
            Self::Check => Self::Explain,
            other => other,
        }
    }

    /// The mode under the same tab that can show this level.
    pub fn suiting(self, level: &Level) -> Self {
        match self.tab() {
            Self::Play if level.warden.is_some() => Self::Warden,
            Self::Play => Self::Play,
            _ => self,
        }
    }

    /// Whether the open level may be one that the player is solving, whose answer must not show.
    pub fn hides_answer(self) -> bool {
        matches!(self, Self::Play | Self::Warden | Self::Check)
    }

    /// Changes mode now and not next frame, so that the very next action is taken in the new one.
    pub fn enter(self, world: &mut World) {
        world
            .resource_mut::<NextState<Self>>()
            .as_mut()
            .set_if_neq(self);
        world.run_schedule(StateTransition);
    }
}

#[derive(Event, Clone, Copy, PartialEq)]
pub struct SetMode(pub Mode);
