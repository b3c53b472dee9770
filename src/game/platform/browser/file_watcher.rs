//! Waking the resting game when another tab changes a stored file.

use std::path::Path;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::mailbox;

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = onStoredElsewhere)]
    fn on_stored_elsewhere(listener: JsValue);
}

pub(super) fn plugin(app: &mut App) {
    on_stored_elsewhere(Closure::<dyn Fn()>::new(mailbox::wake).into_js_value());
    app.insert_resource(FileWatcher);
}

#[derive(Resource)]
pub struct FileWatcher;

impl FileWatcher {
    /// The browser tells of every file, so there is none to choose.
    pub fn watch(&mut self, _role: &'static str, _path: Option<&Path>) {}
}
