//! Taking a screen reader's requests. bevy_egui sends it the widgets.

use std::thread;
use std::time::Duration;

use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::accessibility::WinitActionRequestHandlers;

use crate::game::base::Clock;
use crate::game::platform::types::ReaderRequest;
use crate::game::platform::waker::Waker;

const LOOK_FOR_A_READER: Duration = Duration::from_secs(1);
const LOOK_FOR_REQUESTS: Duration = Duration::from_millis(50);

pub(super) fn plugin(app: &mut App) {
    // An app with no real window lacks both of these.
    app.add_message::<ActionRequest>()
        .init_resource::<WinitActionRequestHandlers>();
    app.add_systems(
        PreUpdate,
        (
            pass_on_requests,
            wake_for_reader.run_if(on_message::<WindowCreated>),
        ),
    );
}

fn pass_on_requests(
    mut requests: MessageReader<ActionRequest>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    for request in requests.read() {
        commands.trigger(ReaderRequest(request.0.clone()));
        clock.stay_awake();
    }
}

/// Bevy queues a request without waking a game that rests, so a thread looks at the queue.
fn wake_for_reader(
    handlers: Res<WinitActionRequestHandlers>,
    requested: Res<AccessibilityRequested>,
    waker: Res<Waker>,
) {
    let queues: Vec<_> = handlers.values().cloned().collect();
    let (requested, waker) = (requested.clone(), waker.clone());
    thread::spawn(move || {
        while !requested.get() {
            thread::sleep(LOOK_FOR_A_READER);
        }
        waker.wake();
        loop {
            thread::sleep(LOOK_FOR_REQUESTS);
            let is_waiting = queues
                .iter()
                .any(|queue| queue.lock().is_ok_and(|queue| !queue.is_empty()));
            if is_waiting {
                waker.wake();
            }
        }
    });
}
