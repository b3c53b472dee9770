//! The Edit screen.

use bevy::prelude::*;
use bevy_egui::egui::{
    Align2, ComboBox, CornerRadius, Rect, Response, Sense, Stroke, StrokeKind, Ui, vec2,
};
use language::tr;
use puzzle::level::Place;
use puzzle::maze::transform::Resize;
use puzzle::maze::{Cell, Direction};
use strum::VariantArray;

use super::editor::{EditAction, Editor};
use super::insight::Insight;
use super::pen::Pen;
use super::trying::TryOrReturn;
use super::warden_facts::{WardenFacts, piece_counters};
use super::{puzzle_facts, toolbar, wording};
use crate::game::board::scenery::Look;
use crate::game::board::{Art, fonts, icons, palette};
use crate::game::document::{Document, Solution, WardenSolution, day_of_siege};
use crate::game::files::Save;
use crate::game::library::{ShowGenerator, ShowPack};
use crate::game::ui::phone::{is_phone, least_target};
use crate::game::ui::text_field::row_label;
use crate::game::ui::theme::Themed;
use crate::game::ui::widgets::Dimension;
use crate::game::ui::{Controls, Panels, Panes, Part, Share, spoken, theme, widgets};

pub(super) fn draw(
    InMut(ui): InMut<Ui>,
    document: Res<Document>,
    solution: Res<Solution>,
    editor: Res<Editor>,
    insight: Res<Insight>,
    warden_solution: Res<WardenSolution>,
    warden_facts: Res<WardenFacts>,
    mut panes: Panes,
    mut controls: Controls,
) {
    let maze = document.maze();
    let panels = Panels {
        id: "edit",
        has_bar: true,
        on_upright_phone: Share::Body(196.0),
    };
    panels.show(ui, |ui, part| match part {
        Part::Body => {
            // Little of a phone's panel is in view, so what is painted with comes first.
            if is_phone(ui) {
                cell_picker(ui, &editor.pen, document.level().place, &mut controls);
            }
            puzzle_facts::par(ui, maze, &solution, &insight);
            match document.level().warden {
                Some(_) if day_of_siege(document.level()).is_some() => {
                    widgets::facts(ui, &[(tr!("Target"), tr!("none in a Siege").to_owned())]);
                }
                Some(_) => {
                    let best = warden_solution.target().map(|target| &target.best);
                    widgets::facts(
                        ui,
                        &warden_facts.rows(best, puzzle_facts::pending(&solution)),
                    );
                }
                None => puzzle_facts::rescue_rows(ui, maze, &editor.pen, &insight),
            }
            widgets::separator(ui);
            if !is_phone(ui) {
                cell_picker(ui, &editor.pen, document.level().place, &mut controls);
            }
            size_row(
                ui,
                maze.rows(),
                Dimension::Rows,
                Direction::Down,
                &mut controls,
            );
            size_row(
                ui,
                maze.cols(),
                Dimension::Columns,
                Direction::Right,
                &mut controls,
            );
            piece_counters(
                ui,
                document.level().warden.unwrap_or_default(),
                &mut controls,
            );
            widgets::separator(ui);
            place_chooser(ui, document.level().place, &mut controls);
            wording::fields(ui, &document, &mut controls);
        }
        Part::Footer => controls.row(ui, 3, |row| {
            row.button(tr!("Save"), Save);
            row.button(tr!("try a level" => "Test"), TryOrReturn);
            match document.pack_title() {
                Some(_) => row.button(tr!("Pack"), ShowPack),
                None => row.button(tr!("Generate"), ShowGenerator),
            }
        }),
        Part::Bar => toolbar::draw(ui, &editor.pen, document.history(), &mut controls),
    });
    for pointer in panes.interact(ui, &mut controls) {
        controls.send(EditAction::Pointer(pointer));
    }
}

fn cell_picker(ui: &mut Ui, pen: &Pen, place: Place, controls: &mut Controls) {
    const GAP: f32 = 3.0;
    let plain = Cell::PLAIN.map(|cell| (cell, EditAction::ChooseCell(cell)));
    let locks =
        [false, true].map(|is_door| (pen.lock(is_door), EditAction::ChooseLock { is_door }));
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        let side = (ui.available_width() + GAP) / (plain.len() + locks.len()) as f32 - GAP;
        for ((cell, action), number) in plain.into_iter().chain(locks).zip(1..) {
            let response = cell_button(ui, cell, place, number, side, cell == pen.cell());
            controls.bind(response, widgets::cell_name(cell), action);
        }
    });
    if pen.cell().is_key_or_door() {
        ui.label(theme::muted(tr!(
            "The {key}. Choose it again for the next.",
            key = pen.key.name()
        )));
    }
}

fn cell_button(
    ui: &mut Ui,
    cell: Cell,
    place: Place,
    number: u8,
    side: f32,
    is_chosen: bool,
) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(side, side + 21.0), Sense::click());
    let tile = rect.with_max_y(rect.top() + side);
    paint_tile(ui, cell, &Look::of(place), tile);

    let painter = ui.painter();
    let number_ink = if cell == Cell::Wall {
        palette::NEAR_WHITE
    } else {
        palette::NEAR_BLACK
    };
    if !is_phone(ui) {
        painter.text(
            tile.left_top() + vec2(3.0, 0.0),
            Align2::LEFT_TOP,
            number,
            fonts::bold(theme::smallest_size(ui)),
            number_ink,
        );
    }

    let (font, ink) = if is_chosen {
        (fonts::bold(theme::smallest_size(ui)), ui.colours().team)
    } else {
        (fonts::regular(theme::smallest_size(ui)), ui.colours().muted)
    };
    painter.text(
        rect.center_bottom(),
        Align2::CENTER_BOTTOM,
        widgets::cell_name(cell),
        font,
        ink,
    );
    if is_chosen || response.hovered() {
        painter.rect_stroke(tile, 7, Stroke::new(2.5, ink), StrokeKind::Outside);
    }
    response
}

fn paint_tile(ui: &Ui, cell: Cell, look: &Look, tile: Rect) {
    let wall = palette::from_rgb(look.wall);
    let ground = if cell == Cell::Wall {
        wall.lerp_to_gamma(palette::NEAR_BLACK, 0.45)
    } else {
        palette::from_rgb(look.floor)
    };
    ui.painter().rect_filled(tile, 7, ground);
    if cell == Cell::Wall {
        let top = tile.with_max_y(tile.top() + tile.height() * 0.66);
        ui.painter().rect_filled(
            top,
            CornerRadius {
                nw: 7,
                ne: 7,
                sw: 0,
                se: 0,
            },
            wall,
        );
    }
    if let Some(art) = Art::of_cell(cell) {
        widgets::paint_art(ui, art, tile);
    }
}

/// One length of the maze, between buttons that move either edge. A typed length moves `far_edge`.
fn size_row(
    ui: &mut Ui,
    length: usize,
    dimension: Dimension,
    far_edge: Direction,
    controls: &mut Controls,
) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        edge_button(ui, far_edge.opposite(), 1, controls);
        edge_button(ui, far_edge.opposite(), -1, controls);

        let mut typed = length;
        let field = widgets::side_field(&mut typed, dimension)
            .speed(0.0)
            .update_while_editing(false);
        let two_buttons = 2.0 * (least_target(ui).x.max(30.0) + ui.spacing().item_spacing.x);
        let response = ui.add_sized([ui.available_width() - two_buttons, 30.0], field);
        spoken::name(&response, dimension.name());
        response.on_hover_text(tr!("Click to type a size"));
        if typed != length {
            let by = typed as isize - length as isize;
            controls.send(EditAction::Resize(Resize { edge: far_edge, by }));
        }

        edge_button(ui, far_edge, -1, controls);
        edge_button(ui, far_edge, 1, controls);
    });
}

fn edge_button(ui: &mut Ui, edge: Direction, by: isize, controls: &mut Controls) {
    let (glyph, name) = match (edge, by > 0) {
        (Direction::Up, true) => (icons::ARROW_LINE_UP, tr!("Grow the top edge")),
        (Direction::Left, true) => (icons::ARROW_LINE_LEFT, tr!("Grow the left edge")),
        (Direction::Right, true) => (icons::ARROW_LINE_RIGHT, tr!("Grow the right edge")),
        (Direction::Down, true) => (icons::ARROW_LINE_DOWN, tr!("Grow the bottom edge")),
        (Direction::Up, false) => (icons::SCISSORS, tr!("Trim the top edge")),
        (Direction::Left, false) => (icons::SCISSORS, tr!("Trim the left edge")),
        (Direction::Right, false) => (icons::SCISSORS, tr!("Trim the right edge")),
        (Direction::Down, false) => (icons::SCISSORS, tr!("Trim the bottom edge")),
    };
    controls.icon(ui, glyph, name, EditAction::Resize(Resize { edge, by }));
}

fn place_chooser(ui: &mut Ui, chosen: Place, controls: &mut Controls) {
    ui.horizontal(|ui| {
        row_label(ui, tr!("Place"));
        let width = ui.available_width();
        let list = ComboBox::from_id_salt("place")
            .selected_text(chosen.title())
            .width(width)
            .height(widgets::tallest_menu(ui));
        let shown = list.show_ui(ui, |ui| {
            for &place in Place::VARIANTS {
                let entry = ui.selectable_label(place == chosen, place.title());
                if entry.clicked() {
                    controls.send(EditAction::ChoosePlace(place));
                }
            }
        });
        widgets::name_button(&shown.response, tr!("Choose the place"));
    });
}
