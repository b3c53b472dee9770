//! Shrink it: cutting the maze down to the part that fools plain BFS.

use bevy::prelude::*;
use language::tr;
use puzzle::level::Level;
use puzzle::maze::Maze;
use tasks::searching::ShrinkToMistake;

use super::lesson::Lesson;
use super::stage::Stage;
use crate::game::base::{FrameSet, Job, Jobs, Mode, Notices};
use crate::game::document::{Arrival, Document, OpenLevel, Source};
use crate::game::platform::background;
use crate::game::searches::{Searches, Side};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(toggle).add_observer(present_result);
    app.add_systems(
        Update,
        finish
            .in_set(FrameSet::Jobs)
            .run_if(resource_exists::<Shrinking>)
            .run_if(in_state(Mode::Explain)),
    );
}

#[derive(Event, Clone, PartialEq)]
pub(super) struct ToggleShrinking;

/// Sent once the shrunk maze is open.
#[derive(Event, Clone)]
struct Shrunk;

#[derive(Resource)]
pub(super) struct Shrinking {
    from: Maze,
    job: Job<Option<Maze>>,
}

fn toggle(
    _: On<ToggleShrinking>,
    shrinking: Option<Res<Shrinking>>,
    document: Res<Document>,
    searches: Res<Searches>,
    lesson: Res<Lesson>,
    jobs: Res<Jobs>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    if shrinking.is_some() {
        commands.remove_resource::<Shrinking>();
    } else if lesson.is_running() {
        notices.info(tr!(
            "A lesson keeps its own mazes. To shrink this one, leave the lesson with L"
        ));
    } else {
        let task = ShrinkToMistake {
            maze: document.maze().clone(),
            origin: searches.comparison.origin(Side::Left),
        };
        commands.insert_resource(Shrinking {
            from: task.maze.clone(),
            // Only dropping the job cancels it, and then nobody sees its result.
            job: jobs.start_async(async move |work| background::run(&task, work).await.ok()?),
        });
    }
}

fn finish(
    document: Res<Document>,
    mut shrinking: ResMut<Shrinking>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    if shrinking.from != *document.maze() {
        commands.remove_resource::<Shrinking>();
        return;
    }
    let Some(result) = shrinking.job.poll() else {
        return;
    };
    commands.remove_resource::<Shrinking>();

    match result {
        None => notices.info(tr!(
            "Plain BFS is right on this maze, so there is nothing to shrink"
        )),
        Some(small) if small == shrinking.from => {
            notices.info(tr!("Nothing more can be taken from this maze"))
        }
        Some(small) => {
            let name = document.shown_words(&document.level().name);
            let level = Level::new(tr!("{name}, shrunk"), small);
            let opening = OpenLevel::new(level, Source::Unfiled);
            commands.trigger(opening.arriving(Arrival::Pasted).then(Shrunk));
        }
    }
}

fn present_result(
    _: On<Shrunk>,
    document: Res<Document>,
    mut stage: ResMut<Stage>,
    mut searches: ResMut<Searches>,
    mut notices: ResMut<Notices>,
) {
    let maze = document.maze();
    notices.info(tr!(
        "Shrunk to {rows} × {columns}. Undo brings the whole maze back.",
        rows = maze.rows(),
        columns = maze.cols()
    ));
    *stage = Stage::Searches;
    searches.show_plain_bfs();
    searches.seek_mistake();
}
