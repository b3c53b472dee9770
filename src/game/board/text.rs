//! Words as pixels. egui sets them, so that boards and panels share one text library.

use bevy::prelude::*;
use bevy_egui::egui::epaint::FontColorTransferFunction;
use bevy_egui::egui::epaint::text::{Fonts, TextOptions};
use bevy_egui::egui::{Color32, FontId};

use super::fonts;
use crate::game::platform::ChineseFontFetched;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Typesetter::new());
    app.add_observer(|_: On<ChineseFontFetched>, mut commands: Commands| {
        commands.insert_resource(Typesetter::new())
    });
}

fn options() -> TextOptions {
    // Sprites blend in linear light, where white on black needs no thickening.
    TextOptions {
        color_transfer_function: FontColorTransferFunction::Off,
        ..default()
    }
}

#[derive(Resource)]
pub(super) struct Typesetter(Fonts);

/// How much of each pixel the letters cover, row by row.
pub(super) struct Coverage {
    pub size: UVec2,
    pub bytes: Vec<u8>,
    /// Pixels from the top to the first line's baseline.
    pub baseline: i32,
    /// Before it was rounded up to `size`.
    pub text_width: f32,
}

impl Coverage {
    pub fn blank(size: UVec2) -> Self {
        Self {
            size,
            bytes: vec![0; size.element_product() as usize],
            baseline: 0,
            text_width: 0.0,
        }
    }

    /// What falls outside is cut off.
    pub fn add(&mut self, at: IVec2, amount: u8) {
        if at.cmpge(IVec2::ZERO).all() && at.cmplt(self.size.as_ivec2()).all() {
            let byte = &mut self.bytes[at.y as usize * self.size.x as usize + at.x as usize];
            *byte = byte.saturating_add(amount);
        }
    }
}

impl Typesetter {
    fn new() -> Self {
        Self(Fonts::new(options(), fonts::definitions()))
    }

    /// The font's size and `wrap_width` are in pixels.
    pub fn set(&mut self, text: &str, font: FontId, wrap_width: f32) -> Coverage {
        // Frees old layouts, and the glyph atlas when it is nearly full.
        self.0.begin_pass(options());
        let galley = self.0.with_pixels_per_point(1.0).layout(
            text.to_owned(),
            font,
            Color32::WHITE,
            wrap_width,
        );
        let atlas = self.0.texture_atlas().image();

        // Even, so that text which is centred on a whole pixel stays sharp.
        let even = |length: f32| (length.ceil() as u32 + 1).next_multiple_of(2);
        let mut coverage = Coverage::blank(UVec2::new(
            even(galley.size().x),
            even(galley.size().y - 1.0),
        ));
        coverage.text_width = galley.size().x;
        let first_glyph = galley.rows.first().and_then(|row| row.glyphs.first());
        coverage.baseline = first_glyph.map_or(0, |glyph| glyph.pos.y.round() as i32);

        for row in &galley.rows {
            for glyph in &row.glyphs {
                let corner = (row.pos + glyph.pos.to_vec2() + glyph.uv_rect.offset).round();
                let corner = IVec2::new(corner.x as i32, corner.y as i32);
                let [left, top] = glyph.uv_rect.min;
                let [right, bottom] = glyph.uv_rect.max;
                for y in top..bottom {
                    for x in left..right {
                        let within = IVec2::new((x - left).into(), (y - top).into());
                        coverage.add(corner + within, atlas[(x.into(), y.into())].a());
                    }
                }
            }
        }
        coverage
    }
}
