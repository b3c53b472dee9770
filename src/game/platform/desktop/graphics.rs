//! Starting Bevy's renderer, with a window or without, and saying plainly why it cannot start.

use std::panic::{self, AssertUnwindSafe};

use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::render_resource::PollType;
use bevy::render::renderer::RenderDevice;
use bevy::render::settings::WgpuSettings;
use bevy::tasks::block_on;
use bevy::window::ExitCondition;
use bevy::winit::WinitPlugin;
use language::tr;

use crate::game::platform::types::GraphicsError;

/// An app with Bevy's own plugins and a window.
pub fn app_with_window() -> Result<App, GraphicsError> {
    let window = Window {
        title: "Angel Rescue".to_owned(),
        name: Some("angel-rescue".to_owned()),
        resolution: (1280, 800).into(),
        ..default()
    };
    let plugins = bevy_plugins()
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        // A missing driver or file dialog is told to the player in plain words instead.
        .set(LogPlugin {
            level: Level::ERROR,
            filter: "wgpu_hal=off,rfd=off,sctk_adwaita=off".to_owned(),
            ..default()
        });
    build_without_panicking(plugins)
}

/// An app with Bevy's own plugins, which draws only into images.
pub fn app_without_window() -> Result<App, GraphicsError> {
    if !has_adapter() {
        return Err(GraphicsError::NoAdapter);
    }
    let plugins = bevy_plugins()
        .set(WindowPlugin {
            primary_window: None,
            exit_condition: ExitCondition::DontExit,
            ..default()
        })
        .disable::<WinitPlugin>()
        .disable::<PipelinedRenderingPlugin>()
        .disable::<LogPlugin>();
    let mut app = App::new();
    app.add_plugins(plugins);
    Ok(app)
}

/// Returns once the graphics card has got on with what it was given.
pub async fn wait_for(device: &RenderDevice) -> Result<(), GraphicsError> {
    match device.poll(PollType::wait_indefinitely()) {
        Ok(_) => Ok(()),
        Err(fault) => Err(GraphicsError::Other(fault.to_string())),
    }
}

fn bevy_plugins() -> PluginGroupBuilder {
    // Or the first frames would be drawn without the shaders that are still compiling.
    DefaultPlugins
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .disable::<TerminalCtrlCHandlerPlugin>()
}

fn has_adapter() -> bool {
    let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
    descriptor.backends = WgpuSettings::default().backends.unwrap_or_default();
    let instance = wgpu::Instance::new(descriptor);
    block_on(instance.request_adapter(&default())).is_ok()
}

/// Bevy reports a missing display or adapter by panicking as its plugins are built, and a player
/// should get a sentence. This runs once, before the game has any thread of its own.
fn build_without_panicking(plugins: PluginGroupBuilder) -> Result<App, GraphicsError> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let built = panic::catch_unwind(AssertUnwindSafe(|| {
        let mut app = App::new();
        app.add_plugins(plugins);
        app
    }));
    panic::set_hook(usual_hook);

    built.map_err(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let literal = payload.downcast_ref::<&str>().copied();
        match formatted.or(literal).unwrap_or(tr!("no reason was given")) {
            message if message.contains("event loop") => GraphicsError::NoDisplay,
            message if message.contains("GPU") => GraphicsError::NoAdapter,
            message => GraphicsError::Other(message.lines().next().unwrap_or_default().to_owned()),
        }
    })
}
