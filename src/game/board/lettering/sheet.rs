//! The list of words that is being made for one board.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy_egui::egui::{Color32, FontId};

use crate::game::board::depth;
use crate::game::board::view::View;

/// Lengths are in pixels, and `at` is in the world.
#[derive(Component, Clone, PartialEq)]
#[require(Sprite)]
pub struct Label {
    pub text: String,
    pub font: FontId,
    pub(super) at: Vec2,
    pub(super) anchor: Anchor,
    pub(super) colour: Color32,
    pub(super) wrap_width: f32,
}

/// A shape with round ends, behind words.
#[derive(Component, Clone, PartialEq)]
#[require(Sprite)]
pub(super) struct Pill {
    /// In the world.
    pub rect: Rect,
    pub colour: Color32,
    pub depth: f32,
}

/// Its methods take pixels.
pub(super) struct Sheet<'a> {
    pub view: &'a View,
    pub labels: Vec<Label>,
    pub pills: Vec<Pill>,
}

impl<'a> Sheet<'a> {
    pub fn new(view: &'a View) -> Self {
        Self {
            view,
            labels: Vec::new(),
            pills: Vec::new(),
        }
    }

    /// Centred on `at` and on one line, until the caller says otherwise.
    pub fn label(
        &mut self,
        text: impl Into<String>,
        at: Vec2,
        font: FontId,
        colour: Color32,
    ) -> &mut Label {
        self.labels.push_mut(Label {
            text: text.into(),
            font,
            at: self.view.world_from_pixel(at.round()),
            anchor: Anchor::CENTER,
            colour,
            wrap_width: f32::INFINITY,
        })
    }

    /// It lies over those before it.
    pub fn pill(&mut self, rect: Rect, colour: Color32) {
        let middle = self.view.world_from_pixel(rect.center().round());
        self.pills.push(Pill {
            rect: Rect::from_center_half_size(middle, rect.half_size().round()),
            colour,
            depth: depth::TAGS + self.pills.len() as f32 / 1000.0,
        });
    }
}
