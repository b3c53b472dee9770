//! The Warden side of the editor: a level's pieces, and what sort of puzzle they make.

use bevy::prelude::*;
use bevy_egui::egui::{Label, Rect, Sense, Ui, vec2};
use language::tr;
use puzzle::level::{Edit, Pieces};
use puzzle::warden::{Best, Piece};
use puzzle::work::{Cancelled, Work};

use crate::game::base::{Derived, FrameSet, Jobs, Mode, Urgency};
use crate::game::board::{Art, icons};
use crate::game::document::{
    Document, Solving, WardenPuzzle, WardenSolution, list_answers, place_one_at_a_time,
};
use crate::game::ui::{Controls, theme, widgets};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WardenFacts>()
        .add_observer(change_pieces);
    app.add_systems(
        Update,
        update
            .in_set(FrameSet::Solve)
            .after(Solving)
            .run_if(in_state(Mode::Edit)),
    );
    app.add_systems(OnExit(Mode::Edit), stop);
}

#[derive(Event, Clone, Copy, PartialEq)]
pub(super) enum ChangePieces {
    More(Piece),
    Fewer(Piece),
}

/// For a puzzle and its proved target.
#[derive(Resource, Default)]
pub(super) struct WardenFacts(Derived<(WardenPuzzle, u32), Depth>);

struct Depth {
    answers: usize,
    are_all_counted: bool,
    /// `None` if time ran out.
    one_at_a_time: Option<u32>,
}

fn change_pieces(change: On<ChangePieces>, mut document: ResMut<Document>) {
    let mut pieces = document.level().warden.unwrap_or_default();
    let (piece, by) = match *change {
        ChangePieces::More(piece) => (piece, 1),
        ChangePieces::Fewer(piece) => (piece, -1),
    };
    let number = match piece {
        Piece::Wall => &mut pieces.walls,
        Piece::Guard => &mut pieces.guards,
    };
    *number = number.saturating_add_signed(by);

    document.end_stroke();
    document.edit(Edit::Pieces(pieces.if_any()));
    document.end_stroke();
}

fn update(
    document: Res<Document>,
    solution: Res<WardenSolution>,
    jobs: Res<Jobs>,
    mut facts: ResMut<WardenFacts>,
) {
    let proved = solution.target().filter(|target| target.best.is_proved);
    match WardenPuzzle::of(document.level()).zip(proved) {
        Some((puzzle, target)) => facts.0.update_async(
            (puzzle, target.best.ticks),
            Urgency::Background,
            &jobs,
            measure,
        ),
        None => facts.0.clear(),
    }
}

fn stop(mut facts: ResMut<WardenFacts>) {
    facts.0.clear();
}

async fn measure((puzzle, target): &(WardenPuzzle, u32), work: &Work) -> Result<Depth, Cancelled> {
    let answers = list_answers(puzzle, *target, work).await?;
    Ok(Depth {
        answers: answers.placements.len(),
        are_all_counted: answers.is_complete,
        one_at_a_time: place_one_at_a_time(puzzle, work).await?,
    })
}

impl WardenFacts {
    /// `best` is `None` while it is being worked out. `pending` stands for whatever is not yet known.
    pub fn rows(&self, best: Option<&Best>, pending: &str) -> [(&'static str, String); 3] {
        let unknown = if best.is_some_and(|best| !best.is_proved) {
            tr!("unknown")
        } else {
            pending
        };
        let target = match best {
            Some(best) if best.is_proved => best.ticks.to_string(),
            Some(best) => tr!("{least} or more", least = best.ticks),
            None => pending.to_owned(),
        };
        let depth = self.0.get();
        let answers = match depth {
            Some(depth) if depth.are_all_counted => depth.answers.to_string(),
            Some(depth) => tr!("{least} or more", least = depth.answers.max(1)),
            None => unknown.to_owned(),
        };
        let greedy = match (depth.map(|depth| depth.one_at_a_time), best) {
            (Some(Some(ticks)), Some(best)) if ticks >= best.ticks => tr!("reaches it").to_owned(),
            (Some(Some(ticks)), _) => tr!("stops at {ticks}"),
            (Some(None), _) => tr!("unknown").to_owned(),
            (None, _) => unknown.to_owned(),
        };
        [
            (tr!("Target"), target),
            (tr!("Best answers"), answers),
            (tr!("One piece at a time"), greedy),
        ]
    }
}

/// With none of either, the level is a Rescue level.
pub(super) fn piece_counters(ui: &mut Ui, pieces: Pieces, controls: &mut Controls) {
    widgets::section(ui, tr!("Pieces for a Warden level"));
    ui.columns_const(|[left, right]| {
        counter(left, Piece::Wall, pieces, controls);
        counter(right, Piece::Guard, pieces, controls);
    });
}

fn counter(ui: &mut Ui, piece: Piece, pieces: Pieces, controls: &mut Controls) {
    let number = piece.allowed(pieces);
    let (fewer, more) = match piece {
        Piece::Wall => (tr!("Fewer barricades"), tr!("More barricades")),
        Piece::Guard => (tr!("Fewer guards"), tr!("More guards")),
    };
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let (rect, _) = ui.allocate_exact_size(vec2(30.0, 30.0), Sense::hover());
        widgets::paint_art(
            ui,
            Art::of_piece(piece),
            Rect::from_center_size(rect.center(), vec2(32.0, 32.0)),
        );
        controls.icon_if(
            ui,
            number > 0,
            icons::MINUS,
            fewer,
            ChangePieces::Fewer(piece),
        );
        ui.add_sized(
            [24.0, 30.0],
            Label::new(theme::strong(number.to_string(), theme::BODY)),
        );
        controls.icon(ui, icons::PLUS, more, ChangePieces::More(piece));
    });
}
