//! Which words stand over which cells, and where they hide the least.

use std::cell::LazyCell;
use std::collections::HashSet;

use bevy::prelude::*;
use language::tr;
use puzzle::maze::{Activity, Pos};

use super::scene::{Ink, Mark, Scene};
use super::text_width::width_in_letters;
use super::view::{CAPTION_HEIGHT, View, centre_of};

const MOST_TAGS: usize = 60;

/// In points. Over smaller cells a sentence would hide much of the maze.
const SMALLEST_CELL_WITH_SENTENCES: f32 = 48.0;

pub(super) struct Tag<'a> {
    pub text: &'a str,
    pub ink: Ink,
    /// In pixels.
    pub rect: Rect,
}

/// A tag that has no place yet.
struct Request<'a> {
    cell: Pos,
    text: &'a str,
    ink: Ink,
    avoids_trails: bool,
}

/// In pixels.
pub(super) fn text_size(view: &View) -> f32 {
    (view.cell * 0.2)
        .clamp(14.0 * view.scale, 20.0 * view.scale)
        .round()
}

pub(super) fn place<'a>(scene: &'a Scene, view: &View) -> Vec<Tag<'a>> {
    let screen = Rect::from_corners(Vec2::ZERO, view.size);
    let is_in_view = |pos| screen.contains(view.pixel_from_cell(centre_of(pos)));
    // A route can have millions of cells, and most scenes have no tag that needs them.
    let on_trails = LazyCell::new(|| {
        let cells = scene.trails.iter().flat_map(|trail| trail.route.cells());
        cells
            .copied()
            .filter(|&pos| is_in_view(pos))
            .collect::<HashSet<Pos>>()
    });

    let mut tags: Vec<Tag> = Vec::new();
    let requests = requests(scene, view).filter(|request| is_in_view(request.cell));
    for request in requests.take(MOST_TAGS) {
        let harm = |rect: &Rect| {
            let hidden_tags = tags
                .iter()
                .filter(|tag| !tag.rect.intersect(*rect).is_empty());
            let hidden_trail = cells_under(*rect, view)
                .filter(|cell| request.avoids_trails && on_trails.contains(cell));
            (hidden_tags.count(), hidden_trail.count())
        };
        let places = places(request.cell, request.text, scene, view);
        if let Some(rect) = places.into_iter().min_by_key(harm) {
            tags.push(Tag {
                text: request.text,
                ink: request.ink,
                rect,
            });
        }
    }
    tags
}

fn requests<'a>(scene: &'a Scene, view: &View) -> impl Iterator<Item = Request<'a>> + use<'a> {
    let has_room = view.cell >= SMALLEST_CELL_WITH_SENTENCES * view.scale;
    let fight = present_fight(scene).map(|cell| Request {
        cell,
        text: tr!("+1 tick"),
        ink: Ink::Guard,
        avoids_trails: false,
    });
    let marks = scene.marks.iter().filter_map(move |mark| match mark {
        Mark::Tag(cell, text, ink) => Some(Request {
            cell: *cell,
            text,
            ink: *ink,
            avoids_trails: false,
        }),
        Mark::Remark {
            at,
            sentence,
            gist,
            ink,
        } => Some(Request {
            cell: *at,
            text: if has_room { sentence } else { gist },
            ink: *ink,
            avoids_trails: true,
        }),
        Mark::Outline(..)
        | Mark::Angel(_)
        | Mark::Dashes { .. }
        | Mark::Ghost(..)
        | Mark::Landing { .. } => None,
    });
    fight.into_iter().chain(marks)
}

fn present_fight(scene: &Scene) -> Option<Pos> {
    let rescue = scene.rescue.as_ref()?;
    let moment = rescue.route.moment(rescue.time);
    let is_fighting = moment.activity == Activity::Fight && rescue.seconds_since_end < 0.6;
    is_fighting.then(|| rescue.route.cells()[moment.steps])
}

/// Above the cell, below it, to either side, and then a row further out.
fn places(pos: Pos, text: &str, scene: &Scene, view: &View) -> [Rect; 6] {
    // Inter's letters average a little over half their height in width.
    let half_in_ems = Vec2::new(width_in_letters(text) as f32 * 0.27 + 0.7, 0.85);
    let half_size = (half_in_ems * text_size(view)).round();
    let top = if scene.caption.is_some() {
        CAPTION_HEIGHT * 0.8 * view.scale
    } else {
        0.0
    };
    let gap = (view.cell * 0.6).max(20.0 * view.scale);
    let aside = Vec2::X * (half_size.x + gap);
    let below = Vec2::Y * (half_size.y + gap);
    let further = below + Vec2::Y * (2.0 * half_size.y + 2.0);

    [-below, below, aside, -aside, -further, further].map(|shift| {
        let wanted = view.pixel_from_cell(centre_of(pos)) + shift;
        let in_view = wanted
            .min(view.size - half_size)
            .max(half_size + Vec2::Y * top);
        Rect::from_center_half_size(in_view.round(), half_size)
    })
}

/// The cells of which `rect` hides more than the rim.
fn cells_under(rect: Rect, view: &View) -> impl Iterator<Item = Pos> + use<> {
    let first = (view.cell_from_pixel(rect.min) + 0.2).floor().as_uvec2();
    let end = (view.cell_from_pixel(rect.max) - 0.2).ceil().as_uvec2();
    // From far away a tag covers thousands of cells, and a sample of them will do.
    let stride = (4.0 / view.cell).ceil() as usize;
    (first.y..end.y).step_by(stride).flat_map(move |row| {
        (first.x..end.x)
            .step_by(stride)
            .map(move |col| Pos::new(row as usize, col as usize))
    })
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use puzzle::search::solve;
    use puzzle::testing::maze;

    use super::*;
    use crate::game::board::scene::Trail;
    use crate::game::board::view::Viewpoint;

    #[test]
    fn a_remark_keeps_off_the_route_and_is_brief_over_small_cells() {
        let maze = maze("r.....a/###.###/#######");
        let mut scene = Scene::new(&maze, default());
        scene
            .trails
            .push(Trail::dotted(&Arc::new(solve(&maze).unwrap())));
        scene.marks.push(Mark::Remark {
            at: Pos::new(1, 3),
            sentence: "This detour cost 2".to_owned(),
            gist: "+2".to_owned(),
            ink: Ink::Loss,
        });
        for (width, words) in [(700.0, "This detour cost 2"), (300.0, "+2")] {
            let view = View::of_scene(&scene, Vec2::new(width, 500.0), 1.0, Viewpoint::Fit);
            let tag = &place(&scene, &view)[0];
            assert_eq!(tag.text, words);
            assert!(view.cell_from_pixel(tag.rect.min).y > 1.0);
        }
    }
}
