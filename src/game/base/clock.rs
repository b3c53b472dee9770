//! The game's time, and when it draws or rests.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeSystems;
use bevy::window::{RequestRedraw, WindowEvent};

/// Frames keep coming for this long after anything happens. Idle motion fades in the last second.
const AWAKE_SECONDS: f32 = 4.0;

/// A longer frame counts as this long, so that a stall does not skip a scene or spoil a tap.
const LONGEST_FRAME_SECONDS: f32 = 0.5;

const IDLE_FADE_IN_SECONDS: f32 = 0.5;

const SHORT_REST: Duration = Duration::from_millis(500);
const LONG_REST: Duration = Duration::from_secs(600);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clock>();
    app.add_systems(First, advance_clock.after(TimeSystems));
    app.add_systems(Last, ask_for_next_frame);
}

#[derive(Resource, Default)]
pub struct Clock {
    /// Seconds since the last frame, not counting a rest.
    pub delta: f32,
    /// Seconds from the start to this frame, for timing keys and clicks. A rest counts as one long frame.
    pub now: f64,
    pub idle: Idle,
    quiet_seconds: f32,
    looks_again_soon: bool,
}

/// The breathing and bobbing that goes on while nothing else does.
#[derive(Clone, Copy, Default)]
pub struct Idle {
    pub seconds: f32,
    /// From 1 down to 0, at which the picture is still and the game can rest.
    pub strength: f32,
    pub reduced_motion: bool,
}

impl Clock {
    /// Whatever moves calls this each frame.
    pub fn stay_awake(&mut self) {
        self.quiet_seconds = 0.0;
    }

    /// A progress bar calls this each frame. It gets two frames a second, and leaves the rest to its job.
    pub fn look_again_soon(&mut self) {
        self.looks_again_soon = true;
    }

    /// How long the game may go without a frame, if nothing asks for one.
    pub fn longest_rest(&self) -> Duration {
        if self.looks_again_soon {
            SHORT_REST
        } else {
            LONG_REST
        }
    }

    fn is_resting(&self) -> bool {
        self.quiet_seconds >= AWAKE_SECONDS
    }
}

fn advance_clock(time: Res<Time<Real>>, mut clock: ResMut<Clock>) {
    let frame = time.delta_secs().min(LONGEST_FRAME_SECONDS);
    let delta = if clock.is_resting() { 0.0 } else { frame };
    clock.now += f64::from(frame);
    clock.looks_again_soon = false;
    clock.delta = delta;
    clock.quiet_seconds += delta;

    let fading_in = clock.idle.strength + delta / IDLE_FADE_IN_SECONDS;
    let fading_out = (AWAKE_SECONDS - clock.quiet_seconds).clamp(0.0, 1.0);
    clock.idle.seconds += delta;
    clock.idle.strength = if clock.idle.reduced_motion {
        0.0
    } else {
        fading_in.min(fading_out)
    };
}

fn ask_for_next_frame(
    mut events: MessageReader<WindowEvent>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut clock: ResMut<Clock>,
) {
    if !events.is_empty() {
        events.clear();
        clock.stay_awake();
    }
    if !clock.is_resting() {
        redraw.write(RequestRedraw);
    }
}
