//! What an export shows, and the frames that it is cut into.

use std::pin::Pin;

use bevy::math::Vec2;
use puzzle::level::Level;
use puzzle::work::{Cancelled, Work};

use crate::game::base::CELEBRATION_SECONDS;
use crate::game::board::{Bands, Scene};

/// A longer run is sampled evenly to this many frames, before its celebration.
pub const MOST_FRAMES: usize = 240;

// A GIF's delays are in hundredths of a second.
/// The shortest that every browser honours evenly.
const SMOOTH_DELAY: u16 = 6;
const FIRST_DELAY: u16 = 80;
const LONGEST_STEP_DELAY: usize = 33;
const LONGEST_STEPPED_RUN: usize = 2400;

/// A run that can be shown at any time along it.
pub trait Film {
    fn style(&self) -> FilmStyle;

    /// In the style's unit.
    fn length(&self) -> u32;

    /// One scene for each board, from left to right.
    fn scenes(&self, frame: Frame) -> Vec<Scene>;
}

/// What stands under each search's board.
#[derive(Clone, Copy, Default)]
pub struct SearchNotes {
    pub queue: bool,
    pub pseudocode: bool,
}

/// Works out a film, which may take a while.
pub struct FilmMaker(
    Box<dyn for<'a> FnOnce(&'a Level, &'a Work) -> FilmUnderway<'a> + Send + Sync>,
);

type FilmUnderway<'a> = Pin<Box<dyn Future<Output = Result<Box<dyn Film>, Cancelled>> + 'a>>;

impl FilmMaker {
    pub fn new<F: Film + 'static>(
        make: impl AsyncFnOnce(&Level, &Work) -> Result<F, Cancelled> + Send + Sync + 'static,
    ) -> Self {
        Self(Box::new(|level, work| {
            Box::pin(async { Ok(Box::new(make(level, work).await?) as Box<dyn Film>) })
        }))
    }

    pub(super) async fn make(self, level: &Level, work: &Work) -> Result<Box<dyn Film>, Cancelled> {
        self.0(level, work).await
    }
}

#[derive(Clone, Copy)]
pub struct FilmStyle {
    pub unit: TimeUnit,
    pub motion: Motion,
    /// The most points that the maze may take, either way.
    pub largest_maze: f32,
    /// How long the last frame is held, in hundredths of a second.
    pub last_delay: u16,
}

/// What a film's time is counted in.
#[derive(Clone, Copy, Debug)]
pub enum TimeUnit {
    Tick,
    Step,
}

#[derive(Clone, Copy)]
pub enum Motion {
    /// Figures move between one unit and the next, and celebrate at the end.
    Smooth { units_per_second: f64 },
    /// A frame for each unit, held long enough to read.
    Stepped,
}

#[derive(Clone, Copy)]
pub struct Frame {
    pub time: f64,
    pub seconds_since_end: f32,
    /// In hundredths of a second.
    pub delay: u16,
}

/// The last moment is shown once its celebration has settled.
pub(super) fn still(film: &dyn Film, time: f64) -> Frame {
    let is_end = time == f64::from(film.length());
    Frame {
        time,
        seconds_since_end: if is_end { CELEBRATION_SECONDS } else { 0.0 },
        delay: 0,
    }
}

/// From the start to `end`.
pub(super) fn frames(film: &dyn Film, end: f64) -> Vec<Frame> {
    let style = film.style();
    let seconds_per_frame = f64::from(SMOOTH_DELAY) / 100.0;
    let wanted = match style.motion {
        Motion::Smooth { units_per_second } => end / units_per_second / seconds_per_frame,
        Motion::Stepped => end,
    };
    let intervals = (wanted as usize).clamp(1, MOST_FRAMES - 1);
    let delay = match style.motion {
        Motion::Smooth { .. } => SMOOTH_DELAY,
        Motion::Stepped => (LONGEST_STEPPED_RUN / intervals).min(LONGEST_STEP_DELAY) as u16,
    };

    let mut frames = Vec::new();
    for index in 0..=intervals {
        frames.push(Frame {
            time: end * index as f64 / intervals as f64,
            seconds_since_end: 0.0,
            delay,
        });
    }
    if matches!(style.motion, Motion::Smooth { .. }) && end == f64::from(film.length()) {
        let count = (f64::from(CELEBRATION_SECONDS) / seconds_per_frame) as u16;
        for index in 1..=count {
            frames.push(Frame {
                time: end,
                seconds_since_end: f32::from(index * SMOOTH_DELAY) / 100.0,
                delay,
            });
        }
    }

    let last = frames.len() - 1;
    frames[0].delay = FIRST_DELAY;
    frames[last].delay = style.last_delay;
    frames
}

/// In points: as wide as its captions need, and as tall as the maze then is within `room`.
pub(super) fn board_size(scene: &Scene, room: Vec2) -> Vec2 {
    const LARGEST_CELL: f32 = 110.0;
    const NARROWEST_BOARD: f32 = 520.0;
    const MARGINS: f32 = 30.0;

    let cells = Vec2::new(scene.maze.cols() as f32, scene.maze.rows() as f32);
    let cell = (room / cells).min_element().min(LARGEST_CELL);
    let margins = Bands::of(scene).size() + Vec2::new(MARGINS + cell / 2.0, MARGINS);
    (cells * cell + margins)
        .max(Vec2::new(NARROWEST_BOARD, 0.0))
        .ceil()
}
