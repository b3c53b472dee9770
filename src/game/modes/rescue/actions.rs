//! What the player does with keys, buttons and the pointer.

use bevy::prelude::*;
use language::tr;
use puzzle::maze::Direction;

use super::coach::Hint;
use super::scoring;
use super::state::Play;
use crate::game::base::{ActionQueue, Clock, FrameSet, Mode, Speech};
use crate::game::document::{Document, Solution, Spoilers};
use crate::game::library::GoToNextLevel;
use crate::game::store::Progress;
use crate::game::ui::keys::{HeldKeys, ReadingKeys};
use crate::game::ui::{Pointer, Sound};

/// A key held this long keeps the team walking.
const REPEAT_AFTER_SECONDS: f64 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(act.run_if(in_state(Mode::Play)));
    // After this frame's keys, so that one which was let go during a slow frame does not count as held.
    app.add_systems(
        Update,
        repeat_held_move
            .in_set(FrameSet::Input)
            .after(ReadingKeys)
            .run_if(in_state(Mode::Play)),
    );
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) enum PlayAction {
    Move(Direction),
    /// From a held key. Unlike a move, it makes no sound against a wall.
    KeepWalking(Direction),
    Pointer(Pointer),
    NextTeam,
    Undo,
    Restart,
    Hint,
    /// Shows a best route beside the player's, which counts as help from then on.
    Review,
    /// Only once the level has been won, and not in the middle of a run: Enter also closes a chapter's
    /// card, and one press too many must not throw anything away.
    NextLevel,
}

fn repeat_held_move(
    held: Res<HeldKeys>,
    play: Res<Play>,
    clock: Res<Clock>,
    mut actions: ResMut<ActionQueue>,
) {
    let latest = held
        .actions()
        .find_map(|(action, pressed_at)| match *action {
            PlayAction::Move(direction) => Some((direction, pressed_at)),
            _ => None,
        });
    if let Some((direction, pressed_at)) = latest
        && clock.now - pressed_at > REPEAT_AFTER_SECONDS
        && play.attempt.is_caught_up()
    {
        actions.push(PlayAction::KeepWalking(direction));
    }
}

fn act(
    action: On<PlayAction>,
    document: Res<Document>,
    solution: Res<Solution>,
    progress: Res<Progress>,
    mut play: ResMut<Play>,
    mut spoilers: ResMut<Spoilers>,
    mut sounds: MessageWriter<Sound>,
    mut speech: ResMut<Speech>,
    mut commands: Commands,
) {
    let walk_before = play.attempt.walk.clone();
    match *action {
        PlayAction::Move(direction) => {
            play.attempt.step(direction);
            let is_blocked = play.attempt.walk == walk_before && !play.attempt.has_reached_angel();
            if is_blocked {
                let ahead = play.attempt.here().map(|here| here.step(direction));
                play.locked_door = ahead.and_then(|ahead| play.attempt.locked_door_towards(ahead));
                if play.locked_door.is_some() {
                    sounds.write(Sound::Locked);
                } else {
                    sounds.write(Sound::Bump);
                    speech.say(tr!("A wall is in the way."));
                }
            }
        }
        PlayAction::KeepWalking(direction) => play.attempt.step(direction),
        PlayAction::Pointer(pointer) => point(pointer, &mut play),
        PlayAction::NextTeam => play.attempt.next_team(),
        PlayAction::Undo => play.attempt.undo(),
        PlayAction::Restart => play.attempt.restart(),
        PlayAction::Hint if play.can_use_hint(&solution) => {
            play.hint = play.hint.next(document.level());
            if play.hint == Hint::Move {
                spoilers.reveal(document.level());
            }
        }
        PlayAction::Review if play.can_review() => {
            play.is_reviewing = true;
            spoilers.reveal(document.level());
        }
        PlayAction::NextLevel if play.can_go_on(&progress) => commands.trigger(GoToNextLevel),
        PlayAction::Hint | PlayAction::Review | PlayAction::NextLevel => {}
    }

    if play.attempt.walk != walk_before {
        play.leave_position();
        // Now, since the next action of this frame may leave the level.
        commands.run_system_cached(scoring::score_finished_run);
    }
}

fn point(pointer: Pointer, play: &mut Play) {
    match pointer {
        Pointer::Press {
            is_secondary: true, ..
        } => play.attempt.undo(),
        Pointer::Press { at, .. } => {
            play.is_dragging = true;
            if play.attempt.can_pick_team(at) {
                play.attempt.pick_team(at);
            } else {
                play.locked_door = play
                    .attempt
                    .locked_door_towards(at)
                    .filter(|_| !play.attempt.has_reached_angel());
                play.attempt.go_to(at);
            }
        }
        Pointer::Move { at, is_on_maze } => {
            let has_entered_cell = is_on_maze && play.hovered != Some(at);
            play.hovered = is_on_maze.then_some(at);
            if play.is_dragging && has_entered_cell {
                play.attempt.go_to(at);
            }
        }
        Pointer::Release => play.is_dragging = false,
    }
}
