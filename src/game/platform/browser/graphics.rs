//! Starting Bevy's renderer on the page's canvas, and a second one that draws only into images.

use std::cell::OnceCell;

use bevy::app::{PanicHandlerPlugin, PluginGroupBuilder};
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::render_resource::PollType;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderDevice, RenderInstance, RenderQueue,
};
use bevy::render::settings::RenderResources;
use bevy::render::{RenderApp, RenderPlugin, RenderStartup};
use bevy::window::ExitCondition;
use bevy::winit::WinitPlugin;

use super::background::pause;
use crate::game::platform::types::GraphicsError;

thread_local! {
    /// WebGL comes only with a canvas, so an app with no window borrows the game's.
    static CANVAS_DEVICE: OnceCell<RenderResources> = OnceCell::default();
}

pub(super) fn plugin(app: &mut App) {
    app.sub_app_mut(RenderApp)
        .add_systems(RenderStartup, lend_device);
}

fn lend_device(
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
    info: Res<RenderAdapterInfo>,
    adapter: Res<RenderAdapter>,
    instance: Res<RenderInstance>,
) {
    let resources = RenderResources(
        device.clone(),
        queue.clone(),
        info.clone(),
        adapter.clone(),
        instance.clone(),
    );
    CANVAS_DEVICE.with(|slot| _ = slot.set(resources));
}

/// An app with Bevy's own plugins, on the page's canvas.
pub fn app_with_window() -> Result<App, GraphicsError> {
    let window = Window {
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        // Or the browser would lose its own keys. `web/scripts/input.js` stops the rest.
        prevent_default_event_handling: false,
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(bevy_plugins().set(WindowPlugin {
        primary_window: Some(window),
        ..default()
    }));
    Ok(app)
}

/// An app with Bevy's own plugins, which draws only into images.
pub fn app_without_window() -> Result<App, GraphicsError> {
    let resources = CANVAS_DEVICE.with(|slot| slot.get().cloned());
    let plugins = bevy_plugins()
        .set(RenderPlugin {
            render_creation: resources.ok_or(GraphicsError::NoAdapter)?.into(),
            ..default()
        })
        .set(WindowPlugin {
            primary_window: None,
            exit_condition: ExitCondition::DontExit,
            ..default()
        })
        .disable::<WinitPlugin>()
        .disable::<LogPlugin>();
    let mut app = App::new();
    app.add_plugins(plugins);
    Ok(app)
}

/// Returns once the graphics card has got on with what it was given.
pub async fn wait_for(device: &RenderDevice) -> Result<(), GraphicsError> {
    // WebGL says what it has finished only after the page has had a turn.
    pause().await;
    match device.poll(PollType::Poll) {
        Ok(_) => Ok(()),
        Err(fault) => Err(GraphicsError::Other(fault.to_string())),
    }
}

fn bevy_plugins() -> PluginGroupBuilder {
    // The page shows a panic, and not only the console.
    DefaultPlugins.build().disable::<PanicHandlerPlugin>()
}
