//! A search in plain sentences.

use language::{plural, tr};
use puzzle::maze::{Cell, Maze, Pos};
use puzzle::search::teach::{
    Algorithm, BUDGET, Entry, Event, MAX_TRACE_STEPS, Marks, Mistake, MistakeKind, Order, Origin,
    Search, Step, Trace,
};

use super::recording::Recording;
use crate::game::board::{Chip, CodeNote, Ink};

pub fn name(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::PlainBfs => tr!("Plain BFS"),
        Algorithm::PriorityQueue => tr!("Dijkstra's algorithm"),
        Algorithm::Dijkstra => tr!("Textbook Dijkstra"),
        Algorithm::RequeueBfs => tr!("BFS with a re-queue"),
        Algorithm::RelaxingBfs => tr!("Bellman-Ford (SPFA)"),
        Algorithm::Dfs => tr!("DFS with pruning"),
        Algorithm::AStar => "A*",
        Algorithm::OneTeam => tr!("Dijkstra, one team"),
        Algorithm::EarlyAStar => tr!("A*, marking early"),
    }
}

pub fn name_of(search: Search) -> &'static str {
    match search {
        Search::Algorithm(algorithm) => name(algorithm),
        Search::Program => tr!("Your program"),
        Search::WithKeys(Marks::Cell) => tr!("One mark for a cell"),
        Search::WithKeys(Marks::CellAndKeys) => tr!("A layer for each set of keys"),
    }
}

/// In a list from which to pick one.
pub fn entry_for(choice: Option<Search>) -> String {
    match choice {
        Some(Search::Algorithm(algorithm)) if algorithm.is_wrong_on_purpose() => {
            tr!("{name} (wrong on purpose)", name = name(algorithm))
        }
        Some(search) => name_of(search).to_owned(),
        None => tr!("Nothing").to_owned(),
    }
}

pub fn pseudocode(algorithm: Algorithm, step: Option<Step>) -> CodeNote {
    CodeNote {
        lines: algorithm
            .pseudocode()
            .iter()
            .map(|&(line, _)| line.to_string())
            .collect(),
        lit: step.and_then(|step| algorithm.line_for(step.event)),
    }
}

pub fn queue_name(algorithm: Algorithm) -> &'static str {
    match algorithm.order() {
        Order::Newest => tr!("Stack"),
        Order::Oldest | Order::FewestTicks | Order::LeastEstimate => tr!("Queue"),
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
            place: tr!("stale").to_owned(),
        };
    }
    Chip {
        letter: entry.letter,
        time,
        place: tr!(
            "r{row} c{column}",
            row = entry.cell.row() + 1,
            column = entry.cell.col() + 1
        ),
    }
}

/// How the search stands: its answer once it has one, and until then nothing.
pub fn result(trace: &Trace, done: usize, par: Option<u32>) -> Option<(String, Ink)> {
    if done < trace.step_count() {
        return None;
    }
    let ticks = match trace.answer {
        Err(_) => return Some((tr!("Gave up").to_owned(), Ink::Guard)),
        Ok(None) if !trace.is_right => {
            return Some((tr!("Missed the route").to_owned(), Ink::Guard));
        }
        Ok(None) => return Some((tr!("No route").to_owned(), Ink::Muted)),
        Ok(Some(ticks)) => ticks,
    };
    if trace.is_right {
        return Some((
            plural!("{n} tick · right", "{n} ticks · right", ticks),
            Ink::Team,
        ));
    }
    let result = match par {
        Some(par) => plural!(
            "{n} tick · {excess} too many",
            "{n} ticks · {excess} too many",
            ticks,
            excess = ticks.saturating_sub(par)
        ),
        None => plural!("{n} tick · wrong", "{n} ticks · wrong", ticks),
    };
    Some((result, Ink::Guard))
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
            tr!("With no guards, the fewest steps are also the fewest ticks.").to_owned(),
            Ink::Plain,
        );
    }
    match flaw(trace.algorithm) {
        Some(flaw) if has_ended && trace.is_right => (
            tr!("{flaw} It happens to be right on this maze."),
            Ink::Plain,
        ),
        Some(flaw) if has_ended => (tr!("{flaw} So it is wrong on this maze."), Ink::Loss),
        _ => (sentence(maze, trace, done), Ink::Plain),
    }
}

fn flaw(algorithm: Algorithm) -> Option<&'static str> {
    match algorithm {
        Algorithm::PlainBfs => Some(tr!(
            "Plain BFS finds the fewest steps, not the fewest ticks."
        )),
        Algorithm::OneTeam => Some(tr!(
            "This search uses only the first team, so other teams never set out."
        )),
        Algorithm::EarlyAStar => Some(tr!(
            "This A* marks a cell as it queues it, and never improves that time."
        )),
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
    let least = plural!("{n} tick", "{n} ticks", quick.ticks());
    let steps = plural!("{n} step", "{n} steps", slow.steps());
    if mistake.is_wrong_team() {
        return tr!(
            "The wrong team: BFS stops at {cell} with {late}. The dotted way reaches {end} in {least}.",
            end = quick.end()
        );
    }
    if slow.start() != quick.start() {
        return tr!(
            "The wrong team: BFS marks {cell} with {late}, after {steps}. Another team, by the dotted way, takes only {least}."
        );
    }
    match mistake.kind() {
        MistakeKind::QuickerDetour => tr!(
            "A quicker detour: BFS marks {cell} with {late}, after {steps}. The dotted way has {more_steps}, yet takes only {least}.",
            more_steps = plural!("{n} step", "{n} steps", quick.steps())
        ),
        MistakeKind::LostTie => lost_tie(cell, slow.steps(), late, quick.ticks()),
    }
}

fn lost_tie(cell: Pos, steps: u32, late: u32, least: u32) -> String {
    tr!(
        "A lost tie: two ways reach {cell} in {steps}. The slower comes first and marks it {late}. The dotted way takes {least}.",
        steps = plural!("{n} step", "{n} steps", steps),
        least = plural!("{n} tick", "{n} ticks", least)
    )
}

/// One of the longest notes, to measure how much room they need in the chosen language.
pub(super) fn long_note() -> String {
    lost_tie(Pos::new(9, 9), 10, 12, 11)
}

fn sentence(maze: &Maze, trace: &Trace, done: usize) -> String {
    if done >= trace.step_count() && trace.is_cut_short() {
        return cut_short(trace);
    }
    let seeks_angel = trace.origin == Origin::Teams;
    let Some(Step {
        event, cell, ticks, ..
    }) = trace.step(done)
    else {
        let sentence = if seeks_angel {
            tr!("Nothing is marked yet. The search will look for Angel.")
        } else {
            tr!("Nothing is marked yet. The search will look for a team.")
        };
        return sentence.to_owned();
    };
    let time = plural!("{n} tick", "{n} ticks", ticks);
    let is_stack = trace.algorithm == Algorithm::Dfs;
    let is_guard = maze.cell(cell) == Cell::Guard;

    let sentence = match event {
        Event::Start => tr!("Start at {cell}, with 0 ticks."),
        Event::Take if is_stack => tr!("No neighbour of {cell} can be improved, so back up."),
        Event::Take => match trace.algorithm {
            Algorithm::PriorityQueue | Algorithm::Dijkstra | Algorithm::OneTeam => {
                tr!("Take {cell}: at {time}, nothing in the queue is sooner.")
            }
            Algorithm::AStar | Algorithm::EarlyAStar if seeks_angel => {
                tr!("Take {cell}: its {time} plus its distance to Angel is the least.")
            }
            Algorithm::AStar | Algorithm::EarlyAStar => {
                tr!("Take {cell}: its {time} plus its distance to a team is the least.")
            }
            _ => tr!("Take {cell} ({time}): it has waited longest."),
        },
        Event::Skip => tr!("Skip {cell}: it has been queued again with a better time."),
        Event::Mark if is_guard && trace.algorithm == Algorithm::RequeueBfs => {
            return tr!("Mark {cell} with {time} and queue it. Its guard is still to be fought.");
        }
        Event::Mark if is_guard && is_stack => {
            tr!("Mark {cell} with {time}, fight included, and go there next.")
        }
        Event::Mark if is_guard => tr!("Mark {cell} with {time}, fight included, and queue it."),
        Event::Mark if is_stack => tr!("Mark {cell} with {time} and go there next."),
        Event::Mark => tr!("Mark {cell} with {time} and queue it."),
        Event::Improve if is_stack => {
            tr!("A better time for {cell}: {time}. Mark it again and go there next.")
        }
        Event::Improve => tr!("A better time for {cell}: {time}. Mark it again and queue it."),
        Event::Fight => {
            tr!("Fight the guard at {cell}: now {time}, and to the back of the queue.")
        }
        Event::Reach if seeks_angel => tr!("Reached Angel at {cell} in {time}, so stop."),
        Event::Reach => tr!("Reached a team at {cell} in {time}, so stop."),
        Event::Finish if seeks_angel => plural!(
            "Nothing left can do better: Angel is reached in {n} tick.",
            "Nothing left can do better: Angel is reached in {n} ticks.",
            ticks
        ),
        Event::Finish => plural!(
            "Nothing left can do better: a team is reached in {n} tick.",
            "Nothing left can do better: a team is reached in {n} ticks.",
            ticks
        ),
        Event::Fail if seeks_angel => {
            tr!("There is nothing left to take, and Angel was never reached.").to_owned()
        }
        Event::Fail => {
            tr!("There is nothing left to take, and a team was never reached.").to_owned()
        }
    };
    let is_late = trace.cell(cell, done).is_some_and(|state| state.late);
    match event {
        Event::Mark | Event::Reach if is_late => tr!("{sentence} It can be reached sooner!"),
        _ => sentence,
    }
}

fn cut_short(trace: &Trace) -> String {
    let first = match MAX_TRACE_STEPS / 1_000_000 {
        0 => tr!(
            "The recording stops at {thousands} thousand steps.",
            thousands = MAX_TRACE_STEPS / 1000
        ),
        millions => tr!("The recording stops at {millions} million steps."),
    };
    let second = match trace.answer {
        Ok(_) => plural!(
            "The search went on, and took {n} cell in all.",
            "The search went on, and took {n} cells in all.",
            trace.total_taken
        ),
        Err(_) => tr!(
            "The search went on, and gave up after {millions} million marks.",
            millions = BUDGET / 1_000_000
        ),
    };
    tr!("{first} {second}")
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
