//! Timing each frame from its own start.
//!
//! Bevy gives a frame the time at which an earlier one was drawn. The frame that wakes the game
//! would then be as old as the rest, and a key pressed in it would seem to be held that long.

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};

/// Only for a real window. Tests set the time themselves.
pub fn plugin(app: &mut App) {
    app.add_systems(First, read_the_clock.before(TimeSystems));
}

fn read_the_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}
