//! What fills the Explain screen.

use bevy::prelude::*;
use puzzle::level::Activity;

use crate::game::base::{Clock, FrameSet, Mode};
use crate::game::board::{Ink, Scene, Trail, WindowBoard, WindowBoards};
use crate::game::document::{Document, Solution};
use crate::game::searches::play_searches_while;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stage>();
    play_searches_while(app, shows_searches);
    app.add_systems(
        Update,
        show_maze
            .in_set(FrameSet::Animate)
            .run_if(in_state(Mode::Explain))
            .run_if(not(shows_searches)),
    );
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Stage {
    #[default]
    Searches,
    /// The maze and the rules.
    Problem { shows_answer: bool },
    /// Every algorithm's result.
    Table { shows_answer: bool },
}

impl Stage {
    /// As a page of a lesson opens.
    pub fn of(activity: Activity) -> Self {
        let shows_answer = false;
        match activity {
            Activity::Problem => Self::Problem { shows_answer },
            Activity::Table => Self::Table { shows_answer },
            Activity::Steps | Activity::Cells | Activity::Mistake | Activity::Quiz => {
                Self::Searches
            }
        }
    }

    /// `None` for searches, whose answer comes step by step.
    pub fn shows_answer(self) -> Option<bool> {
        match self {
            Self::Searches => None,
            Self::Problem { shows_answer } | Self::Table { shows_answer } => Some(shows_answer),
        }
    }

    pub fn is_table(self) -> bool {
        matches!(self, Self::Table { .. })
    }

    pub fn set_shows_answer(&mut self, shows: bool) {
        if let Self::Problem { shows_answer } | Self::Table { shows_answer } = self {
            *shows_answer = shows;
        }
    }
}

fn shows_searches(mode: Res<State<Mode>>, stage: Res<Stage>) -> bool {
    *mode == Mode::Explain && *stage == Stage::Searches
}

fn show_maze(
    stage: Res<Stage>,
    document: Res<Document>,
    solution: Res<Solution>,
    clock: Res<Clock>,
    mut boards: WindowBoards,
) {
    let mut scene = Scene::new(document.maze(), clock.idle);
    scene.has_labels = true;
    if stage.shows_answer() == Some(true) {
        scene
            .trails
            .extend(solution.route().map(|route| Trail::solid(route, Ink::Team)));
    }
    boards.show(WindowBoard::Main, scene);
}
