//! A position on a timeline, and the controls that move it.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::clock::Clock;

/// Speeds are powers of two, and are kept as their exponents: -2 is a quarter of the usual speed.
const SLOWEST_SPEED: i32 = -2;
const USUAL_TOP_SPEED: i32 = 7;

/// However long a run is, its top speed finishes it in this time.
const SECONDS_AT_TOP_SPEED: f64 = 10.0;

/// A run that would take longer than this starts at a higher speed.
const LONGEST_RUN_SECONDS: f64 = 45.0;

/// A new run waits this long, so that its start can be seen.
const OPENING_SECONDS: f32 = 0.9;

const SINGLE_STEPS_PER_SECOND: f64 = 5.0;

/// How long things keep moving once a run has ended.
pub const CELEBRATION_SECONDS: f32 = 2.5;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum PlaybackAction {
    PlayPause,
    StepForward,
    StepBack,
    ToStart,
    ToEnd,
    Seek(f64),
    Faster,
    Slower,
    /// As an exponent of two.
    SetSpeed(i32),
}

/// Its unit of time is a tick of a rescue, or a step of a search.
#[derive(Clone, Debug, Default)]
pub struct Playback {
    time: f64,
    length: f64,
    is_playing: bool,
    speed: i32,
    /// At the usual speed.
    units_per_second: f64,
    /// Where a single step is heading.
    stepping_to: Option<f64>,
    seconds_to_start: f32,
    seconds_since_end: f32,
    /// What was asked for while the run was still being worked out.
    postponed: Option<Vec<PlaybackAction>>,
}

impl Playback {
    pub fn new(units_per_second: f64) -> Self {
        Self {
            units_per_second,
            ..default()
        }
    }

    /// There is no run yet. Controls that are used meanwhile take effect when it begins.
    pub fn wait_for_run(&mut self) {
        let postponed = self.postponed.take().unwrap_or_default();
        *self = Self::new(self.units_per_second);
        self.postponed = Some(postponed);
    }

    /// Plays a new run from its start.
    pub fn begin(&mut self, length: u32) {
        let postponed = self.postponed.take().unwrap_or_default();
        *self = Self::new(self.units_per_second);
        self.length = length.into();
        self.is_playing = length > 0;
        self.seconds_to_start = OPENING_SECONDS;
        self.speed = self.speed_to_finish_in(LONGEST_RUN_SECONDS).max(0);
        for action in postponed {
            self.apply(action);
        }
    }

    /// A new run that stands at `time` until it is started.
    pub fn begin_paused(&mut self, length: u32, time: f64) {
        self.postponed
            .get_or_insert_default()
            .insert(0, PlaybackAction::Seek(time));
        self.begin(length);
    }

    pub fn time(&self) -> f64 {
        self.time
    }

    /// The tick or step in progress, or just ended.
    pub fn count(&self) -> u32 {
        self.time.ceil() as u32
    }

    pub fn length(&self) -> u32 {
        self.length as u32
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn seconds_since_end(&self) -> f32 {
        self.seconds_since_end
    }

    /// As an exponent of two.
    pub fn speed(&self) -> i32 {
        self.speed
    }

    pub fn speeds(&self) -> RangeInclusive<i32> {
        SLOWEST_SPEED
            ..=self
                .speed_to_finish_in(SECONDS_AT_TOP_SPEED)
                .max(USUAL_TOP_SPEED)
    }

    pub fn apply(&mut self, action: PlaybackAction) {
        if let Some(postponed) = &mut self.postponed {
            postponed.push(action);
            return;
        }
        match action {
            PlaybackAction::PlayPause if self.is_playing => self.stop_at(self.time),
            PlaybackAction::PlayPause => {
                self.stop_at(if self.is_at_end() { 0.0 } else { self.time });
                self.is_playing = true;
            }
            PlaybackAction::StepForward => self.step(|from| from.floor() + 1.0),
            PlaybackAction::StepBack => self.step(|from| from.ceil() - 1.0),
            PlaybackAction::ToStart => self.stop_at(0.0),
            PlaybackAction::ToEnd => self.stop_at(self.length),
            PlaybackAction::Seek(time) => self.stop_at(time),
            PlaybackAction::Faster => self.set_speed(self.speed + 1),
            PlaybackAction::Slower => self.set_speed(self.speed - 1),
            PlaybackAction::SetSpeed(speed) => self.set_speed(speed),
        }
    }

    pub fn advance(&mut self, clock: &mut Clock) {
        let is_celebrating = self.is_at_end() && self.seconds_since_end < CELEBRATION_SECONDS;
        if self.is_playing || self.stepping_to.is_some() || is_celebrating {
            clock.stay_awake();
        }
        if self.is_at_end() {
            self.seconds_since_end =
                (self.seconds_since_end + clock.delta).min(CELEBRATION_SECONDS);
        } else {
            self.seconds_since_end = 0.0;
        }

        let seconds = f64::from(clock.delta);
        if let Some(target) = self.stepping_to {
            let stride = if clock.idle.reduced_motion {
                1.0
            } else {
                SINGLE_STEPS_PER_SECOND * seconds
            };
            self.time = target.clamp(self.time - stride, self.time + stride);
            if self.time == target {
                self.stepping_to = None;
            }
        } else if self.seconds_to_start > 0.0 {
            self.seconds_to_start -= clock.delta;
        } else if self.is_playing {
            let units_per_second = self.units_per_second * f64::from(self.speed).exp2();
            self.time = (self.time + seconds * units_per_second).min(self.length);
            self.is_playing = !self.is_at_end();
        }
    }

    fn is_at_end(&self) -> bool {
        self.time == self.length
    }

    fn speed_to_finish_in(&self, seconds: f64) -> i32 {
        (self.length / self.units_per_second / seconds)
            .log2()
            .ceil() as i32
    }

    fn set_speed(&mut self, speed: i32) {
        self.speed = speed.clamp(SLOWEST_SPEED, *self.speeds().end());
    }

    /// Quick presses finish the last step at once, so that the picture never lags the keys.
    fn step(&mut self, next: fn(f64) -> f64) {
        let from = self.stepping_to.unwrap_or(self.time);
        self.stop_at(from);
        self.stepping_to = Some(next(from).clamp(0.0, self.length));
    }

    fn stop_at(&mut self, time: f64) {
        self.time = time.clamp(0.0, self.length);
        self.is_playing = false;
        self.stepping_to = None;
        self.seconds_to_start = 0.0;
    }
}
