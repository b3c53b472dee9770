//! What a panel tells a screen reader, where egui cannot tell from the widget.

use std::collections::HashSet;
use std::fmt::Display;

use bevy_egui::egui::accesskit::{HasPopup, Role, Toggled};
use bevy_egui::egui::{Context, Id, Response, Ui, WidgetInfo, WidgetType};

/// For a panel, which has no `Speech` to hand.
pub fn say(context: &Context, words: impl Display) {
    context.data_mut(|data| {
        let said: &mut Vec<String> = data.get_temp_mut_or_default(place_of_said());
        said.push(words.to_string());
    });
}

/// The words that are said when they appear, as far as this pass and the one before have shown them.
#[derive(Clone, Default)]
struct Shown {
    pass: u64,
    now: HashSet<Id>,
    before: HashSet<Id>,
}

/// Unless they were shown in the pass before too, or a dialog hides them.
pub fn say_on_appearing(ui: &Ui, words: &str) {
    if !ui.memory(|memory| memory.allows_interaction(ui.layer_id())) {
        return;
    }
    let pass = ui.ctx().cumulative_pass_nr();
    let is_new = ui.data_mut(|data| {
        let shown: &mut Shown = data.get_temp_mut_or_default(Id::NULL);
        if shown.pass != pass {
            shown.before = std::mem::take(&mut shown.now);
            if shown.pass + 1 != pass {
                shown.before.clear();
            }
            shown.pass = pass;
        }
        let is_first_in_pass = shown.now.insert(Id::new(words));
        is_first_in_pass && !shown.before.contains(&Id::new(words))
    });
    if is_new {
        say(ui.ctx(), words);
    }
}

pub(super) fn take_said(context: &Context) -> Vec<String> {
    let said = context.data_mut(|data| data.remove_temp(place_of_said()));
    said.unwrap_or_default()
}

fn place_of_said() -> Id {
    Id::new("said by panels")
}

/// For words or a picture that are painted.
pub fn read_as(response: &Response, words: impl Display) {
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &words));
}

/// For a field, a slider or a list that has no label beside it.
pub fn name(response: &Response, name: &str) {
    let context = &response.ctx;
    context.accesskit_node_builder(response.id, |node| node.set_label(name));
}

/// It is read after the control's name.
pub fn describe(response: &Response, words: &str) {
    let context = &response.ctx;
    context.accesskit_node_builder(response.id, |node| node.set_description(words));
}

/// For one of several buttons, of which one is lit.
pub fn mark_chosen(response: &Response, is_chosen: bool) {
    let context = &response.ctx;
    context.accesskit_node_builder(response.id, |node| {
        node.set_toggled(Toggled::from(is_chosen))
    });
}

/// For the name of a menu in the bar.
pub(super) fn mark_menu(response: &Response) {
    let context = &response.ctx;
    context.accesskit_node_builder(response.id, |node| node.set_has_popup(HasPopup::Menu));
}

/// For the `Ui` that holds all of a dialog.
pub(super) fn mark_dialog(ui: &Ui, title: &str) {
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
        node.set_role(Role::Dialog);
        node.set_modal();
        node.set_label(title);
    });
}
