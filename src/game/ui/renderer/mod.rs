//! Drawing the interface straight onto the screen, over the boards.
//!
//! bevy_egui can draw only into Bevy's main texture, which must then be copied to the screen. This
//! stands in for its render pass. The pipeline, the textures and the scale are still bevy_egui's.

mod batches;

use batches::{Batch, JoinedMeshes};
use bevy::asset::load_internal_asset;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::render::camera::ExtractedCamera;
use bevy::render::render_resource::{
    BufferUsages, CachedRenderPipelineId, IndexFormat, PipelineCache, RawBufferVec,
    RenderPassDescriptor, SpecializedRenderPipelines,
};
use bevy::render::renderer::{RenderContext, RenderDevice, RenderQueue, ViewQuery};
use bevy::render::sync_world::MainEntity;
use bevy::render::view::ViewTarget;
use bevy::render::{GpuResourceAppExt, Render, RenderApp, RenderSystems};
use bevy_egui::egui::TextureId;
use bevy_egui::egui::epaint::Vertex;
use bevy_egui::render::systems::{EguiTextureBindGroups, EguiTextureId, EguiTransforms};
use bevy_egui::render::{EGUI_SHADER_HANDLE, EguiCameraView, EguiPipeline, EguiPipelineKey};
use bevy_egui::{EguiPixelsPerPoint, EguiRenderOutput};

/// The schedule that the interface's camera runs.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct InterfacePass;

pub fn plugin(app: &mut App) {
    load_internal_asset!(
        app,
        EGUI_SHADER_HANDLE,
        "../../../../assets/shaders/interface.wgsl",
        Shader::from_wgsl
    );
    // The tests of systems run with no renderer.
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else {
        return;
    };
    render_app
        .init_gpu_resource::<ScreenPipeline>()
        .init_gpu_resource::<Triangles>();
    render_app.add_systems(
        Render,
        (choose_pipeline, take_triangles).in_set(RenderSystems::Queue),
    );
    render_app.add_systems(InterfacePass, draw);
}

/// For the format of the screen, which is not known in a window's first frame.
#[derive(Resource, Default)]
struct ScreenPipeline(Option<CachedRenderPipelineId>);

#[derive(Resource)]
struct Triangles {
    vertices: RawBufferVec<Vertex>,
    indices: RawBufferVec<u32>,
    batches: Vec<Batch>,
}

impl Default for Triangles {
    fn default() -> Self {
        Self {
            vertices: RawBufferVec::new(BufferUsages::VERTEX),
            indices: RawBufferVec::new(BufferUsages::INDEX),
            batches: Vec::new(),
        }
    }
}

fn choose_pipeline(
    target: Single<&ViewTarget, With<EguiCameraView>>,
    egui_pipeline: Res<EguiPipeline>,
    cache: Res<PipelineCache>,
    mut variants: ResMut<SpecializedRenderPipelines<EguiPipeline>>,
    mut chosen: ResMut<ScreenPipeline>,
) {
    chosen.0 = target.out_texture_view_format().map(|target_format| {
        variants.specialize(&cache, &egui_pipeline, EguiPipelineKey { target_format })
    });
}

fn take_triangles(
    camera: Single<&ExtractedCamera, With<EguiCameraView>>,
    output: Single<(&mut EguiRenderOutput, &EguiPixelsPerPoint)>,
    mut triangles: ResMut<Triangles>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
) {
    let (mut output, scale) = output.into_inner();
    // Taken, or bevy_egui would upload them too.
    let primitives = std::mem::take(&mut output.paint_jobs);
    let screen = camera.physical_target_size.unwrap_or_default();
    let joined = JoinedMeshes::new(&primitives, screen, scale.pixels_per_point);

    *triangles.vertices.values_mut() = joined.vertices;
    *triangles.indices.values_mut() = joined.indices;
    triangles.batches = joined.batches;
    triangles.vertices.write_buffer(&device, &queue);
    triangles.indices.write_buffer(&device, &queue);
}

fn draw(
    view: ViewQuery<(&MainEntity, &ViewTarget)>,
    triangles: Res<Triangles>,
    pipeline: Res<ScreenPipeline>,
    cache: Res<PipelineCache>,
    transforms: Res<EguiTransforms>,
    textures: Res<EguiTextureBindGroups>,
    background: Res<ClearColor>,
    mut context: RenderContext,
) {
    let (&camera, target) = view.into_inner();
    let Some(pipeline) = pipeline.0 else {
        return;
    };
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("interface"),
        // Bevy clears only for the first pass on a target, which this is if no board is shown.
        color_attachments: &[target.out_texture_color_attachment(Some(background.to_linear()))],
        ..default()
    });

    // The first frames may lack any of these, and show the background alone.
    if let Some(pipeline) = cache.get_render_pipeline(pipeline)
        && let Some(vertices) = triangles.vertices.buffer()
        && let Some(indices) = triangles.indices.buffer()
        && let Some((_, transform)) = &transforms.bind_group
        && let Some(&offset) = transforms.offsets.get(&camera)
    {
        pass.set_render_pipeline(pipeline);
        pass.set_vertex_buffer(0, vertices.slice(..));
        pass.set_index_buffer(indices.slice(..), IndexFormat::Uint32);
        pass.set_bind_group(0, transform, &[offset]);
    } else {
        return;
    }

    for batch in &triangles.batches {
        let texture = match batch.texture {
            TextureId::Managed(id) => EguiTextureId::Managed(camera, id),
            TextureId::User(id) => EguiTextureId::User(id),
        };
        // A new texture may take a frame to arrive.
        let Some((texture, _)) = textures.get(&texture) else {
            continue;
        };
        let clip = batch.clip;
        pass.set_bind_group(1, texture, &[]);
        pass.set_scissor_rect(clip.min.x, clip.min.y, clip.width(), clip.height());
        pass.draw_indexed(batch.indices.clone(), 0, 0..1);
    }
}
