//! The cells in view, packed into a texture for the shaders.
//!
//! The texture never has more texels than the board has points, so its cost follows the window's
//! size and not the maze's. The bits here are those that `assets/shaders` reads.

use std::ops::Range;
use std::sync::Arc;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use super::camera::{Board, BoardSet, ShownScene};
use super::images::image;
use super::scene::{Overlay, Preview};
use super::view::View;
use crate::maze::{Maze, Pos};
use crate::search::BestRoutes;

// The first word of a texel. Its lowest bits are the cell.
const LINKS_SHIFT: u32 = 8;
const PREVIEW: u32 = 0x2000;
const QUEUED: u32 = 0x4000;
const LATE: u32 = 0x8000;
const WASH_SHIFT: u32 = 16;

// The second word: a number's digits.
const DIGIT_COUNT_SHIFT: u32 = 28;
const MOST_DIGITS: u32 = 7;

/// A region grows to whole blocks of texels, so that a slow pan seldom needs a new one.
const BLOCK: usize = 16;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Board, CellTexture>();
    app.add_systems(Update, upload.in_set(BoardSet::Cells));
}

#[derive(Component, Default)]
pub(super) struct CellTexture {
    pub image: Handle<Image>,
    pub region: Region,
    /// The most characters in any badge.
    pub widest_number: u32,
    source: Option<Source>,
}

/// The part of the maze that the texture holds.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Region {
    rows: Range<usize>,
    cols: Range<usize>,
    pub cells_per_texel: usize,
    /// Near enough to need the numbers' digits.
    is_detailed: bool,
}

/// The parts of a scene that the texture is made from.
#[derive(PartialEq)]
struct Source {
    maze: Maze,
    overlay: Overlay,
    best_routes: Option<Arc<BestRoutes>>,
    preview: Option<Preview>,
}

struct Texel {
    flags: u32,
    detail: u32,
}

/// What an overlay puts on one cell.
struct Badge {
    ticks: u32,
    flags: u32,
}

impl Region {
    fn of(view: &View) -> Self {
        let cells_per_texel = (view.density / view.cell).ceil().max(1.0) as usize;
        let block = BLOCK * cells_per_texel;
        let widen = |range: Range<usize>, limit: f32| {
            let end = range.end.max(1).next_multiple_of(block).min(limit as usize);
            let start = range.start.min(end - 1) / block * block;
            start..end
        };
        let (rows, cols) = view.visible();
        Self {
            rows: widen(rows, view.extent.y),
            cols: widen(cols, view.extent.x),
            cells_per_texel,
            is_detailed: view.cell >= 8.0 * view.density,
        }
    }

    pub fn first_cell(&self) -> Vec2 {
        Vec2::new(self.cols.start as f32, self.rows.start as f32)
    }

    /// In texels.
    fn size(&self) -> UVec2 {
        let texels = |cells: &Range<usize>| cells.len().div_ceil(self.cells_per_texel) as u32;
        UVec2::new(texels(&self.cols), texels(&self.rows))
    }
}

fn upload(
    mut boards: Query<(&Camera, &ShownScene, &View, &mut CellTexture)>,
    mut images: ResMut<Assets<Image>>,
) {
    for (camera, scene, view, mut texture) in &mut boards {
        if !camera.is_active {
            continue;
        }
        let source = Source {
            maze: scene.maze.clone(),
            overlay: scene.overlay.clone(),
            best_routes: scene.best_routes.clone(),
            preview: scene.preview.clone(),
        };
        let region = Region::of(view);
        if texture.source.as_ref() != Some(&source) || texture.region != region {
            let texels = pack(&source, &region);
            let words = texels.iter().flat_map(|texel| [texel.flags, texel.detail]);
            let mut packed = image(
                region.size(),
                words.flat_map(u32::to_le_bytes).collect(),
                TextureFormat::Rg32Uint,
            );
            packed.asset_usage = RenderAssetUsages::RENDER_WORLD;

            texture.image = images.add(packed);
            texture.region = region;
            texture.widest_number = texels.iter().map(Texel::characters).max().unwrap_or(0);
        }
        // Kept even when equal, so that the next comparison is of pointers and not of cells.
        texture.bypass_change_detection().source = Some(source);
    }
}

fn pack(source: &Source, region: &Region) -> Vec<Texel> {
    let maze = &source.maze;
    let step = region.cells_per_texel;
    let mut texels = Vec::with_capacity(region.size().element_product() as usize);
    for (index, top) in region.rows.clone().step_by(step).enumerate() {
        // Where a texel stands for several cells it takes a different one each time, since a fixed
        // one would land on every wall of a regular maze, or on none.
        let down = usize::from(Pos::new(index, 0).scatter()) % step;
        let row = (top + down).min(maze.rows() - 1);
        for left in region.cols.clone().step_by(step) {
            let across = usize::from(Pos::new(row, left).scatter()) * step / 256;
            let col = (left + across).min(maze.cols() - 1);
            texels.push(Texel::at(Pos::new(row, col), source, region.is_detailed));
        }
    }
    if let Some(preview) = &source.preview {
        mark_preview(&mut texels, preview, region);
    }
    texels
}

fn mark_preview(texels: &mut [Texel], preview: &Preview, region: &Region) {
    let step = region.cells_per_texel;
    let width = region.size().x as usize;
    for span in preview.spans.iter() {
        if !region.rows.contains(&span.start.row()) {
            continue;
        }
        let first = span.start.col().max(region.cols.start);
        let end = span.end_col().min(region.cols.end);
        let y = (span.start.row() - region.rows.start) / step;
        for col in (first..end).step_by(step) {
            let x = (col - region.cols.start) / step;
            texels[y * width + x].flags |= PREVIEW;
        }
    }
}

impl Texel {
    fn at(pos: Pos, source: &Source, is_detailed: bool) -> Self {
        let maze = &source.maze;
        let mut texel = Self {
            flags: maze.cell(pos) as u32,
            detail: 0,
        };

        if let Some(best_routes) = &source.best_routes {
            texel.flags |= u32::from(best_routes.links(pos)) << LINKS_SHIFT;
        }
        if let Some(badge) = badge_at(&source.overlay, pos) {
            texel.flags |= badge.flags;
            texel.detail = if is_detailed { decimal(badge.ticks) } else { 0 };
        }
        texel
    }

    /// Its digits, and the `!` of a late cell.
    fn characters(&self) -> u32 {
        (self.detail >> DIGIT_COUNT_SHIFT) + u32::from(self.flags & LATE != 0)
    }
}

fn flag_if(condition: bool, flag: u32) -> u32 {
    if condition { flag } else { 0 }
}

fn badge_at(overlay: &Overlay, pos: Pos) -> Option<Badge> {
    match overlay {
        Overlay::None => None,
        Overlay::Ticks { field, up_to } => {
            let ticks = field.get(pos).filter(|ticks| ticks <= up_to)?;
            Some(Badge {
                ticks,
                flags: wash(ticks, field.furthest()),
            })
        }
        Overlay::Search { trace, done } => {
            let state = trace.cell(pos, *done)?;
            let flags = wash(state.ticks, trace.latest)
                | flag_if(state.queued, QUEUED)
                | flag_if(state.late, LATE);
            Some(Badge {
                ticks: state.ticks,
                flags,
            })
        }
    }
}

/// The cell's place on the colour scale, from 1 to 255. A cell with 0 has no colour.
fn wash(ticks: u32, most: u32) -> u32 {
    let level = 1 + (254.0 * ticks as f32 / most.max(1) as f32) as u32;
    level.min(255) << WASH_SHIFT
}

/// Decimal digits, four bits each with the first lowest, under their count. Too long a number has none.
fn decimal(mut number: u32) -> u32 {
    let count = number.checked_ilog10().unwrap_or(0) + 1;
    if count > MOST_DIGITS {
        return 0;
    }
    let mut digits = 0;
    for _ in 0..count {
        digits = (digits << 4) | (number % 10);
        number /= 10;
    }
    (count << DIGIT_COUNT_SHIFT) | digits
}
