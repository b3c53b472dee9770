//! The letter on each cell that waits in a search's queue. The queue shows the same letter.

use bevy::prelude::*;

use super::sheet::Sheet;
use crate::game::board::scene::{Overlay, Scene};
use crate::game::board::view::{View, centre_of};
use crate::game::board::{fonts, palette};

// In points.
const SMALLEST_CELL: f32 = 30.0;
const SMALLEST_LETTER: f32 = 14.0;

/// On a smaller cell, a letter would hide the number.
pub fn has_room_for_letters(view: &View) -> bool {
    view.cell >= SMALLEST_CELL * view.scale
}

pub(super) fn add(sheet: &mut Sheet, scene: &Scene) {
    let view = sheet.view;
    let Overlay::Search { trace, done } = &scene.overlay else {
        return;
    };
    if !has_room_for_letters(view) {
        return;
    }
    let size = (view.cell * 0.17).max(SMALLEST_LETTER * view.scale).ceil();
    let radius = (size * 0.64).max(view.cell * 0.13);
    for entry in trace.queue(*done) {
        if let Some(letter) = entry.letter
            && !trace.is_stale(entry, *done)
        {
            let at = view.pixel_from_cell(centre_of(entry.cell) + 0.46) - radius;
            add_letter(sheet, letter, at, radius, size);
        }
    }
}

/// Lengths are in pixels.
pub(super) fn add_letter(sheet: &mut Sheet, letter: char, at: Vec2, radius: f32, text_size: f32) {
    let disc = |radius| Rect::from_center_half_size(at, Vec2::splat(radius));
    sheet.pill(disc(radius + sheet.view.scale), palette::NEAR_BLACK);
    sheet.pill(disc(radius), palette::ANGEL);
    sheet.label(letter, at, fonts::bold(text_size), palette::NEAR_BLACK);
}
