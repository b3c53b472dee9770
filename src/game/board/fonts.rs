//! The game's fonts, for boards and panels alike.

use std::sync::Arc;

use bevy_egui::egui::epaint::text::VariationCoords;
use bevy_egui::egui::{FontData, FontDefinitions, FontFamily, FontId, FontTweak};
use print::fonts::{INTER, chinese};

use super::icon_fonts::used;

const BOLD: &str = "bold";
const CHINESE: &str = "chinese";
// Icons have families of their own, because Inter uses some of the same private code points.
const ICONS: &str = "icons";
const SOLID_ICONS: &str = "solid icons";

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, family(BOLD))
}

pub fn icons(size: f32) -> FontId {
    FontId::new(size, family(ICONS))
}

pub fn solid_icons(size: f32) -> FontId {
    FontId::new(size, family(SOLID_ICONS))
}

/// The families in which the user's own words may appear.
pub fn text_families() -> [FontFamily; 3] {
    [
        FontFamily::Proportional,
        family(BOLD),
        FontFamily::Monospace,
    ]
}

pub fn definitions() -> FontDefinitions {
    let mut fonts = egui_fonts();
    if let Some(font) = chinese() {
        fonts
            .font_data
            .insert(CHINESE.to_owned(), Arc::new(FontData::from_static(font)));
        // Before egui's fonts for emoji, which have some of its punctuation.
        for in_order in fonts.families.values_mut() {
            in_order.insert(in_order.len().min(1), CHINESE.to_owned());
        }
    }
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (name, family, font) in [
        ("regular", FontFamily::Proportional, inter(420.0)),
        (BOLD, family(BOLD), inter(650.0)),
        (
            ICONS,
            family(ICONS),
            FontData::from_static(&used::regular::FONT),
        ),
        (
            SOLID_ICONS,
            family(SOLID_ICONS),
            FontData::from_static(&used::fill::FONT),
        ),
    ] {
        let mut in_order = vec![name.to_owned()];
        in_order.extend_from_slice(&fallbacks);
        fonts.families.insert(family, in_order);
        fonts.font_data.insert(name.to_owned(), Arc::new(font));
    }
    fonts
}

#[cfg(desktop)]
fn egui_fonts() -> FontDefinitions {
    FontDefinitions::default()
}

/// Without its font for plain text, which Inter replaces, since every visitor would download that.
#[cfg(browser)]
fn egui_fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for (name, bytes) in [
        ("code", epaint_default_fonts::HACK_REGULAR),
        ("emoji", epaint_default_fonts::NOTO_EMOJI_REGULAR),
        ("symbols", epaint_default_fonts::EMOJI_ICON),
    ] {
        fonts
            .font_data
            .insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        for in_order in fonts.families.values_mut() {
            in_order.push(name.to_owned());
        }
    }
    fonts
}

fn family(name: &str) -> FontFamily {
    FontFamily::Name(name.into())
}

fn inter(weight: f32) -> FontData {
    let coords = VariationCoords::new([(b"wght", weight)]);
    FontData::from_static(INTER).tweak(FontTweak {
        coords,
        ..Default::default()
    })
}
