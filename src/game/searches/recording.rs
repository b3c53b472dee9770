//! A recorded search, and its picture after some number of steps. The screen and export both use it.

use std::sync::Arc;

use crate::game::base::Idle;
use crate::game::board::{Ink, Mark, Overlay, Scene, Trail};
use crate::maze::Maze;
use crate::search::teach::{Algorithm, Event, Mistake, Origin, Step, Trace};
use crate::work::{Cancelled, Work};

/// The quicker way is drawn this far beside the slow one, in cells.
const QUICK_TRAIL_OFFSET: f32 = 0.13;

#[derive(Clone, PartialEq)]
pub struct SearchSetup {
    pub maze: Maze,
    pub algorithm: Algorithm,
    pub origin: Origin,
}

pub struct Recording {
    pub trace: Arc<Trace>,
    /// For plain BFS where it is wrong.
    pub mistake: Option<RecordedMistake>,
}

pub struct RecordedMistake {
    pub mistake: Mistake,
    /// The step that makes it, if the recording gets that far.
    pub step: Option<usize>,
    /// Whether other cells were marked too late before it.
    pub follows_others: bool,
}

impl RecordedMistake {
    fn new(mistake: Mistake, trace: &Trace) -> Self {
        let steps_before = trace
            .steps()
            .iter()
            .position(|step| step.cell == mistake.cell());
        let earlier = &trace.steps()[..steps_before.unwrap_or(0)];
        let is_late = |step: &Step| {
            trace
                .cell(step.cell, earlier.len())
                .is_some_and(|state| state.late)
        };
        Self {
            step: steps_before.map(|before| before + 1),
            follows_others: earlier.iter().any(is_late),
            mistake,
        }
    }
}

impl Recording {
    pub fn of(setup: &SearchSetup, work: &Work) -> Result<Self, Cancelled> {
        let mistake = match setup.algorithm {
            Algorithm::PlainBfs => Mistake::find(&setup.maze, setup.origin, work),
            _ => None,
        };
        let trace = Trace::record(&setup.maze, setup.algorithm, setup.origin, work)?;

        Ok(Self {
            mistake: mistake.map(|mistake| RecordedMistake::new(mistake, &trace)),
            trace: trace.into(),
        })
    }

    pub fn scene(&self, maze: &Maze, done: usize, idle: Idle) -> Scene {
        let done = done.min(self.trace.len());
        let is_over = done == self.trace.len();
        let mut scene = Scene::new(maze, idle);
        scene.has_labels = true;
        scene.overlay = Overlay::Search {
            trace: self.trace.clone(),
            done,
        };
        scene.is_hopeless = is_over && self.trace.answer == Ok(None);

        // A mistake that is made on the last step stays in view.
        if let Some(found) = &self.mistake
            && found.step == Some(done)
        {
            scene
                .trails
                .push(Trail::solid(&found.mistake.slow, Ink::Guard));
            scene.trails.push(Trail {
                offset: QUICK_TRAIL_OFFSET,
                ..Trail::dotted(&found.mistake.quick)
            });
            scene
                .marks
                .push(Mark::Outline(found.mistake.cell(), Ink::Guard));
        } else if let Some(route) = &self.trace.route
            && is_over
        {
            let ink = if self.trace.is_right {
                Ink::Plain
            } else {
                Ink::Guard
            };
            scene.trails.push(Trail::solid(route, ink));
        } else if let Some(step) = self.trace.step(done)
            && step.event != Event::Fail
        {
            scene.marks.push(Mark::Outline(step.in_hand, Ink::Plain));
        }
        scene
    }
}
