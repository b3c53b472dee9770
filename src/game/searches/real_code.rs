//! Showing an algorithm as a whole program, and copying that.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Button, Layout, Popup, Rect, Ui, UiBuilder, vec2};
use language::tr;
use puzzle::search::teach::{CodeLanguage, RealCode, Side, Step};
use strum::VariantArray;

use super::code::Code;
use super::state::Searches;
use crate::game::base::Notices;
use crate::game::board::{CodeNote, icons};
use crate::game::platform::Clipboard;
use crate::game::ui::phone::least_target;
use crate::game::ui::{Controls, theme, widgets};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(act);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum CodeAction {
    /// `None` for pseudocode.
    Show(Option<CodeLanguage>),
    ShowNext,
    Copy(Side),
}

fn act(
    action: On<CodeAction>,
    mut searches: ResMut<Searches>,
    mut clipboard: Clipboard,
    mut notices: ResMut<Notices>,
) {
    match *action {
        CodeAction::Show(language) => searches.code_language = language,
        CodeAction::ShowNext => {
            searches.code_language = match searches.code_language {
                None => Some(CodeLanguage::Cpp),
                Some(CodeLanguage::Cpp) => Some(CodeLanguage::Python),
                Some(CodeLanguage::Python) => None,
            }
        }
        CodeAction::Copy(side) => {
            if let Some(code) = code_on(side, &searches) {
                clipboard.copy(&code.text());
                notices.info(tr!("Copied the whole program"));
            }
        }
    }
}

/// `None` unless that side shows an algorithm, in a real language.
pub(super) fn code_on(side: Side, searches: &Searches) -> Option<RealCode> {
    let comparison = searches.comparison;
    Some(RealCode::new(
        comparison.search(side)?.algorithm()?,
        searches.code_language?,
        comparison.origin(side),
    ))
}

/// Returns the room that it took.
pub(super) fn draw(ui: &mut Ui, code: RealCode, step: Option<Step>, lines: usize) -> Rect {
    let start = code.start_of_search();
    let note = CodeNote {
        lit: step.and_then(|step| code.line_for(step.event)),
        lines: code.lines,
    };
    Code(note).draw_scrolling(ui, lines, start)
}

/// In the top right corner of `code`.
pub(super) fn buttons(
    ui: &mut Ui,
    code: Rect,
    side: Side,
    language: Option<CodeLanguage>,
    controls: &mut Controls,
) {
    let corner = UiBuilder::new()
        .max_rect(code.shrink2(vec2(if language.is_some() { 10.0 } else { 0.0 }, 0.0)))
        .layout(Layout::right_to_left(Align::Min));
    let ui = &mut ui.new_child(corner);
    ui.spacing_mut().item_spacing.x = 2.0;
    ui.spacing_mut().button_padding = vec2(5.0, 2.0);
    ui.spacing_mut().interact_size.y = least_target(ui).y.max(24.0);
    let face = match language {
        Some(language) => theme::strong(language.name(), theme::SMALL),
        None => theme::icon(icons::CODE),
    };
    let response = ui.add(Button::new(face).min_size(least_target(ui)));
    widgets::name_button(&response, tr!("Show as C++ or Python"));
    Popup::menu(&response).show(|ui| {
        let languages = CodeLanguage::VARIANTS.iter().copied().map(Some);
        for choice in [None].into_iter().chain(languages) {
            let name = choice.map_or(tr!("Pseudocode"), CodeLanguage::name);
            if ui.selectable_label(choice == language, name).clicked() {
                controls.send(CodeAction::Show(choice));
            }
        }
    });
    let key = controls.key_for(&CodeAction::ShowNext);
    response.on_hover_text(match key {
        Some(key) => tr!("Show as C++ or Python ({key})"),
        None => tr!("Show as C++ or Python").to_owned(),
    });
    if language.is_some() {
        let copy = ui.add(Button::new(theme::icon(icons::COPY)).min_size(least_target(ui)));
        controls.bind(copy, tr!("Copy the program"), CodeAction::Copy(side));
    }
}
