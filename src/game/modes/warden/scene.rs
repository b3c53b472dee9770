//! What Warden shows and sounds: the pieces, the route and the one that was, and the rescue.

use bevy::prelude::*;
use language::tr;
use puzzle::maze::Pos;
use puzzle::warden::{Gain, Piece};

use super::alarm::Alarm;
use super::gains::Gains;
use super::hints::Hint;
use super::siege_round::SiegeRound;
use super::state::{LastMove, Warden};
use super::words;
use crate::game::base::{Clock, FrameSet, Mode};
use crate::game::board::{
    Framing, Ink, Mark, Rescue, Scene, Trail, WindowBoard, WindowBoards, team_position,
};
use crate::game::document::{Document, WardenSolution};
use crate::game::ui::Sound;

const LANDING_SECONDS: f32 = 0.35;

/// How long a refusal, or what a piece gained, stays on the board.
const TAG_SECONDS: f32 = 1.6;

/// The route that was is drawn this far beside the present one, in cells.
const FORMER_TRAIL_OFFSET: f32 = -0.13;

pub(super) fn plugin(app: &mut App) {
    let systems = (advance.run_if(resource_exists::<Warden>), show).chain();
    app.add_systems(
        Update,
        systems
            .in_set(FrameSet::Animate)
            .run_if(in_state(Mode::Warden)),
    );
}

fn advance(
    mut warden: ResMut<Warden>,
    mut clock: ResMut<Clock>,
    mut framing: ResMut<Framing>,
    mut sounds: MessageWriter<Sound>,
) {
    let Warden {
        defence,
        last_move,
        alarm,
        ..
    } = &mut *warden;
    if let Some(last_move) = last_move {
        last_move.seconds_ago += clock.delta;
    }
    let Some(alarm) = alarm else { return };

    let route = &defence.layout().route;
    let before = alarm.playback.time();
    alarm.playback.advance(&mut clock);
    let now = alarm.playback.time();
    if !alarm.is_over() {
        sounds.write_batch(Sound::between(&defence.layout().maze, route, before, now));
        framing.reveal(team_position(route, now));
    }
    if let Some(result) = alarm.shown_result()
        && !alarm.has_chimed
    {
        sounds.write(Sound::Stars(result.score.stars));
        alarm.has_chimed = true;
    }
}

fn show(
    document: Res<Document>,
    warden: Option<Res<Warden>>,
    solution: Res<WardenSolution>,
    gains: Res<Gains>,
    clock: Res<Clock>,
    mut boards: WindowBoards,
) {
    let mut scene = Scene::new(document.maze(), clock.idle);
    if let Some(warden) = warden {
        scene.set_placement(warden.defence.placement());
        match &warden.alarm {
            Some(alarm) => add_rescue(&mut scene, &warden, alarm),
            None => {
                add_routes(&mut scene, &warden);
                add_marks(&mut scene, &warden, &solution, &gains);
                if warden.shows_gains {
                    scene.overlay = gains.overlay();
                }
            }
        }
        if let Some(machine) = warden.siege.as_ref().and_then(SiegeRound::shown_layout) {
            let mut beside = Scene::new(document.maze(), clock.idle);
            beside.set_placement(&machine.placement);
            beside.trails.push(Trail::dotted(&machine.route));
            boards.show(WindowBoard::Second, beside);
        }
    }
    boards.show(WindowBoard::Main, scene);
}

fn add_rescue(scene: &mut Scene, warden: &Warden, alarm: &Alarm) {
    let route = &warden.defence.layout().route;
    // A team that has been slowed at all gets to Angel's door, and no further.
    let is_held = route.ticks() > warden.defence.par;
    let time = alarm
        .playback
        .time()
        .min((route.ticks() - u32::from(is_held)).into());
    scene.is_wardens_win = is_held && alarm.is_over();
    scene.is_perfect = alarm
        .shown_result()
        .is_some_and(|result| result.score.stars == 3);
    scene.rescue = Some(Rescue {
        route: route.clone(),
        time,
        seconds_since_end: alarm.playback.seconds_since_end(),
    });
    scene.trails.push(Trail {
        walked: route.moment(time).distance(),
        ..Trail::dotted(route)
    });
}

fn add_routes(scene: &mut Scene, warden: &Warden) {
    let route = &warden.defence.layout().route;
    if let Some(former) = warden.defence.former_route()
        && former.cells() != route.cells()
    {
        scene.trails.push(Trail {
            offset: FORMER_TRAIL_OFFSET,
            ..Trail::solid(former, Ink::Former)
        });
    }
    scene.trails.push(Trail::dotted(route));
    scene.best_routes = warden.best_routes().cloned();
}

fn add_marks(scene: &mut Scene, warden: &Warden, solution: &WardenSolution, gains: &Gains) {
    let recent = warden
        .last_move
        .filter(|last| last.seconds_ago < TAG_SECONDS);
    if let Some(last) = recent {
        add_last_move(scene, warden, last);
    }

    if warden.hint == Hint::Piece
        && let Some(target) = solution.target()
        && let Some(nearness) = warden.nearness(&target.best)
        && let Some((pos, piece)) = nearness.missing
    {
        scene.marks.extend([
            Mark::Outline(pos, Ink::Angel),
            Mark::Ghost(pos, piece, Ink::Plain),
            Mark::Tag(pos, tr!("Here").to_owned(), Ink::Angel),
        ]);
    }

    let is_refused_there =
        |pos| recent.is_some_and(|last| last.at == pos && last.refusal.is_some());
    if let Some(cursor) = warden.cursor
        && !is_refused_there(cursor)
    {
        scene.marks.push(Mark::Outline(cursor, Ink::Plain));
        let could_place = warden.defence.is_free(cursor) && warden.defence.left(warden.picked) > 0;
        if could_place && warden.drag.is_none() {
            add_proposal(scene, cursor, warden.picked, gains.at(cursor));
        }
    }
}

fn add_proposal(scene: &mut Scene, at: Pos, piece: Piece, gain: Option<Gain>) {
    let (ghost, tag) = match gain {
        None => (Ink::Plain, None),
        Some(Gain::Ticks(0)) => (Ink::Plain, Some(("+0".to_owned(), Ink::Muted))),
        Some(Gain::Ticks(ticks)) => (Ink::Plain, Some((format!("+{ticks}"), Ink::Team))),
        Some(Gain::SealsAngelIn) => (Ink::Loss, Some((tr!("Last way in").to_owned(), Ink::Muted))),
    };
    scene.marks.push(Mark::Ghost(at, piece, ghost));
    scene
        .marks
        .extend(tag.map(|(words, ink)| Mark::Tag(at, words, ink)));
}

fn add_last_move(scene: &mut Scene, warden: &Warden, last: LastMove) {
    if let Some(refusal) = last.refusal {
        scene.marks.push(Mark::Outline(last.at, Ink::Guard));
        scene.marks.push(Mark::Tag(
            last.at,
            words::refusal_tag(refusal).to_owned(),
            Ink::Guard,
        ));
        if warden.defence.is_free(last.at) {
            scene
                .marks
                .push(Mark::Ghost(last.at, last.piece, Ink::Loss));
        }
        return;
    }

    if last.seconds_ago < LANDING_SECONDS {
        scene.marks.push(Mark::Landing {
            at: last.at,
            progress: last.seconds_ago / LANDING_SECONDS,
        });
    }
    let before = warden.defence.former_route().map(|route| route.ticks());
    let gain = i64::from(warden.defence.ticks()) - i64::from(before.unwrap_or_default());
    let ink = if gain > 0 { Ink::Angel } else { Ink::Muted };
    scene
        .marks
        .push(Mark::Tag(last.at, format!("{gain:+}"), ink));
}
