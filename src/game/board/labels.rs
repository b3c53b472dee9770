//! Words on a board: tags over cells, "+1 tick", and an exported picture's caption.

use bevy::asset::uuid_handle;
use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy::text::TextBounds;
use bevy_egui::egui::Color32;

use super::art::Studio;
use super::pool::Pool;
use super::view::{CAPTION_HEIGHT, FOOTER_HEIGHT};
use super::{Board, BoardSet, Caption, Mark, Scene, View, centre_of, depth};
use crate::game::palette::{self, to_bevy};
use crate::maze::{Deed, Pos};

const FONT: Handle<Font> = uuid_handle!("0b0a4d1e-6c55-4c0a-9a51-7d1242a9e105");
const MOST_TAGS: usize = 60;

pub(super) fn plugin(app: &mut App) {
    let font = Font::from_bytes(damascene_fonts_inter::INTER_VARIABLE.to_vec());
    _ = app.world_mut().resource_mut::<Assets<Font>>().insert(&FONT, font);
    app.register_required_components::<Board, Pool<Label>>()
        .register_required_components::<Board, Pool<Pill>>();
    app.add_systems(Update, (gather, set_labels, set_pills).chain().in_set(BoardSet::Parts));
}

/// Lengths are in pixels, and `at` is in the world.
#[derive(Component, Clone, PartialEq)]
#[require(Text2d)]
struct Label {
    text: String,
    at: Vec2,
    anchor: Anchor,
    size: f32,
    weight: FontWeight,
    colour: Color32,
    width: Option<f32>,
}

/// The dark shape behind a tag.
#[derive(Component, Clone, PartialEq)]
#[require(Sprite)]
struct Pill(Rect);

fn gather(
    mut commands: Commands,
    mut boards: Query<(Entity, &Board, &Scene, &View, &mut Pool<Label>, &mut Pool<Pill>)>,
) {
    for (entity, board, scene, view, mut label_pool, mut pill_pool) in &mut boards {
        let mut labels =
            scene.caption.iter().flat_map(|caption| caption_labels(caption, view)).collect::<Vec<_>>();
        let mut pills: Vec<Pill> = Vec::new();
        let size = (view.cell * 0.2).clamp(14.0 * view.scale, 20.0 * view.scale).round();
        let top = if scene.caption.is_some() { CAPTION_HEIGHT * 0.8 * view.scale } else { 0.0 };
        let is_in_view =
            |pos| Rect::from_corners(Vec2::ZERO, view.size).contains(view.pixel_from_cell(centre_of(pos)));
        for (pos, text, colour) in tags(scene).filter(|&(pos, ..)| is_in_view(pos)).take(MOST_TAGS) {
            // Inter's letters average a little over half their height in width.
            let half = (Vec2::new(text.chars().count() as f32 * 0.27 + 0.7, 0.85) * size).round();
            let rise = (view.cell * 0.6).max(20.0 * view.scale) + half.y;
            let place = |rise: f32| {
                let pixel = view.pixel_from_cell(centre_of(pos)) - Vec2::Y * rise;
                let pixel = pixel.min(view.size - half).max(half + Vec2::Y * top).round();
                Rect::from_center_half_size(view.world_from_pixel(pixel), half)
            };
            let is_clear = |rect: &Rect| pills.iter().all(|pill| pill.0.intersect(*rect).is_empty());
            let row = 2.0 * half.y + 2.0;
            let rect = [rise, -rise, rise + row, -rise - row]
                .map(place)
                .into_iter()
                .find(is_clear)
                .unwrap_or(place(rise));
            let (text, weight) = (text.to_owned(), FontWeight::BOLD);
            labels.push(Label {
                text,
                at: rect.center(),
                anchor: Anchor::CENTER,
                size,
                weight,
                colour,
                width: None,
            });
            pills.push(Pill(rect));
        }
        label_pool.sync(&mut commands, (entity, board), labels);
        pill_pool.sync(&mut commands, (entity, board), pills);
    }
}

fn tags(scene: &Scene) -> impl Iterator<Item = (Pos, &str, Color32)> {
    let fight = scene.rescue.iter().filter(|rescue| rescue.encore < 0.6).filter_map(|rescue| {
        let moment = rescue.route.moment(rescue.time);
        (moment.deed == Deed::Fight).then(|| (rescue.route.cells()[moment.steps], "+1 tick", palette::GUARD))
    });
    fight.chain(scene.marks.iter().filter_map(|mark| match mark {
        Mark::Tag(pos, text, colour) => Some((*pos, text.as_str(), *colour)),
        Mark::Outline(..) => None,
    }))
}

fn caption_labels(caption: &Caption, view: &View) -> [Label; 3] {
    let (side, header) = (16.0 * view.scale, CAPTION_HEIGHT * 0.58 * view.scale);
    let label = |text: &str, pixel: Vec2, anchor, size: f32, weight, colour| Label {
        text: text.to_owned(),
        at: view.world_from_pixel(pixel.round()),
        anchor,
        size: size * view.scale,
        weight,
        colour,
        width: None,
    };
    let footer = Vec2::new(side, view.size.y - FOOTER_HEIGHT * 0.56 * view.scale);
    [
        label(
            &caption.title,
            Vec2::new(side, header),
            Anchor::CENTER_LEFT,
            24.0,
            FontWeight::BOLD,
            palette::TEXT,
        ),
        label(
            &caption.figure,
            Vec2::new(view.size.x - side, header),
            Anchor::CENTER_RIGHT,
            18.0,
            FontWeight::BOLD,
            caption.colour,
        ),
        Label {
            width: Some(view.size.x - 2.0 * side),
            ..label(&caption.footer, footer, Anchor::CENTER_LEFT, 16.0, FontWeight::NORMAL, palette::TEXT)
        },
    ]
}

fn set_labels(mut commands: Commands, labels: Query<(Entity, &Label), Changed<Label>>) {
    for (entity, label) in &labels {
        commands.entity(entity).insert((
            Text2d::new(&label.text),
            TextFont {
                font: FONT.into(),
                font_size: FontSize::Px(label.size),
                weight: label.weight,
                ..default()
            },
            TextColor(to_bevy(label.colour)),
            TextBounds { width: label.width, height: None },
            label.anchor,
            Transform::from_translation(label.at.extend(depth::LABELS + 1.0)),
        ));
    }
}

fn set_pills(mut pills: Query<(&Pill, &mut Sprite, &mut Transform), Changed<Pill>>, mut studio: Studio) {
    for (Pill(rect), mut sprite, mut transform) in &mut pills {
        *sprite = Sprite {
            image: studio.pill(rect.size().as_uvec2()),
            color: to_bevy(palette::BACKGROUND),
            ..default()
        };
        *transform = Transform::from_translation(rect.center().extend(depth::LABELS));
    }
}
