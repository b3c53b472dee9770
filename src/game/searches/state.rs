//! The recordings of the compared searches, and where the timeline stands.

use bevy::prelude::*;
use language::tr;
use puzzle::maze::Maze;
use puzzle::search::teach::{Algorithm, CodeLanguage, Comparison, Ends, Marks, Search, Side, Step};
use tasks::searching::RecordSearch;

use super::key_run::KeyRun;
use super::program::{Program, ProgramRun};
use super::queueless::QueuelessRun;
use super::recording::{Pace, RecordedMistake, Recording, urgency_for};
use super::words;
use crate::game::base::{
    Clock, Derived, FrameSet, Jobs, Mode, Notices, Playback, PlaybackAction, Presenting, Urgency,
};
use crate::game::board::{Framing, Mark, Scene, WindowBoard, WindowBoards, centre_of};
use crate::game::document::{Document, LevelOpened};

const STEPS_PER_SECOND: f64 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Searches>().add_observer(start_afresh);
    app.add_systems(
        Update,
        free_vast_recordings
            .in_set(FrameSet::Solve)
            .before(Recorded)
            .run_if(state_changed::<Mode>),
    );
}

/// Records and plays the searches of the open maze, for as long as `is_wanted` holds.
pub fn play_searches_while<M>(app: &mut App, is_wanted: impl SystemCondition<M> + Clone) {
    let systems = (
        (record, cue_playback)
            .chain()
            .in_set(FrameSet::Solve)
            .in_set(Recorded),
        animate.in_set(FrameSet::Animate),
    );
    app.add_systems(Update, systems.run_if(is_wanted.clone()));
    app.add_observer(control_playback.run_if(is_wanted));
}

pub(super) fn board_of(side: Side) -> WindowBoard {
    match side {
        Side::Left => WindowBoard::Main,
        Side::Right => WindowBoard::Second,
    }
}

/// For systems in [`FrameSet::Solve`] that need the recordings, to run after.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Recorded;

/// The left search stands still, to ask what it does next.
pub struct Prompt {
    /// The step that is asked about.
    pub step: Step,
    /// In place of the search's own.
    pub marks: Vec<Mark>,
}

#[derive(Resource)]
pub struct Searches {
    pub comparison: Comparison,
    pub playback: Playback,
    /// A new search waits to be started, as it always does while presenting.
    pub starts_paused: bool,
    pub prompt: Option<Prompt>,
    /// The last one that was given to the checker.
    pub checked_program: Option<Program>,
    /// That of the lesson's page, which is shown in place of the other.
    pub recorded_program: Option<Program>,
    /// `None` for pseudocode.
    pub code_language: Option<CodeLanguage>,
    program_run: Derived<(Program, Maze), ProgramRun>,
    /// By side.
    key_runs: [Derived<(Marks, Maze), KeyRun>; 2],
    left: Derived<RecordSearch, Recording>,
    right: Derived<RecordSearch, Recording>,
    /// What the playback belongs to.
    playing: Option<(Maze, Comparison)>,
    /// The timeline goes to the mistake once the recordings are ready.
    is_seeking_mistake: bool,
    /// Where the timeline goes once the next recordings are ready.
    kept_position: Option<Position>,
}

#[derive(Clone, Copy)]
enum Position {
    Playing(f64),
    Paused(f64),
    End,
}

impl Default for Searches {
    fn default() -> Self {
        Self {
            comparison: Comparison::USUAL,
            playback: Playback::new(STEPS_PER_SECOND),
            checked_program: None,
            recorded_program: None,
            code_language: None,
            program_run: default(),
            key_runs: default(),
            left: default(),
            right: default(),
            playing: None,
            is_seeking_mistake: false,
            kept_position: None,
            starts_paused: false,
            prompt: None,
        }
    }
}

/// It waits for the user's program to be ended, or quitting the game would leave that running.
#[cfg(desktop)]
impl Drop for Searches {
    fn drop(&mut self) {
        self.program_run.stop_and_wait();
    }
}

impl Searches {
    pub fn program(&self) -> Option<&Program> {
        self.recorded_program
            .as_ref()
            .or(self.checked_program.as_ref())
    }

    /// With where it starts, if the two sides differ in that.
    pub fn name_of(&self, side: Side) -> Option<String> {
        let search = self.comparison.search(side)?;
        let name = words::name_of(search);
        Some(
            match (search, &self.recorded_program, self.comparison.ends, side) {
                (Search::Program, Some(program), ..) => program.name.clone(),
                (Search::Algorithm(_), _, Ends::Both, Side::Left) => {
                    tr!("{name}, from the teams")
                }
                (Search::Algorithm(_), _, Ends::Both, Side::Right) => tr!("{name}, from Angel"),
                _ => name.to_owned(),
            },
        )
    }

    /// `None` for an algorithm, and until the search has been run.
    pub fn queueless(&self, side: Side) -> Option<&dyn QueuelessRun> {
        match self.comparison.search(side)? {
            Search::Algorithm(_) => None,
            Search::Program => Some(self.program_run.get()?),
            Search::WithKeys(_) => Some(self.key_runs[side as usize].get()?),
        }
    }

    /// From left to right.
    pub fn queueless_runs(&self) -> impl Iterator<Item = &dyn QueuelessRun> {
        Side::BOTH
            .into_iter()
            .filter_map(|side| self.queueless(side))
    }

    pub fn pace(&self) -> Pace {
        Pace::beside(self.program_run.get())
    }

    /// Where a program, or a search with keys, first goes wrong on the timeline.
    pub fn wrong_step(&self) -> Option<usize> {
        self.queueless_runs().find_map(QueuelessRun::wrong_step)
    }

    pub fn recording(&self, side: Side) -> Option<&Recording> {
        match side {
            Side::Left => self.left.get(),
            Side::Right => self.right.get(),
        }
    }

    /// Plain BFS's, if that is shown and makes one.
    pub fn mistake(&self) -> Option<&RecordedMistake> {
        self.plain_bfs()?.mistake.as_ref()
    }

    /// Whether the timeline is that of the searches chosen.
    pub fn is_ready(&self) -> bool {
        self.playing
            .as_ref()
            .is_some_and(|(_, comparison)| *comparison == self.comparison)
    }

    /// For a small change, after which the searches should go on from where they are.
    pub fn keep_position(&mut self) {
        let time = self.playback.time();
        let position = if self.playback.is_playing() {
            Position::Playing(time)
        } else if self.playback.count() == self.playback.length() {
            Position::End
        } else {
            Position::Paused(time)
        };
        if self.playing.is_some() {
            self.kept_position = Some(position);
        }
    }

    pub fn start_paused_at(&mut self, step: u32) {
        self.wait_for_recordings();
        self.kept_position = Some(Position::Paused(step.into()));
    }

    /// On the left, unless it is on either side already.
    pub fn show_plain_bfs(&mut self) {
        if self.comparison.has_program() {
            self.comparison = Comparison::USUAL;
        }
        if !self.comparison.has(Algorithm::PlainBfs) {
            self.comparison.left = Search::Algorithm(Algorithm::PlainBfs);
        }
    }

    /// Beside a program, it is the program's mistake that matters.
    fn plain_bfs(&self) -> Option<&Recording> {
        self.recordings()
            .filter(|_| !self.comparison.has_program())
            .find(|recording| recording.trace.algorithm == Algorithm::PlainBfs)
    }

    /// False until plain BFS has been recorded.
    pub fn is_plain_bfs_right(&self) -> bool {
        self.plain_bfs()
            .is_some_and(|recording| recording.mistake.is_none())
    }

    /// Where the timeline stands.
    pub fn steps_done(&self) -> usize {
        self.playback.count() as usize
    }

    pub fn seek_mistake(&mut self) {
        self.is_seeking_mistake = true;
    }

    /// From left to right, as far as they are ready.
    pub fn recordings(&self) -> impl Iterator<Item = &Recording> {
        Side::BOTH
            .into_iter()
            .filter_map(|side| self.recording(side))
    }

    fn is_recorded(&self) -> bool {
        Side::BOTH
            .into_iter()
            .all(|side| match self.comparison.search(side) {
                Some(Search::Algorithm(_)) => self.recording(side).is_some(),
                Some(Search::Program | Search::WithKeys(_)) => self.queueless(side).is_some(),
                None => true,
            })
    }

    fn begin_playback(&mut self, is_presenting: bool) {
        let lengths = self
            .recordings()
            .map(|recording| recording.length(self.pace()));
        let longest = lengths
            .chain(self.queueless_runs().map(QueuelessRun::step_count))
            .max();
        let length = longest.unwrap_or(0) as u32;
        match self.kept_position.take() {
            None if self.starts_paused || is_presenting => self.playback.begin_paused(length, 0.0),
            None => self.playback.begin(length),
            Some(Position::Paused(time)) => self.playback.begin_paused(length, time),
            Some(Position::End) => self.playback.begin_paused(length, length.into()),
            Some(Position::Playing(time)) => {
                self.playback.begin_paused(length, time);
                self.playback.apply(PlaybackAction::PlayPause);
            }
        }
    }

    fn wait_for_recordings(&mut self) {
        self.playing = None;
        self.playback.wait_for_run();
    }
}

fn start_afresh(_: On<LevelOpened>, mut searches: ResMut<Searches>) {
    searches.is_seeking_mistake = false;
    searches.kept_position = None;
    searches.wait_for_recordings();
}

/// For when another screen needs the memory. Smaller ones are kept, so that the timeline stays where it was.
pub fn free_vast_recordings(
    document: Res<Document>,
    mut searches: ResMut<Searches>,
    mut boards: WindowBoards,
) {
    if Urgency::for_maze(document.maze()) == Urgency::InTurn {
        searches.left.clear();
        searches.right.clear();
        boards.show(WindowBoard::Second, Scene::default());
    }
}

fn control_playback(action: On<PlaybackAction>, mut searches: ResMut<Searches>) {
    if searches.prompt.is_none() {
        searches.playback.apply(*action);
    }
}

fn record(document: Res<Document>, jobs: Res<Jobs>, mut searches: ResMut<Searches>) {
    let maze = document.maze();
    let urgency = urgency_for(maze);
    let program = searches.program().cloned();
    let Searches {
        comparison,
        left,
        right,
        program_run,
        key_runs,
        ..
    } = &mut *searches;
    *comparison = comparison.suiting(maze);
    for (side, run) in Side::BOTH.into_iter().zip(key_runs) {
        match comparison.search(side) {
            Some(Search::WithKeys(marks)) => run.update(
                (marks, maze.clone()),
                Urgency::ThisFrame,
                &jobs,
                |(marks, maze), _| Ok(KeyRun::new(maze, *marks)),
            ),
            Some(Search::Algorithm(_) | Search::Program) | None => run.clear(),
        }
    }
    match program.filter(|_| comparison.has_program()) {
        Some(program) => program_run.update(
            (program, maze.clone()),
            Urgency::Background,
            &jobs,
            |(program, maze), work| program.run(maze, work),
        ),
        None => program_run.clear(),
    }
    for (side, recording) in [(Side::Left, left), (Side::Right, right)] {
        match RecordSearch::of_side(*comparison, side, maze) {
            Some(setup) => recording.update_async(setup, urgency, &jobs, Recording::of),
            None => recording.clear(),
        }
    }
}

fn cue_playback(
    document: Res<Document>,
    mut searches: ResMut<Searches>,
    presenting: Res<Presenting>,
    mut framing: ResMut<Framing>,
    mut notices: ResMut<Notices>,
) {
    if !searches.is_recorded() {
        searches.wait_for_recordings();
        return;
    }
    let recorded = Some((document.maze().clone(), searches.comparison));
    if searches.playing != recorded {
        searches.begin_playback(**presenting);
    }
    searches.playing = recorded;
    searches.kept_position = None;

    if !searches.is_seeking_mistake {
        return;
    }
    searches.is_seeking_mistake = false;
    if let Some(step) = searches.wrong_step() {
        searches.playback.apply(PlaybackAction::Seek(step as f64));
    } else if let Some(found) = searches.mistake() {
        framing.close_in_on(centre_of(found.mistake.cell()));
        let seek = match found.step {
            Some(step) => PlaybackAction::Seek(step as f64),
            None => PlaybackAction::ToEnd,
        };
        searches.playback.apply(seek);
    } else {
        notices.info(tr!("Plain BFS makes no mistake on this maze"));
    }
}

fn animate(
    document: Res<Document>,
    mut searches: ResMut<Searches>,
    mut clock: ResMut<Clock>,
    mut boards: WindowBoards,
) {
    let (done_before, was_playing) = (searches.steps_done(), searches.playback.is_playing());
    searches.playback.advance(&mut clock);
    if let Some(wrong) = searches.wrong_step()
        && was_playing
        && (done_before + 1..=searches.steps_done()).contains(&wrong)
    {
        searches.playback.apply(PlaybackAction::Seek(wrong as f64));
    }

    let (maze, done) = (document.maze(), searches.steps_done());
    for side in Side::BOTH {
        let mut scene = match (searches.recording(side), searches.queueless(side)) {
            (Some(recording), _) => {
                recording.scene(maze, recording.steps_at(done, searches.pace()), clock.idle)
            }
            (None, Some(run)) => run.scene(maze, done, clock.idle),
            (None, None) => Scene {
                has_labels: true,
                ..Scene::new(maze, clock.idle)
            },
        };
        if let Some(prompt) = &searches.prompt {
            scene.trails.clear();
            scene.marks = prompt.marks.clone();
        }
        boards.show(board_of(side), scene);
    }
}
