//! The yardstick for frame times: a Bevy and bevy_egui window with an empty panel, and nothing else.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::winit::WinitSettings;
use bevy_egui::egui::{LayerId, Panel, Ui, UiBuilder};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass};

/// The benchmark starts itself with this argument to open the window.
pub const ARGUMENT: &str = "--bare-window";

pub fn run() {
    let window = Window {
        title: "Bare - Angel Rescue".to_owned(),
        resolution: (1280, 800).into(),
        ..default()
    };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        }))
        .add_plugins(EguiPlugin::default())
        .insert_resource(WinitSettings::continuous())
        .add_systems(Startup, spawn_camera)
        .add_systems(EguiPrimaryContextPass, draw_panel)
        .add_systems(Last, log_frame)
        .run();
}

/// Bevy's defaults would make the yardstick slower, with work that the game does not do either.
fn spawn_camera(mut commands: Commands) {
    commands.spawn((
        Camera2d,
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
    ));
}

fn draw_panel(mut contexts: EguiContexts) -> Result {
    let context = contexts.ctx_mut()?;
    let whole_window = UiBuilder::new()
        .layer_id(LayerId::background())
        .max_rect(context.viewport_rect());
    let mut ui = Ui::new(context.clone(), "window".into(), whole_window);
    Panel::right("empty")
        .exact_size(300.0)
        .show(&mut ui, |_| {});
    Ok(())
}

/// In the form of the game's own log.
fn log_frame(time: Res<Time<Real>>) {
    trace!(target: "frames", "{} 0", time.delta().as_micros());
}
