//! Scrolling to what the user must see: what has just changed, and what has the keyboard.

use std::fmt::Debug;
use std::hash::Hash;

use bevy_egui::egui::style::ScrollAnimation;
use bevy_egui::egui::{Id, Key, Rect, Response, Ui, vec2};

/// Scrolls to `rect` whenever `content` is not what this part of the screen showed in the pass before.
pub fn reveal_on_change(ui: &Ui, part: &str, content: impl Hash + Debug, rect: Rect) {
    let (memory, content) = (Id::new(("revealed", part)), Id::new(content));
    let pass = ui.ctx().cumulative_pass_nr();
    let before = ui.data(|data| data.get_temp::<(Id, u64)>(memory));
    ui.data_mut(|data| data.insert_temp(memory, (content, pass)));
    if before != Some((content, pass.wrapping_sub(1))) {
        // Of something too tall to fit, the start matters most.
        let bottom = rect
            .bottom()
            .min(rect.top() + ui.clip_rect().height() - 16.0);
        ui.scroll_to_rect(rect.with_max_y(bottom), None);
    }
}

/// Call it last inside a scroll area. `covered` is the height at the bottom that buttons may lie over.
pub(super) fn keep_typing_in_view(ui: &Ui, covered: f32) {
    let focused = ui.memory(|memory| memory.focused());
    let field = focused
        .filter(|_| ui.ctx().text_edit_focused())
        .and_then(|id| ui.ctx().read_response(id));
    let is_here =
        |field: &Response| field.layer_id == ui.layer_id() && ui.min_rect().intersects(field.rect);
    if let Some(field) = field.filter(is_here) {
        // A phone's keyboard takes its room only after the field has the focus.
        let room = ui.clip_rect().height() as u32;
        let rect = field.rect.with_max_y(field.rect.bottom() + covered);
        reveal_on_change(ui, "typing", (field.id, room), rect);
    }
}

/// `Response::gained_focus` would miss a focus that the arrow keys moved.
pub fn scroll_to_on_focus(ui: &Ui, response: &Response, margin: f32) {
    if response.has_focus() {
        let rect = response.rect.expand2(vec2(0.0, margin));
        reveal_on_change(ui, "focus", response.id, rect);
    }
}

/// For text to read. Call it inside a scroll area.
pub(super) fn scroll_by_keys(ui: &Ui) {
    const LINE: f32 = 48.0;
    const ALL_THE_WAY: f32 = 1e7;
    let is_in_front = ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
    if !is_in_front || ui.ctx().text_edit_focused() {
        return;
    }
    let page = ui.clip_rect().height() - LINE;
    // The arrows move the focus, once there is one.
    let has_focus = ui.memory(|memory| memory.focused().is_some());
    let line = if has_focus { 0.0 } else { LINE };
    for (up, down, distance) in [
        (Key::ArrowUp, Key::ArrowDown, line),
        (Key::PageUp, Key::PageDown, page),
        (Key::Home, Key::End, ALL_THE_WAY),
    ] {
        let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
        let upwards = distance * (presses(up) - presses(down));
        if upwards != 0.0 {
            ui.scroll_with_delta_animation(vec2(0.0, upwards), ScrollAnimation::none());
        }
    }
}
