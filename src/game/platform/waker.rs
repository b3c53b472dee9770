//! Letting the game rest, and waking it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;
use bevy::winit::{
    EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent,
};

use crate::game::base::Clock;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WinitSettings>();
    app.add_systems(Last, rest_between_frames);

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

/// Frames run only on input, on request, or when the longest rest is over.
fn rest_between_frames(clock: Res<Clock>, mut settings: ResMut<WinitSettings>) {
    let on_demand = UpdateMode::reactive_low_power(clock.longest_rest());
    *settings = WinitSettings {
        focused_mode: on_demand,
        unfocused_mode: on_demand,
    };
}

/// One frame would not do: panels show a result in the frame after it arrives.
fn stay_awake_when_woken(waker: Res<Waker>, mut clock: ResMut<Clock>) {
    let was_called = waker.was_called.swap(false, Ordering::SeqCst);
    if was_called {
        clock.stay_awake();
    }
}
