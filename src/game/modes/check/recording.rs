//! Tracing a program on the open maze, and keeping what it did in that level's page of a lesson.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use check::{Judge, Language, Subject};
use language::tr;
use puzzle::level::{Activity, Edit, Page};
use puzzle::maze::Maze;
use puzzle::search::teach::RecordedProgram;
use puzzle::work::Work;

use super::state::Check;
use crate::game::base::{Clock, FrameSet, Job, Jobs, Notices, capitalised, take_finished};
use crate::game::document::{Document, RecordProgram};
use crate::game::files::{AskForFile, file_name};
use crate::game::searches::Comparison;
use crate::game::ui::{DialogAppExt, DialogCommandsExt, dialog};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask_for_source).add_observer(start);
    app.add_dialog::<Tracing, _>(draw);
    app.add_systems(
        Update,
        finish
            .run_if(resource_exists::<Tracing>)
            .in_set(FrameSet::Jobs),
    );
}

#[derive(Event, Clone)]
struct SourceChosen(PathBuf);

/// `None` once the job has given its result.
#[derive(Resource)]
struct Tracing(Option<Job<Result<RecordedProgram, String>>>);

/// It waits for the user's program to be ended, or quitting the game would leave that running.
impl Drop for Tracing {
    fn drop(&mut self) {
        if let Some(job) = self.0.take() {
            job.cancel();
            _ = job.wait();
        }
    }
}

fn ask_for_source(_: On<RecordProgram>, mut commands: Commands) {
    commands.trigger(AskForFile::to_read(
        tr!("Choose a program that you trust, to run it"),
        SourceChosen,
    ));
}

fn start(
    chosen: On<SourceChosen>,
    check: Res<Check>,
    document: Res<Document>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let (path, judge, maze) = (chosen.0.clone(), check.setup.judge, document.maze().clone());
    let job = jobs.start(move |work| record(&path, judge, &maze, work));
    commands.open_dialog(Tracing(Some(job)));
}

fn record(path: &Path, judge: Judge, maze: &Maze, work: &Work) -> Result<RecordedProgram, String> {
    let language = Language::of_file(path)
        .ok_or_else(|| tr!("{name} is not a source file", name = file_name(path)))?;
    let tracer = Subject::Source(path.to_owned(), language)
        .prepare(judge, work)
        .map_err(capitalised)?;
    let replay = tracer.trace(maze, work).map_err(capitalised)?;
    Ok(RecordedProgram::new(&tracer.name, &replay))
}

fn draw(InMut(ui): InMut<Ui>, tracing: Res<Tracing>, mut commands: Commands) {
    let progress = tracing.0.as_ref().map_or(1.0, Job::progress);
    let is_cancelled = dialog::progress(ui, tr!("Tracing the program"), progress);
    if is_cancelled {
        commands.close_dialog::<Tracing>();
    }
}

fn finish(
    mut tracing: ResMut<Tracing>,
    mut document: ResMut<Document>,
    mut clock: ResMut<Clock>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    clock.look_again_soon();
    let Some(result) = take_finished(&mut tracing.0) else {
        return;
    };
    commands.close_dialog::<Tracing>();
    let program = match result {
        Ok(program) => program,
        Err(cause) => return notices.error(cause),
    };
    notices.clear_errors();
    let before = document.level().lesson.clone().unwrap_or_default();
    let page = Page {
        activity: match before.activity {
            Activity::Steps | Activity::Cells | Activity::Mistake => before.activity,
            // These would not show it.
            Activity::Problem | Activity::Quiz | Activity::Table => Activity::Mistake,
        },
        comparison: Comparison {
            ends: program.origin.into(),
            ..Comparison::program_beside(None)
        },
        program: Some(program.into()),
        ..before
    };
    document.edit(Edit::Lesson(Some(page)));
}
