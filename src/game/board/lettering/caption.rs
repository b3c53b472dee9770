//! The words above and below the maze in an exported picture.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy_egui::egui::FontId;
use language::tr;
use puzzle::words::shortened;

use super::letters::{add_letter, has_room_for_letters};
use super::sheet::Sheet;
use crate::game::board::fonts;
use crate::game::board::palette::Palette;
use crate::game::board::scene::{Chip, CodeNote, QueueNote, Scene};
use crate::game::board::text_width::{characters_that_fit, width_in_letters};
use crate::game::board::view::{Bands, CAPTION_HEIGHT, CODE_LINE, FOOTER_HEIGHT, QUEUE_HEIGHT};

// In points.
const MARGIN: f32 = 16.0;
const ROOM_FOR_THE_COUNT: f32 = 84.0;

pub(super) fn add(sheet: &mut Sheet, scene: &Scene) {
    let Some(caption) = &scene.caption else {
        return;
    };
    let scale = sheet.view.scale;
    let size = sheet.view.size / scale;
    let palette = Palette::for_theme(scene.theme);
    let at = |x, y| Vec2::new(x, y) * scale;

    let y = CAPTION_HEIGHT * 0.58;
    let title = sheet.label(
        &caption.title,
        at(MARGIN, y),
        fonts::bold(24.0 * scale),
        palette.text,
    );
    title.anchor = Anchor::CENTER_LEFT;
    let ink = palette.of(caption.figure_ink);
    let figure = sheet.label(
        &caption.figure,
        at(size.x - MARGIN, y),
        fonts::bold(18.0 * scale),
        ink,
    );
    figure.anchor = Anchor::CENTER_RIGHT;

    let mut top = size.y - Bands::of(scene).bottom;
    let footer_at = at(MARGIN, top + FOOTER_HEIGHT * 0.44);
    let footer = sheet.label(
        &caption.footer,
        footer_at,
        fonts::regular(16.0 * scale),
        palette.text,
    );
    footer.anchor = Anchor::CENTER_LEFT;
    footer.wrap_width = (size.x - 2.0 * MARGIN) * scale;
    top += FOOTER_HEIGHT;

    if let Some(queue) = &caption.queue {
        add_queue(sheet, queue, top + QUEUE_HEIGHT * 0.4, palette);
        top += QUEUE_HEIGHT;
    }
    if let Some(code) = &caption.code {
        add_code(sheet, code, top, palette);
    }
}

/// In one row, whose middle is `y` points down.
fn add_queue(sheet: &mut Sheet, queue: &QueueNote, y: f32, palette: &Palette) {
    let scale = sheet.view.scale;
    let at = |x| Vec2::new(x, y) * scale;
    let font = fonts::bold(15.0 * scale);
    sheet
        .label(queue.name, at(MARGIN), font.clone(), palette.muted)
        .anchor = Anchor::CENTER_LEFT;

    let last_x = sheet.view.size.x / scale - MARGIN - ROOM_FOR_THE_COUNT;
    let mut x = MARGIN + (width_in_letters(queue.name) as f32 * 9.5 + 10.0).max(60.0);
    let mut shown = 0;
    for Chip {
        letter,
        time,
        place,
    } in &queue.first
    {
        let letter = letter.filter(|_| has_room_for_letters(sheet.view));
        let (words, indent) = match letter {
            Some(_) => (time.clone(), 30.0),
            None => (format!("{time}  {place}"), 11.0),
        };
        let width = indent + width_in_letters(&words) as f32 * 9.5 + 10.0;
        if x + width > last_x {
            break;
        }
        sheet.pill(
            Rect::from_center_size(at(x + width / 2.0), Vec2::new(width, 28.0) * scale),
            palette.line,
        );
        if let Some(letter) = letter {
            add_letter(sheet, letter, at(x + 14.0), 10.0 * scale, 14.0 * scale);
        }
        sheet
            .label(words, at(x + indent), font.clone(), palette.text)
            .anchor = Anchor::CENTER_LEFT;
        x += width + 6.0;
        shown += 1;
    }
    let rest = match queue.length - shown {
        0 if shown > 0 => return,
        0 => tr!("a queue" => "empty").to_owned(),
        more => tr!("+{more} more"),
    };
    sheet
        .label(rest, at(x), fonts::regular(15.0 * scale), palette.muted)
        .anchor = Anchor::CENTER_LEFT;
}

fn add_code(sheet: &mut Sheet, code: &CodeNote, top: f32, palette: &Palette) {
    const LETTER_WIDTH: f32 = 9.7;
    let scale = sheet.view.scale;
    let width = sheet.view.size.x / scale - 2.0 * MARGIN;
    let most_letters = ((width - 24.0) / LETTER_WIDTH) as usize;
    for (index, line) in code.lines.iter().enumerate() {
        let start = Vec2::new(MARGIN, top + CODE_LINE * (index as f32 + 0.5));
        let is_lit = code.lit == Some(index);
        if is_lit {
            let middle = start + Vec2::X * width / 2.0;
            let tint = palette.background.lerp_to_gamma(palette.team, 0.28);
            sheet.pill(
                Rect::from_center_size(middle * scale, Vec2::new(width, CODE_LINE) * scale),
                tint,
            );
        }
        let colour = if is_lit { palette.text } else { palette.muted };
        let label = sheet.label(
            shortened(line, characters_that_fit(line, most_letters)),
            (start + Vec2::X * 12.0) * scale,
            FontId::monospace(16.0 * scale),
            colour,
        );
        label.anchor = Anchor::CENTER_LEFT;
    }
}
