//! The render pass of a board, which draws straight onto the screen or the exported image.
//!
//! Bevy's own 2D schedule draws into a texture and then copies that out. The copy is there for
//! effects that no board uses, and is slow where the processor draws.
//!
//! This pass asks two things of a material: it is opaque or blended, never masked, and it writes no
//! depth. The background is the `ClearColor` resource, whatever the camera's own.

use bevy::camera::NormalizedRenderTarget;
use bevy::core_pipeline::core_2d::{Opaque2d, Transparent2d};
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::render::camera::ExtractedCamera;
use bevy::render::render_phase::{ViewBinnedRenderPhases, ViewSortedRenderPhases};
use bevy::render::render_resource::{
    LoadOp, Operations, RenderPassDepthStencilAttachment, RenderPassDescriptor, StoreOp,
};
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::view::{ExtractedView, ExtractedWindows, ViewDepthTexture, ViewTarget};
use bevy::render::{Render, RenderApp, RenderSystems};

/// The schedule that a board's camera runs.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct BoardPass;

pub(super) fn plugin(app: &mut App) {
    // The tests of systems run with no renderer.
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else {
        return;
    };
    render_app.add_systems(
        Render,
        use_the_windows_format
            .after(RenderSystems::ExtractCommands)
            .before(RenderSystems::PrepareAssets),
    );
    render_app.add_systems(BoardPass, draw);
}

/// Bevy would make the pipelines for its own texture, which is RGBA where a screen may be BGRA.
/// The interface's camera is changed too, so that all still share that texture.
fn use_the_windows_format(
    mut views: Query<(&ExtractedCamera, &mut ExtractedView)>,
    windows: Res<ExtractedWindows>,
) {
    for (camera, mut view) in &mut views {
        if let Some(NormalizedRenderTarget::Window(window)) = &camera.target
            && let Some(window) = windows.get(&window.entity())
            && let Some(format) = window.swap_chain_texture_view_format
        {
            view.target_format = format;
        }
    }
}

fn draw(
    world: &World,
    view: ViewQuery<(
        &ExtractedCamera,
        &ExtractedView,
        &ViewTarget,
        &ViewDepthTexture,
    )>,
    opaque_phases: Res<ViewBinnedRenderPhases<Opaque2d>>,
    transparent_phases: Res<ViewSortedRenderPhases<Transparent2d>>,
    background: Res<ClearColor>,
    mut context: RenderContext,
) -> Result {
    let entity = view.entity();
    let (camera, view, target, depth) = view.into_inner();
    // In a window's first frame its format was not yet known.
    if target.out_texture_view_format() != Some(view.target_format) {
        return Ok(());
    }

    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("board"),
        // Bevy clears only for the first pass on a target.
        color_attachments: &[target.out_texture_color_attachment(Some(background.to_linear()))],
        // Sprites must have a depth buffer. Nothing writes to it, so it never needs clearing.
        depth_stencil_attachment: Some(RenderPassDepthStencilAttachment {
            view: depth.view(),
            depth_ops: Some(Operations {
                load: LoadOp::Load,
                store: StoreOp::Store,
            }),
            stencil_ops: None,
        }),
        ..default()
    });
    if let Some(viewport) = &camera.viewport {
        pass.set_camera_viewport(viewport);
    }
    if let Some(ground) = opaque_phases.get(&view.retained_view_entity) {
        ground.render(&mut pass, world, entity)?;
    }
    if let Some(all_above_it) = transparent_phases.get(&view.retained_view_entity) {
        all_above_it.render(&mut pass, world, entity)?;
    }
    Ok(())
}
