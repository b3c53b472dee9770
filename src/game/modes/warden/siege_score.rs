//! Keeping the player's best in the open Siege.

use bevy::prelude::*;
use language::tr;

use super::state::Warden;
use crate::game::base::Notices;
use crate::game::platform::WallClock;
use crate::game::store::{Day, Progress, Record, SiegeScore, StoredPlacement};

/// Run it after each finished move.
pub(super) fn keep_best(
    warden: Res<Warden>,
    progress: Res<Progress>,
    clock: Res<WallClock>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Some(siege) = warden.siege.as_ref().filter(|siege| !siege.is_over) else {
        return;
    };
    let defence = &warden.defence;
    let best = progress.sieges.score(siege.date);
    let best_ticks = best.map_or(defence.par, |best| best.ticks);
    let is_final = best.is_some_and(|best| best.is_final(&progress, clock.now()));
    if defence.ticks() <= best_ticks || is_final {
        return;
    }

    let score = SiegeScore {
        puzzle: warden.id.clone(),
        ticks: defence.ticks(),
        par: defence.par,
        machine: siege.machine.route.ticks(),
        placement: StoredPlacement::new(defence.placement()),
        // A friend's link can bring tomorrow's.
        begun: Day(clock.today().max(siege.date)),
    };
    let challenge = progress.sieges.challenge(siege.date);
    if challenge.is_some_and(|theirs| (best_ticks..score.ticks).contains(&theirs)) {
        notices.info(tr!("You have beaten your friend's score!"));
    }
    commands.trigger(Record::Siege(siege.date, score));
}
