//! A search of a maze with keys, in pictures and words.

use std::collections::HashMap;
use std::sync::Arc;

use language::{plural, tr};
use puzzle::maze::{Maze, Pos};
use puzzle::search::keys::may_be_slow;
use puzzle::search::par;
use puzzle::search::teach::{CellState, KeyEvent, KeyStep, KeyTrace, Marks};

use super::layers::{Layers, in_words};
use super::queueless::QueuelessRun;
use crate::game::base::Idle;
use crate::game::board::{CodeNote, Ink, Mark, Overlay, Scene};

const MOST_LAYERS: usize = 16;

pub struct KeyRun {
    marks: Marks,
    /// With no steps if the maze is too large to show.
    trace: KeyTrace,
    par: Option<u32>,
    layers: Option<Layers>,
}

impl KeyRun {
    pub fn new(maze: &Maze, marks: Marks) -> Self {
        let too_large = Self {
            marks,
            trace: KeyTrace {
                steps: Vec::new(),
                route: None,
            },
            par: None,
            layers: None,
        };
        if may_be_slow(maze) {
            return too_large;
        }
        let trace = KeyTrace::record(maze, marks);
        let layers = (marks == Marks::CellAndKeys)
            .then(|| Layers::new(maze, trace.steps.iter().map(|step| step.keys)));
        if layers
            .as_ref()
            .is_some_and(|layers| layers.count() > MOST_LAYERS)
        {
            return too_large;
        }
        Self {
            marks,
            trace,
            par: par(maze),
            layers,
        }
    }

    fn ticks(&self) -> Option<u32> {
        self.trace.route.as_ref().map(|route| route.ticks())
    }

    fn steps_up_to(&self, done: usize) -> &[KeyStep] {
        &self.trace.steps[..done.min(self.step_count())]
    }

    fn place_of(&self, step: &KeyStep) -> Pos {
        self.layers
            .as_ref()
            .map_or(step.cell, |layers| layers.place(step.cell, step.keys))
    }

    fn sentence(&self, step: &KeyStep) -> String {
        let KeyStep { cell, ticks, .. } = *step;
        let (time, keys) = (plural!("{n} tick", "{n} ticks", ticks), in_words(step.keys));
        match step.event {
            KeyEvent::Start => tr!("Start at {cell}, with 0 ticks and no keys."),
            KeyEvent::Take => {
                tr!("Take {cell} ({keys}): at {time}, nothing in the queue is sooner.")
            }
            KeyEvent::Mark => tr!("Mark {cell} ({keys}) with {time}, and queue it."),
            KeyEvent::PickUp if self.layers.is_some() => {
                tr!("A key at {cell}! The search goes on in the layer for {keys}.")
            }
            KeyEvent::PickUp => {
                tr!("A key at {cell}! Mark the cell with {time}, and queue it.")
            }
            KeyEvent::TurnAway => tr!(
                "The team has a new key, but may not go to {cell}: that cell was marked without it."
            ),
            KeyEvent::Reach if self.ticks() == self.par => {
                plural!(
                    "Reached Angel in {n} tick, so stop.",
                    "Reached Angel in {n} ticks, so stop.",
                    ticks
                )
            }
            KeyEvent::Reach if self.layers.is_some() => plural!(
                "Reached Angel in {n} tick. A mark forgets which guards were beaten, so a quicker way was missed.",
                "Reached Angel in {n} ticks. A mark forgets which guards were beaten, so a quicker way was missed.",
                ticks
            ),
            KeyEvent::Reach => plural!(
                "Reached Angel in {n} tick, but there is a quicker way.",
                "Reached Angel in {n} ticks, but there is a quicker way.",
                ticks
            ),
            KeyEvent::Fail => {
                tr!("There is nothing left to take, and Angel was never reached.").to_owned()
            }
        }
    }
}

impl QueuelessRun for KeyRun {
    fn step_count(&self) -> usize {
        self.trace.steps.len()
    }

    fn wrong_step(&self) -> Option<usize> {
        let before = self
            .trace
            .steps
            .iter()
            .position(|step| step.event == KeyEvent::TurnAway)?;
        (self.ticks() != self.par).then_some(before + 1)
    }

    fn takes_a_cell_after(&self, done: usize) -> bool {
        self.trace
            .steps
            .get(done)
            .is_some_and(|step| step.event == KeyEvent::Take)
    }

    fn scene(&self, maze: &Maze, done: usize, idle: Idle) -> Scene {
        let mut scene = Scene::new(maze, idle);
        match &self.layers {
            Some(layers) => (scene.maze, scene.marks) = layers.picture(maze),
            None => scene.has_labels = true,
        }
        let mut states = HashMap::new();
        for step in self.steps_up_to(done) {
            let queued = match step.event {
                KeyEvent::Start | KeyEvent::Mark | KeyEvent::PickUp => true,
                KeyEvent::Take | KeyEvent::Reach => false,
                KeyEvent::TurnAway | KeyEvent::Fail => continue,
            };
            states.insert(
                self.place_of(step),
                CellState {
                    ticks: step.ticks,
                    queued,
                    late: false,
                },
            );
        }
        let latest = self
            .trace
            .steps
            .iter()
            .map(|step| step.ticks)
            .max()
            .unwrap_or(0);
        scene.overlay = Overlay::Cells {
            states: Arc::new(states),
            latest,
        };

        match self.steps_up_to(done).last() {
            Some(step) if step.event == KeyEvent::Fail => scene.is_hopeless = true,
            Some(step) if step.event == KeyEvent::TurnAway => {
                scene.marks.push(Mark::Outline(step.cell, Ink::Guard))
            }
            Some(step) => scene
                .marks
                .push(Mark::Outline(self.place_of(step), Ink::Plain)),
            None => {}
        }
        scene
    }

    fn result(&self, done: usize) -> Option<(String, Ink)> {
        if done < self.step_count() || self.trace.steps.is_empty() {
            return None;
        }
        Some(match (self.ticks(), self.par) {
            (Some(ticks), Some(par)) if ticks > par => (
                plural!(
                    "{n} tick · {excess} too many",
                    "{n} ticks · {excess} too many",
                    ticks,
                    excess = ticks - par
                ),
                Ink::Guard,
            ),
            (Some(ticks), _) => (
                plural!("{n} tick · right", "{n} ticks · right", ticks),
                Ink::Team,
            ),
            (None, Some(_)) => (tr!("Missed the route").to_owned(), Ink::Guard),
            (None, None) => (tr!("No route").to_owned(), Ink::Muted),
        })
    }

    fn note(&self, done: usize) -> (String, Ink) {
        match self.steps_up_to(done).last() {
            Some(step) if step.event == KeyEvent::TurnAway => (self.sentence(step), Ink::Loss),
            Some(step) => (self.sentence(step), Ink::Plain),
            None if self.trace.steps.is_empty() => (
                tr!("This maze has too many keys or guards to show a search of it.").to_owned(),
                Ink::Muted,
            ),
            None => (
                tr!("Nothing is marked yet. The search will look for Angel.").to_owned(),
                Ink::Plain,
            ),
        }
    }

    fn code(&self, done: usize, _: usize) -> CodeNote {
        let [test, mark] = match self.marks {
            Marks::Cell => [
                tr!("    skip a marked cell"),
                tr!("    mark cell, queue it"),
            ],
            Marks::CellAndKeys => [
                tr!("    skip a marked (cell, keys)"),
                tr!("    mark (cell, keys), queue it"),
            ],
        };
        let lines = [
            tr!("queue each start, no keys"),
            tr!("while the queue has cells:"),
            tr!("  take the fewest ticks"),
            tr!("  for each cell it can enter:"),
            tr!("    pick up any key"),
            test,
            mark,
        ];
        let line_of = |step: &KeyStep| match step.event {
            KeyEvent::Start => 0,
            KeyEvent::Fail => 1,
            KeyEvent::Take | KeyEvent::Reach => 2,
            KeyEvent::PickUp => 4,
            KeyEvent::TurnAway => 5,
            KeyEvent::Mark => 6,
        };
        CodeNote {
            lines: lines.map(str::to_owned).into(),
            lit: self.steps_up_to(done).last().map(line_of),
        }
    }
}
