//! The map: the five places with their stars, and the chosen place's levels in some campaigns.

use bevy_egui::egui::{Align2, Rect, Response, Sense, Stroke, StrokeKind, Ui, vec2};
use language::tr;
use puzzle::level::Place;
use strum::VariantArray;

use super::campaign::{Campaigns, ChapterId};
use super::card::Card;
use super::grid::{grid, steer_focus};
use super::panorama;
use crate::game::board::{Art, fonts};
use crate::game::catalogue::{BuiltIn, CampaignId, LevelId};
use crate::game::store::Progress;
use crate::game::ui::phone::is_upright;
use crate::game::ui::scrolling::scroll_to_on_focus;
use crate::game::ui::theme::Themed;
use crate::game::ui::{theme, widgets};

const CAPTION_HEIGHT: f32 = 44.0;

pub(super) struct Map {
    chosen: Place,
    shown: &'static [CampaignId],
    cards: Vec<(LevelId, Card)>,
    /// The level to put the keyboard on.
    to_focus: Option<LevelId>,
}

impl Map {
    /// It opens on `level` if that is in one of the campaigns, and otherwise on their start.
    pub fn new(shown: &'static [CampaignId], level: LevelId) -> Self {
        let ids: Vec<LevelId> = shown
            .iter()
            .flat_map(|campaign| campaign.set().ids())
            .collect();
        let is_shown = ids.contains(&level) || level.set == BuiltIn::LastWatch;
        let level = if is_shown { level } else { ids[0] };
        Self {
            chosen: level.level().place,
            shown,
            cards: ids
                .into_iter()
                .map(|id| (id, Card::of_built_in(id)))
                .collect(),
            to_focus: Some(level),
        }
    }

    /// Returns the level that was picked, if any. `draw_below` adds cards for more levels, in the chosen place.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        draw_below: impl FnOnce(&mut Ui, Place) -> Vec<(LevelId, Response)>,
        campaigns: &Campaigns,
        progress: &Progress,
    ) -> Option<LevelId> {
        let places = self.places(ui, campaigns, progress);
        let mut levels = Vec::new();
        for &campaign in self.shown {
            let chapter = ChapterId {
                campaign,
                place: self.chosen,
            };
            row_heading(ui, campaign.name(), chapter.words().blurb.text());
            let cards = self
                .cards
                .iter()
                .filter(|&&(id, _)| chapter.levels().any(|level| level == id));
            levels.extend(
                chapter
                    .levels()
                    .zip(grid(ui, cards.map(|(_, card)| card), progress)),
            );
        }

        levels.extend(draw_below(ui, self.chosen));

        if let Some((_, response)) = levels.iter().find(|&&(id, _)| Some(id) == self.to_focus)
            && !ui.is_sizing_pass()
        {
            self.to_focus = None;
            response.request_focus();
        }
        let cards = levels.iter().map(|(_, response)| response.clone());
        let everything: Vec<Response> = places.iter().cloned().chain(cards).collect();
        steer_focus(ui, &everything);
        self.follow_choice(&places);

        let (picked, _) = levels.iter().find(|(_, response)| response.clicked())?;
        Some(*picked)
    }

    fn follow_choice(&mut self, places: &[Response]) {
        for (&place, response) in Place::VARIANTS.iter().zip(places) {
            if response.clicked() {
                response.request_focus();
            }
            if response.has_focus() {
                self.chosen = place;
            }
        }
    }

    fn places(&self, ui: &mut Ui, campaigns: &Campaigns, progress: &Progress) -> Vec<Response> {
        let squares = panorama::draw(ui, self.chosen, Art::TeamStride);
        ui.add_space(CAPTION_HEIGHT);

        let mut responses = Vec::new();
        for (&place, square) in Place::VARIANTS.iter().zip(squares) {
            let rect = square.with_max_y(square.bottom() + CAPTION_HEIGHT);
            let response = ui.interact(rect, ui.id().with(place), Sense::click());
            widgets::name_button(&response, place.title());
            scroll_to_on_focus(ui, &response, 0.0);

            let is_lit = place == self.chosen || response.hovered();
            let stars_in = |&campaign: &CampaignId| {
                (
                    campaign.name(),
                    campaigns.stars_in(ChapterId { campaign, place }, progress),
                )
            };
            let stars: Vec<_> = self.shown.iter().map(stars_in).collect();
            caption(ui, rect.with_min_y(square.bottom()), place, &stars, is_lit);
            if response.has_focus() {
                ui.painter().rect_stroke(
                    rect,
                    0,
                    Stroke::new(2.0, ui.colours().team),
                    StrokeKind::Inside,
                );
            }
            responses.push(response);
        }
        responses
    }
}

pub(super) fn row_heading(ui: &mut Ui, title: &str, blurb: &str) {
    ui.spacing_mut().interact_size.y = 22.0;
    ui.horizontal_wrapped(|ui| {
        ui.label(theme::strong(title, 17.0).color(ui.colours().angel));
        ui.label(theme::muted(blurb));
    });
}

/// For a phone that is upright.
fn short_title(place: Place) -> &'static str {
    match place {
        Place::OuterWalls => tr!("a place, in short" => "Walls"),
        Place::Courtyards => tr!("a place, in short" => "Courtyards"),
        Place::Barracks => tr!("a place, in short" => "Barracks"),
        Place::Undercroft => tr!("a place, in short" => "Undercroft"),
        Place::Keep => tr!("a place, in short" => "Keep"),
    }
}

fn caption(ui: &Ui, rect: Rect, place: Place, by_campaign: &[(&str, u32)], is_lit: bool) {
    const ROOM_FOR_NAMES: f32 = 190.0;

    let painter = ui.painter();
    let (fill, ink) = if is_lit {
        (ui.colours().line, ui.colours().text)
    } else {
        (ui.colours().background, ui.colours().muted)
    };
    painter.rect_filled(rect, 0, fill);
    let (title, font) = if is_upright(ui) {
        (short_title(place), fonts::regular(12.0))
    } else {
        (place.title(), fonts::bold(theme::BODY))
    };
    painter.text(
        rect.center() + vec2(0.0, 1.0),
        Align2::CENTER_BOTTOM,
        title,
        font,
        ink,
    );

    let total: u32 = by_campaign.iter().map(|(_, stars)| stars).sum();
    let in_words = |(name, stars): &(&str, u32)| {
        if rect.width() >= ROOM_FOR_NAMES {
            format!("{name} ★ {stars}")
        } else {
            format!("★ {stars}")
        }
    };
    let stars = if is_upright(ui) {
        format!("★ {total}")
    } else {
        by_campaign
            .iter()
            .map(in_words)
            .collect::<Vec<_>>()
            .join("   ")
    };
    let ink = if total > 0 {
        ui.colours().angel
    } else {
        ui.colours().muted
    };
    painter.text(
        rect.center() + vec2(0.0, 2.0),
        Align2::CENTER_TOP,
        stars,
        fonts::regular(theme::smallest_size(ui).max(13.0)),
        ink,
    );
}
