//! A board as an entity: its camera, and the order in which it is drawn.

use bevy::camera::ScalingMode;
use bevy::camera::visibility::{NoFrustumCulling, RenderLayers};
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;

use super::scene::Scene;
use super::view::{View, Viewpoint};
use crate::game::base::FrameSet;

pub(super) fn plugin(app: &mut App) {
    let in_order = (BoardSet::View, BoardSet::Cells, BoardSet::Parts).chain();
    app.configure_sets(Update, in_order.in_set(FrameSet::Draw));
    app.add_systems(
        Update,
        (work_out_views, project_pixel_for_pixel).in_set(BoardSet::View),
    );
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum BoardSet {
    /// Which part of the maze is shown.
    View,
    /// The cells in that part go to the graphics card.
    Cells,
    /// The ground, trails, figures, numbers and labels.
    Parts,
}

#[derive(Component)]
#[require(Camera2d, ShownScene, View, Viewpoint)]
pub struct Board {
    /// Boards that exist together need different slots.
    pub slot: usize,
    /// In pixels.
    pub size: UVec2,
    /// Pixels to an interface point.
    pub scale: f32,
    /// The same, if the interface were not enlarged.
    pub density: f32,
}

#[derive(Component, Default, Deref)]
pub struct ShownScene(pub Scene);

impl Board {
    /// A board that draws nothing until its camera is made active.
    pub fn bundle(slot: usize) -> impl Bundle {
        (
            Name::new(format!("Board {slot}")),
            Self {
                slot,
                size: UVec2::ONE,
                scale: 1.0,
                density: 1.0,
            },
            // Boards draw before the interface, which lies over them.
            Camera {
                order: -1 - slot as isize,
                is_active: false,
                ..default()
            },
            RenderLayers::layer(1 + slot),
            // Shaders and sprites smooth their own edges, and the colours are already final.
            (Msaa::Off, Tonemapping::None, DebandDither::Disabled),
        )
    }

    /// What every part of this board needs, to be seen by its camera and no other.
    pub(super) fn part(&self, board: Entity) -> impl Bundle + use<> {
        (
            ChildOf(board),
            RenderLayers::layer(1 + self.slot),
            NoFrustumCulling,
        )
    }
}

fn work_out_views(mut boards: Query<(&Board, &ShownScene, &Viewpoint, &mut View)>) {
    for (board, scene, &viewpoint, mut view) in &mut boards {
        let worked_out = View::of_scene(scene, board.size.as_vec2(), board.scale, viewpoint);
        view.set_if_neq(worked_out.at_density(board.density));
    }
}

/// One world unit is one pixel, however dense the screen.
fn project_pixel_for_pixel(mut boards: Query<(&Board, &mut Projection), Changed<Board>>) {
    for (board, mut projection) in &mut boards {
        *projection = Projection::Orthographic(OrthographicProjection {
            scaling_mode: ScalingMode::Fixed {
                width: board.size.x as f32,
                height: board.size.y as f32,
            },
            ..OrthographicProjection::default_2d()
        });
    }
}
