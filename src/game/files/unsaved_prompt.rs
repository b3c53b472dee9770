//! Asking about unsaved changes before the level is left.

use bevy::prelude::*;
use bevy_egui::egui::{Key, Modifiers, Ui};
use language::tr;

use super::save::SaveAndLeave;
use crate::game::base::FrameSet;
use crate::game::document::{Departure, Document, GoAhead, UnsavedWorkAtRisk};
use crate::game::ui::dialog::{self, Reply};
use crate::game::ui::{Controls, DialogAppExt, DialogCommandsExt};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_dialog::<UnsavedPrompt, _>(draw);
    app.add_systems(
        Update,
        close_if_nothing_to_save
            .run_if(resource_exists::<UnsavedPrompt>)
            .in_set(FrameSet::Solve),
    );
}

#[derive(Resource)]
struct UnsavedPrompt(Departure);

#[derive(Clone, Copy)]
enum Answer {
    Save,
    Discard,
    Cancel,
}

fn open(risk: On<UnsavedWorkAtRisk>, mut commands: Commands) {
    commands.open_dialog(UnsavedPrompt(risk.0.clone()));
}

/// The file can be reloaded from a dialog on top of this one.
fn close_if_nothing_to_save(document: Res<Document>, mut commands: Commands) {
    if !document.is_unsaved() {
        commands.close_dialog::<UnsavedPrompt>();
    }
}

fn draw(
    InMut(ui): InMut<Ui>,
    prompt: Res<UnsavedPrompt>,
    document: Res<Document>,
    mut controls: Controls,
    mut commands: Commands,
) {
    let reply = dialog::show(ui, tr!("Save your changes?"), 420.0, |ui| {
        let name = document.name();
        ui.label(if document.is_unedited_paste() {
            tr!("“{name}” has no file yet. Save it to keep it in Your levels.")
        } else {
            tr!("“{name}” has changes that are not saved.")
        });
        let clicked = dialog::choices(
            ui,
            &[
                (tr!("Save"), Answer::Save),
                (tr!("Don't save (D)"), Answer::Discard),
                (tr!("Cancel"), Answer::Cancel),
            ],
        );
        let typed = dialog::was_pressed(ui, Modifiers::NONE, Key::D).then_some(Answer::Discard);
        clicked.or(typed)
    });
    let Some(reply) = reply else { return };
    commands.close_dialog::<UnsavedPrompt>();

    let departure = prompt.0.clone();
    match reply {
        Reply::Chose(Answer::Save) => controls.send(SaveAndLeave(departure)),
        Reply::Chose(Answer::Discard) => controls.send(GoAhead(departure)),
        Reply::Chose(Answer::Cancel) | Reply::Dismissed => {}
    }
}
