//! Starting and stopping a check, and opening the faults that it finds.

use std::mem;

use bevy::prelude::*;
use check::{Checker, Subject};
use language::tr;
use puzzle::level::Level;

use super::run::{News, Run};
use super::state::{Check, Setup, SourceFile, Status, maze_to_show};
use crate::game::base::{Clock, FrameSet, Jobs, Mode, Notices, SetMode};
use crate::game::document::{Document, EnterMode, OpenLevel, Source};
use crate::game::platform::{Clipboard, Stamp};
use crate::game::searches::{Comparison, Program, Searches};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(act)
        .add_observer(start)
        .add_observer(note_opened);
    app.add_systems(Update, note_way_back.in_set(FrameSet::Animate));
    app.add_systems(Update, collect_results.in_set(FrameSet::Jobs));
}

#[derive(Event, Clone, Copy, PartialEq)]
pub(super) enum CheckAction {
    RunOrStop,
    OpenFault(usize),
    OpenNextFault,
    CopyInput,
    ShowInExplain,
}

#[derive(Event, Clone)]
pub(super) struct StartCheck(pub Setup);

/// Sent once this fault's maze is open.
#[derive(Event, Clone)]
struct FaultOpened(usize);

fn act(
    action: On<CheckAction>,
    document: Res<Document>,
    mut check: ResMut<Check>,
    mut searches: ResMut<Searches>,
    mut clipboard: Clipboard,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    match *action {
        CheckAction::RunOrStop if check.is_running() => check.status = Status::Stopped,
        CheckAction::RunOrStop => commands.trigger(StartCheck(check.setup.clone())),
        CheckAction::OpenFault(index) => open_fault(&check, index, &mut commands),
        CheckAction::OpenNextFault if check.faults.is_empty() => {}
        CheckAction::OpenNextFault => {
            let next = check
                .opened
                .map_or(0, |index| (index + 1) % check.faults.len());
            open_fault(&check, next, &mut commands);
        }
        CheckAction::ShowInExplain => {
            if !searches.comparison.has_program() {
                searches.comparison = Comparison::program_beside(None);
            }
            match check.shown_fault(&document) {
                // Its answer is on the screen already, so there is nothing to spoil.
                Some(_) => commands.trigger(EnterMode(Mode::Explain)),
                None => commands.trigger(SetMode(Mode::Explain)),
            }
        }
        CheckAction::CopyInput => {
            if let Some(fault) = check.shown_fault(&document) {
                clipboard.copy(&fault.input);
                notices.info(tr!("Copied the input"));
            }
        }
    }
}

fn start(request: On<StartCheck>, jobs: Res<Jobs>, mut check: ResMut<Check>) {
    let setup = request.0.clone();
    let Ok(subject) = setup.subject() else { return };

    // Two runs of one program at once would slow each other.
    check.status = Status::Stopped;
    check.opened = None;
    if !check.faults.is_empty() {
        check.earlier_faults = mem::take(&mut check.faults);
    }
    let checker = Checker {
        try_first: check.earlier_faults.clone(),
        time_limit: setup.time_limit,
        ..Checker::default()
    };
    check.source = match &subject {
        Subject::Source(path, _) => Some(SourceFile {
            path: path.clone(),
            stamp: Stamp::of(path),
        }),
        Subject::Command(_) => None,
    };
    check.status = Status::Running(Run::start(checker, subject, setup.judge, &jobs));
    check.setup = setup;
}

fn collect_results(
    mode: Res<State<Mode>>,
    document: Res<Document>,
    mut check: ResMut<Check>,
    mut searches: ResMut<Searches>,
    mut notices: ResMut<Notices>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    let Check { status, faults, .. } = &mut *check;
    let Status::Running(run) = status else { return };
    clock.stay_awake();

    let had_none = faults.is_empty();
    // The result first, so that no fault sent before it is missed.
    let result = run.take_result();
    for news in run.take_news() {
        match news {
            News::Built(tracer) => searches.checked_program = Some(Program::new(tracer)),
            News::Found(fault) => faults.push(*fault),
        }
    }
    match result {
        Some(Ok(report)) => *status = Status::Finished(report),
        Some(Err(error)) => {
            if *mode != Mode::Check {
                notices.error(tr!(
                    "Your program could not be run. Check my program says why"
                ));
            }
            *status = Status::Failed(error);
        }
        None => {}
    }

    // With unsaved work, opening it unasked would bring up a prompt out of nowhere.
    if had_none && *mode == Mode::Check && !document.is_unsaved() {
        open_fault(&check, 0, &mut commands);
    }
}

fn open_fault(check: &Check, index: usize, commands: &mut Commands) {
    let Some(fault) = check.faults.get(index) else {
        return;
    };
    let level = Level::new(
        tr!("Fault {number}", number = index + 1),
        maze_to_show(fault).clone(),
    );
    let opening = OpenLevel::new(level, Source::Unfiled);
    commands.trigger(opening.then(FaultOpened(index)));
}

fn note_opened(opened: On<FaultOpened>, mut check: ResMut<Check>) {
    check.opened = Some(opened.0);
}

fn note_way_back(mode: Res<State<Mode>>, mut check: ResMut<Check>) {
    if mode.is_changed() && *mode != Mode::Check {
        check.way_back = mode.tab();
    }
}
