//! A bar for each of the last thirty Sieges, as a share of the machine's delay.

use bevy_egui::egui::{Align2, Rect, Sense, Shape, Stroke, Ui, WidgetInfo, WidgetType, pos2, vec2};
use jiff::ToSpan;
use jiff::civil::DateTime;
use language::{Phrase, phrase, tr};

use crate::game::board::fonts;
use crate::game::store::{Progress, SiegeScore};
use crate::game::ui::theme::{self, Themed};

const DAYS: usize = 30;
const TITLE: Phrase = phrase!("Your Sieges in the last 30 days");
const BARS_HEIGHT: f32 = 44.0;
const TITLE_HEIGHT: f32 = 20.0;

/// Of the machine's delay. A bar stops at this height.
const LARGEST_SHARE: f32 = 1.25;

/// Nothing is drawn until one of those days has a final score.
pub(super) fn draw(ui: &mut Ui, progress: &Progress, now: DateTime) {
    let days_back = now.date().series((-1).day()).take(DAYS);
    let final_score = |date| {
        progress
            .sieges
            .score(date)
            .filter(|score| score.is_final(progress, now))
    };
    let latest_first: Vec<Option<&SiegeScore>> = days_back.map(final_score).collect();
    if latest_first.iter().all(Option::is_none) {
        return;
    }

    let size = vec2(ui.available_width(), TITLE_HEIGHT + BARS_HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, TITLE));
    let colours = ui.colours();
    let painter = ui.painter();
    let font = fonts::regular(theme::SMALL);
    painter.text(
        rect.left_top(),
        Align2::LEFT_TOP,
        TITLE,
        font.clone(),
        colours.muted,
    );
    painter.text(
        rect.right_top(),
        Align2::RIGHT_TOP,
        tr!("- - the machine"),
        font,
        colours.muted,
    );

    let top_of = |share: f32| {
        rect.bottom() - (BARS_HEIGHT * share.min(LARGEST_SHARE) / LARGEST_SHARE).max(2.0)
    };
    let width = rect.width() / DAYS as f32;
    for (index, score) in latest_first.into_iter().enumerate() {
        let right = rect.right() - width * index as f32;
        let top = top_of(score.map_or(0.0, share_of_machine));
        let bar = Rect::from_min_max(pos2(right - width, top), pos2(right, rect.bottom()));
        let colour = score.map_or(colours.line, |score| {
            colours.of_medal(score.medal(progress, now))
        });
        painter.rect_filled(bar.shrink2(vec2(1.5, 0.0)), 1, colour);
    }
    let ends = [rect.left(), rect.right()].map(|x| pos2(x, top_of(1.0)));
    painter.extend(Shape::dashed_line(
        &ends,
        Stroke::new(1.0, colours.muted),
        4.0,
        4.0,
    ));
}

fn share_of_machine(score: &SiegeScore) -> f32 {
    let delay = |ticks: u32| ticks.saturating_sub(score.par) as f32;
    delay(score.ticks) / delay(score.machine).max(1.0)
}
