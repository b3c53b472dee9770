//! The frame and buttons that every dialog shares.

use bevy_egui::egui::{
    self, Align, Align2, Button, Color32, Event, Frame, Id, Key, KeyboardShortcut, Layout,
    Modifiers, Rect, Response, Sense, Ui, UiBuilder, Vec2, vec2,
};
use language::tr;

use super::phone::{FINGER, is_phone, is_upright, least_target, unless_phone};
use super::scrolling::keep_typing_in_view;
use super::spoken;
use super::theme::{self, Themed, muted};
use super::widgets::{self, primary, primary_hint};
use crate::game::board::icons;

/// A sideways phone is short, so its dialogs are no narrower than this.
const NARROWEST_SIDEWAYS: f32 = 560.0;
const GAP: f32 = 8.0;

/// How the user ended a dialog.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply<Answer> {
    Chose(Answer),
    /// By Esc, the cross or a click outside.
    Dismissed,
}

/// The answers of a dialog that only asks whether to go on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Confirmation {
    Confirm,
    Cancel,
}

/// `draw` gives the answer that was chosen in this frame, if any.
pub fn show<Answer>(
    ui: &Ui,
    title: &str,
    width: f32,
    draw: impl FnOnce(&mut Ui) -> Option<Answer>,
) -> Option<Reply<Answer>> {
    let room_around = 2.0 * margin(ui) + if is_phone(ui) { 10.0 } else { 26.0 };
    let width = if is_phone(ui) {
        width.max(NARROWEST_SIDEWAYS)
    } else {
        width
    };
    let frame = Frame::window(ui.style())
        .inner_margin(margin(ui))
        .shadow(ui.visuals().popup_shadow);
    // In egui's own order for dialogs, a quick click would raise one above the menu that it opens.
    let area = egui::Modal::default_area(Id::new(title))
        .order(egui::Order::Middle)
        .anchor(Align2::CENTER_CENTER, [0.0, shift_to_stay_clear(ui, title)]);
    let modal = egui::Modal::new(Id::new(title))
        .area(area)
        .frame(frame)
        .backdrop_color(Color32::from_black_alpha(170));
    let shown = modal.show(ui.ctx(), |ui| {
        spoken::mark_dialog(ui, title);
        ui.set_width(
            width
                .min(ui.ctx().content_rect().width() - room_around)
                .max(60.0),
        );
        let (_, is_crossed) =
            egui::Sides::new()
                .shrink_left()
                .wrap()
                .show(ui, |ui| ui.heading(title), cross);
        ui.add_space(4.0);
        let height = body_height(ui);
        let scroll = egui::ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height);
        // The fade at its edge would lie over the buttons.
        ui.spacing_mut().scroll.fade.strength = 0.0;
        let body = scroll.show(ui, |ui| {
            let answer = draw(ui);
            keep_typing_in_view(ui, buttons_height(ui, 2));
            answer
        });
        let answer = body.inner;
        if is_crossed {
            Some(Reply::Dismissed)
        } else {
            answer.map(Reply::Chose)
        }
    });
    // egui by itself misses an Esc in a dialog's first frame.
    let is_escaped = !shown.any_popup_open && was_pressed(ui, Modifiers::NONE, Key::Escape);
    let is_dismissed = is_escaped || shown.should_close();
    shown.inner.or(is_dismissed.then_some(Reply::Dismissed))
}

/// `room` is the part of the window that the notices leave free.
pub(super) fn keep_within(ui: &Ui, room: Rect) {
    // A notice may lie over a dialog's margin, so that a short one moves nothing.
    let room = room.expand(margin(ui)).intersect(ui.ctx().content_rect());
    ui.data_mut(|data| data.insert_temp(Id::new("room for dialogs"), room));
}

fn margin(ui: &Ui) -> f32 {
    if is_phone(ui) { 12.0 } else { 22.0 }
}

/// What is left by a dialog's frame and title, and a little space around it.
fn body_height(ui: &Ui) -> f32 {
    let around = if is_phone(ui) { 92.0 } else { 110.0 };
    free_rect(ui).height() - around
}

fn free_rect(ui: &Ui) -> Rect {
    let kept = ui.data(|data| data.get_temp(Id::new("room for dialogs")));
    kept.unwrap_or(ui.ctx().content_rect())
}

/// How far down from the middle of the window the dialog must stand.
fn shift_to_stay_clear(ui: &Ui, title: &str) -> f32 {
    let last_seen = ui.memory(|memory| memory.area_rect(Id::new(title)));
    let half_height = last_seen.map_or(0.0, |rect| rect.height() / 2.0);
    let free = free_rect(ui);
    let middle = ui.ctx().content_rect().center().y;
    let clear = middle
        .max(free.top() + half_height)
        .min(free.bottom() - half_height);
    clear - middle
}

/// For a dialog with nothing to answer. Returns whether the user closed it.
pub fn show_until_closed(ui: &Ui, title: &str, width: f32, draw: impl FnOnce(&mut Ui)) -> bool {
    let reply = show(ui, title, width, |ui| {
        draw(ui);
        None::<Confirmation>
    });
    reply.is_some()
}

/// Returns whether it was clicked.
fn cross(ui: &mut Ui) -> bool {
    let response = ui.add(
        Button::new(theme::icon(icons::X))
            .frame_when_inactive(false)
            .min_size(least_target(ui))
            .sense(Sense::CLICK),
    );
    widgets::name_button(&response, tr!("Close the dialog"));
    response.on_hover_text(tr!("Close (Esc)")).clicked()
}

/// The height that a dialog's scrolling part may take, when the rest of it needs `reserved`.
pub fn room(ui: &Ui, reserved: f32) -> f32 {
    // On a phone, the whole dialog scrolls sooner than show less than one level's card.
    let least = if is_phone(ui) { 156.0 } else { 40.0 };
    (body_height(ui) - 20.0 - reserved).max(least)
}

/// A part that scrolls within `area`. On a phone it scrolls with the whole dialog, since a finger
/// could not tell the two apart.
pub fn scrolling_part<R>(
    ui: &mut Ui,
    area: egui::ScrollArea,
    height: f32,
    draw: impl FnOnce(&mut Ui) -> R,
) -> R {
    if is_phone(ui) {
        return ui.scope(draw).inner;
    }
    let area = area.max_height(height).min_scrolled_height(height);
    area.show(ui, draw).inner
}

/// A button that says `verb`, and Cancel.
pub fn confirm_or_cancel(ui: &mut Ui, verb: &str) -> Option<Confirmation> {
    choices(
        ui,
        &[
            (verb, Confirmation::Confirm),
            (tr!("Cancel"), Confirmation::Cancel),
        ],
    )
}

/// A dialog's buttons, from the right. Enter presses the first, unless the user has tabbed away.
pub fn choices<Answer: Copy>(ui: &mut Ui, buttons: &[(&str, Answer)]) -> Option<Answer> {
    choices_with_key(ui, Modifiers::NONE, buttons)
}

/// For a dialog in which Enter alone starts a new line of text.
pub fn choices_with_key<Answer: Copy>(
    ui: &mut Ui,
    modifiers: Modifiers,
    buttons: &[(&str, Answer)],
) -> Option<Answer> {
    let key = ui
        .ctx()
        .format_shortcut(&KeyboardShortcut::new(modifiers, Key::Enter));
    let labels: Vec<&str> = buttons.iter().map(|&(label, _)| label).collect();
    if let Some(button) = unless_phone(ui, labels.first()) {
        spoken::say_on_appearing(ui, &tr!("{key}: {button}."));
    }
    let mut row = room_for_buttons(ui, labels.len());
    let responses = if is_phone(ui) {
        buttons_for_fingers(&mut row, &labels)
    } else {
        buttons_from_the_right(&mut row, &labels, &key)
    };
    let mut chosen = None;
    for (response, &(label, answer)) in responses.iter().zip(buttons) {
        widgets::name_button(response, label);
        if response.clicked() {
            chosen = Some(answer);
        }
    }

    let is_enter_free = modifiers.any() || ui.memory(|memory| memory.focused().is_none());
    if chosen.is_none() && is_enter_free && was_pressed(ui, modifiers, Key::Enter) {
        chosen = buttons.first().map(|&(_, answer)| answer);
    }
    chosen
}

fn buttons_height(ui: &Ui, count: usize) -> f32 {
    match count {
        2.. if is_upright(ui) => 2.0 * (FINGER + GAP),
        _ => least_target(ui).y.max(36.0) + GAP,
    }
}

/// After the rest of the dialog. While that place is scrolled out of view, they lie over the bottom of what is in view.
fn room_for_buttons(ui: &mut Ui, count: usize) -> Ui {
    let (id, place) = ui.allocate_space(vec2(ui.available_width(), buttons_height(ui, count)));
    let hidden = (place.bottom() - ui.clip_rect().bottom()).max(0.0);
    let rect = place.translate(vec2(0.0, -hidden));
    if hidden > 0.0 {
        ui.painter()
            .rect_filled(rect.expand2(vec2(4.0, 0.0)), 0, ui.colours().panel);
        // What they cover must not be pressed through the gaps.
        ui.interact(rect, id, Sense::CLICK);
    }
    ui.new_child(
        UiBuilder::new()
            .id_salt("buttons")
            .max_rect(rect.with_min_y(rect.top() + GAP)),
    )
}

/// Upright, the first has a row to itself, and the others share the next.
fn buttons_for_fingers(ui: &mut Ui, labels: &[&str]) -> Vec<Response> {
    let in_first_row = if is_upright(ui) { 1 } else { labels.len() };
    let (first, second) = labels.split_at(in_first_row.min(labels.len()));
    let mut responses = Vec::new();
    ui.spacing_mut().item_spacing = Vec2::splat(GAP);
    ui.spacing_mut().button_padding = vec2(4.0, 0.0);
    for row in [first, second].into_iter().filter(|row| !row.is_empty()) {
        ui.columns(row.len(), |columns| {
            for (ui, &label) in columns.iter_mut().zip(row) {
                let button = widgets::option(ui, label, responses.is_empty()).wrap();
                responses.push(ui.add_sized([ui.available_width(), FINGER], button));
            }
        });
    }
    responses
}

fn buttons_from_the_right(ui: &mut Ui, labels: &[&str], key: &str) -> Vec<Response> {
    let row = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let mut responses = Vec::new();
        for (index, &label) in labels.iter().enumerate() {
            let button = match index {
                0 => primary(ui, label).shortcut_text(primary_hint(ui, key)),
                _ => Button::new(label),
            };
            responses.push(ui.add(button.min_size(vec2(90.0, 36.0))));
        }
        responses
    });
    row.inner
}

/// A key that is only being held does not count, or it would answer one dialog after another.
pub fn was_pressed(ui: &Ui, modifiers: Modifiers, key: Key) -> bool {
    let is_the_press = |event: &Event| matches!(*event, Event::Key { key: pressed, pressed: true, repeat: false, .. } if pressed == key);
    ui.input(|input| input.modifiers.contains(modifiers) && input.events.iter().any(is_the_press))
}

/// Returns whether the user cancelled.
pub fn progress(ui: &Ui, title: &str, fraction: f32) -> bool {
    let reply = show(ui, title, 360.0, |ui| {
        ui.add(
            egui::ProgressBar::new(fraction)
                .desired_height(10.0)
                .fill(ui.colours().team),
        );
        let percent = |ui: &mut Ui| ui.label(muted(format!("{:.0}%", fraction * 100.0)));
        let key = if is_phone(ui) { "" } else { "Esc" };
        let cancel = |ui: &mut Ui| ui.add(Button::new(tr!("Cancel")).shortcut_text(muted(key)));
        let (_, cancel) = egui::Sides::new().show(ui, percent, cancel);
        widgets::name_button(&cancel, tr!("Cancel"));
        cancel.clicked().then_some(Confirmation::Cancel)
    });
    reply.is_some()
}
