//! The dialog in which a pack is named and its levels are arranged.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Key, Layout, Modifiers, ScrollArea, TextEdit, Ui};
use language::tr;
use puzzle::level::PackTitle;

use super::adding::AddToPack;
use super::facts::PackFacts;
use super::row::{self, Row};
use crate::game::base::{Clock, FrameSet, Jobs};
use crate::game::board::icons;
use crate::game::document::{Document, HistoryAction, PackAction, PresentLesson};
use crate::game::files::{CopyShareCode, Save};
use crate::game::library::generator_form::ShowGenerator;
use crate::game::store::ChangeSetting;
use crate::game::ui::dialog::{self, Reply};
use crate::game::ui::phone::{is_phone, is_upright};
use crate::game::ui::text_field::{labelled_field, typed_line};
use crate::game::ui::{Controls, DialogAppExt, DialogCommandsExt, theme};

pub(super) fn plugin(app: &mut App) {
    app.add_dialog::<PackEditor, _>(draw);
    app.add_systems(
        Update,
        work_out_facts
            .run_if(resource_exists::<PackEditor>)
            .in_set(FrameSet::Solve),
    );
}

#[derive(Resource, Default)]
pub(super) struct PackEditor {
    facts: PackFacts,
    /// The level that the list was last scrolled to.
    scrolled_to: Option<usize>,
    /// Remembered when the dialog closes.
    typed_author: Option<String>,
}

#[derive(Clone, Copy)]
enum Answer {
    Done,
    Present,
    Save,
    CopyShareCode,
}

fn work_out_facts(
    document: Res<Document>,
    jobs: Res<Jobs>,
    mut clock: ResMut<Clock>,
    mut editor: ResMut<PackEditor>,
) {
    editor.facts.update(document.levels(), &jobs);
    if document
        .levels()
        .any(|level| editor.facts.of(level).is_none())
    {
        clock.stay_awake();
    }
}

fn draw(
    InMut(ui): InMut<Ui>,
    document: Res<Document>,
    mut editor: ResMut<PackEditor>,
    mut controls: Controls,
    mut commands: Commands,
) {
    // Undo can go back to before the pack was started.
    let Some(title) = document.pack_title() else {
        commands.close_dialog::<PackEditor>();
        return;
    };
    let is_ending_a_name =
        ui.ctx().text_edit_focused() && dialog::was_pressed(ui, Modifiers::NONE, Key::Enter);
    let reply = dialog::show(ui, tr!("This pack"), 820.0, |ui| {
        title_fields(ui, title, &mut editor, &mut controls);
        toolbar(ui, &document, &mut controls);
        let is_level_chosen = list(ui, &document, &mut editor, &mut controls);
        let mut answers = vec![
            (tr!("Done"), Answer::Done),
            (tr!("Save"), Answer::Save),
            (tr!("Copy share code"), Answer::CopyShareCode),
        ];
        if document.set().is_lesson() {
            answers.push((tr!("Present"), Answer::Present));
        }
        let button = dialog::choices(ui, &answers);
        if is_level_chosen {
            Some(Answer::Done)
        } else if dialog::was_pressed(ui, Modifiers::COMMAND, Key::S) {
            Some(Answer::Save)
        } else {
            button
        }
    });
    if is_ending_a_name {
        return;
    }
    match reply {
        Some(Reply::Chose(Answer::Save)) => controls.send(Save),
        Some(Reply::Chose(Answer::CopyShareCode)) => controls.send(CopyShareCode::OfPack),
        Some(Reply::Chose(Answer::Done | Answer::Present) | Reply::Dismissed) => {
            if matches!(reply, Some(Reply::Chose(Answer::Present))) {
                controls.send(PresentLesson);
            }
            if let Some(author) = editor.typed_author.clone() {
                controls.send(ChangeSetting::Author(author));
            }
            commands.close_dialog::<PackEditor>();
        }
        None => {}
    }
}

fn title_fields(ui: &mut Ui, title: &PackTitle, editor: &mut PackEditor, controls: &mut Controls) {
    if is_upright(ui) {
        name_field(ui, title, controls);
        return author_field(ui, title, editor, controls);
    }
    ui.columns_const(|[left, right]| {
        left.set_max_width(left.available_width() - 40.0);
        name_field(left, title, controls);
        author_field(right, title, editor, controls);
    });
}

fn name_field(ui: &mut Ui, title: &PackTitle, controls: &mut Controls) {
    let (_, name) = labelled_field(ui, tr!("Pack"), &title.name, |text| {
        TextEdit::singleline(text)
    });
    if let Some(name) = name {
        controls.send(PackAction::Retitle(PackTitle {
            name: typed_line(&name),
            ..title.clone()
        }));
    }
}

fn author_field(ui: &mut Ui, title: &PackTitle, editor: &mut PackEditor, controls: &mut Controls) {
    let (_, author) = labelled_field(ui, tr!("an author" => "By"), &title.author, |text| {
        TextEdit::singleline(text).hint_text(tr!("Your name"))
    });
    if let Some(author) = author {
        let author = typed_line(&author);
        editor.typed_author = Some(author.clone());
        controls.send(PackAction::Retitle(PackTitle {
            author,
            ..title.clone()
        }));
    }
}

fn toolbar(ui: &mut Ui, document: &Document, controls: &mut Controls) {
    let history = document.history();
    ui.horizontal(|ui| {
        if is_phone(ui) {
            ui.menu_button(tr!("Add a level"), |ui| ways_to_add(ui, controls));
        } else {
            ui.label(theme::muted(tr!("Add")));
            ways_to_add(ui, controls);
        }
        let steps = [
            (
                history.can_redo(),
                icons::ARROW_U_UP_RIGHT,
                tr!("Redo in the pack"),
                HistoryAction::Redo,
            ),
            (
                history.can_undo(),
                icons::ARROW_U_UP_LEFT,
                tr!("Undo in the pack"),
                HistoryAction::Undo,
            ),
        ];
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (is_enabled, glyph, name, action) in steps {
                controls.icon_if(ui, is_enabled, glyph, name, action);
            }
        });
    });

    // A text field has its own undo.
    if ui.ctx().text_edit_focused() {
        return;
    }
    let is_pressed = |modifiers, key| dialog::was_pressed(ui, modifiers, key);
    if is_pressed(Modifiers::COMMAND, Key::Y)
        || is_pressed(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)
    {
        controls.send(HistoryAction::Redo);
    } else if is_pressed(Modifiers::COMMAND, Key::Z) {
        controls.send(HistoryAction::Undo);
    }
}

fn ways_to_add(ui: &mut Ui, controls: &mut Controls) {
    controls.button(ui, tr!("Empty level"), AddToPack::Empty);
    let generated = ui.button(tr!("Generated…"));
    controls.bind(generated, tr!("Add a generated level"), ShowGenerator);
    controls.button(ui, tr!("From a file…"), AddToPack::FromFile);
    controls.button(ui, tr!("From the clipboard"), AddToPack::FromClipboard);
}

/// Returns whether a level was chosen, to be drawn.
fn list(
    ui: &mut Ui,
    document: &Document,
    editor: &mut PackEditor,
    controls: &mut Controls,
) -> bool {
    let open = document.index();
    let count = document.levels().count();
    let room = dialog::room(ui, 150.0).min(8.0 * (row::HEIGHT + row::GAP));
    let mut is_level_chosen = false;
    dialog::scrolling_part(ui, ScrollArea::vertical().auto_shrink(false), room, |ui| {
        ui.spacing_mut().item_spacing.y = row::GAP;
        ui.add_space(row::GAP / 2.0);
        for (index, level) in document.levels().enumerate() {
            let rect = row::allocate(ui);
            if index == open && editor.scrolled_to != Some(open) && !ui.is_sizing_pass() {
                editor.scrolled_to = Some(open);
                ui.scroll_to_rect(rect.expand(row::GAP), is_phone(ui).then_some(Align::Center));
            }
            if ui.is_rect_visible(rect.expand(row::HEIGHT)) {
                let row = Row {
                    index,
                    count,
                    is_open: index == open,
                    level,
                    facts: editor.facts.of(level),
                };
                is_level_chosen |= row.draw(ui, rect, controls);
            }
        }
        row::scroll_while_dragging(ui);
    });
    is_level_chosen
}
