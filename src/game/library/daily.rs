//! Storing the result of a daily puzzle, and putting a day's results into words.

use std::collections::HashMap;

use bevy::prelude::*;
use jiff::civil::{Date, DateTime};
use language::{plural, tr};

use super::generator::{date_in_name, make_daily};
use crate::game::base::{FrameSet, Job, Jobs, Notices, PuzzleKind, take_finished};
use crate::game::document::{Document, LevelOpened, Source};
use crate::game::platform::WallClock;
use crate::game::store::{DailyScore, Days, Progress, PuzzleId, Record, end_of};

pub(super) const FIRST_DAY: Date = Date::constant(2025, 1, 1);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dailies>()
        .add_observer(note_opened)
        .add_observer(note_result);
    app.add_systems(Update, finish_checking.in_set(FrameSet::Jobs));
}

/// The daily puzzles that have been opened. An edited one is another puzzle, and so is not among them.
#[derive(Resource, Default)]
struct Dailies(HashMap<PuzzleId, Daily>);

struct Daily {
    kind: PuzzleKind,
    date: Date,
    was_opened_on_its_day: bool,
    /// One from a link or a file has only its name to show, so that day's puzzle is made to compare.
    check: Option<Job<bool>>,
    /// The results that wait for the check.
    unstored: Vec<DailyScore>,
}

impl Daily {
    fn counts_for_its_day(&self, now: DateTime) -> bool {
        let is_that_night = now.date() > self.date && now < end_of(self.date);
        now.date() == self.date || (self.was_opened_on_its_day && is_that_night)
    }

    fn store(&mut self, commands: &mut Commands) {
        for score in self.unstored.drain(..) {
            commands.trigger(Record::Daily(self.date, self.kind, score));
            if score.on_the_day {
                commands.run_system_cached(tell_of_streak);
            }
        }
    }
}

fn note_opened(
    _: On<LevelOpened>,
    document: Res<Document>,
    clock: Res<WallClock>,
    jobs: Res<Jobs>,
    mut dailies: ResMut<Dailies>,
) {
    let level = document.level();
    let Some(date) = date_in_name(level) else {
        return;
    };
    let kind = PuzzleKind::of(level);
    let id = PuzzleId::of(level);
    let is_the_games_own = *document.source() == Source::Daily(date) && !document.is_unsaved();
    let start_check = || {
        let id = id.clone();
        jobs.start_async(async move |work| {
            let real = make_daily(kind, date, work).await;
            real.is_ok_and(|real| PuzzleId::of(&real) == id)
        })
    };
    let daily = dailies.0.entry(id.clone()).or_insert_with(|| Daily {
        kind,
        date,
        was_opened_on_its_day: false,
        check: (!is_the_games_own).then(start_check),
        unstored: Vec::new(),
    });
    daily.was_opened_on_its_day |= date == clock.today();
}

fn note_result(
    record: On<Record>,
    clock: Res<WallClock>,
    mut dailies: ResMut<Dailies>,
    mut commands: Commands,
) {
    let (id, stars, helped) = match record.event() {
        Record::Rescue(id, score) => (id, score.stars, score.helped),
        Record::Warden(id, score) => (id, score.stars, score.helped),
        Record::WardenBoard(..)
        | Record::Revealed(_)
        | Record::CardSeen(_)
        | Record::Daily(..)
        | Record::Siege(..)
        | Record::Challenge(..)
        | Record::Merge(_) => {
            return;
        }
    };
    let Some(daily) = dailies.0.get_mut(id) else {
        return;
    };
    daily.unstored.push(DailyScore {
        stars,
        helped,
        on_the_day: daily.counts_for_its_day(clock.now()),
    });
    if daily.check.is_none() {
        daily.store(&mut commands);
    }
}

fn finish_checking(mut dailies: ResMut<Dailies>, mut commands: Commands) {
    let mut lookalikes = Vec::new();
    for (id, daily) in &mut dailies.0 {
        match take_finished(&mut daily.check) {
            Some(true) => daily.store(&mut commands),
            Some(false) => lookalikes.push(id.clone()),
            None => {}
        }
    }
    for id in lookalikes {
        dailies.0.remove(&id);
    }
}

fn tell_of_streak(progress: Res<Progress>, clock: Res<WallClock>, mut notices: ResMut<Notices>) {
    if let Some(streak) = streak_in_words(&progress.days, clock.today()) {
        notices.info(tr!(
            "{streak}! Your result is ready to copy in Today's puzzles"
        ));
    }
}

pub fn streak_in_words(days: &Days, today: Date) -> Option<String> {
    let streak = days.streak(today);
    (streak > 0).then(|| plural!("{n}-day streak", "{n}-day streak", streak))
}

/// For a friend who has not played yet, so it gives away no par or target. `None` with no result.
pub(super) fn result_line(progress: &Progress, date: Date, now: DateTime) -> Option<String> {
    let (days, today) = (&progress.days, now.date());
    let mut parts = Vec::new();
    for kind in PuzzleKind::ALL {
        if let Some(score) = days.get(date, kind) {
            let stars: String = (0..3)
                .map(|star| if star < score.stars { '★' } else { '☆' })
                .collect();
            let result = format!("{} {stars}", kind.name());
            parts.push(if score.helped {
                tr!("{result} (helped)")
            } else {
                result
            });
        }
    }
    if let Some(score) = progress.sieges.score(date) {
        parts.push(match score.medal(progress, now) {
            Some(medal) => tr!(
                "Siege {ticks} ({medal})",
                ticks = score.ticks,
                medal = medal.name()
            ),
            None => tr!("Siege {ticks}", ticks = score.ticks),
        });
    }
    if parts.is_empty() {
        return None;
    }
    if date == today {
        parts.extend(streak_in_words(days, today));
    }
    Some(format!("Angel Rescue {date} · {}", parts.join(" · ")))
}
