//! What every other part of the game stands on: the order of a frame, modes, actions, the clock,
//! background jobs and messages to the user.

mod action;
mod clock;
mod derived;
mod frame;
mod job;
mod made_up_name;
mod mode;
mod notices;
mod playback;
mod puzzle_kind;
mod speech;
mod theme;

pub use action::{Action, ActionQueue, AnyAction};
use bevy::prelude::*;
pub use clock::{Clock, Idle};
pub use derived::{Derived, Urgency};
pub use frame::FrameSet;
pub use job::{Job, Jobs, take_finished};
pub use made_up_name::{MadeUpName, daily_name, day_of_siege_named, siege_name};
pub use mode::{Mode, SetMode};
pub use notices::{Announce, DismissErrors, Notices, capitalised};
pub use playback::{CELEBRATION_SECONDS, Playback, PlaybackAction};
pub use puzzle_kind::PuzzleKind;
pub use speech::{Speech, Utterance};
pub use theme::{Presenting, Theme};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Presenting>().init_resource::<Speech>();
    app.add_plugins((
        frame::plugin,
        action::plugin,
        clock::plugin,
        notices::plugin,
    ));
}
