//! Dashed lines along the edges of cells, such as the border of a selection.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::stage::Stage;
use crate::game::board::art::Art;
use crate::game::board::depth;
use crate::game::board::palette::{self, to_bevy};
use crate::game::board::scene::{Ink, Mark};

// In points.
const DASH: Vec2 = Vec2::new(11.0, 6.0);
const DASH_WITH_EDGE: Vec2 = Vec2::new(14.0, 10.0);
const DASHES_APART: f32 = 15.0;

pub(super) fn add(stage: &mut Stage) {
    for mark in &stage.scene.marks {
        if let &Mark::Dashes { from, to, ink } = mark {
            add_line(stage, from.into(), to.into(), ink);
        }
    }
}

fn add_line(stage: &mut Stage, from: Vec2, to: Vec2, ink: Ink) {
    let view = stage.view;
    let cells_per_point = view.scale / view.cell;
    let count = (from.distance(to) / (DASHES_APART * cells_per_point))
        .ceil()
        .max(1.0);
    let step = (to - from) / count;

    // Close up, the line can be thousands of screens long.
    let dash_at =
        |pixel: Vec2| (view.cell_from_pixel(pixel) - from).dot(step) / step.length_squared();
    let first = dash_at(Vec2::ZERO).max(0.0) as usize;
    let end = dash_at(view.size).ceil().min(count) as usize;

    for index in first..end {
        let at = from + step * (index as f32 + 0.5);
        for (size, colour, lift) in [
            (DASH_WITH_EDGE, palette::NEAR_BLACK, 0.0),
            (DASH, palette::of(ink), 0.5),
        ] {
            let dash = stage.add(Art::Confetti, at, 1.0, depth::EFFECTS + lift);
            dash.size = size * cells_per_point;
            dash.lean = if from.x == to.x { FRAC_PI_2 } else { 0.0 };
            dash.tint = to_bevy(colour);
        }
    }
}
