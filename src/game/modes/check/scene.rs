//! The opened fault on the board: the program's search or one like it beside a right one, or else the right route.

use bevy::prelude::*;
use puzzle::search::teach::Algorithm;

use super::state::{Check, has_search_to_show};
use crate::game::base::{Clock, FrameSet, Mode};
use crate::game::board::{Ink, Mark, Scene, Trail, WindowBoard, WindowBoards};
use crate::game::document::{Document, Solution};
use crate::game::searches::{Comparison, Searches, play_searches_while};

/// The program's own route is drawn this far beside the right one, in cells.
const WRONG_ROUTE_OFFSET: f32 = 0.16;

pub(super) fn plugin(app: &mut App) {
    play_searches_while(app, shows_searches);
    let systems = (
        choose_searches.in_set(FrameSet::Jobs),
        show_right_route
            .in_set(FrameSet::Animate)
            .run_if(not(shows_searches)),
    );
    app.add_systems(Update, systems.run_if(in_state(Mode::Check)));
}

fn shows_searches(mode: Res<State<Mode>>, check: Res<Check>, document: Res<Document>) -> bool {
    *mode == Mode::Check && check.shown_fault(&document).is_some_and(has_search_to_show)
}

fn choose_searches(check: Res<Check>, document: Res<Document>, mut searches: ResMut<Searches>) {
    let Some(fault) = check.shown_fault(&document) else {
        return;
    };
    if let Some(replay) = &fault.replay {
        searches.comparison = Comparison {
            ends: replay.trace.origin.into(),
            ..Comparison::program_beside(None)
        };
    } else if let Some(model) = &fault.model {
        let fixed = match model.algorithm {
            Algorithm::EarlyAStar => Algorithm::AStar,
            _ => Algorithm::PriorityQueue,
        };
        searches.comparison = Comparison {
            ends: model.origin.into(),
            ..Comparison::of(model.algorithm, fixed)
        };
    }
}

fn show_right_route(
    check: Res<Check>,
    document: Res<Document>,
    solution: Res<Solution>,
    clock: Res<Clock>,
    mut boards: WindowBoards,
) {
    let mut scene = Scene::new(document.maze(), clock.idle);
    scene
        .trails
        .extend(solution.route().map(|route| Trail::solid(route, Ink::Team)));
    if let Some(wrong) = check
        .shown_fault(&document)
        .and_then(|fault| fault.wrong_route.as_ref())
    {
        let end = wrong.walked.end();
        scene.trails.push(Trail {
            offset: WRONG_ROUTE_OFFSET,
            ..Trail::solid(&wrong.walked, Ink::Guard)
        });
        scene.marks.extend([
            Mark::Outline(end, Ink::Guard),
            Mark::Tag(end, wrong.label.to_owned(), Ink::Guard),
        ]);
    }
    scene.has_labels = true;
    scene.is_hopeless = solution.has_no_route_in(document.maze());
    boards.show(WindowBoard::Main, scene);
}
