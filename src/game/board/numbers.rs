//! An overlay's numbers: a quad for each badge, over the characters, set from a strip of digits.

use std::collections::HashMap;

use bevy::asset::{load_internal_asset, uuid_handle};
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, ShaderType, TextureFormat};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dPlugin};

use super::camera::{Board, BoardSet};
use super::cells::CellTexture;
use super::images::image;
use super::quad::{mesh_of_quads, store_if_changed, visible_if};
use super::text::{Coverage, Typesetter};
use super::view::{View, centre_of};
use super::{depth, fonts};

const SHADER: Handle<Shader> = uuid_handle!("0b0a4d1e-6c55-4c0a-9a51-7d1242a9e103");
const GLYPHS: &str = "0123456789!";

/// A glyph's width, in points, below which colour alone carries the overlay.
const NARROWEST_GLYPH: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    load_internal_asset!(
        app,
        SHADER,
        "../../../assets/shaders/numbers.wgsl",
        Shader::from_wgsl
    );
    app.add_plugins(Material2dPlugin::<NumbersMaterial>::default());
    app.add_observer(spawn)
        .add_systems(Update, update.in_set(BoardSet::Parts));
}

#[derive(Asset, TypePath, AsBindGroup, Clone, PartialEq)]
struct NumbersMaterial {
    #[uniform(0)]
    numbers: Numbers,
    #[texture(1, sample_type = "u_int")]
    cells: Handle<Image>,
    #[texture(2)]
    glyphs: Handle<Image>,
}

#[derive(ShaderType, Clone, PartialEq)]
struct Numbers {
    /// As one `Vec4` they round the struct up to a multiple of 16 bytes, which WebGL demands.
    origin_and_size: Vec4,
    first_cell: Vec2,
    glyph: Vec2,
    cell: f32,
}

impl Material2d for NumbersMaterial {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

fn spawn(
    added: On<Add, Board>,
    boards: Query<&Board>,
    mut commands: Commands,
    meshes: Res<Assets<Mesh>>,
    materials: Res<Assets<NumbersMaterial>>,
) -> Result {
    let quad = (
        Mesh2d(meshes.reserve_handle()),
        MeshMaterial2d(materials.reserve_handle()),
        Transform::from_xyz(0.0, 0.0, depth::NUMBERS),
        Visibility::Hidden,
    );
    commands.spawn((quad, boards.get(added.entity)?.part(added.entity)));
    Ok(())
}

fn update(
    boards: Query<(Ref<View>, Ref<CellTexture>)>,
    mut quads: Query<(
        &ChildOf,
        &MeshMaterial2d<NumbersMaterial>,
        &Mesh2d,
        &mut Visibility,
    )>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<NumbersMaterial>>,
    mut images: ResMut<Assets<Image>>,
    mut typesetter: ResMut<Typesetter>,
    mut strips: Local<HashMap<UVec2, Handle<Image>>>,
) -> Result {
    for (board, handle, mesh, mut visibility) in &mut quads {
        let (view, texture) = boards.get(board.parent())?;
        if !view.is_changed() && !texture.is_changed() {
            continue;
        }
        // An enlarged interface asks for large numbers, even if they hide more of the cell.
        let largest_share = if view.scale > view.density {
            0.345
        } else {
            0.28
        };
        let comfortable = (view.cell * 0.13)
            .max(9.5 * view.scale)
            .min(view.cell * largest_share);
        let width = comfortable
            .min(view.cell * 0.94 / (texture.widest_number as f32 + 0.7))
            .floor();
        let is_legible = texture.widest_number > 0 && width >= NARROWEST_GLYPH * view.density;
        visibility.set_if_neq(visible_if(is_legible));
        if !is_legible {
            continue;
        }
        let glyph = Vec2::new(width, (width * 1.9).round());
        let glyphs = strips
            .entry(glyph.as_uvec2())
            .or_insert_with(|| images.add(strip(glyph.as_uvec2(), &mut typesetter)))
            .clone();
        let numbers = Numbers {
            origin_and_size: (view.origin, view.extent * view.cell).into(),
            first_cell: texture.region.first_cell(),
            glyph,
            cell: view.cell,
        };
        store_if_changed(
            &mut materials,
            handle,
            NumbersMaterial {
                numbers,
                cells: texture.image.clone(),
                glyphs,
            },
        )?;
        meshes.insert(mesh, room_for_badges(&texture, &view, glyph))?;
    }
    Ok(())
}

/// A little more than the shader fills. Pixels outside these quads cost nothing.
fn room_for_badges(texture: &CellTexture, view: &View, glyph: Vec2) -> Mesh {
    let corners = texture.badges().flat_map(|(cell, characters)| {
        let inset = (view.cell * 0.04).floor();
        let corner = view.pixel_from_cell(centre_of(cell) - 0.5).round() + inset - 1.0;
        let size = glyph * Vec2::new(characters as f32 + 0.7, 1.0) + 2.0;
        [Vec2::ZERO, Vec2::Y, Vec2::X, Vec2::ONE]
            .map(|share| view.world_from_pixel(corner + share * size))
    });
    mesh_of_quads(corners.collect())
}

/// [`GLYPHS`] side by side, each in a box of exactly this size.
fn strip(glyph: UVec2, typesetter: &mut Typesetter) -> Image {
    let font = fonts::bold(glyph.x as f32 * 1.52);
    let baseline = (glyph.y as f32 * 0.79).round() as i32;
    let width = glyph.x as i32;
    let mut strip = Coverage::blank(UVec2::new(glyph.x * GLYPHS.len() as u32, glyph.y));

    for (symbol, slot) in GLYPHS.chars().zip(0..) {
        let drawn = typesetter.set(&symbol.to_string(), font.clone(), f32::INFINITY);
        // The shader gives the `!` a narrower box.
        let room = if symbol == '!' { 0.6 } else { 1.0 } * width as f32;
        let corner = IVec2::new(
            ((room - drawn.text_width) / 2.0).round() as i32,
            baseline - drawn.baseline,
        );
        for (index, &amount) in (0..).zip(&drawn.bytes) {
            let in_box = corner + UVec2::new(index % drawn.size.x, index / drawn.size.x).as_ivec2();
            if (0..width).contains(&in_box.x) {
                strip.add(in_box + IVec2::X * slot * width, amount);
            }
        }
    }
    image(strip.size, strip.bytes, TextureFormat::R8Unorm)
}
