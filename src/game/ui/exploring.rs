//! Going over a board a cell at a time, while it has the focus.

use bevy::prelude::*;
use bevy_egui::egui::{self, EventFilter, Id, Key, Rect, Response, Stroke, StrokeKind, Ui};
use language::tr;
use puzzle::maze::{CellKind, Direction, Pos};

use super::controls::Controls;
use super::spoken::say;
use super::theme::Themed;
use crate::game::board::{Framing, Scene, View, centre_of};

const ARROWS: [(Key, Direction); 4] = [
    (Key::ArrowUp, Direction::Up),
    (Key::ArrowLeft, Direction::Left),
    (Key::ArrowRight, Direction::Right),
    (Key::ArrowDown, Direction::Down),
];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|cell: On<Reveal>, mut framing: ResMut<Framing>| {
        framing.reveal(centre_of(cell.0))
    });
}

#[derive(Event, Clone)]
struct Reveal(Pos);

fn instructions() -> &'static str {
    tr!(
        "The arrow keys explore. A goes to Angel, T to a team, G to a guard, and K to a key or door. \
        Enter is a click on the cell, and Esc goes back to the game."
    )
}

/// Returns the cell on which Enter was pressed.
pub(super) fn explore(
    ui: &Ui,
    board: &Response,
    scene: &Scene,
    view: &View,
    controls: &mut Controls,
) -> Option<Pos> {
    let memory = board.id.with("explored cell");
    if !board.has_focus() {
        ui.data_mut(|data| data.remove::<Pos>(memory));
        return None;
    }
    keep_arrows(ui, board.id);
    let before = ui
        .data(|data| data.get_temp::<Pos>(memory))
        .filter(|&cell| scene.maze.contains(cell));
    let start = before.or(scene.team_cell()).unwrap_or_default();
    let pressed = ui.input(|input| {
        let keys = input.events.iter().filter_map(|event| match *event {
            egui::Event::Key {
                key,
                pressed: true,
                modifiers,
                ..
            } if !modifiers.command => Some(key),
            _ => None,
        });
        keys.collect::<Vec<Key>>()
    });
    let mut cell = start;
    let mut has_moved = false;
    for &key in &pressed {
        if let Some(next) = cell_after(key, cell, scene) {
            cell = next;
            has_moved = true;
        }
    }
    ui.data_mut(|data| data.insert_temp(memory, cell));

    if before.is_none() {
        say(ui.ctx(), scene.summary());
        say(ui.ctx(), instructions());
    }
    if before.is_none() || has_moved {
        say(ui.ctx(), scene.describe(cell));
        controls.send(Reveal(cell));
    }
    paint_cursor(ui, board.rect, view, cell);
    pressed.contains(&Key::Enter).then_some(cell)
}

fn keep_arrows(ui: &Ui, board: Id) {
    let filter = EventFilter {
        horizontal_arrows: true,
        vertical_arrows: true,
        ..default()
    };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(board, filter));
}

/// `None` for a key that does not move. At the edge, or with nothing to go to, it stays where it is.
fn cell_after(key: Key, from: Pos, scene: &Scene) -> Option<Pos> {
    let maze = &scene.maze;
    if let Some((_, direction)) = ARROWS.into_iter().find(|&(arrow, _)| arrow == key) {
        let next = from.step(direction);
        return Some(if maze.contains(next) { next } else { from });
    }
    let is_wanted: fn(CellKind) -> bool = match key {
        Key::A => |kind| kind == CellKind::Angel,
        Key::T => |kind| kind == CellKind::Team,
        Key::G => |kind| kind == CellKind::Guard,
        Key::K => |kind| matches!(kind, CellKind::Key(_) | CellKind::Door(_)),
        _ => return None,
    };
    let wanted = || {
        maze.positions()
            .filter(|&cell| is_wanted(scene.kind_now(cell)))
    };
    let next = wanted()
        .find(|&cell| cell > from)
        .or_else(|| wanted().next());
    Some(next.unwrap_or(from))
}

fn paint_cursor(ui: &Ui, board: Rect, view: &View, cell: Pos) {
    let middle = view.pixel_from_cell(centre_of(cell)) / view.scale;
    let side = (view.cell / view.scale).max(8.0);
    let rect = Rect::from_center_size(
        board.min + egui::vec2(middle.x, middle.y),
        egui::Vec2::splat(side),
    );
    let painter = ui.painter_at(board);
    // Two rings, so that one shows on any ground.
    for (width, colour) in [(6.0, ui.colours().background), (3.0, ui.colours().text)] {
        painter.rect_stroke(rect, 4, Stroke::new(width, colour), StrokeKind::Middle);
    }
}
