//! A button with a picture, a title and a line of detail.

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{Align2, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use puzzle::maze::Key;

use super::theme::Themed;
use super::{spoken, theme, widgets};
use crate::game::base::PuzzleKind;
use crate::game::board::{Art, fonts, palette};
use crate::game::catalogue::CampaignId;

const HEIGHT: f32 = 54.0;
const EMBLEM_SIDE: f32 = 40.0;

#[derive(Clone, Copy)]
pub enum Emblem {
    Art(Art),
    Icon(&'static str),
}

impl Emblem {
    pub fn of_campaign(campaign: CampaignId) -> Self {
        match campaign {
            CampaignId::Rescue => Self::of_puzzle(PuzzleKind::Rescue),
            CampaignId::Keys => Self::Art(Art::Key(Key::Moon)),
            CampaignId::Warden => Self::of_puzzle(PuzzleKind::Warden),
        }
    }

    pub fn of_puzzle(kind: PuzzleKind) -> Self {
        match kind {
            PuzzleKind::Rescue => Self::Art(Art::TeamIdle),
            PuzzleKind::Warden => Self::Art(Art::GuardStand),
        }
    }
}

pub fn big_button(ui: &mut Ui, emblem: Emblem, title: &str, detail: &str) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::click());
    widgets::name_button(&response, title);
    spoken::describe(&response, detail);
    let painter = ui.painter();
    painter.rect_filled(
        rect,
        10,
        if response.hovered() {
            ui.colours().raised
        } else {
            ui.colours().line
        },
    );
    if response.has_focus() {
        painter.rect_stroke(
            rect,
            10,
            Stroke::new(2.0, ui.colours().team),
            StrokeKind::Inside,
        );
    }

    let tile = Rect::from_center_size(
        rect.left_center() + vec2(HEIGHT / 2.0, 0.0),
        Vec2::splat(EMBLEM_SIDE),
    );
    match emblem {
        Emblem::Art(art) => {
            painter.rect_filled(tile, 7, palette::FLOOR);
            widgets::paint_art(ui, art, tile);
        }
        Emblem::Icon(glyph) => {
            painter.rect_filled(tile, 7, ui.colours().background);
            painter.text(
                tile.center(),
                Align2::CENTER_CENTER,
                glyph,
                fonts::icons(24.0),
                ui.colours().angel,
            );
        }
    }

    let words = rect.with_min_x(tile.right() + 11.0);
    painter.text(
        words.left_center(),
        Align2::LEFT_BOTTOM,
        title,
        fonts::bold(16.0),
        ui.colours().text,
    );
    let mut detail = LayoutJob::simple_singleline(
        detail.to_owned(),
        fonts::regular(theme::SMALL),
        ui.colours().muted,
    );
    detail.wrap = TextWrapping::truncate_at_width(words.width() - 6.0);
    painter.galley(
        words.left_center() + vec2(0.0, 1.0),
        painter.layout_job(detail),
        ui.colours().muted,
    );
    response
}
