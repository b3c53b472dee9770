//! The scenery in view, as a texture. It is painted again only when it would look different.

use std::ops::Range;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use super::camera::{Board, BoardSet, ShownScene};
use super::images::image;
use super::scenery::{Plan, Tiles, paint};
use super::view::View;

/// This many pixels more are painted on each side, so that a pan seldom needs a new picture.
const SPARE_PIXELS: f32 = 96.0;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Board, Backdrop>();
    app.add_systems(Update, repaint.in_set(BoardSet::Cells));
}

#[derive(Component, Default)]
pub struct Backdrop {
    pub painted: Option<Painted>,
    /// The cell size of the frame before, to tell when a zoom has stopped.
    last_cell: usize,
}

pub struct Painted {
    pub image: Handle<Image>,
    pub plan: Plan,
    pub tiles: Tiles,
}

impl Backdrop {
    /// In the middle of a zoom, it may not yet reach every edge.
    pub(super) fn fills(&self, view: &View) -> bool {
        let (rows, cols) = view.visible();
        self.painted.as_ref().is_some_and(|Painted { plan, .. }| {
            covers(&plan.rows, &rows) && covers(&plan.cols, &cols)
        })
    }
}

fn repaint(
    mut boards: Query<(&Camera, &ShownScene, &View, &mut Backdrop)>,
    mut images: ResMut<Assets<Image>>,
) {
    for (camera, scene, view, mut backdrop) in &mut boards {
        if !camera.is_active {
            continue;
        }
        let cell = view.cell as usize;
        let is_zooming = backdrop.last_cell != cell;
        backdrop.last_cell = cell;
        let (rows, cols) = view.visible();
        if view.scenery_strength() == 0.0 || rows.is_empty() || cols.is_empty() {
            backdrop.painted = None;
            continue;
        }

        if let Some(Painted { plan, tiles, .. }) = &backdrop.painted {
            let is_same_ground = *plan
                == Plan::new(
                    &scene.maze,
                    scene.place,
                    plan.rows.clone(),
                    plan.cols.clone(),
                );
            let fits = tiles.cell == cell && covers(&plan.rows, &rows) && covers(&plan.cols, &cols);
            // Until a zoom stops, the old picture is stretched.
            if is_same_ground && (fits || is_zooming) {
                continue;
            }
        }

        let spare = (SPARE_PIXELS / view.cell) as usize;
        let widen = |range: Range<usize>, limit: usize| {
            range.start.saturating_sub(spare)..(range.end + spare).min(limit)
        };
        let plan = Plan::new(
            &scene.maze,
            scene.place,
            widen(rows, scene.maze.rows()),
            widen(cols, scene.maze.cols()),
        );
        let tiles = match backdrop.painted.take() {
            Some(Painted { tiles, .. }) if tiles.place == scene.place && tiles.cell == cell => {
                tiles
            }
            _ => Tiles::new(scene.place, cell),
        };
        let canvas = paint(&plan, &tiles);
        let size = UVec2::new(canvas.width as u32, canvas.height as u32);
        // Not sRGB, since the shader mixes its washes into these very numbers.
        let mut texture = image(
            size,
            canvas.pixels.into_flattened(),
            TextureFormat::Rgba8Unorm,
        );
        texture.asset_usage = RenderAssetUsages::RENDER_WORLD;
        backdrop.painted = Some(Painted {
            image: images.add(texture),
            plan,
            tiles,
        });
    }
}

fn covers(outer: &Range<usize>, inner: &Range<usize>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}
