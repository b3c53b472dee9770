//! What Play shows and sounds: the walk, a hinted move, and the review's marks.

use bevy::prelude::*;
use language::tr;
use puzzle::maze::Cell;
use puzzle::search::review::{Cause, Loss};

use super::coach::{Hint, describe};
use super::state::Play;
use crate::game::base::{Clock, FrameSet, Mode};
use crate::game::board::{
    Framing, Ink, Mark, Rescue, Scene, Trail, WindowBoard, WindowBoards, team_position,
};
use crate::game::document::Solution;
use crate::game::ui::Sound;

/// How far apart the player's route and the best one are drawn, in cells each way.
const TRAIL_OFFSET: f32 = 0.09;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (advance, show)
            .chain()
            .in_set(FrameSet::Animate)
            .run_if(in_state(Mode::Play)),
    );
}

fn advance(
    mut play: ResMut<Play>,
    mut clock: ResMut<Clock>,
    mut framing: ResMut<Framing>,
    mut sounds: MessageWriter<Sound>,
) {
    let before = play.attempt.time;
    play.attempt.advance(clock.delta);
    let now = play.attempt.time;
    let Some(walk) = &play.attempt.walk else {
        return;
    };
    if now == before {
        return;
    }

    clock.stay_awake();
    framing.follow(team_position(walk, now));
    match play.shown_result() {
        Some(result) => {
            sounds.write(Sound::Rescue);
            sounds.write(Sound::Stars(result.score.stars));
        }
        None => {
            sounds.write_batch(Sound::between(&play.attempt.maze, walk, before, now));
        }
    }
}

fn show(play: Res<Play>, solution: Res<Solution>, clock: Res<Clock>, mut boards: WindowBoards) {
    let attempt = &play.attempt;
    let losses = play.shown_review().unwrap_or_default();
    let mut scene = Scene::new(&attempt.maze, clock.idle);

    scene.is_perfect = play
        .shown_result()
        .is_some_and(|result| result.score.stars == 3);

    if let Some(walk) = &attempt.walk {
        scene.rescue = Some(Rescue {
            route: walk.clone(),
            time: attempt.time,
            seconds_since_end: attempt.seconds_since_caught_up,
        });
        if attempt.has_choice_of_team() {
            scene.marks.push(Mark::Outline(walk.start(), Ink::Team));
        }
        scene.trails.push(Trail {
            walked: walk.moment(attempt.time).distance(),
            ahead: Ink::Team,
            offset: if losses.is_empty() {
                0.0
            } else {
                -TRAIL_OFFSET
            },
            ..Trail::dotted(walk)
        });
    }
    if let Some(best) = solution.route()
        && !losses.is_empty()
    {
        scene.trails.push(Trail {
            offset: TRAIL_OFFSET,
            ..Trail::dotted(best)
        });
        scene.marks.extend(losses.iter().flat_map(loss_marks));
    }
    if play.hint == Hint::Move
        && let Some(standing) = play.standing(&solution)
    {
        let hinted = standing.hinted_cell();
        scene
            .marks
            .extend(hinted.map(|cell| Mark::Outline(cell, Ink::Angel)));
    }
    if let Some((door, key)) = play.wanted_key() {
        scene.marks.push(Mark::Tag(
            door,
            tr!("Needs the {key} key", key = key.name()),
            Ink::Guard,
        ));
        scene.marks.extend(
            attempt
                .maze
                .find(Cell::Key(key))
                .map(|pos| Mark::Outline(pos, Ink::Angel)),
        );
    }
    let line_to_pointer = play.hovered.and_then(|pos| attempt.line_to(pos));
    if let Some(&target) = line_to_pointer.unwrap_or_default().last() {
        scene.marks.push(Mark::Outline(target, Ink::Faint));
    }
    boards.show(WindowBoard::Main, scene);
}

fn loss_marks(loss: &Loss) -> [Mark; 2] {
    let remark = Mark::Remark {
        at: loss.at,
        sentence: describe(loss),
        gist: format!("+{}", loss.ticks),
        ink: Ink::Loss,
    };
    let ink = if loss.cause == Cause::SlowerTeam {
        Ink::Angel
    } else {
        Ink::Guard
    };
    [Mark::Outline(loss.at, ink), remark]
}
