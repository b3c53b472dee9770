//! How the whole game looks: dark or light, and at the size for a projector or not.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    Dark,
    /// For a projector in a bright room.
    Light,
}

/// Whether everything is drawn large enough to read from the back of a room.
#[derive(Resource, Clone, Copy, Default, PartialEq, Deref)]
pub struct Presenting(pub bool);
