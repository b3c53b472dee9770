//! Running each schedule's systems one after another, as a browser does.
//!
//! The systems are so short that handing them to other threads costs more than it saves. Rendering
//! still has its own thread, and so has long work.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

pub(super) struct SingleThreadedSchedules;

impl Plugin for SingleThreadedSchedules {
    fn build(&self, _: &mut App) {}

    /// By now every plugin has added its schedules.
    fn finish(&self, app: &mut App) {
        for sub_app in app.sub_apps_mut().iter_mut() {
            let mut schedules = sub_app.world_mut().resource_mut::<Schedules>();
            for (_, schedule) in schedules.iter_mut() {
                schedule.set_executor(SingleThreadedExecutor::new());
            }
        }
    }
}
