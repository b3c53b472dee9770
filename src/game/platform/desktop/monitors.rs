//! Keeping the window alive and in view, whatever happens to the monitors.

use bevy::prelude::*;
use bevy::window::{Monitor, OnMonitor, WindowResized};

/// A window that is too large shrinks to this much of the monitor, leaving room for a task bar.
const SHARE_OF_MONITOR: f32 = 0.88;

/// In points. Other systems keep a new window clear of their own bars, and Windows does not.
const FRAME_AND_TASK_BAR: Vec2 = if cfg!(windows) {
    Vec2::new(16.0, 88.0)
} else {
    Vec2::ZERO
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(detach_and_fit);
}

/// Bevy despawns a window with the monitor that it is on, as when a projector is unplugged:
/// <https://github.com/bevyengine/bevy/issues/24867>. So that link is cut as soon as it is made.
fn detach_and_fit(
    insert: On<Insert, OnMonitor>,
    mut windows: Query<(&mut Window, &OnMonitor)>,
    monitors: Query<&Monitor>,
    mut has_fitted: Local<bool>,
    mut resized: MessageWriter<WindowResized>,
    mut commands: Commands,
) {
    commands.entity(insert.entity).remove::<OnMonitor>();

    // After the first time, the size is the user's to choose.
    if !*has_fitted
        && let Ok((mut window, on_monitor)) = windows.get_mut(insert.entity)
        && let Ok(monitor) = monitors.get(on_monitor.0)
    {
        *has_fitted = true;
        let room = monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
        if window.size().cmpgt(room - FRAME_AND_TASK_BAR).any() {
            let size = window.size().min(room * SHARE_OF_MONITOR).floor();
            window.resolution.set(size.x, size.y);
            window.position = WindowPosition::Centered(MonitorSelection::Current);
            // The surface shrinks at once, but cameras would wait for the system to answer.
            resized.write(WindowResized {
                window: insert.entity,
                width: size.x,
                height: size.y,
            });
        }
    }
}
