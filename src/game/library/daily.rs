//! Storing the result of a daily puzzle, and putting a day's results into words.

use bevy::prelude::*;
use jiff::civil::Date;

use crate::game::base::{Notices, PuzzleKind};
use crate::game::document::{Document, Source};
use crate::game::platform::calendar;
use crate::game::store::{DailyScore, Days, Progress, Record};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(store_for_its_day);
}

fn store_for_its_day(record: On<Record>, document: Res<Document>, mut commands: Commands) {
    let &Source::Daily(date) = document.source() else {
        return;
    };
    // Once edited, it is another puzzle.
    if document.is_unsaved() {
        return;
    }
    let (kind, stars, helped) = match record.event() {
        Record::Rescue(_, score) => (PuzzleKind::Rescue, score.stars, score.helped),
        Record::Warden(_, score) => (PuzzleKind::Warden, score.stars, score.helped),
        Record::WardenBoard(..) | Record::Revealed(_) | Record::Daily(..) | Record::Merge(_) => {
            return;
        }
    };
    let on_the_day = date == calendar::today();
    commands.trigger(Record::Daily(
        date,
        kind,
        DailyScore {
            stars,
            helped,
            on_the_day,
        },
    ));
    if on_the_day {
        commands.run_system_cached(tell_of_streak);
    }
}

fn tell_of_streak(progress: Res<Progress>, mut notices: ResMut<Notices>) {
    if let Some(streak) = streak_in_words(&progress.days, calendar::today()) {
        notices.info(format!(
            "{streak}! Your result is ready to copy in Today's puzzles"
        ));
    }
}

pub fn streak_in_words(days: &Days, today: Date) -> Option<String> {
    let streak = days.streak(today);
    (streak > 0).then(|| format!("{streak}-day streak"))
}

/// For a friend who has not played yet, so it holds no ticks. `None` if neither puzzle has been won.
pub(super) fn result_line(days: &Days, date: Date, today: Date) -> Option<String> {
    let mut parts = Vec::new();
    for kind in PuzzleKind::ALL {
        if let Some(score) = days.get(date, kind) {
            let stars: String = (0..3)
                .map(|star| if star < score.stars { '★' } else { '☆' })
                .collect();
            let helped = if score.helped { " (helped)" } else { "" };
            parts.push(format!("{} {stars}{helped}", kind.name()));
        }
    }
    if parts.is_empty() {
        return None;
    }
    if date == today {
        parts.extend(streak_in_words(days, today));
    }
    Some(format!("Angel Rescue {date} · {}", parts.join(" · ")))
}
