//! The searches as a film, for export.

use language::{plural, tr};
use puzzle::maze::Maze;
use puzzle::search::par;
use puzzle::search::teach::{MOST_CODE_LINES, Trace};
use tasks::searching::RecordSearch;

use crate::game::base::Idle;
use crate::game::board::{Caption, Ink, QueueNote, Scene};
use crate::game::export::{Film, FilmMaker, FilmStyle, Frame, Motion, SearchNotes, TimeUnit};
use crate::game::searches::{
    Comparison, KeyRun, Pace, Program, QueuelessRun, Recording, Search, Side, words,
};

/// No picture has room for more entries of a queue.
const MOST_CHIPS: usize = 60;

pub(super) struct SearchFilm {
    notes: SearchNotes,
    maze: Maze,
    par: Option<u32>,
    pace: Pace,
    /// From left to right.
    boards: Vec<Board>,
}

enum Board {
    Algorithm(Recording),
    Queueless {
        name: String,
        run: Box<dyn QueuelessRun>,
    },
}

impl SearchFilm {
    pub fn maker(
        comparison: Comparison,
        program: Option<Program>,
        notes: SearchNotes,
    ) -> FilmMaker {
        FilmMaker::new(async move |level, work| {
            let maze = &level.maze;
            let comparison = comparison.suiting(maze);
            let mut boards = Vec::new();
            let mut pace = Pace::Steps;
            for side in Side::BOTH {
                if let Some(search) = RecordSearch::of_side(comparison, side, maze) {
                    boards.push(Board::Algorithm(Recording::of(&search, work).await?));
                } else if let Some(program) = &program
                    && comparison.search(side) == Some(Search::Program)
                {
                    let run = program.run(maze, work)?;
                    pace = Pace::beside(Some(&run));
                    boards.push(Board::Queueless {
                        name: program.name.clone(),
                        run: Box::new(run),
                    });
                } else if let Some(search @ Search::WithKeys(marks)) = comparison.search(side) {
                    let name = words::name_of(search).to_owned();
                    boards.push(Board::Queueless {
                        name,
                        run: Box::new(KeyRun::new(maze, marks)),
                    });
                }
            }
            Ok(Self {
                maze: maze.clone(),
                par: if maze.has_keys() { None } else { par(maze) },
                notes,
                pace,
                boards,
            })
        })
    }

    fn queueless_caption(&self, name: &str, run: &dyn QueuelessRun, done: usize) -> Caption {
        let (figure, figure_ink) = run
            .result(done)
            .unwrap_or_else(|| (tr!("Step {done}"), Ink::Muted));
        Caption {
            title: name.to_owned(),
            figure,
            figure_ink,
            footer: run.note(done).0,
            queue: None,
            code: self
                .notes
                .pseudocode
                .then(|| run.code(done, MOST_CODE_LINES)),
        }
    }

    fn caption(&self, recording: &Recording, done: usize) -> Caption {
        let trace = &recording.trace;
        let (footer, _) = words::note(&self.maze, recording, done);
        let (figure, figure_ink) = words::result(trace, done, self.par).unwrap_or_else(|| {
            let ticks = trace.step(done).map_or(0, |step| step.ticks);
            (
                plural!("Step {done} · {n} tick", "Step {done} · {n} ticks", ticks),
                Ink::Muted,
            )
        });
        // A program has no queue to show, and the two boards must be of one size.
        let has_queue = self.notes.queue && matches!(self.pace, Pace::Steps);
        Caption {
            title: words::name(trace.algorithm).to_owned(),
            figure,
            figure_ink,
            footer,
            queue: has_queue.then(|| queue(trace, done)),
            code: self
                .notes
                .pseudocode
                .then(|| words::pseudocode(trace.algorithm, trace.step(done))),
        }
    }
}

fn queue(trace: &Trace, done: usize) -> QueueNote {
    let chip = |entry| words::chip(entry, trace, done);
    QueueNote {
        name: words::queue_name(trace.algorithm),
        first: trace.queue(done).take(MOST_CHIPS).map(chip).collect(),
        length: trace.queue(done).count(),
    }
}

impl Film for SearchFilm {
    fn style(&self) -> FilmStyle {
        FilmStyle {
            unit: TimeUnit::Step,
            motion: Motion::Stepped,
            largest_maze: 600.0,
            last_delay: 400,
        }
    }

    fn length(&self) -> u32 {
        let lengths = self.boards.iter().map(|board| match board {
            Board::Algorithm(recording) => recording.length(self.pace),
            Board::Queueless { run, .. } => run.step_count(),
        });
        lengths.max().unwrap_or(0) as u32
    }

    fn scenes(&self, frame: Frame) -> Vec<Scene> {
        let position = frame.time.ceil() as usize;
        let captioned = |board: &Board| match board {
            Board::Algorithm(recording) => {
                let done = recording.steps_at(position, self.pace);
                Scene {
                    caption: Some(self.caption(recording, done)),
                    ..recording.scene(&self.maze, done, Idle::default())
                }
            }
            Board::Queueless { name, run } => Scene {
                caption: Some(self.queueless_caption(name, &**run, position)),
                ..run.scene(&self.maze, position, Idle::default())
            },
        };
        self.boards.iter().map(captioned).collect()
    }
}
