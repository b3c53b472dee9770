//! Dijkstra's algorithm as textbooks give it: it relaxes, and stops only when it takes the goal.
//!
//! That is right whatever each step costs. In this puzzle no time is ever improved, so
//! `priority_queue` can do less.

use super::priority_queue::PriorityQueue;
use super::search::{Finish, Search};

pub fn run(search: &mut Search) -> Finish {
    let maze = search.maze;
    for start in search.starts() {
        search.start(start);
    }
    let mut queue = PriorityQueue::of_starts(search, |_| 0);
    while let Some((queued_at, cell)) = queue.pop() {
        if queued_at > search.ticks(cell) {
            search.skip(cell);
            continue;
        }
        search.take(cell);
        if search.is_goal(cell) {
            break;
        }
        for next in maze.neighbours(cell) {
            let ticks = search.ticks_via(cell, next);
            if ticks < search.ticks(next) {
                search.mark(cell, next, ticks)?;
                queue.push(ticks, next);
            }
        }
    }
    search.finish()
}
