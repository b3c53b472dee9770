//! The buttons under the board.

use bevy_egui::egui::{Align, Layout, Ui};
use language::tr;
use puzzle::level::Level;

use super::actions::WardenAction;
use super::gains::Gains;
use super::state::Warden;
use crate::game::board::icons;
use crate::game::ui::phone::is_phone;
use crate::game::ui::{Controls, theme};

const ROOM_FOR_INSTRUCTIONS: f32 = 270.0;
const ROOM_FOR_LONG_LABELS: f32 = 640.0;
const ROOM_FOR_GAINS_AND_HINT: f32 = 480.0;

pub(super) fn draw(ui: &mut Ui, warden: &Warden, level: &Level, controls: &mut Controls) {
    let defence = &warden.defence;
    let width = ui.available_width();
    let is_narrow = width < ROOM_FOR_LONG_LABELS;
    let has_hints = warden.siege.is_none();
    if is_phone(ui) {
        ui.spacing_mut().item_spacing.x = 6.0;
    }

    controls.icon_if(
        ui,
        defence.can_undo(),
        icons::ARROW_U_UP_LEFT,
        tr!("Undo"),
        WardenAction::Undo,
    );
    controls.icon_if(
        ui,
        defence.can_redo(),
        icons::ARROW_U_UP_RIGHT,
        tr!("Redo"),
        WardenAction::Redo,
    );
    let has_pieces = !defence.placement().is_empty();
    controls.icon_if(
        ui,
        has_pieces,
        icons::TRASH,
        tr!("Clear"),
        WardenAction::Clear,
    );

    if !level.maze.has_keys() {
        let label = match (is_narrow, warden.shows_best_routes) {
            (true, _) => tr!("Routes"),
            (false, true) => tr!("One route"),
            (false, false) => tr!("Every best route"),
        };
        controls.button(ui, label, WardenAction::ToggleBestRoutes);
    }
    if Gains::are_known_in(&level.maze) && (!has_hints || width >= ROOM_FOR_GAINS_AND_HINT) {
        let label = if warden.shows_gains {
            tr!("Hide gains")
        } else {
            tr!("Gains")
        };
        controls.button(ui, label, WardenAction::ToggleGains);
    }
    if has_hints {
        controls.button(
            ui,
            warden.hint.next(level).offer(is_narrow),
            WardenAction::Hint,
        );
    }

    if ui.available_width() >= ROOM_FOR_INSTRUCTIONS {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(theme::muted(tr!(
                "Click to place a piece, or to take it back"
            )));
        });
    }
}
