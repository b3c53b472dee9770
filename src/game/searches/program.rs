//! The user's own program as one more search, and what it did on one maze.

use std::sync::Arc;

use language::tr;
use puzzle::maze::Maze;
use puzzle::search::teach::{RecordedProgram, Replay, WrongStep};
use puzzle::words::shortened;
use puzzle::work::{Cancelled, Work};

use super::queueless::QueuelessRun;
use crate::game::base::Idle;
use crate::game::board::{CodeNote, Ink, Mark, Overlay, Scene};

const LONGEST_NAME: usize = 30;
/// A line from someone's file can be of any length.
const LONGEST_LINE: usize = 200;

/// The replay, or else why there is none.
type Traced = Result<Arc<Replay>, String>;
type Trace = dyn Fn(&Maze, &Work) -> Result<Traced, Cancelled> + Send + Sync;

#[derive(Clone)]
pub struct Program {
    pub name: String,
    trace: Arc<Trace>,
}

/// A program that has been built again is another program.
impl PartialEq for Program {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.trace, &other.trace)
    }
}

impl Program {
    #[cfg(desktop)]
    pub fn new(tracer: Arc<check::Tracer>) -> Self {
        let name = tracer.name.clone();
        let trace = move |maze: &Maze, work: &Work| {
            let replay = tracer.trace(maze, work);
            work.check()?;
            Ok(replay.map(Arc::new).map_err(|reason| reason.to_string()))
        };
        Self {
            name,
            trace: Arc::new(trace),
        }
    }

    pub fn recorded(program: Arc<RecordedProgram>) -> Self {
        let name = shortened(&program.name, LONGEST_NAME).replace(char::is_control, " ");
        let trace = move |maze: &Maze, _: &Work| {
            let replay = program.replay(maze).map(Arc::new);
            Ok(replay.ok_or_else(|| tr!("This program was recorded on another maze.").to_owned()))
        };
        Self {
            name,
            trace: Arc::new(trace),
        }
    }

    pub fn run(&self, maze: &Maze, work: &Work) -> Result<ProgramRun, Cancelled> {
        Ok(ProgramRun {
            replay: (self.trace)(maze, work)?,
        })
    }
}

pub struct ProgramRun {
    replay: Traced,
}

impl ProgramRun {
    pub fn replay(&self) -> Option<&Arc<Replay>> {
        self.replay.as_ref().ok()
    }

    /// A wrong step that is the last one stays in view.
    fn wrong_step_at(&self, done: usize) -> Option<&WrongStep> {
        let wrong = self.replay()?.wrong_step.as_ref();
        wrong.filter(|wrong| wrong.done == done.min(self.step_count()))
    }
}

impl QueuelessRun for ProgramRun {
    fn step_count(&self) -> usize {
        self.replay().map_or(0, |replay| replay.trace.steps.len())
    }

    fn wrong_step(&self) -> Option<usize> {
        Some(self.replay()?.wrong_step.as_ref()?.done)
    }

    fn takes_a_cell_after(&self, _: usize) -> bool {
        true
    }

    fn scene(&self, maze: &Maze, done: usize, idle: Idle) -> Scene {
        let mut scene = Scene::new(maze, idle);
        scene.has_labels = true;
        let Some(replay) = self.replay() else {
            return scene;
        };
        let states = maze
            .positions()
            .filter_map(|pos| Some((pos, replay.cell(pos, done)?)));
        scene.overlay = Overlay::Cells {
            states: Arc::new(states.collect()),
            latest: replay.latest,
        };
        let step = done
            .checked_sub(1)
            .and_then(|index| replay.trace.steps.get(index));
        let outline = match self.wrong_step_at(done) {
            Some(wrong) => wrong.cell.map(|cell| Mark::Outline(cell, Ink::Guard)),
            None => step
                .and_then(|step| step.cell_in(maze))
                .map(|cell| Mark::Outline(cell, Ink::Plain)),
        };
        scene.marks.extend(outline);
        scene
    }

    fn result(&self, done: usize) -> Option<(String, Ink)> {
        let trace = &self.replay().filter(|_| done >= self.step_count())?.trace;
        let (verdict, ink) = if trace.is_right {
            (tr!("right"), Ink::Team)
        } else {
            (tr!("wrong"), Ink::Guard)
        };
        let answer = shortened(&trace.answer, LONGEST_NAME);
        Some((format!("{answer} · {verdict}"), ink))
    }

    fn note(&self, done: usize) -> (String, Ink) {
        let trace = match &self.replay {
            Ok(replay) => &replay.trace,
            Err(reason) => {
                return (
                    reason.lines().next().unwrap_or_default().to_owned(),
                    Ink::Muted,
                );
            }
        };
        if let Some(wrong) = self.wrong_step_at(done) {
            return (wrong.sentence.clone(), Ink::Loss);
        }

        let note = match (
            trace.steps[..done.min(trace.steps.len())].last(),
            &trace.variable,
        ) {
            (Some(step), _) => trace.describe(step),
            (None, Some(variable)) if trace.zero_time.is_some() => {
                tr!("Nothing is written to {variable} yet. The numbers will show its times.")
            }
            (None, Some(variable)) => tr!(
                "Nothing is written to {variable} yet. The numbers will show the order of its marks."
            ),
            (None, None) if trace.zero_time.is_some() => {
                tr!("Nothing is marked yet. The numbers will show its times.").to_owned()
            }
            (None, None) => {
                tr!("Nothing is marked yet. The numbers will show the order of its marks.")
                    .to_owned()
            }
        };
        (note, Ink::Plain)
    }

    /// With no replay, it is the line to add.
    fn code(&self, done: usize, count: usize) -> CodeNote {
        let replay = match &self.replay {
            Ok(replay) => replay,
            Err(reason) => {
                let lines = reason.lines().skip(1).map(|line| line.trim().to_owned());
                return CodeNote {
                    lines: lines.collect(),
                    lit: None,
                };
            }
        };
        let index_of = |line: u32| line.saturating_sub(1) as usize;
        let lit = replay.line(done).map(index_of);
        let middle = lit.or(replay.line(1).map(index_of)).unwrap_or(0);
        let first = middle
            .saturating_sub(count * 2 / 3)
            .min(replay.source.len().saturating_sub(count));
        let shown = &replay.source[first..replay.source.len().min(first + count)];

        let written = shown.iter().filter(|line| !line.trim().is_empty());
        let indent = written
            .map(|line| line.len() - line.trim_start_matches(' ').len())
            .min()
            .unwrap_or(0);
        let numbered = (first + 1..).zip(shown).map(|(number, line)| {
            let code = line.get(indent..).unwrap_or_default();
            format!("{number:>3}  {}", shortened(code, LONGEST_LINE))
        });
        CodeNote {
            lines: numbered.collect(),
            lit: lit.map(|lit| lit - first),
        }
    }
}
