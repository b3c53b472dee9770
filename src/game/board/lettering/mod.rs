//! Words on a board: row and column numbers, the queue's letters, tags, and an export's caption.

mod axes;
mod caption;
mod letters;
mod sheet;

use std::collections::HashMap;

use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy_egui::egui::FontFamily;
pub use letters::has_room_for_letters;
pub use sheet::Label;
use sheet::{Pill, Sheet};

use super::camera::{Board, BoardSet, ShownScene};
use super::images::{SpriteImages, white_image};
use super::palette::{self, to_bevy};
use super::pool::Pool;
use super::scene::Scene;
use super::text::Typesetter;
use super::view::View;
use super::{depth, fonts, tags};

/// When more pieces of text than this have been set, they are all forgotten.
const MOST_KEPT_TEXTS: usize = 400;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Board, Pool<Label>>();
    app.register_required_components::<Board, Pool<Pill>>();
    app.add_systems(
        Update,
        (gather, draw_labels, draw_pills)
            .chain()
            .in_set(BoardSet::Parts),
    );
}

fn gather(
    mut commands: Commands,
    mut boards: Query<(
        Entity,
        &Board,
        &Camera,
        &ShownScene,
        &View,
        &mut Pool<Label>,
        &mut Pool<Pill>,
    )>,
) {
    for (entity, board, camera, scene, view, mut label_pool, mut pill_pool) in &mut boards {
        let mut sheet = Sheet::new(view);
        if camera.is_active {
            axes::add(&mut sheet, scene);
            letters::add(&mut sheet, scene);
            caption::add(&mut sheet, scene);
            add_tags(&mut sheet, scene);
        }
        label_pool.sync(&mut commands, entity, board, sheet.labels);
        pill_pool.sync(&mut commands, entity, board, sheet.pills);
    }
}

fn add_tags(sheet: &mut Sheet, scene: &Scene) {
    let font = fonts::bold(tags::text_size(sheet.view));
    for tag in tags::place(scene, sheet.view) {
        sheet.pill(tag.rect, palette::NEAR_BLACK);
        sheet.label(
            tag.text,
            tag.rect.center(),
            font.clone(),
            palette::of(tag.ink),
        );
    }
}

#[derive(PartialEq, Eq, Hash)]
struct TextKey {
    text: String,
    family: FontFamily,
    size_bits: u32,
}

impl TextKey {
    fn of(label: &Label) -> Self {
        Self {
            text: label.text.clone(),
            family: label.font.family.clone(),
            size_bits: label.font.size.to_bits(),
        }
    }
}

fn draw_labels(
    mut labels: Query<(&Label, &mut Sprite, &mut Anchor, &mut Transform), Changed<Label>>,
    mut typesetter: ResMut<Typesetter>,
    mut images: ResMut<Assets<Image>>,
    mut kept: Local<HashMap<TextKey, Handle<Image>>>,
) {
    if kept.len() > MOST_KEPT_TEXTS {
        kept.clear();
    }
    for (label, mut sprite, mut anchor, mut transform) in &mut labels {
        let mut set = || {
            let words = typesetter.set(&label.text, label.font.clone(), label.wrap_width);
            images.add(white_image(words.size, &words.bytes))
        };
        // Numbers and letters come back again and again, and a wrapped sentence does not.
        let image = if label.wrap_width.is_finite() {
            set()
        } else {
            kept.entry(TextKey::of(label)).or_insert_with(set).clone()
        };
        *sprite = Sprite {
            image,
            color: to_bevy(label.colour),
            ..default()
        };
        *anchor = label.anchor;
        *transform = Transform::from_translation(label.at.extend(depth::WORDS));
    }
}

fn draw_pills(
    mut pills: Query<(&Pill, &mut Sprite, &mut Transform), Changed<Pill>>,
    mut images: SpriteImages,
) {
    for (pill, mut sprite, mut transform) in &mut pills {
        *sprite = Sprite {
            image: images.pill(pill.rect.size().as_uvec2()),
            color: to_bevy(pill.colour),
            ..default()
        };
        *transform = Transform::from_translation(pill.rect.center().extend(pill.depth));
    }
}
