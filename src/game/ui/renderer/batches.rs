//! Joining egui's meshes into one, with a batch for each draw call.

use std::ops::Range;

use bevy::math::{URect, UVec2, Vec2};
use bevy_egui::egui::epaint::{Mesh, Primitive, Vertex};
use bevy_egui::egui::{ClippedPrimitive, Pos2, Rect, TextureId};

pub struct Batch {
    pub texture: TextureId,
    /// In pixels, within the screen, and not empty.
    pub clip: URect,
    pub indices: Range<u32>,
}

/// One frame of the interface, in the order in which it is drawn.
#[derive(Default)]
pub struct JoinedMeshes {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    pub batches: Vec<Batch>,
}

impl JoinedMeshes {
    /// `screen` is in pixels. Paint callbacks are left out, since the game has none.
    pub fn new(primitives: &[ClippedPrimitive], screen: UVec2, pixels_per_point: f32) -> Self {
        let mut joined = Self::default();
        for ClippedPrimitive {
            clip_rect,
            primitive,
        } in primitives
        {
            let clip = clip_in_pixels(*clip_rect, screen, pixels_per_point);
            if let Primitive::Mesh(mesh) = primitive
                && !clip.is_empty()
            {
                joined.add(mesh, clip);
            }
        }
        joined
    }

    fn add(&mut self, mesh: &Mesh, clip: URect) {
        let first_vertex = self.vertices.len() as u32;
        let first_index = self.indices.len() as u32;
        self.vertices.extend_from_slice(&mesh.vertices);
        self.indices
            .extend(mesh.indices.iter().map(|index| first_vertex + index));
        self.batches.push(Batch {
            texture: mesh.texture_id,
            clip,
            indices: first_index..self.indices.len() as u32,
        });
    }
}

fn clip_in_pixels(clip: Rect, screen: UVec2, pixels_per_point: f32) -> URect {
    let on_screen = |point: Pos2| {
        let pixel = Vec2::new(point.x, point.y) * pixels_per_point;
        pixel.round().as_uvec2().min(screen)
    };
    URect {
        min: on_screen(clip.min),
        max: on_screen(clip.max),
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Color32, pos2, vec2};
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    const SCREEN: UVec2 = UVec2::new(800, 600);

    fn square(side: f32) -> Mesh {
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(
            Rect::from_min_size(Pos2::ZERO, vec2(side, side)),
            Color32::GRAY,
        );
        mesh
    }

    fn clipped(mesh: Mesh, clip_rect: Rect) -> ClippedPrimitive {
        ClippedPrimitive {
            clip_rect,
            primitive: Primitive::Mesh(mesh),
        }
    }

    /// wgpu refuses a scissor that leaves the screen.
    #[test]
    fn a_clip_is_cut_to_the_screen_and_nothing_off_it_is_drawn() {
        let clips = [
            Rect::from_min_max(pos2(-20.0, 10.2), pos2(900.0, 50.0)),
            Rect::from_min_max(pos2(400.0, 0.0), pos2(500.0, 50.0)),
            Rect::NOTHING,
        ];
        let primitives = clips.map(|clip| clipped(square(4.0), clip));
        let joined = JoinedMeshes::new(&primitives, SCREEN, 2.0);
        let kept: Vec<URect> = joined.batches.iter().map(|batch| batch.clip).collect();
        assert_eq!(kept, [URect::new(0, 20, 800, 100)]);
    }

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn every_corner_is_drawn_once_in_order_with_its_own_texture_and_clip(
            shapes in prop::collection::vec((1.0..200.0_f32, 0..2_u64, 1..3_u32), 0..12),
        ) {
            let mut primitives = Vec::new();
            let mut expected = Vec::new();
            for (side, texture, clip_side) in shapes {
                let mut mesh = square(side);
                mesh.texture_id = TextureId::Managed(texture);
                for &index in &mesh.indices {
                    expected.push((mesh.vertices[index as usize], mesh.texture_id, clip_side));
                }
                let clip = Rect::from_min_max(Pos2::ZERO, pos2(clip_side as f32, 9.0));
                primitives.push(clipped(mesh, clip));
            }

            let joined = JoinedMeshes::new(&primitives, SCREEN, 1.0);
            let mut drawn = Vec::new();
            for batch in &joined.batches {
                for place in batch.indices.clone() {
                    let corner = joined.vertices[joined.indices[place as usize] as usize];
                    drawn.push((corner, batch.texture, batch.clip.width()));
                }
            }
            prop_assert_eq!(drawn, expected);
        }
    }
}
