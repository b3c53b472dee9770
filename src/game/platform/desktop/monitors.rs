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
    app.add_observer(detach);
    // Within a frame. Between two, the system's word of the first size could undo it.
    app.add_systems(PreUpdate, fit.run_if(resource_added::<FirstMonitor>));
}

/// Its size, in points. After the first, the window's size is the user's to choose.
#[derive(Resource)]
struct FirstMonitor(Vec2);

/// Bevy despawns a window with the monitor that it is on, as when a projector is unplugged:
/// <https://github.com/bevyengine/bevy/issues/24867>. So that link is cut as soon as it is made.
fn detach(
    insert: On<Insert, OnMonitor>,
    links: Query<&OnMonitor>,
    monitors: Query<&Monitor>,
    first: Option<Res<FirstMonitor>>,
    mut commands: Commands,
) {
    commands.entity(insert.entity).remove::<OnMonitor>();
    if first.is_none()
        && let Ok(link) = links.get(insert.entity)
        && let Ok(monitor) = monitors.get(link.0)
    {
        let size = monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
        commands.insert_resource(FirstMonitor(size));
    }
}

fn fit(
    monitor: Res<FirstMonitor>,
    window: Single<(Entity, &mut Window)>,
    mut resized: MessageWriter<WindowResized>,
) {
    let (entity, mut window) = window.into_inner();
    if window.size().cmple(monitor.0 - FRAME_AND_TASK_BAR).all() {
        return;
    }
    let size = window.size().min(monitor.0 * SHARE_OF_MONITOR).floor();
    window.resolution.set(size.x, size.y);
    window.position = WindowPosition::Centered(MonitorSelection::Current);
    // The surface shrinks at once, but cameras would wait for the system to answer.
    resized.write(WindowResized {
        window: entity,
        width: size.x,
        height: size.y,
    });
}
