//! The version, and the licences of all that is built into the program.

use bevy::prelude::*;
use bevy_egui::egui::{Button, FontId, Label, RichText, ScrollArea, Ui};
use language::tr;

use super::controls::Controls;
use super::dialog;
use super::dialog_stack::{DialogAppExt, DialogCommandsExt};
use super::registry::UiAppExt;
use super::scrolling::scroll_by_keys;
use super::topic::Topic;

/// Written by `scripts/licences`.
const LICENCES: &str = include_str!("../../../assets/licences/third-party.txt");

const FONT: FontId = FontId::monospace(super::theme::SMALL);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_dialog::<Licences, _>(draw);
    app.add_menu_entries(Topic::About, menu);
}

#[derive(Event, Clone, PartialEq)]
struct ShowLicences;

#[derive(Resource)]
struct Licences {
    lines: Vec<&'static str>,
}

fn menu(InMut(ui): InMut<Ui>, mut controls: Controls) {
    controls.button(ui, tr!("Licences"), ShowLicences);
    ui.add_enabled(
        false,
        Button::new(concat!("Angel Rescue ", env!("CARGO_PKG_VERSION"))),
    );
}

fn open(_: On<ShowLicences>, mut commands: Commands) {
    commands.open_dialog(Licences {
        lines: LICENCES.lines().collect(),
    });
}

fn draw(InMut(ui): InMut<Ui>, licences: Res<Licences>, mut commands: Commands) {
    let is_closed = dialog::show_until_closed(ui, tr!("Licences"), 820.0, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let room = dialog::room(ui, 0.0);
        let line_height = ui.fonts_mut(|fonts| fonts.row_height(&FONT));
        let scroll = ScrollArea::both()
            .auto_shrink(false)
            .max_height(room)
            .min_scrolled_height(room);
        // There are thousands of lines, so only those in view are laid out.
        scroll.show_rows(ui, line_height, licences.lines.len(), |ui, in_view| {
            scroll_by_keys(ui);
            for &line in &licences.lines[in_view] {
                ui.add(Label::new(RichText::new(line).font(FONT)).extend());
            }
        });
    });
    if is_closed {
        commands.close_dialog::<Licences>();
    }
}
