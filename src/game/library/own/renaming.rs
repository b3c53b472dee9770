//! The dialog that asks for a level's new name.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::text::CCursorRange;
use bevy_egui::egui::{TextEdit, Ui};
use language::tr;

use super::changes::{Change, ChangeFile};
use crate::game::ui::dialog::{self, Confirmation, Reply};
use crate::game::ui::text_field::for_finger;
use crate::game::ui::text_field::typed_line;
use crate::game::ui::{Controls, DialogAppExt, DialogCommandsExt, spoken};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_dialog::<Form, _>(draw);
}

#[derive(Event, Clone, PartialEq)]
pub(super) struct AskForName {
    pub path: PathBuf,
    pub name: String,
}

#[derive(Resource)]
struct Form {
    request: AskForName,
    typed: String,
    wants_focus: bool,
}

fn open(request: On<AskForName>, mut commands: Commands) {
    commands.open_dialog(Form {
        typed: request.name.clone(),
        request: request.event().clone(),
        wants_focus: true,
    });
}

fn draw(
    InMut(ui): InMut<Ui>,
    mut form: ResMut<Form>,
    mut controls: Controls,
    mut commands: Commands,
) {
    let reply = dialog::show(ui, tr!("Rename"), 420.0, |ui| {
        let field = TextEdit::singleline(&mut form.typed)
            .margin(6)
            .desired_width(f32::INFINITY);
        let mut field = for_finger(ui, field).show(ui);
        spoken::name(&field.response, tr!("Name"));
        if form.wants_focus && !ui.is_sizing_pass() {
            form.wants_focus = false;
            field.response.request_focus();
            field
                .state
                .cursor
                .set_char_range(Some(CCursorRange::select_all(&field.galley)));
            field.state.store(ui.ctx(), field.response.id);
        }
        dialog::confirm_or_cancel(ui, tr!("Rename"))
    });
    let Some(reply) = reply else { return };
    commands.close_dialog::<Form>();

    let name = typed_line(form.typed.trim());
    if reply == Reply::Chose(Confirmation::Confirm) && !name.is_empty() && name != form.request.name
    {
        controls.send(ChangeFile(form.request.path.clone(), Change::Rename(name)));
    }
}
