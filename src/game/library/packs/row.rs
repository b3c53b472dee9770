//! One level in the list of a pack that is being made.

use bevy_egui::egui::{
    Align, Align2, CursorIcon, DragAndDrop, Layout, Rect, Sense, Stroke, StrokeKind, TextEdit, Ui,
    UiBuilder, WidgetInfo, WidgetType, vec2,
};
use language::tr;
use puzzle::level::Level;

use super::facts::{Facts, Goal};
use crate::game::board::{fonts, icons};
use crate::game::document::{EditLessonPage, GoToLevel, PackAction};
use crate::game::ui::phone::{FINGER, is_phone, is_upright};
use crate::game::ui::text_field::{field, typed_line};
use crate::game::ui::theme::Themed;
use crate::game::ui::{Controls, theme, widgets};

pub(super) const HEIGHT: f32 = 56.0;
pub(super) const GAP: f32 = 4.0;

// From the row's left edge.
const PICTURE_LEFT: f32 = 58.0;
const NAME_LEFT: f32 = 136.0;

const GOAL_WIDTH: f32 = 96.0;
const DIFFICULTY_WIDTH: f32 = 78.0;

/// The index of the level that is being dragged.
struct Dragged(usize);

pub(super) struct Row<'a> {
    pub index: usize,
    /// Of all the pack's levels.
    pub count: usize,
    pub is_open: bool,
    pub level: &'a Level,
    /// `None` while they are being worked out.
    pub facts: Option<&'a Facts>,
}

pub(super) fn allocate(ui: &mut Ui) -> Rect {
    const ROOM_FOR_SCROLL_BAR: f32 = 12.0;
    let size = if is_phone(ui) {
        // The buttons have a line of their own.
        vec2(ui.available_width(), HEIGHT + FINGER + 6.0)
    } else {
        vec2(ui.available_width() - ROOM_FOR_SCROLL_BAR, HEIGHT)
    };
    let (_, rect) = ui.allocate_space(size);
    rect
}

/// So that a level can be taken further than the list shows.
pub(super) fn scroll_while_dragging(ui: &Ui) {
    const POINTS_PER_FRAME: f32 = 24.0;
    let Some(pointer) = ui.ctx().pointer_interact_pos() else {
        return;
    };
    let shown = ui.clip_rect().shrink(HEIGHT / 4.0).y_range();
    if DragAndDrop::has_payload_of_type::<Dragged>(ui.ctx()) && !shown.contains(pointer.y) {
        ui.scroll_with_delta(vec2(
            0.0,
            POINTS_PER_FRAME.copysign(shown.center() - pointer.y),
        ));
    }
}

impl Row<'_> {
    /// Returns whether its level was chosen, to be drawn.
    pub fn draw(&self, ui: &mut Ui, rect: Rect, controls: &mut Controls) -> bool {
        self.paint_ground(ui, rect);
        // A finger that drags must scroll the list.
        if !is_phone(ui) {
            self.drag_and_drop(ui, rect, controls);
        }

        let has_two_lines = is_phone(ui);
        let mut from_the_right = |line: u8, room: Rect| {
            let builder = UiBuilder::new().id(ui.id().with((self.index, line)));
            ui.new_child(
                builder
                    .max_rect(room)
                    .layout(Layout::right_to_left(Align::Center)),
            )
        };
        let (top, bottom) = rect.split_top_bottom_at_y(rect.top() + HEIGHT);
        let first_line = top
            .shrink2(vec2(8.0, 6.0))
            .with_min_x(rect.left() + NAME_LEFT);
        let ui = &mut from_the_right(1, first_line);
        let is_chosen = if has_two_lines {
            let second_line = bottom
                .shrink2(vec2(8.0, 0.0))
                .with_max_y(bottom.top() + FINGER);
            self.buttons(&mut from_the_right(2, second_line), controls)
        } else {
            self.buttons(ui, controls)
        };
        if !is_upright(ui) {
            self.difficulty(ui);
            self.goal(ui);
        }

        let width = ui.available_width() - 24.0;
        let fill = ui.colours().panel;
        let (response, name) = field(ui, &self.level.name, |text| {
            TextEdit::singleline(text)
                .desired_width(width)
                .background_color(fill)
        });
        let label = tr!("Name of level {number}", number = self.number());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, true, &label));
        if let Some(name) = name {
            controls.send(PackAction::Rename(self.index, typed_line(&name)));
        }
        is_chosen
    }

    fn number(&self) -> usize {
        self.index + 1
    }

    fn paint_ground(&self, ui: &Ui, rect: Rect) {
        let is_dragged = DragAndDrop::payload::<Dragged>(ui.ctx())
            .is_some_and(|dragged| dragged.0 == self.index);
        let painter = ui.painter();
        painter.rect_filled(
            rect,
            10,
            if is_dragged {
                ui.colours().line
            } else {
                ui.colours().background
            },
        );
        if self.is_open {
            painter.rect_stroke(
                rect,
                10,
                Stroke::new(2.0, ui.colours().team),
                StrokeKind::Inside,
            );
        }
        let rect = rect.with_max_y(rect.top() + HEIGHT);
        let at = |across: f32| rect.left_center() + vec2(across, 0.0);
        if !is_phone(ui) {
            painter.text(
                at(16.0),
                Align2::CENTER_CENTER,
                icons::DOTS_SIX_VERTICAL,
                fonts::icons(18.0),
                ui.colours().muted,
            );
        }
        painter.text(
            at(40.0),
            Align2::CENTER_CENTER,
            self.number(),
            fonts::bold(theme::BODY),
            ui.colours().text,
        );
        if let Some(facts) = self.facts {
            let frame = Rect::from_x_y_ranges(
                at(PICTURE_LEFT).x..=at(NAME_LEFT - 8.0).x,
                rect.shrink(5.0).y_range(),
            );
            facts.thumbnail.paint(ui, frame);
        }
    }

    fn drag_and_drop(&self, ui: &Ui, rect: Rect, controls: &mut Controls) {
        let response = ui.interact(
            rect.expand(GAP / 2.0),
            ui.id().with(("drag", self.index)),
            Sense::DRAG,
        );
        let response = response.on_hover_cursor(CursorIcon::Grab);
        widgets::name_button(
            &response,
            &tr!("Drag level {number}", number = self.number()),
        );
        response.dnd_set_drag_payload(Dragged(self.index));

        if let Some(dragged) = response.dnd_hover_payload::<Dragged>()
            && dragged.0 != self.index
        {
            let edge = if dragged.0 < self.index {
                rect.bottom() - 1.0
            } else {
                rect.top() + 1.0
            };
            ui.painter()
                .hline(rect.x_range(), edge, Stroke::new(4.0, ui.colours().angel));
        }
        let dropped = response.dnd_release_payload::<Dragged>();
        if let Some(dragged) = dropped
            && dragged.0 != self.index
        {
            controls.send(PackAction::Move {
                from: dragged.0,
                to: self.index,
            });
        }
    }

    /// From the right. Returns whether Draw was pressed.
    fn buttons(&self, ui: &mut Ui, controls: &mut Controls) -> bool {
        let Self { index, count, .. } = *self;
        let number = self.number();
        ui.spacing_mut().item_spacing.x = 3.0;
        let move_to = |to| PackAction::Move { from: index, to };
        controls.icon_if(
            ui,
            count > 1,
            icons::TRASH,
            &tr!("Remove level {number}"),
            PackAction::Remove(index),
        );
        controls.icon(
            ui,
            icons::COPY,
            &tr!("Duplicate level {number}"),
            PackAction::Duplicate(index),
        );
        controls.icon_if(
            ui,
            index + 1 < count,
            icons::ARROW_DOWN,
            &tr!("Lower level {number}"),
            move_to(index + 1),
        );
        controls.icon_if(
            ui,
            index > 0,
            icons::ARROW_UP,
            &tr!("Raise level {number}"),
            move_to(index.saturating_sub(1)),
        );
        ui.scope(|ui| {
            if self.level.lesson.is_some() {
                ui.visuals_mut().override_text_color = Some(ui.colours().angel);
            }
            let name = tr!("Lesson page of level {number}");
            controls.icon(ui, icons::GRADUATION_CAP, &name, EditLessonPage(index));
        });
        let draw = ui.button(tr!("Draw"));
        controls
            .bind(draw, &tr!("Draw level {number}"), GoToLevel(index))
            .clicked()
    }

    fn difficulty(&self, ui: &mut Ui) {
        let (rect, response) = ui.allocate_exact_size(vec2(DIFFICULTY_WIDTH, 24.0), Sense::hover());
        let Some(difficulty) = self.facts.and_then(|facts| facts.difficulty) else {
            return;
        };
        for step in 1..=5 {
            let at = rect.left_center() + vec2(f32::from(step) * 12.0 - 6.0, 0.0);
            ui.painter().circle_filled(
                at,
                4.0,
                if step <= difficulty {
                    ui.colours().angel
                } else {
                    ui.colours().raised
                },
            );
        }
        let words = tr!("Difficulty {difficulty} of 5");
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, &words));
        response.on_hover_text(words);
    }

    fn goal(&self, ui: &mut Ui) {
        let (words, ink) = match self.facts.map(|facts| facts.goal) {
            None => (tr!("working…").to_owned(), ui.colours().muted),
            Some(Goal::NoRoute) => (tr!("no route").to_owned(), ui.colours().guard),
            Some(Goal::Unknown) => (tr!("par unknown").to_owned(), ui.colours().muted),
            Some(Goal::Par(ticks)) => (tr!("par {ticks}"), ui.colours().text),
            Some(Goal::Target {
                ticks,
                is_proved: true,
            }) => (tr!("target {ticks}"), ui.colours().text),
            Some(Goal::Target {
                ticks,
                is_proved: false,
            }) => (tr!("target {ticks}+"), ui.colours().text),
        };
        let (rect, _) = ui.allocate_exact_size(vec2(GOAL_WIDTH, 24.0), Sense::hover());
        ui.painter().text(
            rect.left_center() + vec2(8.0, 0.0),
            Align2::LEFT_CENTER,
            words,
            fonts::bold(theme::SMALL),
            ink,
        );
    }
}
