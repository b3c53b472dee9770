//! Zooming, panning and following. All modes share one view, so switching between them keeps it.

use bevy::prelude::*;

use super::FrameSet;
use super::action::Action;
use super::board::{Board, Lens, Scene, View};
use super::document::Document;
use crate::maze::Direction;

const ZOOM_STEP: f32 = 1.4;

pub fn plugin(app: &mut App) {
    app.init_resource::<Framing>();
    app.add_systems(Startup, |mut commands: Commands| {
        (0..2).for_each(|slot| _ = commands.spawn(Board::bundle(slot)))
    });
    app.add_systems(
        Update,
        (steer.in_set(FrameSet::Actions), frame.after(FrameSet::Animate).before(FrameSet::Draw)),
    );
}

/// Points and distances are in the board's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViewAction {
    Fit,
    ZoomIn,
    ZoomOut,
    ZoomAt(f32, Vec2),
    Drag(Vec2),
    Pan(Direction),
    ToggleFollow,
}

#[derive(Resource, Default)]
pub struct Framing {
    lens: Lens,
    visit: u64,
    /// Whether Watch keeps the team in view.
    pub follow: bool,
    has_closed_in: bool,
    /// A point to bring into view this frame, and whether to zoom in on it from afar.
    wanted: Option<(Vec2, bool)>,
}

impl Framing {
    pub fn reveal(&mut self, at: Vec2) {
        self.wanted = Some((at, false));
    }

    /// Zooms in once, as following begins, and after that leaves the zoom to the player.
    pub fn keep_following(&mut self, at: Vec2) {
        self.wanted = Some((at, !std::mem::replace(&mut self.has_closed_in, true)));
    }

    pub fn close_in_on(&mut self, at: Vec2) {
        self.wanted = Some((at, true));
    }
}

/// Puts a scene on the board in `slot`.
pub fn stage(boards: &mut Query<(&Board, &mut Scene)>, slot: usize, scene: Scene) {
    if let Some((_, mut shown)) = boards.iter_mut().find(|(board, _)| board.slot == slot) {
        *shown = scene;
    }
}

fn steer(mut actions: MessageReader<Action>, boards: Query<(&Board, &View)>, mut framing: ResMut<Framing>) {
    let Some((_, view)) = boards.iter().find(|(board, _)| board.slot == 0) else { return };
    for action in actions.read() {
        let Action::View(action) = *action else { continue };
        let view = view.through(framing.lens);
        framing.lens = match action {
            ViewAction::Fit => Lens::Fit,
            ViewAction::ZoomIn => view.zoomed(ZOOM_STEP, view.size / 2.0),
            ViewAction::ZoomOut => view.zoomed(1.0 / ZOOM_STEP, view.size / 2.0),
            ViewAction::ZoomAt(factor, pixel) => view.zoomed(factor, pixel),
            ViewAction::Drag(pixels) => view.panned(pixels),
            ViewAction::Pan(direction) => {
                let (down, right) = direction.offset();
                view.panned(Vec2::new(right.into(), down.into()) * view.size * -0.15)
            }
            ViewAction::ToggleFollow => framing.lens,
        };
        framing.has_closed_in &= action != ViewAction::ToggleFollow;
        framing.follow = match action {
            ViewAction::ToggleFollow => !framing.follow,
            ViewAction::Fit | ViewAction::Drag(_) | ViewAction::Pan(_) => false,
            _ => framing.follow && framing.lens != Lens::Fit,
        };
    }
}

fn frame(
    document: Res<Document>,
    mut boards: Query<(&Board, &View, &mut Lens)>,
    mut framing: ResMut<Framing>,
) {
    if framing.visit != document.visit() {
        *framing = Framing { visit: document.visit(), ..default() };
    }
    if let (Some((at, close)), Some((_, view, _))) =
        (framing.wanted.take(), boards.iter().find(|(board, ..)| board.slot == 0))
    {
        let view = view.through(framing.lens);
        framing.lens =
            view.close_up(at).filter(|_| close).or_else(|| view.revealing(at)).unwrap_or(framing.lens);
    }
    boards.iter_mut().for_each(|(.., mut lens)| _ = lens.set_if_neq(framing.lens));
}
