//! What the parts that a shader draws have in common.

use bevy::asset::{RenderAssetUsages, uuid_handle};
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

pub(super) const UNIT_SQUARE: Handle<Mesh> = uuid_handle!("0b0a4d1e-6c55-4c0a-9a51-7d1242a9e101");

pub(super) fn plugin(app: &mut App) {
    let mut meshes = app.world_mut().resource_mut::<Assets<Mesh>>();
    meshes
        .insert(&UNIT_SQUARE, Rectangle::from_length(1.0).into())
        .expect("a UUID handle is always valid");
}

/// Each four corners are one quad: two at one end, and then the two across from them.
pub(super) fn mesh_of_quads(corners: Vec<Vec2>) -> Mesh {
    let quads = (0..corners.len() as u32).step_by(4);
    let indices = quads.flat_map(|first| [0, 1, 2, 2, 1, 3].map(|corner| first + corner));
    let positions: Vec<Vec3> = corners.iter().map(|corner| corner.extend(0.0)).collect();
    Mesh::new(
        PrimitiveTopology::TriangleList,
        RenderAssetUsages::default(),
    )
    .with_inserted_indices(Indices::U32(indices.collect()))
    .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
}

/// Storing a material makes the renderer bind it anew, so an unchanged one is left alone.
pub(super) fn store_if_changed<A: Asset + PartialEq>(
    assets: &mut Assets<A>,
    handle: &Handle<A>,
    value: A,
) -> Result {
    if assets.get(handle) != Some(&value) {
        assets.insert(handle, value)?;
    }
    Ok(())
}

pub(super) fn visible_if(is_shown: bool) -> Visibility {
    if is_shown {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    }
}
