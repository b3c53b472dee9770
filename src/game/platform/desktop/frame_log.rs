//! The time that each frame takes, logged for `benches/frames`.

use bevy::platform::time::Instant;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, log_frame);
}

fn log_frame(time: Res<Time<Real>>) {
    let main_thread = time
        .last_update()
        .map(|began: Instant| began.elapsed())
        .unwrap_or_default();
    trace!(target: "frames", "{} {}", time.delta().as_micros(), main_thread.as_micros());
}
