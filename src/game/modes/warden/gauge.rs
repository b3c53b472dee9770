//! A bar that fills from par to the target, with a mark for each star.

use bevy_egui::egui::{Align2, Rect, Sense, Ui, pos2, vec2};
use language::tr;
use puzzle::warden::{Best, stars};

use crate::game::board::fonts;
use crate::game::ui::spoken;
use crate::game::ui::stars::paint_star;
use crate::game::ui::theme;
use crate::game::ui::theme::Themed;

pub(super) const HEIGHT: f32 = 58.0;
const STAR_SIZE: f32 = 22.0;

/// The marks are evenly spaced, so that they never crowd each other, however small the delay.
pub(super) fn draw(ui: &mut Ui, ticks: u32, best: Option<&Best>) {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    let bar = Rect::from_min_size(
        rect.min + vec2(0.0, 26.0),
        vec2((rect.width() - STAR_SIZE / 2.0).max(0.0), 10.0),
    );
    let painter = ui.painter();
    painter.rect_filled(bar, 5, ui.colours().line);
    let Some(best) = best.filter(|best| best.ticks > best.par) else {
        return;
    };

    let marks = [1, 2, 3].map(|star| ticks_for(star, best));
    let [one, two, three] = marks;
    spoken::read_as(
        &response,
        tr!("Ticks for one, two and three stars: {one}, {two} and {three}."),
    );
    let filled = filled_share(ticks, best.par, marks);
    if filled > 0.0 {
        let colour = if ticks >= best.ticks {
            ui.colours().angel
        } else {
            ui.colours().guard
        };
        painter.rect_filled(bar.with_max_x(bar.left() + bar.width() * filled), 5, colour);
    }
    for (index, mark) in marks.into_iter().enumerate() {
        // Stars that take the same ticks stand together, over one number.
        let sharing_later = marks[index + 1..]
            .iter()
            .filter(|&&later| later == mark)
            .count();
        let x = bar.left() + bar.width() * (index + 1 + sharing_later) as f32 / 3.0;
        let is_reached = ticks >= mark;
        let star_at = pos2(
            x - STAR_SIZE * sharing_later as f32,
            rect.top() + STAR_SIZE / 2.0,
        );
        paint_star(ui, star_at, STAR_SIZE, is_reached);
        if sharing_later > 0 {
            continue;
        }
        let ink = if is_reached {
            ui.colours().text
        } else {
            ui.colours().muted
        };
        painter.text(
            pos2(x, rect.bottom()),
            Align2::CENTER_BOTTOM,
            mark,
            fonts::bold(theme::SMALL),
            ink,
        );
    }
    painter.text(
        rect.left_bottom(),
        Align2::LEFT_BOTTOM,
        best.par,
        fonts::regular(theme::SMALL),
        ui.colours().muted,
    );
}

/// The fewest ticks that earn this many stars.
fn ticks_for(wanted: u8, best: &Best) -> u32 {
    let is_enough = |&ticks: &u32| stars(ticks, best.par, best.ticks) >= wanted;
    (best.par..best.ticks).find(is_enough).unwrap_or(best.ticks)
}

/// A third of the bar for the way to each mark.
fn filled_share(ticks: u32, par: u32, marks: [u32; 3]) -> f32 {
    let mut thirds = 0.0;
    let mut from = par;
    for mark in marks {
        if ticks >= mark {
            thirds += 1.0;
        } else if ticks > from {
            thirds += (ticks - from) as f32 / (mark - from) as f32;
        }
        from = mark;
    }
    thirds / 3.0
}
