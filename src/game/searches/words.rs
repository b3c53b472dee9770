//! A search in plain sentences.

use puzzle::maze::{Cell, Maze};
use puzzle::search::teach::{
    Algorithm, BUDGET, Entry, Event, MAX_TRACE_STEPS, Marks, Mistake, MistakeKind, Order, Origin,
    Search, Step, Trace,
};
use puzzle::words::count;

use super::recording::Recording;
use crate::game::board::{Chip, CodeNote, Ink};

pub fn name(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::PlainBfs => "Plain BFS",
        Algorithm::PriorityQueue => "Dijkstra's algorithm",
        Algorithm::Dijkstra => "Textbook Dijkstra",
        Algorithm::RequeueBfs => "BFS with a re-queue",
        Algorithm::RelaxingBfs => "Bellman-Ford (SPFA)",
        Algorithm::Dfs => "DFS with pruning",
        Algorithm::AStar => "A*",
        Algorithm::OneTeam => "Dijkstra, one team",
        Algorithm::EarlyAStar => "A*, marking early",
    }
}

pub fn name_of(search: Search) -> &'static str {
    match search {
        Search::Algorithm(algorithm) => name(algorithm),
        Search::Program => "Your program",
        Search::WithKeys(Marks::Cell) => "One mark for a cell",
        Search::WithKeys(Marks::CellAndKeys) => "A layer for each set of keys",
    }
}

/// In a list from which to pick one.
pub fn entry_for(choice: Option<Search>) -> String {
    match choice {
        Some(Search::Algorithm(algorithm)) if algorithm.is_wrong_on_purpose() => {
            format!("{} (wrong on purpose)", name(algorithm))
        }
        Some(search) => name_of(search).to_owned(),
        None => "Nothing".to_owned(),
    }
}

pub fn pseudocode(algorithm: Algorithm, step: Option<Step>) -> CodeNote {
    CodeNote {
        lines: algorithm
            .pseudocode()
            .iter()
            .map(|&(line, _)| line.to_owned())
            .collect(),
        lit: step.and_then(|step| algorithm.line_for(step.event)),
    }
}

pub fn queue_name(algorithm: Algorithm) -> &'static str {
    match algorithm.order() {
        Order::Newest => "Stack",
        Order::Oldest | Order::FewestTicks | Order::LeastEstimate => "Queue",
    }
}

pub fn chip(entry: &Entry, trace: &Trace, done: usize) -> Chip {
    let time = match trace.algorithm.order() {
        Order::LeastEstimate => format!("{}+{}", entry.ticks, entry.priority - entry.ticks),
        Order::Oldest | Order::Newest | Order::FewestTicks => entry.ticks.to_string(),
    };
    if trace.is_stale(entry, done) {
        return Chip {
            letter: None,
            time,
            place: "stale".to_owned(),
        };
    }
    Chip {
        letter: entry.letter,
        time,
        place: format!("r{} c{}", entry.cell.row() + 1, entry.cell.col() + 1),
    }
}

/// How the search stands: its answer once it has one, and until then nothing.
pub fn result(trace: &Trace, done: usize, par: Option<u32>) -> Option<(String, Ink)> {
    if done < trace.step_count() {
        return None;
    }
    let ticks = match trace.answer {
        Err(_) => return Some(("Gave up".to_owned(), Ink::Guard)),
        Ok(None) if !trace.is_right => return Some(("Missed the route".to_owned(), Ink::Guard)),
        Ok(None) => return Some(("No route".to_owned(), Ink::Muted)),
        Ok(Some(ticks)) => ticks,
    };
    let answer = count(ticks, "tick");
    if trace.is_right {
        return Some((format!("{answer} · right"), Ink::Team));
    }
    let excess = match par {
        Some(par) => format!("{} too many", ticks.saturating_sub(par)),
        None => "wrong".to_owned(),
    };
    Some((format!("{answer} · {excess}"), Ink::Guard))
}

/// What stands under a search's board: its mistake, its verdict, or else its last step.
pub fn note(maze: &Maze, recording: &Recording, done: usize) -> (String, Ink) {
    let trace = &recording.trace;
    let done = done.min(trace.step_count());
    if let Some(found) = &recording.mistake
        && found.step.unwrap_or(trace.step_count()) == done
    {
        return (mistake(&found.mistake), Ink::Loss);
    }
    let is_rightly_stuck = trace.is_right && trace.answer == Ok(None);
    let has_ended = done == trace.step_count() && !trace.is_cut_short() && !is_rightly_stuck;
    if has_ended
        && trace.algorithm == Algorithm::PlainBfs
        && maze.find(Cell::Guard).next().is_none()
    {
        return (
            "With no guards, the fewest steps are also the fewest ticks.".to_owned(),
            Ink::Plain,
        );
    }
    match flaw(trace.algorithm) {
        Some(flaw) if has_ended && trace.is_right => (
            format!("{flaw} It happens to be right on this maze."),
            Ink::Plain,
        ),
        Some(flaw) if has_ended => (format!("{flaw} So it is wrong on this maze."), Ink::Loss),
        _ => (sentence(maze, trace, done), Ink::Plain),
    }
}

fn flaw(algorithm: Algorithm) -> Option<&'static str> {
    match algorithm {
        Algorithm::PlainBfs => Some("Plain BFS finds the fewest steps, not the fewest ticks."),
        Algorithm::OneTeam => {
            Some("This search uses only the first team, so other teams never set out.")
        }
        Algorithm::EarlyAStar => {
            Some("This A* marks a cell as it queues it, and never improves that time.")
        }
        Algorithm::PriorityQueue
        | Algorithm::Dijkstra
        | Algorithm::RequeueBfs
        | Algorithm::RelaxingBfs
        | Algorithm::Dfs
        | Algorithm::AStar => None,
    }
}

fn mistake(mistake: &Mistake) -> String {
    let Mistake { slow, quick } = mistake;
    let cell = mistake.cell();
    let late = slow.ticks();
    let least = count(quick.ticks(), "tick");
    let steps = count(slow.steps(), "step");
    if mistake.is_wrong_team() {
        return format!(
            "The wrong team: BFS stops at {cell} with {late}. The dotted way reaches {} in {least}.",
            quick.end()
        );
    }
    if slow.start() != quick.start() {
        return format!(
            "The wrong team: BFS marks {cell} with {late}, after {steps}. Another team, by the dotted way, takes only {least}."
        );
    }
    match mistake.kind() {
        MistakeKind::QuickerDetour => format!(
            "A quicker detour: BFS marks {cell} with {late}, after {steps}. The dotted way has {} steps, yet takes only {least}.",
            quick.steps(),
        ),
        MistakeKind::LostTie => {
            format!(
                "A lost tie: two ways reach {cell} in {steps}. The slower comes first and marks it {late}. The dotted way takes {least}."
            )
        }
    }
}

fn sentence(maze: &Maze, trace: &Trace, done: usize) -> String {
    let goal = if trace.origin == Origin::Teams {
        "Angel"
    } else {
        "a team"
    };
    if done >= trace.step_count() && trace.is_cut_short() {
        let ending = match trace.answer {
            Ok(_) => format!("took {} in all", count(trace.total_taken, "cell")),
            Err(_) => format!("gave up after {} million marks", BUDGET / 1_000_000),
        };
        let steps = match MAX_TRACE_STEPS / 1_000_000 {
            0 => format!("{} thousand", MAX_TRACE_STEPS / 1000),
            millions => format!("{millions} million"),
        };
        return format!("The recording stops at {steps} steps. The search went on, and {ending}.");
    }
    let Some(Step {
        event, cell, ticks, ..
    }) = trace.step(done)
    else {
        return format!("Nothing is marked yet. The search will look for {goal}.");
    };
    let time = count(ticks, "tick");
    let is_stack = trace.algorithm == Algorithm::Dfs;
    let queue_it = if is_stack {
        "go there next"
    } else {
        "queue it"
    };
    let late = if trace.cell(cell, done).is_some_and(|state| state.late) {
        " It can be reached sooner!"
    } else {
        ""
    };
    match event {
        Event::Start => format!("Start at {cell}, with 0 ticks."),
        Event::Take if is_stack => format!("No neighbour of {cell} can be improved, so back up."),
        Event::Take => match trace.algorithm {
            Algorithm::PriorityQueue | Algorithm::Dijkstra | Algorithm::OneTeam => {
                format!("Take {cell}: at {time}, nothing in the queue is sooner.")
            }
            Algorithm::AStar | Algorithm::EarlyAStar => {
                format!("Take {cell}: its {time} plus its distance to {goal} is the least.")
            }
            _ => format!("Take {cell} ({time}): it has waited longest."),
        },
        Event::Skip => format!("Skip {cell}: it has been queued again with a better time."),
        Event::Mark
            if maze.cell(cell) == Cell::Guard && trace.algorithm == Algorithm::RequeueBfs =>
        {
            format!("Mark {cell} with {time} and queue it. Its guard is still to be fought.")
        }
        Event::Mark if maze.cell(cell) == Cell::Guard => {
            format!("Mark {cell} with {time}, fight included, and {queue_it}.{late}")
        }
        Event::Mark => format!("Mark {cell} with {time} and {queue_it}.{late}"),
        Event::Improve => {
            format!("A better time for {cell}: {time}. Mark it again and {queue_it}.")
        }
        Event::Fight => {
            format!("Fight the guard at {cell}: now {time}, and to the back of the queue.")
        }
        Event::Reach => format!("Reached {goal} at {cell} in {time}, so stop.{late}"),
        Event::Finish => format!("Nothing left can do better: {goal} is reached in {time}."),
        Event::Fail => format!("There is nothing left to take, and {goal} was never reached."),
    }
}

#[cfg(test)]
mod tests {
    use puzzle::testing::maze;
    use puzzle::work::Work;

    use super::*;

    #[test]
    fn each_mistake_is_told_with_the_mazes_own_numbers() {
        let told =
            |rows| mistake(&Mistake::find(&maze(rows), Origin::Teams, &Work::default()).unwrap());
        assert_eq!(
            told("rxxxa/....."),
            "A quicker detour: BFS marks row 1, column 5 with 7, after 4 steps. The dotted way has 6 steps, yet takes only 6 ticks."
        );
        assert_eq!(
            told("xa/r."),
            "A lost tie: two ways reach row 1, column 2 in 2 steps. The slower comes first and marks it 3. The dotted way takes 2 ticks."
        );
    }
}
