//! Dijkstra's algorithm on one maze, as a pupil does it on paper: the time on each cell, and the queue.

use puzzle::maze::{Cell, Maze, Pos};
use puzzle::search::teach::{Algorithm, Event, Origin, Trace};
use puzzle::work::{Cancelled, Work};

/// The table of the queue has this many rows after the first.
const CELLS_TAKEN_IN_TABLE: usize = 8;
/// The table ends before a longer queue, which nobody would want to copy out.
const LONGEST_QUEUE_IN_TABLE: usize = 16;

pub(super) struct SearchByHand {
    /// Every cell that a team can reach.
    pub times: Vec<(Pos, u32)>,
    /// The first is before any cell is taken.
    pub rows: Vec<QueueRow>,
}

pub(super) struct QueueRow {
    pub taken: Option<(Pos, u32)>,
    /// Once its neighbours are marked, from the cell that leaves next.
    pub queue: Vec<(Pos, u32)>,
}

impl SearchByHand {
    pub fn of(maze: &Maze, work: &Work) -> Result<Self, Cancelled> {
        // With no goal to stop at, every cell gets its time.
        let endless = maze.with(maze.angel(), Cell::Floor);
        let trace = Trace::record(&endless, Algorithm::PriorityQueue, Origin::Teams, work)?;
        let end = trace.step_count();
        let times = maze
            .positions()
            .filter_map(|pos| Some((pos, trace.cell(pos, end)?.ticks)));

        let mut rows = Vec::new();
        let mut taken = None;
        for (done, step) in trace.steps().iter().enumerate() {
            if matches!(step.event, Event::Take | Event::Fail) {
                let queue = trace.queue(done).map(|entry| (entry.cell, entry.ticks));
                rows.push(QueueRow {
                    taken,
                    queue: queue.collect(),
                });
                taken = Some((step.cell, step.ticks));
            }
        }
        let rows = rows.into_iter().take(1 + CELLS_TAKEN_IN_TABLE);
        let rows = rows.take_while(|row| row.queue.len() <= LONGEST_QUEUE_IN_TABLE);
        Ok(Self {
            times: times.collect(),
            rows: rows.collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use puzzle::testing::{maze, mazes, oracle, seeded};

    use super::*;

    #[test]
    fn each_row_has_the_queue_in_the_order_of_leaving() {
        let search = SearchByHand::of(&maze("rx/.a"), &Work::default()).unwrap();
        let times = |row: &QueueRow| row.queue.iter().map(|entry| entry.1).collect();
        let queues: Vec<Vec<u32>> = search.rows.iter().map(times).collect();
        assert_eq!(queues, [vec![0], vec![1, 2], vec![2, 2], vec![2], vec![]]);
        assert_eq!(search.rows[3].taken, Some((Pos::new(0, 1), 2)));
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn each_cells_time_is_what_it_takes_to_stand_there_with_any_fight_won(maze in mazes(5)) {
            let times = SearchByHand::of(&maze, &Work::default()).unwrap().times;
            for pos in maze.positions().filter(|&pos| maze.is_open(pos) && maze.cell(pos) != Cell::Team) {
                let to_there = maze.with(maze.angel(), Cell::Floor).with([pos], Cell::Angel);
                let expected = oracle(&to_there).map(|ticks| ticks + maze.cell(pos).fight_ticks());
                let found = times.iter().find(|(other, _)| *other == pos).map(|entry| entry.1);
                prop_assert_eq!(found, expected);
            }
        }
    }
}
