//! The player's pieces in the panel: a card for each kind, with those that are left.

use bevy_egui::egui::{Align2, Color32, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use language::tr;
use puzzle::warden::Piece;

use super::actions::WardenAction;
use super::phase::Phase;
use super::phase_keys::PhaseKey;
use super::state::Warden;
use crate::game::board::{Art, fonts};
use crate::game::ui::phone::{FINGER, is_phone};
use crate::game::ui::theme::Themed;
use crate::game::ui::{Controls, spoken, theme, widgets};

const CARD_HEIGHT: f32 = 56.0;
const SMALL_CARD_WIDTH: f32 = 86.0;
const PIECE_SIZE: f32 = 42.0;
const ROOM_FOR_NAME: f32 = 104.0;

/// More than this would overlap too far to be counted by eye.
const MOST_PIECES_DRAWN: usize = 6;

pub(super) fn draw(ui: &mut Ui, warden: &Warden, controls: &mut Controls) {
    let kinds = kinds(warden);
    for &piece in &kinds {
        card(ui, warden, piece, kinds.len() > 1, controls);
    }
}

/// The footer's main button. On a phone, small cards share its row while pieces can be placed.
pub(super) fn beside_main_button(
    ui: &mut Ui,
    warden: &Warden,
    label: &str,
    action: PhaseKey,
    controls: &mut Controls,
) {
    ui.horizontal(|ui| {
        if is_phone(ui) && warden.phase() == Phase::Placing {
            ui.spacing_mut().item_spacing.x = 6.0;
            for piece in kinds(warden) {
                small_card(ui, warden, piece, controls);
            }
        }
        controls.primary(ui, label, action, ui.available_width());
    });
}

fn kinds(warden: &Warden) -> Vec<Piece> {
    let pieces = warden.defence.puzzle.pieces;
    let all = Piece::ALL.into_iter();
    all.filter(|piece| piece.allowed(pieces) > 0).collect()
}

fn name_of(piece: Piece) -> &'static str {
    match piece {
        Piece::Wall => tr!("Barricades"),
        Piece::Guard => tr!("Guards"),
    }
}

/// A button that picks the piece, with nothing on it yet.
fn blank_card(
    ui: &mut Ui,
    warden: &Warden,
    piece: Piece,
    size: Vec2,
    controls: &mut Controls,
) -> Rect {
    let (card, response) = ui.allocate_exact_size(size, Sense::click());
    let colours = ui.colours();
    let fill = if response.hovered() {
        colours.line
    } else {
        colours.background
    };
    ui.painter().rect_filled(card, 10, fill);
    if piece == warden.picked {
        let stroke = Stroke::new(2.0, colours.team);
        ui.painter()
            .rect_stroke(card, 10, stroke, StrokeKind::Inside);
    }
    spoken::describe(
        &response,
        &tr!("{left} left", left = warden.defence.left(piece)),
    );
    spoken::mark_chosen(&response, piece == warden.picked);
    controls.bind(response, name_of(piece), WardenAction::Pick(piece));
    card
}

fn small_card(ui: &mut Ui, warden: &Warden, piece: Piece, controls: &mut Controls) {
    let card = blank_card(ui, warden, piece, vec2(SMALL_CARD_WIDTH, FINGER), controls);
    let art = Rect::from_center_size(card.left_center() + vec2(20.0, 0.0), Vec2::splat(34.0));
    widgets::paint_art(ui, Art::of_piece(piece), art);
    ui.painter().text(
        card.right_center() - vec2(6.0, 0.0),
        Align2::RIGHT_CENTER,
        tr!("{left} left", left = warden.defence.left(piece)),
        fonts::regular(theme::SMALL),
        ui.colours().text,
    );
}

fn card(ui: &mut Ui, warden: &Warden, piece: Piece, shows_key: bool, controls: &mut Controls) {
    let allowed = piece.allowed(warden.defence.puzzle.pieces);
    let left = warden.defence.left(piece);
    let size = vec2(ui.available_width(), CARD_HEIGHT);
    let card = blank_card(ui, warden, piece, size, controls);
    let painter = ui.painter();
    let inside = card.shrink2(vec2(12.0, 8.0));
    painter.text(
        inside.left_top(),
        Align2::LEFT_TOP,
        name_of(piece),
        fonts::bold(theme::BODY),
        ui.colours().text,
    );
    painter.text(
        inside.left_bottom(),
        Align2::LEFT_BOTTOM,
        match controls.key_for(&WardenAction::Pick(piece)) {
            Some(key) if shows_key => tr!("{left} left · key {key}"),
            _ => tr!("{left} left"),
        },
        fonts::regular(theme::SMALL),
        ui.colours().muted,
    );
    paint_pieces(
        ui,
        inside.with_min_x(inside.left() + ROOM_FOR_NAME),
        piece,
        allowed.min(MOST_PIECES_DRAWN),
        left,
    );
}

/// From the right. Those that are on the board are only shadows here.
fn paint_pieces(ui: &Ui, room: Rect, piece: Piece, drawn: usize, left: usize) {
    let spacing = ((room.width() - PIECE_SIZE) / (drawn - 1).max(1) as f32).min(PIECE_SIZE - 2.0);
    for from_right in 0..drawn {
        let is_in_hand = drawn - from_right <= left;
        let tint = if is_in_hand {
            Color32::WHITE
        } else {
            Color32::WHITE.gamma_multiply(0.16)
        };
        let centre =
            room.right_center() - vec2(PIECE_SIZE / 2.0 + spacing * from_right as f32, 0.0);
        widgets::paint_tinted_art(
            ui,
            Art::of_piece(piece),
            Rect::from_center_size(centre, Vec2::splat(PIECE_SIZE)),
            tint,
        );
    }
}
