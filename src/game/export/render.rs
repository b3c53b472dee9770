//! From a film to the bytes of a file.

use bevy::math::{UVec2, Vec2};
use language::{plural, tr};
use print::PrintError;
use puzzle::level::Level;
use puzzle::maze::Maze;
use puzzle::work::{Cancelled, Work};

use super::encode::{self, EncodeError, GifEncoder, Samples};
use super::film::{self, FilmMaker, Frame, TimeUnit};
use super::offscreen::OffscreenRenderer;
use crate::game::base::Theme;
use crate::game::board::Scene;
use crate::game::platform::{GraphicsError, background};

/// A GIF's palette is learnt from this many frames, spread over the run.
const PALETTE_SAMPLES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Medium {
    Png,
    Gif,
}

pub struct Export {
    pub level: Level,
    pub film: FilmMaker,
    pub medium: Medium,
    /// The tick or step that a PNG shows, or a GIF stops at. `None` is the end.
    pub time: Option<f64>,
    pub appearance: Appearance,
}

#[derive(Clone, Copy, Default)]
pub struct Appearance {
    pub theme: Theme,
    /// Whether rows and columns are numbered.
    pub has_labels: bool,
    /// Of the whole picture, in pixels. Without one, it is as large as the maze needs.
    pub size: Option<[u32; 2]>,
}

pub struct Exported {
    pub bytes: Vec<u8>,
    /// For the user: that a long run was sampled, or that a font is missing.
    pub note: Option<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("{}", past_the_end(*unit, *asked, *last))]
    PastTheEnd {
        unit: TimeUnit,
        asked: f64,
        last: u32,
    },
    #[error("{}", tr!("could not encode the picture: {cause}", cause = .0))]
    Encode(#[from] EncodeError),
    #[cfg(desktop)]
    #[error("{}", tr!("could not make the zip file: {cause}", cause = .0))]
    Archive(std::io::Error),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error(transparent)]
    Graphics(#[from] GraphicsError),
    #[error(transparent)]
    Print(#[from] PrintError),
}

fn past_the_end(unit: TimeUnit, asked: f64, last: u32) -> String {
    match unit {
        TimeUnit::Tick => tr!("there is no tick {asked}: the last is {last}"),
        TimeUnit::Step => tr!("there is no step {asked}: the last is {last}"),
    }
}

impl Export {
    pub async fn render(self, work: &Work) -> Result<Exported, ExportError> {
        let film = self.film.make(&self.level, work).await?;
        let style = film.style();
        let last = film.length();
        let end = self.time.unwrap_or(last.into());
        if end > f64::from(last) {
            return Err(ExportError::PastTheEnd {
                unit: style.unit,
                asked: end,
                last,
            });
        }

        let scenes_at = |frame| {
            let with_appearance = |scene| Scene {
                place: self.level.place,
                theme: self.appearance.theme,
                has_labels: self.appearance.has_labels,
                ..scene
            };
            film.scenes(frame)
                .into_iter()
                .map(with_appearance)
                .collect()
        };
        let last_scenes: Vec<Scene> = scenes_at(film::still(&*film, end));
        let room =
            room_for_maze(&self.level.maze, self.medium).min(Vec2::splat(style.largest_maze));
        let (size, scale) = size_and_scale(&last_scenes, room, self.medium, self.appearance);
        work.check()?;
        let mut renderer = OffscreenRenderer::new(size, scale)?;
        match self.medium {
            Medium::Png => {
                let picture = renderer.draw(last_scenes).await?;
                Ok(Exported {
                    bytes: encode::png(&picture)?,
                    note: None,
                })
            }
            Medium::Gif => {
                let frames = film::frames(&*film, end);
                let bytes = gif(scenes_at, &frames, renderer, work).await?;
                let is_sampled = (frames.len() as f64) < end;
                let note = is_sampled.then(|| match style.unit {
                    TimeUnit::Tick => plural!(
                        "{end} ticks were sampled to {n} frame",
                        "{end} ticks were sampled to {n} frames",
                        frames.len()
                    ),
                    TimeUnit::Step => plural!(
                        "{end} steps were sampled to {n} frame",
                        "{end} steps were sampled to {n} frames",
                        frames.len()
                    ),
                });
                Ok(Exported { bytes, note })
            }
        }
    }
}

/// The whole picture in pixels, and its pixels to a point. In a picture of a chosen size, the
/// words grow and shrink with the maze.
fn size_and_scale(
    scenes: &[Scene],
    room: Vec2,
    medium: Medium,
    appearance: Appearance,
) -> (UVec2, f32) {
    let board = film::board_size(&scenes[0], room);
    let boards = UVec2::new(scenes.len() as u32, 1);
    if let Some(size) = appearance.size.map(UVec2::from) {
        return (size, ((size / boards).as_vec2() / board).min_element());
    }
    let scale = match medium {
        Medium::Png => 1.5,
        Medium::Gif => 1.0,
    };
    ((board * scale).as_uvec2() * boards, scale)
}

/// In points. A GIF is smaller where its cells stay readable, to keep the file small.
fn room_for_maze(maze: &Maze, medium: Medium) -> Vec2 {
    let is_small_maze = maze.rows().max(maze.cols()) <= 30;
    if medium == Medium::Gif && is_small_maze {
        Vec2::new(620.0, 490.0)
    } else {
        Vec2::new(800.0, 620.0)
    }
}

async fn gif(
    scenes_at: impl Fn(Frame) -> Vec<Scene>,
    frames: &[Frame],
    mut renderer: OffscreenRenderer,
    work: &Work,
) -> Result<Vec<u8>, ExportError> {
    let pictures = PALETTE_SAMPLES + frames.len();
    let mut samples = Samples::default();
    for index in 0..PALETTE_SAMPLES {
        work.check()?;
        work.report(index, pictures);
        let frame = frames[index * (frames.len() - 1) / (PALETTE_SAMPLES - 1)];
        samples.add(&renderer.draw(scenes_at(frame)).await?);
    }
    // With a `Work` of its own, since it has no progress to report.
    let palette = background::run(&samples.into_task(), &Work::default()).await?;

    let mut encoder = GifEncoder::new(renderer.size(), palette)?;
    for (index, &frame) in frames.iter().enumerate() {
        work.check()?;
        work.report(PALETTE_SAMPLES + index, pictures);
        let picture = renderer.draw(scenes_at(frame)).await?;
        background::give_way().await;
        encoder.add(picture, frame.delay)?;
    }
    Ok(encoder.finish()?)
}
