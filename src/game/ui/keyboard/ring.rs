//! The ring that shows which control has the focus.

use bevy_egui::egui::{Id, LayerId, Order, Painter, Response, Stroke, StrokeKind};

use crate::game::ui::theme::{RADIUS, Themed};

pub const FOCUS_RING_WIDTH: f32 = 2.75;

pub(super) fn paint(focused: &Response) {
    let context = &focused.ctx;
    let painter = Painter::new(
        context.clone(),
        LayerId::new(Order::Tooltip, Id::new("focus ring")),
        context.content_rect(),
    );
    let colours = painter.colours();
    let rect = focused
        .interact_rect
        .intersect(context.content_rect().shrink(2.0));
    // Two rings, so that one shows on any ground.
    for (width, colour) in [
        (2.0 * FOCUS_RING_WIDTH, colours.background),
        (FOCUS_RING_WIDTH, colours.angel),
    ] {
        painter.rect_stroke(rect, RADIUS, Stroke::new(width, colour), StrokeKind::Middle);
    }
}
