//! Telling when a part of the screen shows something new.

use std::fmt::Debug;
use std::hash::Hash;

use bevy_egui::egui::{Id, Ui};

/// Remembers what `part` shows, and returns whether it showed anything else, or nothing, in the pass before.
pub(super) fn note_content(ui: &Ui, part: Id, content: impl Hash + Debug) -> bool {
    let content = Id::new(content);
    let pass = ui.ctx().cumulative_pass_nr();
    let before = ui.data(|data| data.get_temp::<(Id, u64)>(part));
    ui.data_mut(|data| data.insert_temp(part, (content, pass)));
    before != Some((content, pass.wrapping_sub(1)))
}

/// No dialog stands in front of it.
pub(super) fn is_in_front(ui: &Ui) -> bool {
    ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
}
