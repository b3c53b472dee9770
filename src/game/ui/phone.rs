//! Which layout the window has room for. A phone has targets that a finger can hit, and the words of touch.

use bevy_egui::egui::{Context, Id, Rect, Ui, Vec2, vec2};

/// The least that a finger can hit, in points either way.
pub const FINGER: f32 = 44.0;

/// Of a phone's row of buttons, with the space around it.
pub(super) const BAR_HEIGHT: f32 = FINGER + 8.0;

/// Held sideways, a phone has a column as wide as the narrowest upright one, so both have the same panels.
pub(super) const COLUMN_WIDTH: f32 = 360.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Layout {
    #[default]
    Desktop,
    /// The panels are under the board.
    Upright,
    /// They are in a column beside it.
    Sideways,
}

impl Layout {
    /// `window` is in the system's points.
    pub fn for_window(window: Vec2) -> Self {
        const WIDEST_UPRIGHT: f32 = 560.0;
        const TALLEST_SIDEWAYS: f32 = 480.0;
        /// Only a desktop's window can be squeezed to less.
        const SMALLEST_PHONE: Vec2 = vec2(200.0, 100.0);
        if window.x < SMALLEST_PHONE.x || window.y < SMALLEST_PHONE.y {
            Self::Desktop
        } else if window.x < WIDEST_UPRIGHT {
            Self::Upright
        } else if window.y < TALLEST_SIDEWAYS {
            Self::Sideways
        } else {
            Self::Desktop
        }
    }

    /// The interface grows or shrinks only as far as leaves this many points.
    pub fn least_room(self) -> Vec2 {
        match self {
            Self::Desktop => vec2(780.0, 560.0),
            Self::Upright => vec2(COLUMN_WIDTH, 560.0),
            Self::Sideways => vec2(560.0, 320.0),
        }
    }

    pub fn choose(self, context: &Context) {
        context.data_mut(|data| data.insert_temp(Id::NULL, self));
    }

    pub fn of(ui: &Ui) -> Self {
        ui.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }
}

/// Held either way.
pub fn is_phone(ui: &Ui) -> bool {
    Layout::of(ui) != Layout::Desktop
}

pub fn is_upright(ui: &Ui) -> bool {
    Layout::of(ui) == Layout::Upright
}

pub fn is_sideways(ui: &Ui) -> bool {
    Layout::of(ui) == Layout::Sideways
}

/// What the menu bar leaves of a sideways phone's column.
pub(super) fn column_below_bar(ui: &Ui) -> Rect {
    let window = ui.ctx().content_rect();
    window
        .with_min_x(window.right() - COLUMN_WIDTH)
        .with_min_y(window.top() + BAR_HEIGHT)
}

/// The least size of anything that can be pressed.
pub fn least_target(ui: &Ui) -> Vec2 {
    Vec2::splat(if is_phone(ui) { FINGER } else { 0.0 })
}

/// For a screen that has no keyboard.
pub fn unless_phone<T>(ui: &Ui, key: Option<T>) -> Option<T> {
    key.filter(|_| !is_phone(ui))
}
