//! Stars, as cards and results show them.

use std::f32::consts::PI;

use bevy_egui::egui::{Align2, Pos2, Rect, Sense, Ui, Vec2, vec2};
use language::{plural, tr};

use super::phone::is_phone;
use super::sound::star_seconds;
use super::theme::Themed;
use super::{spoken, theme, widgets};
use crate::game::base::Idle;
use crate::game::board::{Art, fonts, icons, palette};

/// A star that lights up swells for this long.
const POP_SECONDS: f32 = 0.3;

pub fn paint_star(ui: &Ui, centre: Pos2, size: f32, is_earned: bool) {
    let (font, colour) = if is_earned {
        (fonts::solid_icons(size), ui.colours().angel)
    } else {
        (fonts::icons(size), ui.colours().muted.gamma_multiply(0.6))
    };
    ui.painter()
        .text(centre, Align2::CENTER_CENTER, icons::STAR, font, colour);
}

/// In a row from `left_centre`, of which `earned` are solid.
pub fn paint_three(ui: &Ui, left_centre: Pos2, size: f32, earned: u8) {
    for star in 0..3 {
        paint_star(
            ui,
            centre_in_row(left_centre, size, star),
            size,
            star < earned,
        );
    }
}

pub fn in_words(earned: u8) -> String {
    plural!("{n} star of 3.", "{n} stars of 3.", earned)
}

fn centre_in_row(left_centre: Pos2, size: f32, star: u8) -> Pos2 {
    left_centre + vec2(size * (0.5 + 1.08 * f32::from(star)), 0.0)
}

/// What a finished level has earned.
pub struct Award {
    pub stars: u8,
    pub is_new_best: bool,
    pub helped: bool,
}

impl Award {
    /// The stars light up one by one, in time with their sound.
    pub fn draw(&self, ui: &mut Ui, height: f32, seconds_since_end: f32, idle: Idle) {
        let (row, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let size = if is_phone(ui) { 34.0 } else { 42.0 };
        for star in 0..3 {
            let centre = centre_in_row(row.left_center(), size, star);
            let age = seconds_since_end - star_seconds(star);
            let is_lit = star < self.stars && age >= 0.0;
            if is_lit && self.stars == 3 {
                let halo = Rect::from_center_size(centre, Vec2::splat(size * 2.0));
                widgets::paint_tinted_art(ui, Art::Glow, halo, palette::ANGEL.gamma_multiply(0.6));
            }
            let is_popping = is_lit && age < POP_SECONDS && !idle.reduced_motion;
            let swell = if is_popping {
                (age / POP_SECONDS * PI).sin()
            } else {
                0.0
            };
            // In a few steps, since each size of a glyph is kept.
            paint_star(ui, centre, size + (swell * 4.0).round() * 5.0, is_lit);
        }

        let note = match (self.is_new_best, self.helped) {
            (true, true) => tr!("New best\nHelped"),
            (true, false) => tr!("New best"),
            (false, true) => tr!("Helped"),
            (false, false) => "",
        };
        let words = format!("{} {note}", in_words(self.stars));
        spoken::say_on_appearing(ui, &words);
        spoken::read_as(&response, words);
        ui.painter().text(
            row.right_center(),
            Align2::RIGHT_CENTER,
            note,
            fonts::bold(theme::BODY),
            ui.colours().muted,
        );
    }
}
