//! Letting the game rest, and waking it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{
    EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent,
};

use crate::game::base::Clock;

pub(super) fn plugin(app: &mut App) {
    // Frames run only on input or on request.
    let on_demand = UpdateMode::reactive_low_power(Duration::from_secs(600));
    app.insert_resource(WinitSettings {
        focused_mode: on_demand,
        unfocused_mode: on_demand,
    });

    let event_loop = app.world().get_resource::<EventLoopProxyWrapper>();
    app.insert_resource(Waker {
        event_loop: event_loop.map(|proxy| (**proxy).clone()),
        was_called: default(),
    });
    app.add_systems(PreUpdate, stay_awake_when_woken);
}

/// Makes the game run frames again, from any thread.
#[derive(Resource, Clone)]
pub(super) struct Waker {
    /// `None` where there is no window.
    event_loop: Option<EventLoopProxy<WinitUserEvent>>,
    was_called: Arc<AtomicBool>,
}

impl Waker {
    pub fn wake(&self) {
        self.was_called.store(true, Ordering::SeqCst);
        if let Some(event_loop) = &self.event_loop {
            // It fails only when the game has already ended.
            _ = event_loop.send_event(WinitUserEvent::WakeUp);
        }
    }
}

/// One frame would not do: panels show a result in the frame after it arrives.
fn stay_awake_when_woken(waker: Res<Waker>, mut clock: ResMut<Clock>) {
    let was_called = waker.was_called.swap(false, Ordering::SeqCst);
    if was_called {
        clock.stay_awake();
    }
}
