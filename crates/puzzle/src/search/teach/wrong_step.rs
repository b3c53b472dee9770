//! The first step at which a traced program goes wrong. Each sentence is true of the maze, whatever the cause.

use std::collections::HashMap;

use language::{plural, tr};

use super::program_trace::{ProgramTrace, Write};
use crate::maze::{Grid, Maze, Pos};
use crate::search::field::TickField;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongStep {
    /// How many steps have been taken when it shows.
    pub done: usize,
    /// `None` outside the maze.
    pub cell: Option<Pos>,
    /// Of the source. `None` if that is not known, or if what is wrong is a step that was never taken.
    pub line: Option<u32>,
    pub sentence: String,
}

impl WrongStep {
    /// `None` if the answer is right, since a right search may hold times that it never needed to correct.
    pub fn find(trace: &ProgramTrace) -> Option<Self> {
        if trace.is_right {
            return None;
        }
        let maze = &trace.maze;
        let audit = Audit {
            trace,
            maze,
            from_start: TickField::new(maze, maze.find(trace.origin.start())),
            to_goal: TickField::new(maze, maze.find(trace.origin.goal())),
        };
        let in_order = match trace.zero_time {
            Some(_) => audit.late_time(),
            None if audit.takes_marks_back() => None,
            None => audit.mark_out_of_turn(),
        };
        let found = [audit.impossible_step(), in_order].into_iter().flatten();
        found
            .min_by_key(|wrong| wrong.done)
            .or_else(|| audit.cell_never_reached().filter(|_| !trace.is_cut_short))
    }
}

struct Audit<'a> {
    trace: &'a ProgramTrace,
    maze: &'a Maze,
    from_start: TickField,
    to_goal: TickField,
}

impl Audit<'_> {
    /// Each step on an open cell of the maze, with how many are done after it.
    fn steps(&self) -> impl Iterator<Item = (usize, &Write, Pos)> {
        let numbered = (1..).zip(&self.trace.steps);
        numbered.filter_map(|(done, write)| {
            let cell = write
                .cell_in(self.maze)
                .filter(|&cell| self.maze.is_open(cell))?;
            Some((done, write, cell))
        })
    }

    /// The least ticks to stand on the cell, before and after any fight there. Programs count either.
    fn least_ticks(&self, cell: Pos) -> Option<(u32, u32)> {
        let before = self.from_start.get(cell)?;
        Some((before, before + self.maze.cell(cell).fight_ticks()))
    }

    /// Many programs mark neither end.
    fn is_an_end(&self, cell: Pos) -> bool {
        [self.trace.origin.start(), self.trace.origin.goal()].contains(&self.maze.cell(cell))
    }

    /// A search that takes its marks back tries every path, in any order that it likes.
    fn takes_marks_back(&self) -> bool {
        let mut values = HashMap::new();
        self.steps()
            .any(|(_, write, cell)| *values.entry(cell).or_insert(&write.value) != &write.value)
    }

    fn is_on_a_best_route(&self, cell: Pos) -> bool {
        let goals = self.maze.find(self.trace.origin.goal());
        let par = goals.filter_map(|goal| self.from_start.get(goal)).min();
        let through = self.least_ticks(cell).zip(self.to_goal.get(cell));
        par.is_some() && through.map(|((_, there), on)| there + on) == par
    }

    /// A cell that cannot be reached at all, or not that soon.
    fn impossible_step(&self) -> Option<WrongStep> {
        let wrong = self.steps().find_map(|(done, write, cell)| {
            let subject = write.subject();
            let sentence = match (self.least_ticks(cell), self.trace.time_of(write)) {
                (None, _) => tr!("{subject} marks {cell}, but no route leads there."),
                (Some((before, after)), Some(time)) if (0..before.into()).contains(&time) => {
                    tr!(
                        "{subject} gives {cell} {time}. It cannot be reached in less than {after}.",
                        time = self.trace.time_in_words(write)
                    )
                }
                (Some(_), _) => return None,
            };
            Some(WrongStep {
                done,
                cell: Some(cell),
                line: write.line,
                sentence,
            })
        })?;
        Some(self.wall_beside(&wrong).unwrap_or(wrong))
    }

    /// A right program may mark the walls that it looks at, so only one that it then went through counts.
    fn wall_beside(&self, wrong: &WrongStep) -> Option<WrongStep> {
        let beyond = &self.trace.steps[wrong.done - 1];
        let mut earlier = (1..wrong.done).zip(&self.trace.steps);
        earlier.find_map(|(done, write)| {
            let cell = write.cell_in(self.maze);
            let is_beside = write.row.abs_diff(beyond.row) + write.col.abs_diff(beyond.col) == 1;
            let subject = write.subject();
            let sentence = match cell {
                _ if !is_beside => return None,
                Some(cell) if self.maze.is_open(cell) => return None,
                Some(cell) => tr!("{subject} marks {cell}, which is a wall."),
                None => tr!("{subject} marks a cell outside the maze."),
            };
            Some(WrongStep {
                done,
                cell,
                line: write.line,
                sentence,
            })
        })
    }

    /// A time that is too high, and is never put right. One on a best route matters most.
    fn late_time(&self) -> Option<WrongStep> {
        let mut best = Grid::new(self.maze, i64::MAX);
        let times = || {
            self.steps().filter_map(|(done, write, cell)| {
                Some((done, write, cell, self.trace.time_of(write)?))
            })
        };
        for (_, _, cell, time) in times() {
            best[cell] = best[cell].min(time);
        }
        let late = times().filter_map(|(done, write, cell, time)| {
            let (_, least) = self.least_ticks(cell)?;
            let subject = write.subject();
            let (line, sentence) = match least {
                0 => (None, tr!("The search never starts from {cell}. {subject} only reaches it later, from another cell.")),
                _ => (write.line, tr!("{subject} gives {cell} {time}. It can be reached in {least}.", time = self.trace.time_in_words(write))),
            };
            (time == best[cell] && time > least.into()).then_some(WrongStep { done, cell: Some(cell), line, sentence })
        });
        late.min_by_key(|wrong| !wrong.cell.is_some_and(|cell| self.is_on_a_best_route(cell)))
    }

    /// A right search marks cells as it queues them, or else as it takes them. This is where neither order fits.
    fn mark_out_of_turn(&self) -> Option<WrongStep> {
        let as_queued = self.first_overtaking(|(before, _)| before)?;
        let as_taken = self.first_overtaking(|(_, after)| after)?;
        Some(if as_queued.done > as_taken.done {
            as_queued
        } else {
            as_taken
        })
    }

    fn first_overtaking(&self, turn_of: fn((u32, u32)) -> u32) -> Option<WrongStep> {
        let turn = |cell| self.least_ticks(cell).map(turn_of);
        let mut waiting: Vec<(u32, Pos)> = self
            .maze
            .positions()
            .filter(|&cell| self.maze.is_open(cell) && !self.is_an_end(cell))
            .filter_map(|cell| Some((turn(cell)?, cell)))
            .collect();
        waiting.sort();
        self.steps().find_map(|(done, write, cell)| {
            waiting.retain(|&(_, other)| other != cell);
            let (&(sooner, overtaken), later) = (waiting.first()?, turn(cell)?);
            (sooner < later).then(|| WrongStep {
                done,
                cell: Some(cell),
                line: write.line,
                sentence: plural!(
                    "{subject} marks {cell} out of turn. It is {n} tick away, but {overtaken} is only {sooner} away and has no mark yet.",
                    "{subject} marks {cell} out of turn. It is {n} ticks away, but {overtaken} is only {sooner} away and has no mark yet.",
                    later,
                    subject = write.subject()
                ),
            })
        })
    }

    fn cell_never_reached(&self) -> Option<WrongStep> {
        let mut is_marked = Grid::new(self.maze, false);
        for (_, _, cell) in self.steps() {
            is_marked[cell] = true;
        }
        let needed = self
            .maze
            .positions()
            .filter(|&cell| self.maze.is_open(cell) && self.is_on_a_best_route(cell));
        let missed = needed.filter(|&cell| !is_marked[cell] && !self.is_an_end(cell));
        let (cell, (_, least)) = missed
            .filter_map(|cell| Some((cell, self.least_ticks(cell)?)))
            .min_by_key(|&(_, ticks)| ticks)?;
        Some(WrongStep {
            done: self.trace.steps.len(),
            line: None,
            cell: Some(cell),
            sentence: plural!(
                "Your program never marks {cell}. It is on a best route, {n} tick from the start.",
                "Your program never marks {cell}. It is on a best route, {n} ticks from the start.",
                least
            ),
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::search::teach::{Algorithm, Event, Origin, Trace};
    use crate::testing::{maze, mazes, seeded};
    use crate::work::Work;

    fn failing(
        maze: &Maze,
        has_times: bool,
        steps: impl IntoIterator<Item = (i64, i64, u32)>,
    ) -> ProgramTrace {
        let write = |(row, col, time): (_, _, u32)| Write {
            row,
            col,
            value: time.to_string(),
            line: Some(31),
        };
        ProgramTrace {
            maze: maze.clone(),
            variable: None,
            steps: steps.into_iter().map(write).collect(),
            is_cut_short: false,
            origin: Origin::Teams,
            zero_time: has_times.then_some(0),
            output: String::new(),
            answer: String::new(),
            is_right: false,
        }
    }

    #[test]
    fn each_kind_of_wrong_step_is_told_with_the_mazes_own_numbers() {
        let told = |rows, has_times, steps: &[(i64, i64, u32)]| {
            let wrong = WrongStep::find(&failing(&maze(rows), has_times, steps.to_vec())).unwrap();
            (wrong.done, wrong.sentence)
        };
        let cases = [
            (
                told("r.ra", true, &[(0, 0, 0), (0, 1, 1), (0, 2, 2)]),
                3,
                "The search never starts from row 1, column 3. Line 31 only reaches it later, from another cell.",
            ),
            (
                told("r./.a", true, &[(0, 0, 0), (0, 1, 1), (1, 0, 2)]),
                3,
                "Line 31 gives row 2, column 1 the time 2. It can be reached in 1.",
            ),
            (
                told("rx.a", true, &[(0, 1, 1), (0, 2, 2)]),
                2,
                "Line 31 gives row 1, column 3 the time 2. It cannot be reached in less than 3.",
            ),
            (
                told("r#.a", false, &[(0, 1, 1), (0, 2, 1)]),
                1,
                "Line 31 marks row 1, column 2, which is a wall.",
            ),
            (
                told(".r..a", false, &[(0, 2, 1), (0, 3, 1)]),
                2,
                "Line 31 marks row 1, column 4 out of turn. It is 2 ticks away, but row 1, column 1 is only 1 away and has no mark yet.",
            ),
            (
                told("r.xa", false, &[(0, 1, 1)]),
                1,
                "Your program never marks row 1, column 3. It is on a best route, 3 ticks from the start.",
            ),
        ];
        for (found, done, sentence) in cases {
            assert_eq!(found, (done, sentence.to_owned()));
        }
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn a_right_search_has_no_step_that_is_impossible_late_or_out_of_turn(maze in mazes(7), has_times: bool) {
            for algorithm in [Algorithm::PriorityQueue, Algorithm::RequeueBfs] {
                let right = Trace::record(&maze, algorithm, Origin::Teams, &Work::default()).unwrap();
                let marks = right.steps().iter().filter(|step| matches!(step.event, Event::Start | Event::Mark));
                let steps = marks.map(|step| (step.cell.row() as i64, step.cell.col() as i64, step.ticks));
                let wrong = WrongStep::find(&failing(&maze, has_times, steps));
                prop_assert!(wrong.as_ref().is_none_or(|wrong| wrong.sentence.contains("never marks")), "{:?}", wrong);
            }
        }
    }
}
