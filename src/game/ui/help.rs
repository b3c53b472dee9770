//! F1: the rules, and the keys as they are registered.

use bevy::prelude::*;
use bevy_egui::egui::{self, Key, RichText, ScrollArea, Ui};
use language::{Phrase, phrase, tr};
use strum::VariantArray;

use super::controls::Controls;
use super::dialog_stack::{DialogAppExt, DialogCommandsExt};
use super::keys::{Chord, HelpLine, KeyHints, KeysAppExt, Scope};
use super::phone::is_phone;
use super::registry::UiAppExt;
use super::scrolling::scroll_by_keys;
use super::theme::Themed;
use super::topic::Topic;
use super::{dialog, theme, widgets};
use crate::game::base::Mode;
use crate::game::document::Document;

const PAR: Phrase = phrase!(
    "A beaten guard stays beaten. Par is the fewest ticks in which any team can reach Angel."
);
const TARGET: Phrase = phrase!(
    "As the warden, place your pieces so that the quickest rescue takes as long \
    as it can. Some team must still be able to reach Angel."
);
const POINTER: Phrase = phrase!(
    "The wheel zooms. The middle button pans; so does a plain drag in Watch and \
    Explain, and Space with a drag in Edit. In Edit the left button paints and the right erases. \
    In Explain a click makes a wall, and a right-click a guard. Esc closes a dialog."
);

const TOUCH: Phrase = phrase!(
    "Tap a cell in line with the team to walk there, or drag a finger along the way. \
    As the warden, tap to place a piece or take it back, and drag to move one. In Explain, tap a cell for a wall, and again for a guard. Two fingers zoom and pan."
);
const KEY: Chord = Chord::key(Key::F1);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_dialog::<Help, _>(draw);
    app.keys(Scope::Everywhere(Topic::Rules), phrase!("Help"))
        .bind(KEY, ShowHelp);
    app.add_menu_entries(Topic::Rules, menu);
}

#[derive(Event, Clone, PartialEq)]
struct ShowHelp;

#[derive(Resource)]
struct Help {
    /// The mode whose keys are listed.
    mode: Mode,
}

fn menu(InMut(ui): InMut<Ui>, mut controls: Controls) {
    controls.button(ui, title(ui), ShowHelp);
}

fn title(ui: &Ui) -> &'static str {
    if is_phone(ui) {
        tr!("How to play")
    } else {
        tr!("Rules and keys")
    }
}

fn open(_: On<ShowHelp>, mode: Res<State<Mode>>, mut commands: Commands) {
    commands.open_dialog(Help { mode: *mode.get() });
}

fn draw(
    InMut(ui): InMut<Ui>,
    document: Res<Document>,
    mut help: ResMut<Help>,
    hints: KeyHints,
    mut commands: Commands,
) {
    let is_closed = dialog::show_until_closed(ui, title(ui), 900.0, |ui| {
        let room = dialog::room(ui, 0.0);
        dialog::scrolling_part(ui, ScrollArea::vertical(), room, |ui| {
            scroll_by_keys(ui);
            let goal = if help.mode == Mode::Warden {
                TARGET.text()
            } else {
                PAR.text()
            };
            if is_phone(ui) {
                super::rules::list(ui, document.maze());
                note(ui, goal);
                note(ui, TOUCH.text());
                return;
            }
            ui.columns_const(|[left, right]| {
                super::rules::list(left, document.maze());
                note(left, goal);
                mode_picker(left, &mut help.mode);
                list(left, hints.lines_for(help.mode));

                widgets::heading(right, tr!("Everywhere"));
                list(right, hints.lines_for_every_mode());
                note(right, POINTER.text());
            });
        });
    });
    let key = KEY.on_this_system().shortcut();
    if is_closed || dialog::was_pressed(ui, key.modifiers, key.logical_key) {
        commands.close_dialog::<Help>();
    }
}

fn mode_picker(ui: &mut Ui, chosen: &mut Mode) {
    let modes = Mode::VARIANTS.iter().map(|&mode| (mode, mode.to_string()));
    ui.horizontal_wrapped(|ui| widgets::options(ui, chosen, modes));
}

/// Columns justify their text, which leaves holes in a short paragraph.
fn note(ui: &mut Ui, text: &str) {
    ui.vertical(|ui| {
        ui.set_max_width(ui.available_width() - 16.0);
        ui.label(theme::muted(text))
    });
}

fn list(ui: &mut Ui, lines: Vec<HelpLine>) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.set_max_width(ui.available_width() - 16.0);
        for line in lines {
            let purpose = |ui: &mut Ui| ui.label(RichText::new(line.purpose).size(theme::SMALL));
            let keys = |ui: &mut Ui| {
                ui.label(theme::strong(line.keys, theme::SMALL).color(ui.colours().angel))
            };
            egui::Sides::new()
                .height(25.0)
                .shrink_left()
                .wrap()
                .show(ui, purpose, keys);
        }
    });
}
