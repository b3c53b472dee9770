//! What the player does with keys, buttons and the pointer.

use bevy::prelude::*;
use puzzle::maze::{Direction, Pos};
use puzzle::warden::{Piece, Placement};

use super::alarm::Alarm;
use super::defence::Refusal;
use super::hints::Hint;
use super::phase::Phase;
use super::scoring::score_alarm;
use super::siege_score::keep_best;
use super::state::{Drag, LastMove, Warden};
use super::words;
use crate::game::base::{Mode, Speech};
use crate::game::board::{Framing, centre_of};
use crate::game::document::{Document, Spoilers};
use crate::game::store::{Progress, Record, StoredPlacement};
use crate::game::ui::{Pointer, Sound};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(
        act.run_if(in_state(Mode::Warden))
            .run_if(resource_exists::<Warden>),
    );
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) enum WardenAction {
    Pick(Piece),
    Pointer(Pointer),
    MoveCursor(Direction),
    /// At the cursor.
    PlaceOrTakeBack,
    Undo,
    Redo,
    Clear,
    BackToBest,
    Hint,
    ToggleBestRoutes,
    ToggleGains,
    SoundAlarm,
    SkipRescue,
    BackToPieces,
}

fn act(
    action: On<WardenAction>,
    document: Res<Document>,
    progress: Res<Progress>,
    mut warden: ResMut<Warden>,
    mut spoilers: ResMut<Spoilers>,
    mut framing: ResMut<Framing>,
    mut speech: ResMut<Speech>,
    mut commands: Commands,
) {
    let warden = &mut *warden;
    let action = match *action {
        WardenAction::Pointer(pointer) if warden.alarm.is_some() => match pointer {
            Pointer::Move { .. } | Pointer::Release => return,
            Pointer::Press { .. } if warden.phase() == Phase::Rescuing => WardenAction::SkipRescue,
            Pointer::Press { .. } => WardenAction::BackToPieces,
        },
        other => other,
    };
    if action != WardenAction::SkipRescue {
        warden.alarm = None;
    }

    let before = warden.defence.placement().clone();
    let was_moving_piece = warden.drag.is_some_and(|drag| drag.has_moved_piece);
    match action {
        WardenAction::Pick(piece) if piece.allowed(warden.defence.puzzle.pieces) > 0 => {
            warden.picked = piece;
            speech.say(words::in_hand(warden));
        }
        WardenAction::Pick(_) | WardenAction::BackToPieces => {}
        WardenAction::Pointer(pointer) => warden.point(pointer, &mut commands),
        WardenAction::MoveCursor(direction) => {
            let cell = warden.move_cursor(direction);
            framing.reveal(centre_of(cell));
            speech.describe(cell);
        }
        WardenAction::PlaceOrTakeBack => match warden.cursor {
            Some(at) => warden.place_or_take_back(at, &mut commands),
            None => {
                warden.cursor = Some(warden.first_cursor());
                speech.describe(warden.first_cursor());
            }
        },
        WardenAction::Undo => {
            warden.defence.undo();
            // As when it is taken back, a piece that comes off is then in hand.
            let has_come_off =
                |&piece: &Piece| warden.defence.placement().count(piece) < before.count(piece);
            warden.picked = Piece::ALL
                .into_iter()
                .find(has_come_off)
                .unwrap_or(warden.picked);
            warden.forget_move();
        }
        WardenAction::Redo => {
            warden.defence.redo();
            warden.forget_move();
        }
        WardenAction::Clear => {
            warden.defence.replace(Placement::default());
            warden.forget_move();
        }
        WardenAction::BackToBest => {
            if let Some(best) = warden.best_placement(&progress) {
                warden.defence.replace(best);
                warden.forget_move();
            }
        }
        WardenAction::Hint if warden.siege.is_some() => {}
        WardenAction::Hint => {
            warden.hint = warden.hint.next(document.level());
            // The hint is now the latest news.
            warden.last_move = None;
            if warden.hint == Hint::Piece {
                spoilers.reveal(document.level());
            }
        }
        WardenAction::ToggleBestRoutes => warden.shows_best_routes = !warden.shows_best_routes,
        WardenAction::ToggleGains => warden.shows_gains = !warden.shows_gains,
        WardenAction::SkipRescue => {
            if let Some(alarm) = &mut warden.alarm {
                alarm.skip();
            }
        }
        WardenAction::SoundAlarm => {
            warden.forget_move();
            let best = progress.wardens.get(&warden.id).cloned();
            warden.alarm = Some(Alarm::new(warden.defence.ticks(), best));
            commands.write_message(Sound::Alarm);
            // Now, since the next action of this frame may leave the level.
            commands.run_system_cached(score_alarm);
        }
    }

    let has_changed = *warden.defence.placement() != before;
    if has_changed {
        // What was said of the last board must be asked again of the new one. The nudge stays.
        warden.hint = warden.hint.min(Hint::Nudge);
        warden.pick_a_kind_that_is_left();
        speech.say(words::rescue_time(&warden.defence));
        speech.say(words::in_hand(warden));
    }
    // A drag is written once, at its end, since each write waits for the disk.
    if warden.drag.is_none() && (has_changed || was_moving_piece) {
        commands.trigger(Record::WardenBoard(
            warden.id.clone(),
            StoredPlacement::new(warden.defence.placement()),
        ));
        commands.run_system_cached(keep_best);
    }
}

impl Warden {
    fn point(&mut self, pointer: Pointer, commands: &mut Commands) {
        match pointer {
            Pointer::Press { at, is_secondary } => {
                self.cursor = Some(at);
                let has_piece = self.defence.placement().at(at).is_some();
                match (has_piece, is_secondary) {
                    (true, false) => {
                        self.drag = Some(Drag {
                            at,
                            has_moved_piece: false,
                            has_left_cell: false,
                        })
                    }
                    (true, true) => self.take_back(at, commands),
                    (false, false) => self.place(at, commands),
                    (false, true) => {}
                }
            }
            Pointer::Move { at, is_on_maze } => {
                let has_entered_cell = is_on_maze && self.cursor != Some(at);
                self.cursor = is_on_maze.then_some(at);
                if has_entered_cell {
                    self.drag_to(at, commands);
                }
            }
            Pointer::Release => {
                let drag = self.drag.take();
                if let Some(drag) = drag
                    && !drag.has_left_cell
                {
                    self.take_back(drag.at, commands);
                }
            }
        }
    }

    /// The piece follows the pointer from cell to cell, and waits behind where it may not go.
    fn drag_to(&mut self, to: Pos, commands: &mut Commands) {
        let Some(mut drag) = self.drag.filter(|drag| drag.at != to) else {
            return;
        };
        let Some(piece) = self.defence.placement().at(drag.at) else {
            return;
        };
        drag.has_left_cell = true;

        let moved = self.defence.move_piece(drag.at, to);
        if moved.is_ok() {
            if drag.has_moved_piece {
                self.defence.join_last_changes();
            }
            drag.at = to;
            drag.has_moved_piece = true;
        }
        self.drag = Some(drag);
        // Passing over a wall on the way is no mistake.
        if matches!(moved, Ok(()) | Err(Refusal::SealsAngelIn)) {
            self.note_move(to, piece, moved, commands);
        }
    }

    /// Returns where it is now.
    fn move_cursor(&mut self, direction: Direction) -> Pos {
        let from = self.cursor.unwrap_or(self.first_cursor());
        let next = from.step(direction);
        let to = if self.defence.puzzle.maze.contains(next) {
            next
        } else {
            from
        };
        self.cursor = Some(to);
        to
    }

    fn first_cursor(&self) -> Pos {
        self.defence.layout().route.start()
    }

    fn place_or_take_back(&mut self, at: Pos, commands: &mut Commands) {
        match self.defence.placement().at(at) {
            Some(_) => self.take_back(at, commands),
            None => self.place(at, commands),
        }
    }

    fn place(&mut self, at: Pos, commands: &mut Commands) {
        let placed = self.defence.place(at, self.picked);
        self.note_move(at, self.picked, placed, commands);
    }

    /// The piece is then in hand, to be put somewhere else.
    fn take_back(&mut self, at: Pos, commands: &mut Commands) {
        self.picked = self.defence.placement().at(at).unwrap_or(self.picked);
        self.defence.take_back(at);
        self.forget_move();
        commands.write_message(Sound::Step);
    }

    fn note_move(
        &mut self,
        at: Pos,
        piece: Piece,
        outcome: Result<(), Refusal>,
        commands: &mut Commands,
    ) {
        self.last_move = Some(LastMove {
            at,
            piece,
            refusal: outcome.err(),
            seconds_ago: 0.0,
        });
        commands.write_message(if outcome.is_ok() {
            Sound::Place
        } else {
            Sound::Bump
        });
    }

    fn forget_move(&mut self) {
        self.last_move = None;
        self.drag = None;
    }
}
