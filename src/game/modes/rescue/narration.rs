//! Telling a screen reader what the team has done, and where it stands.

use bevy::prelude::*;
use language::{plural, tr};
use puzzle::maze::{Cell, Maze, Pos};

use super::state::Play;
use crate::game::base::{FrameSet, Mode, Speech};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        narrate
            .after(FrameSet::Animate)
            .run_if(in_state(Mode::Play)),
    );
}

/// The walk as it was last told.
#[derive(Default)]
struct Told {
    maze: Option<Maze>,
    cells: Vec<Pos>,
}

/// Once the picture has caught up, so that a run of keys is told once.
fn narrate(play: Res<Play>, mut told: Local<Told>, mut speech: ResMut<Speech>) {
    let attempt = &play.attempt;
    let Some(walk) = attempt.walk.as_ref().filter(|_| attempt.is_caught_up()) else {
        return;
    };
    let is_same_maze = told.maze.as_ref() == Some(&attempt.maze);
    if is_same_maze && told.cells == walk.cells() {
        return;
    }
    // A new maze has an introduction of its own.
    if is_same_maze {
        let new_cells = walk
            .cells()
            .iter()
            .filter(|cell| !told.cells.contains(cell));
        for &cell in new_cells {
            match attempt.maze.cell(cell) {
                Cell::Guard => speech.say(tr!("You beat a guard.")),
                Cell::Key(key) => speech.say(tr!("You pick up the {key} key.", key = key.name())),
                Cell::Door(key) => speech.say(tr!("You open the {key} door.", key = key.name())),
                _ => {}
            }
        }
        speech.say(plural!("{n} tick.", "{n} ticks.", walk.ticks()));
        if !attempt.has_reached_angel() {
            speech.describe(walk.end());
        }
    }
    *told = Told {
        maze: Some(attempt.maze.clone()),
        cells: walk.cells().to_vec(),
    };
}
