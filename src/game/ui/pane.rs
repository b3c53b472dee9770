//! A board shown in the interface, and what the pointer does on it.

use bevy::camera::Viewport;
use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Event, PointerButton, Rect, Sense, Ui};
use language::tr;
use puzzle::maze::Pos;

use super::controls::Controls;
use super::exploring;
use super::focus::{Focus, pane_id};
use super::{spoken, touch};
use crate::game::board::{Board, ShownScene, View, ViewAction, WindowBoard};

const ZOOM_PER_SCROLLED_POINT: f32 = 0.005;

/// In pixels. A window squeezed smaller than this shows no board.
const SMALLEST_BOARD: u32 = 8;

/// What the pointer did on a board, in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Press {
        at: Pos,
        is_secondary: bool,
    },
    /// `at` is the nearest cell even when the pointer is off the maze.
    Move {
        at: Pos,
        is_on_maze: bool,
    },
    Release,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellClick {
    pub at: Pos,
    /// With the right button, or with Shift.
    pub is_secondary: bool,
}

#[derive(QueryData)]
#[query_data(mutable)]
struct BoardParts {
    which: &'static WindowBoard,
    board: &'static mut Board,
    camera: &'static mut Camera,
    view: &'static View,
    scene: &'static ShownScene,
}

#[derive(SystemParam)]
pub struct Panes<'w, 's> {
    boards: Query<'w, 's, BoardParts>,
    keys: Res<'w, ButtonInput<KeyCode>>,
    focus: Focus<'w>,
}

impl Panes<'_, '_> {
    /// Fills the room that is left with a board that is only looked at: any drag pans it.
    pub fn show(&mut self, ui: &Ui, which: WindowBoard, controls: &mut Controls) {
        self.show_clickable(ui, which, controls);
    }

    /// The same, for a board whose cells can also be clicked.
    pub fn show_clickable(
        &mut self,
        ui: &Ui,
        which: WindowBoard,
        controls: &mut Controls,
    ) -> Option<CellClick> {
        let rect = ui.available_rect_before_wrap();
        let view = self.place(ui, rect, which)?;
        let response = pan_and_zoom(ui, rect, which, &view, true, controls);
        if let Some(at) = self.explore(ui, which, &response, controls) {
            let is_secondary = ui.input(|input| input.modifiers.shift);
            return Some(CellClick { at, is_secondary });
        }

        let pick = view.pick(to_pixels(
            response.interact_pointer_pos()? - rect.min,
            &view,
        ));
        let is_click = response.clicked() || response.secondary_clicked();
        (is_click && pick.is_on_maze && self.focus.game_has_pointer()).then(|| CellClick {
            at: pick.nearest,
            is_secondary: response.secondary_clicked() || ui.input(|input| input.modifiers.shift),
        })
    }

    /// As it was last drawn.
    pub fn view(&self, which: WindowBoard) -> View {
        let parts = self.boards.iter().find(|parts| *parts.which == which);
        parts.map(|parts| *parts.view).unwrap_or_default()
    }

    /// The same for a board that is worked on, which pans with Space held. Returns what the pointer
    /// did, in order.
    pub fn interact(&mut self, ui: &Ui, controls: &mut Controls) -> Vec<Pointer> {
        let rect = ui.available_rect_before_wrap();
        let Some(view) = self.place(ui, rect, WindowBoard::Main) else {
            return Vec::new();
        };
        let is_panning = self.keys.pressed(KeyCode::Space) && self.focus.game_has_keyboard();
        let response = pan_and_zoom(ui, rect, WindowBoard::Main, &view, is_panning, controls);
        if let Some(at) = self.explore(ui, WindowBoard::Main, &response, controls) {
            let is_secondary = ui.input(|input| input.modifiers.shift);
            return vec![Pointer::Press { at, is_secondary }, Pointer::Release];
        }

        let pick = |point: egui::Pos2| {
            let pick = view.pick(to_pixels(point - rect.min, &view));
            let is_covered = ui
                .ctx()
                .layer_id_at(point)
                .is_some_and(|layer| layer != ui.layer_id());
            let is_on_board = self.focus.game_has_pointer() && rect.contains(point) && !is_covered;
            (pick.nearest, pick.is_on_maze && is_on_board)
        };
        let mut pointers = Vec::new();
        for event in touch::settled_events(ui) {
            match event {
                Event::PointerMoved(point) => {
                    let (at, is_on_maze) = pick(point);
                    pointers.push(Pointer::Move { at, is_on_maze });
                }
                Event::PointerButton {
                    pos,
                    button: button @ (PointerButton::Primary | PointerButton::Secondary),
                    pressed,
                    ..
                } => {
                    let (at, is_on_maze) = pick(pos);
                    if !pressed {
                        pointers.push(Pointer::Release);
                    } else if is_on_maze && !is_panning {
                        pointers.push(Pointer::Press {
                            at,
                            is_secondary: button == PointerButton::Secondary,
                        });
                    }
                }
                _ => {}
            }
        }
        pointers
    }

    /// Returns the cell on which Enter was pressed.
    fn explore(
        &self,
        ui: &Ui,
        which: WindowBoard,
        board: &egui::Response,
        controls: &mut Controls,
    ) -> Option<Pos> {
        let parts = self.boards.iter().find(|parts| *parts.which == which)?;
        exploring::explore(ui, board, parts.scene, parts.view, controls)
    }

    /// Switches the board on, in `rect`. It shows only if the interface paints nothing there.
    fn place(&mut self, ui: &Ui, rect: Rect, which: WindowBoard) -> Option<View> {
        let mut parts = self.boards.iter_mut().find(|parts| *parts.which == which)?;
        let scale = ui.pixels_per_point();
        let size = (Vec2::new(rect.width(), rect.height()) * scale)
            .floor()
            .as_uvec2();
        if size.min_element() < SMALLEST_BOARD {
            return None;
        }
        parts.board.size = size;
        parts.board.scale = scale;
        parts.board.density = scale / ui.ctx().zoom_factor().max(1.0);
        parts.camera.is_active = true;
        let corner = Vec2::new(rect.left(), rect.top()) * scale;
        parts.camera.viewport = Some(Viewport {
            physical_position: corner.round().as_uvec2(),
            physical_size: size,
            ..default()
        });
        Some(*parts.view)
    }
}

fn pan_and_zoom(
    ui: &Ui,
    rect: Rect,
    which: WindowBoard,
    view: &View,
    any_drag_pans: bool,
    controls: &mut Controls,
) -> egui::Response {
    let response = ui.interact(rect, pane_id(which), Sense::click_and_drag());
    spoken::describe(
        &response,
        tr!("Shift+Tab explores it, cell by cell. F10 goes to the menus and buttons."),
    );
    response
        .widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Image, true, tr!("The maze")));
    if let Some(pinch) = ui.input(|input| input.multi_touch()) {
        let has_moved = pinch.translation_delta != egui::Vec2::ZERO || pinch.zoom_delta != 1.0;
        if has_moved && rect.contains(pinch.start_pos) {
            controls.send(ViewAction::Drag(to_pixels(pinch.translation_delta, view)));
            controls.send(ViewAction::ZoomAt {
                factor: pinch.zoom_delta,
                pixel: to_pixels(pinch.center_pos - rect.min, view),
            });
        }
        return response;
    }

    if response.dragged_by(PointerButton::Middle) || (any_drag_pans && response.dragged()) {
        ui.ctx().set_cursor_icon(egui::CursorIcon::Grabbing);
        if response.drag_delta() != egui::Vec2::ZERO {
            controls.send(ViewAction::Drag(to_pixels(response.drag_delta(), view)));
        }
    }
    let factor = ui.input(|input| {
        input.zoom_delta() * (input.smooth_scroll_delta.y * ZOOM_PER_SCROLLED_POINT).exp()
    });
    if let Some(point) = response.hover_pos()
        && factor != 1.0
    {
        controls.send(ViewAction::ZoomAt {
            factor,
            pixel: to_pixels(point - rect.min, view),
        });
    }
    response
}

fn to_pixels(points: egui::Vec2, view: &View) -> Vec2 {
    Vec2::new(points.x, points.y) * view.scale
}
