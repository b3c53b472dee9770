//! Borrowing a system font when text holds characters that the built-in fonts lack, such as Arabic.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy_egui::EguiContext;
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::epaint::{ClippedShape, Shape};
use bevy_egui::egui::{Context, FontData};

use super::theme;
use crate::game::base::{FrameSet, Job, Jobs, take_finished};
use crate::game::board::fonts;
use crate::game::platform::{ChineseFontFetched, SystemFont, system_fonts};

/// Icons live here, and no system font should be asked for them.
const PRIVATE_USE: RangeInclusive<char> = '\u{e000}'..='\u{f8ff}';

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FallbackFonts>();
    app.add_observer(use_fetched_font);
    app.add_systems(
        Update,
        (start_search, add_found_font)
            .chain()
            .in_set(FrameSet::Jobs),
    );
}

#[derive(Resource, Default)]
pub(super) struct FallbackFonts {
    checked: HashSet<char>,
    missing: Vec<char>,
    added: HashSet<String>,
    search: Option<Job<Option<SystemFont>>>,
}

impl FallbackFonts {
    /// Looks through all the text that was just drawn, so that no panel needs to remember to ask.
    pub fn notice_text(&mut self, context: &Context, shapes: &[ClippedShape]) {
        // While a font is on its way, it may be the one that has these characters too.
        if self.search.is_some() {
            return;
        }
        for shape in shapes {
            if let Shape::Text(text) = &shape.shape {
                for symbol in text.galley.text().chars() {
                    self.notice_symbol(context, symbol);
                }
            }
        }
    }

    fn notice_symbol(&mut self, context: &Context, symbol: char) {
        if symbol.is_ascii() || PRIVATE_USE.contains(&symbol) || self.checked.contains(&symbol) {
            return;
        }
        self.checked.insert(symbol);
        if !context.fonts_mut(|loaded| loaded.has_glyph(&fonts::regular(theme::BODY), symbol)) {
            self.missing.push(symbol);
        }
    }
}

fn use_fetched_font(_: On<ChineseFontFetched>, mut contexts: Query<&mut EguiContext>) {
    for mut context in &mut contexts {
        context.get_mut().set_fonts(fonts::definitions());
    }
}

fn start_search(mut fallback: ResMut<FallbackFonts>, jobs: Res<Jobs>) {
    if fallback.search.is_none() && !fallback.missing.is_empty() {
        let missing = std::mem::take(&mut fallback.missing);
        fallback.search = Some(jobs.start(move |_| system_fonts::best_for(&missing)));
    }
}

fn add_found_font(mut fallback: ResMut<FallbackFonts>, mut context: Single<&mut EguiContext>) {
    let Some(found) = take_finished(&mut fallback.search).flatten() else {
        return;
    };
    if fallback.added.contains(&found.name) {
        return;
    }
    let font = FontData {
        index: found.index,
        ..FontData::from_owned(found.bytes)
    };
    let families = fonts::text_families().map(|family| InsertFontFamily {
        family,
        priority: FontPriority::Lowest,
    });
    context
        .get_mut()
        .add_font(FontInsert::new(&found.name, font, families.into()));
    fallback.added.insert(found.name);
    // One font may not have had them all.
    fallback.checked.clear();
}
