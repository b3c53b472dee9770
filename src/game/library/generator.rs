//! Making a new puzzle or the daily one, and the wait for a big one.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use jiff::civil::Date;
use language::tr;
use puzzle::generate::{GenerateError, Recipe};
use puzzle::level::{Level, Place};
use puzzle::warden;
use puzzle::work::Work;
use strum::VariantArray;
use tasks::making::MakeLevel;

use crate::game::base::{
    Clock, FrameSet, Job, Jobs, Mode, Notices, PuzzleKind, capitalised, daily_name,
};
use crate::game::document::{Document, OpenLevel, PackAction, Source};
use crate::game::platform::background;
use crate::game::store::Settings;
use crate::game::ui::{DialogAppExt, DialogCommandsExt, dialog};

/// Most puzzles arrive sooner than this, and need no progress bar flashing past.
const SECONDS_WITHOUT_A_BAR: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(generate).add_observer(daily_puzzle);

    app.add_dialog::<Generating, _>(draw_progress);
    app.add_systems(
        Update,
        finish
            .run_if(resource_exists::<Generating>)
            .in_set(FrameSet::Jobs),
    );
}

#[derive(Event, Clone)]
pub(super) struct Generate {
    pub kind: PuzzleKind,
    pub recipe: Recipe,
}

#[derive(Event, Clone)]
pub(super) struct PlayDaily {
    pub kind: PuzzleKind,
    pub date: Date,
}

#[derive(Resource)]
struct Generating {
    job: Job<Result<Level, GenerateError>>,
    source: Source,
    opens_in: Mode,
    seconds: f32,
}

async fn make(kind: PuzzleKind, recipe: Recipe, work: &Work) -> Result<Level, GenerateError> {
    let task = match kind {
        PuzzleKind::Rescue => MakeLevel::Rescue(recipe),
        PuzzleKind::Warden => MakeLevel::Warden(recipe),
    };
    background::run(&task, work).await?
}

/// The same for everyone on one date.
pub(super) async fn make_daily(
    kind: PuzzleKind,
    date: Date,
    work: &Work,
) -> Result<Level, GenerateError> {
    let weekday = date.weekday().to_monday_zero_offset() as usize;
    let rescue = Recipe::daily(
        date.year().unsigned_abs().into(),
        date.month() as u64,
        date.day() as u64,
        weekday,
    );
    let recipe = match kind {
        PuzzleKind::Rescue => rescue,
        PuzzleKind::Warden => warden::daily_recipe(rescue),
    };
    let mut level = make(kind, recipe, work).await?;
    level.name = daily_name(kind, date);
    level.place = Place::VARIANTS[date.day_of_year() as usize % Place::VARIANTS.len()];
    Ok(level)
}

/// The day whose puzzle this says that it is.
pub(super) fn date_in_name(level: &Level) -> Option<Date> {
    let date = level.name.rsplit(' ').next()?.parse().ok()?;
    (level.name == daily_name(PuzzleKind::of(level), date)).then_some(date)
}

fn generate(
    request: On<Generate>,
    mode: Res<State<Mode>>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let opens_in = if *mode == Mode::Edit {
        Mode::Edit
    } else {
        Mode::Play
    };
    let Generate { kind, recipe } = *request;
    commands.open_dialog(Generating {
        job: jobs.start_async(async move |work| make(kind, recipe, work).await),
        source: Source::Generated(recipe),
        opens_in,
        seconds: 0.0,
    });
}

fn daily_puzzle(request: On<PlayDaily>, jobs: Res<Jobs>, mut commands: Commands) {
    let PlayDaily { kind, date } = *request;
    commands.open_dialog(Generating {
        job: jobs.start_async(async move |work| make_daily(kind, date, work).await),
        source: Source::Daily(date),
        opens_in: Mode::Play,
        seconds: 0.0,
    });
}

fn draw_progress(InMut(ui): InMut<Ui>, generating: Res<Generating>, mut commands: Commands) {
    if generating.seconds < SECONDS_WITHOUT_A_BAR {
        return;
    }
    let is_cancelled = dialog::progress(ui, tr!("Building the maze"), generating.job.progress());
    if is_cancelled {
        commands.close_dialog::<Generating>();
    }
}

fn finish(
    document: Res<Document>,
    settings: Res<Settings>,
    mut generating: ResMut<Generating>,
    mut clock: ResMut<Clock>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    clock.stay_awake();
    generating.seconds += clock.delta;
    let Some(result) = generating.job.poll() else {
        return;
    };
    commands.close_dialog::<Generating>();

    let mut level = match result {
        Ok(level) => level,
        Err(fault) => {
            notices.error(capitalised(fault));
            return;
        }
    };
    let is_to_be_edited = generating.opens_in == Mode::Edit;
    if is_to_be_edited {
        level.author.clone_from(&settings.author);
    }
    if is_to_be_edited && document.pack_title().is_some() {
        commands.trigger(PackAction::Add(vec![level]));
    } else {
        let opening = OpenLevel::new(level, generating.source.clone());
        commands.trigger(opening.in_mode(generating.opens_in));
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use jiff::ToSpan;
    use jiff::civil::date;

    use super::*;

    #[test]
    fn every_day_has_a_new_puzzle_of_each_kind() {
        let mut mazes = HashSet::new();
        for day in date(2026, 12, 20).series(1.day()).take(21) {
            for kind in PuzzleKind::ALL {
                let level = bevy::tasks::block_on(make_daily(kind, day, &Work::default())).unwrap();
                assert_eq!(PuzzleKind::of(&level), kind);
                mazes.insert(level.maze.to_string());
            }
        }
        assert_eq!(mazes.len(), 42);
    }
}
