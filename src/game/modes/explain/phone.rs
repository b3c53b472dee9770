//! The Explain screen on a phone.

use bevy_egui::egui::{Ui, UiBuilder};
use language::tr;
use puzzle::maze::Cell;

use super::clicker::Clicker;
use super::screen::Screen;
use super::stage::Stage;
use super::table::SHORT_TABLE_HEIGHT;
use crate::game::base::PlaybackAction;
use crate::game::board::{WindowBoard, has_room_for_letters};
use crate::game::ui::{CellClick, Controls, Panels, Panes, Part, Share, play_or_pause, rules};

const BOARD_OVER_THE_TABLE: f32 = 150.0;

/// Returns any tap on a cell.
pub(super) fn draw(
    ui: &mut Ui,
    screen: &Screen,
    panes: &mut Panes,
    controls: &mut Controls,
) -> Option<CellClick> {
    let has_clicker = screen.moves.is_clicker_in_use();
    let panels = Panels {
        id: "explain",
        has_bar: screen.has_timeline() && !has_clicker,
        on_upright_phone: share(screen, ui.available_width()),
    };
    panels.show(ui, |ui, part| match (part, screen.toolbar()) {
        (Part::Body, _) => body(ui, screen, panes, controls),
        (Part::Footer, Some(toolbar)) if !has_clicker => toolbar.draw(ui, controls),
        (Part::Footer, _) => clicker(ui, screen, controls),
        (Part::Bar, _) => screen.draw_timeline(ui, controls),
    });

    let tap = match *screen.stage {
        Stage::Searches => screen
            .search_cards()
            .draw_boards_on_a_phone(ui, panes, controls),
        Stage::Problem { .. } => panes.show_clickable(ui, WindowBoard::Main, controls),
        Stage::Table { shows_answer } => {
            let room = ui.available_rect_before_wrap();
            let (board, table) = room.split_top_bottom_at_y(room.bottom() - SHORT_TABLE_HEIGHT);
            screen.draw_table(
                &mut ui.new_child(UiBuilder::new().max_rect(table)),
                shows_answer,
            );
            let board = ui.new_child(UiBuilder::new().max_rect(board));
            panes.show_clickable(&board, WindowBoard::Main, controls)
        }
    }?;
    // With no second button, taps go round: a wall, a guard, and floor again.
    let maze = screen.document.maze();
    Some(CellClick {
        is_secondary: maze.contains(tap.at) && maze.cell(tap.at) == Cell::Wall,
        ..tap
    })
}

fn share(screen: &Screen, width: f32) -> Share {
    let has_card = screen.toolbar().is_none();
    match *screen.stage {
        Stage::Searches => Share::Board {
            most: screen.search_cards().height_on_a_phone(width),
            least_body: if has_card { 196.0 } else { 110.0 },
        },
        Stage::Problem { .. } => Share::Body(260.0),
        Stage::Table { .. } => Share::Board {
            most: BOARD_OVER_THE_TABLE + SHORT_TABLE_HEIGHT,
            least_body: if has_card { 150.0 } else { 60.0 },
        },
    }
}

fn body(ui: &mut Ui, screen: &Screen, panes: &Panes, controls: &mut Controls) {
    let has_letters = has_room_for_letters(&panes.view(WindowBoard::Main));
    screen.draw_cards(ui, has_letters, controls);
    match *screen.stage {
        Stage::Searches => {
            let cards = screen.search_cards();
            cards.draw_notes_on_a_phone(ui, panes);
            cards.draw_code_on_a_phone(ui, panes, controls);
        }
        Stage::Problem { .. } => rules::list(ui, screen.document.maze()),
        Stage::Table { .. } => {}
    }
    if let Some(toolbar) = screen.toolbar() {
        toolbar.draw_hint(ui);
        if screen.moves.is_clicker_in_use() {
            toolbar.draw(ui, controls);
        }
    }
}

fn clicker(ui: &mut Ui, screen: &Screen, controls: &mut Controls) {
    let moves = &screen.moves;
    ui.horizontal(|ui| {
        controls.button_if(
            ui,
            moves.back().is_some(),
            tr!("in a lesson" => "Back"),
            Clicker::Back,
        );
        if screen.has_timeline() {
            let playback = &screen.searches.playback;
            let (glyph, name) = play_or_pause(playback);
            controls.icon(ui, glyph, name, PlaybackAction::PlayPause);
        }
        controls.primary(ui, moves.next_label(), Clicker::Next, ui.available_width());
    });
}
