//! A Bevy app with no window, which draws scenes on boards and reads the pixels back.

use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::render_resource::{
    CachedPipelineState, PipelineCache, PipelineDescriptor, TextureFormat,
};
use bevy::render::renderer::RenderDevice;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use language::tr;

use super::encode::{Picture, Pixel};
use crate::game::board::palette::{Palette, to_bevy};
use crate::game::board::{self, Board, Scene, ShownScene};
use crate::game::platform::{GraphicsError, graphics};

/// A picture with more pixels to a point than this has room for more detail in each cell.
const FINEST_DENSITY: f32 = 1.5;

/// A new board has asked for all its pipelines after this many frames.
const WARM_UP_FRAMES: usize = 4;

/// A picture comes back within a few frames, or not at all.
const MOST_FRAMES_TO_WAIT: usize = 2000;

pub struct OffscreenRenderer {
    app: App,
    boards: Vec<OffscreenBoard>,
    /// Of the whole picture, in pixels.
    size: UVec2,
    scale: f32,
}

struct OffscreenBoard {
    entity: Entity,
    canvas: Handle<Image>,
}

/// A board's pixels, once they are back from the graphics card.
#[derive(Component)]
struct Captured(Vec<u8>);

impl OffscreenRenderer {
    /// `size` is that of the whole picture, in pixels, and `scale` its pixels to a point.
    pub fn new(size: UVec2, scale: f32) -> Result<Self, GraphicsError> {
        let mut app = graphics::app_without_window()?;
        app.add_plugins(board::drawing_plugin);
        app.finish();
        app.cleanup();
        Ok(Self {
            app,
            boards: Vec::new(),
            size,
            scale,
        })
    }

    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// The scenes side by side. Each call must have as many as the first.
    pub async fn draw(&mut self, scenes: Vec<Scene>) -> Result<Picture, GraphicsError> {
        let is_first = self.boards.is_empty();
        while self.boards.len() < scenes.len() {
            self.add_board(self.size / UVec2::new(scenes.len() as u32, 1));
        }
        for (board, scene) in self.boards.iter().zip(scenes) {
            let world = self.app.world_mut();
            world.insert_resource(ClearColor(to_bevy(
                Palette::for_theme(scene.theme).background,
            )));
            let mut entity = world.entity_mut(board.entity);

            entity.insert(ShownScene(scene)).remove::<Captured>();
        }
        if is_first {
            self.warm_up().await?;
        }

        // Only the frame that is captured is drawn. The one before it prepares the scenes.
        self.app.update();
        self.ask_for_captures();
        self.switch_cameras(true);
        self.app.update();
        self.switch_cameras(false);
        for _ in 0..MOST_FRAMES_TO_WAIT {
            self.wait_for_graphics().await?;
            self.app.update();
            if let Some(picture) = self.captures_side_by_side() {
                return Ok(picture);
            }
        }
        Err(GraphicsError::Other(
            tr!("the picture never came back").to_owned(),
        ))
    }

    /// Bevy loads its shaders in the background, and leaves out whatever has none yet.
    async fn warm_up(&mut self) -> Result<(), GraphicsError> {
        self.switch_cameras(true);
        for frame in 1..=MOST_FRAMES_TO_WAIT {
            self.app.update();
            self.wait_for_graphics().await?;
            if frame >= WARM_UP_FRAMES && self.has_every_pipeline() {
                break;
            }
        }
        self.switch_cameras(false);
        Ok(())
    }

    /// One of Bevy's compute pipelines never comes on WebGL, and no board uses it.
    fn has_every_pipeline(&self) -> bool {
        let cache: &PipelineCache = self.app.sub_app(RenderApp).world().resource();
        cache.pipelines().all(|pipeline| {
            matches!(pipeline.state, CachedPipelineState::Ok(_))
                || matches!(
                    pipeline.descriptor,
                    PipelineDescriptor::ComputePipelineDescriptor(_)
                )
        })
    }

    async fn wait_for_graphics(&self) -> Result<(), GraphicsError> {
        graphics::wait_for(self.app.world().resource::<RenderDevice>()).await
    }

    fn switch_cameras(&mut self, is_active: bool) {
        for board in &self.boards {
            if let Some(mut camera) = self.app.world_mut().get_mut::<Camera>(board.entity) {
                camera.is_active = is_active;
            }
        }
    }

    fn add_board(&mut self, size: UVec2) {
        let slot = self.boards.len();
        let world = self.app.world_mut();
        let canvas = world
            .resource_mut::<Assets<Image>>()
            .add(blank_canvas(size));
        let mut board = world.spawn(Board::bundle(slot));
        board.insert((
            Board {
                slot,
                size,
                scale: self.scale,
                density: self.scale.min(FINEST_DENSITY),
            },
            RenderTarget::from(canvas.clone()),
        ));

        self.boards.push(OffscreenBoard {
            entity: board.id(),
            canvas,
        });
    }

    fn ask_for_captures(&mut self) {
        for board in &self.boards {
            let entity = board.entity;
            let keep = move |shot: On<ScreenshotCaptured>, mut commands: Commands| {
                let bytes = shot.image.data.clone().unwrap_or_default();
                commands.entity(entity).insert(Captured(bytes));
            };
            self.app
                .world_mut()
                .spawn(Screenshot::image(board.canvas.clone()))
                .observe(keep);
        }
    }

    /// `None` until all have come back.
    fn captures_side_by_side(&self) -> Option<Picture> {
        let mut captures: Vec<&[Pixel]> = Vec::new();
        for board in &self.boards {
            let Captured(bytes) = self.app.world().get(board.entity)?;
            captures.push(bytes.as_chunks().0);
        }

        let width = self.size.x as usize / captures.len();
        let mut pixels: Vec<Pixel> = Vec::new();
        for y in 0..self.size.y as usize {
            for capture in &captures {
                let row = &capture[y * width..][..width];
                pixels.extend(
                    row.iter()
                        .map(|&[red, green, blue, _]| [red, green, blue, u8::MAX]),
                );
            }
            // Two boards leave one column of an odd width over.
            pixels.resize((y + 1) * self.size.x as usize, *pixels.last()?);
        }
        Some(Picture {
            size: self.size,
            pixels,
        })
    }
}

fn blank_canvas(size: UVec2) -> Image {
    let mut image = Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None);
    image.data = None;
    image
}
