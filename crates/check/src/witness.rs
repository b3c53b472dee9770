//! Choosing a small maze on which the program's own trace shows it going wrong.

use std::time::Duration;

use puzzle::generate::Dice;
use puzzle::maze::Maze;
use puzzle::search::teach::Replay;
use web_time::Instant;

use crate::error::CheckError;
use crate::fault::Fault;
use crate::finding::{Cause, Finding};
use crate::mazes::random::Mix;
use crate::program::Program;
use crate::tracing::{TraceError, Tracer};

const SECONDS_TO_LOOK: Duration = Duration::from_secs(3);
const OTHER_MAZES: Mix = Mix {
    sides: 2..=5,
    wall_percents: &[0, 15],
    guard_percents: &[0, 30, 50],
    teams: 1..=1,
};

/// Gives the fault its replay, or else says why it has none.
pub(super) fn add_replay(
    fault: &mut Fault,
    program: &Program,
    tracer: &Tracer,
    seed: u64,
) -> Result<(), CheckError> {
    if fault.mazes.len() > 1 || !fault.finding.is_in_the_search() {
        return Ok(());
    }
    let replay = match tracer.trace(&fault.mazes[0], program.work) {
        Ok(replay) => replay,
        Err(TraceError::Check(error)) => return Err(error),
        Err(TraceError::TooLarge | TraceError::HasKeys | TraceError::Misfit(_)) => return Ok(()),
        Err(reason @ (TraceError::Unclear { .. } | TraceError::Unsteady)) => {
            fault.why_no_replay = Some(reason.to_string());
            return Ok(());
        }
    };
    // On the very smallest maze, the mistake may be in the step onto Angel, which few programs write down.
    let is_about_order = matches!(
        fault.cause,
        Cause::PlainBfs | Cause::EarlyAStar | Cause::GuardCost | Cause::Unknown
    );
    let may_show_elsewhere = is_about_order
        && replay.wrong_step.is_none()
        && !matches!(fault.finding, Finding::AlwaysOffBy(_));
    let other = if may_show_elsewhere {
        on_another_maze(program, tracer, seed)?
    } else {
        None
    };
    let replay = other.unwrap_or(replay);

    let is_vague = matches!(
        fault.finding,
        Finding::AlwaysFails | Finding::WithGuards | Finding::Unexplained
    );
    if is_vague && replay.wrong_step.is_some() {
        fault.finding = Finding::WrongStep;
    }
    fault.line = fault
        .line
        .or(replay.wrong_step.as_ref().and_then(|wrong| wrong.line));
    fault.replay = Some(replay.into());
    Ok(())
}

fn on_another_maze(
    program: &Program,
    tracer: &Tracer,
    seed: u64,
) -> Result<Option<Replay>, CheckError> {
    let mut mazes = program.adapt_all(&OTHER_MAZES.mazes(100, &mut Dice::new(seed, u8::MAX)));
    mazes.sort_by_key(Maze::area);
    if !program.avoid.several_mazes {
        // One run shows which are worth tracing.
        let all = program.run(&mazes)?;
        let (got, expected) = (all.run.output.lines(), all.expected.lines());
        let mut is_wrong = got
            .zip(expected)
            .map(|(got, expected)| got.trim_end() != expected);
        mazes.retain(|_| is_wrong.next().unwrap_or(true));
    }
    let deadline = Instant::now() + SECONDS_TO_LOOK + program.start_time * 10;
    for maze in mazes.iter().take_while(|_| Instant::now() < deadline) {
        match tracer.trace(maze, program.work) {
            Ok(replay) if replay.wrong_step.is_some() => return Ok(Some(replay)),
            Err(TraceError::Check(error)) => return Err(error),
            Ok(_) | Err(_) => {}
        }
    }
    Ok(None)
}
