//! Actions that the page sends between frames.

use std::cell::{OnceCell, RefCell};

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::game::base::{Action, ActionQueue, AnyAction};
use crate::game::platform::waker::Waker;

// A page has one thread and one game.
thread_local! {
    static POSTED: RefCell<Vec<AnyAction>> = RefCell::default();
    static WAKER: OnceCell<Waker> = OnceCell::default();
}

pub(super) fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    WAKER.with(|slot| _ = slot.set(waker));
    app.add_systems(PreUpdate, deliver);
}

pub(super) fn post(action: impl Action) {
    POSTED.with_borrow_mut(|posted| posted.push(AnyAction::new(action)));
    wake();
}

pub(super) fn wake() {
    WAKER.with(|waker| waker.get().map(Waker::wake));
}

/// A JavaScript function that posts the action for the text that it is called with.
pub(super) fn listener<A: Action>(action_for: fn(String) -> A) -> JsValue {
    Closure::<dyn Fn(String)>::new(move |text| post(action_for(text))).into_js_value()
}

fn deliver(mut actions: ResMut<ActionQueue>) {
    for action in POSTED.take() {
        actions.push_any(action);
    }
}
