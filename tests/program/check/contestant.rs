//! A judge submission whose arguments are its habits, good and bad. With none it is correct.
//!
//! The tests compile this file on its own with `rustc`.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::process::{self, Command};
use std::time::Duration;
use std::{env, thread};

/// Row and column.
type Pos = (usize, usize);

struct Habits(Vec<String>);

impl Habits {
    fn has(&self, habit: &str) -> bool {
        self.0.iter().any(|word| word == habit)
    }

    /// From an argument such as `queue=1000`.
    fn text(&self, name: &str) -> Option<&str> {
        let mut pairs = self.0.iter().filter_map(|word| word.split_once('='));
        pairs.find(|pair| pair.0 == name).map(|pair| pair.1)
    }

    fn number(&self, name: &str) -> Option<usize> {
        self.text(name).map(|text| text.parse().unwrap())
    }
}

struct Search {
    grid: Vec<Vec<u8>>,
    directions: Vec<(isize, isize)>,
    goal: u8,
    guard_ticks: usize,
    blocked_by: Vec<u8>,
    trusts_outer_wall: bool,
}

/// The order in which cells leave the queue.
#[derive(Clone, Copy, PartialEq)]
enum Order {
    Arrival,
    Ticks,
    TicksAndDistance,
}

impl Search {
    fn new(grid: Vec<Vec<u8>>, habits: &Habits) -> Self {
        let direction = |letter| match letter {
            'u' => (-1, 0),
            'd' => (1, 0),
            'l' => (0, -1),
            _ => (0, 1),
        };
        let letters = habits.text("directions").unwrap_or("rdlu").chars();
        let mut blocked_by = vec![b'#'];
        blocked_by.extend(habits.text("blocked-by").unwrap_or("").bytes());
        Self {
            grid,
            directions: letters.map(direction).collect(),
            goal: if habits.has("from-angel") { b'r' } else { b'a' },
            guard_ticks: habits.number("guard").unwrap_or(2),
            blocked_by,
            trusts_outer_wall: habits.has("trusts-outer-wall"),
        }
    }

    fn cell(&self, (row, col): Pos) -> u8 {
        self.grid[row][col]
    }

    fn find(&self, wanted: u8) -> Vec<Pos> {
        let cols = self.grid[0].len();
        let all = (0..self.grid.len() * cols).map(|index| (index / cols, index % cols));
        all.filter(|&pos| self.cell(pos) == wanted).collect()
    }

    /// Each neighbour, and the ticks to enter it.
    fn moves(&self, (row, col): Pos) -> impl Iterator<Item = (Pos, usize)> {
        self.directions.iter().filter_map(move |&(down, right)| {
            let next = (
                row.wrapping_add_signed(down),
                col.wrapping_add_signed(right),
            );
            let is_inside = next.0 < self.grid.len() && next.1 < self.grid[0].len();
            if !is_inside && !self.trusts_outer_wall {
                return None;
            }
            match self.cell(next) {
                cell if self.blocked_by.contains(&cell) => None,
                b'x' => Some((next, self.guard_ticks)),
                _ => Some((next, 1)),
            }
        })
    }

    /// `marked` is what this search starts with, and what it leaves behind.
    fn by_queue(
        &self,
        starts: &[Pos],
        marked: &mut HashSet<Pos>,
        habits: &Habits,
    ) -> Option<usize> {
        let order = if habits.has("plain-queue") {
            Order::Arrival
        } else if habits.has("a-star") {
            Order::TicksAndDistance
        } else {
            Order::Ticks
        };
        let improves = habits.has("improves");
        let marks_when_taken = habits.has("marks-when-taken");
        let newest_first = habits.has("newest-first");
        let room = habits.number("queue").unwrap_or(usize::MAX);
        let goals = self.find(self.goal);
        let distance = |(row, col): Pos| {
            let to_goal = |goal: &Pos| goal.0.abs_diff(row) + goal.1.abs_diff(col);
            goals.iter().map(to_goal).min().unwrap_or(0)
        };

        let mut queue = BinaryHeap::new();
        let mut arrivals = 0;
        let mut push = |queue: &mut BinaryHeap<_>, pos: Pos, ticks: usize| {
            arrivals += 1;
            assert!(arrivals <= room, "the queue is full");
            let priority = match order {
                Order::Arrival => 0,
                Order::Ticks => ticks,
                Order::TicksAndDistance => ticks + distance(pos),
            };
            let turn = if newest_first { !arrivals } else { arrivals };
            queue.push(Reverse((priority, turn, pos, ticks)));
        };
        let mut best = vec![vec![usize::MAX; self.grid[0].len()]; self.grid.len()];
        for &start in starts {
            marked.insert(start);
            best[start.0][start.1] = 0;
            push(&mut queue, start, 0);
        }

        let runs_to_the_end = improves && order == Order::Arrival && !habits.has("stops-early");
        let scans_queue = habits.has("scans-queue");
        while let Some(Reverse((_, _, pos, ticks))) = queue.pop() {
            if scans_queue {
                // Twice, to be well past the limit on a quick computer too.
                std::hint::black_box((queue.iter().max(), queue.iter().min()));
            }
            if self.cell(pos) == self.goal && !runs_to_the_end {
                return Some(if improves { best[pos.0][pos.1] } else { ticks });
            }
            marked.insert(pos);
            for (next, cost) in self.moves(pos) {
                let is_better = improves && ticks + cost < best[next.0][next.1];
                if is_better || !marked.contains(&next) {
                    if !marks_when_taken {
                        marked.insert(next);
                    }
                    best[next.0][next.1] = ticks + cost;
                    push(&mut queue, next, ticks + cost);
                }
            }
        }
        let reached = goals.iter().map(|goal| best[goal.0][goal.1]);
        reached.filter(|&ticks| ticks != usize::MAX).min()
    }

    fn by_every_path(&self, pos: Pos, path: &mut HashSet<Pos>) -> Option<usize> {
        if self.cell(pos) == self.goal {
            return Some(0);
        }
        path.insert(pos);
        let mut least = None;
        for (next, cost) in self.moves(pos) {
            if !path.contains(&next) {
                let ticks = self.by_every_path(next, path).map(|rest| rest + cost);
                least = least.into_iter().chain(ticks).min();
            }
        }
        path.remove(&pos);
        least
    }
}

fn solve(grid: Vec<Vec<u8>>, marked: &mut HashSet<Pos>, habits: &Habits) -> Option<usize> {
    let longest = habits.number("side").unwrap_or(usize::MAX);
    assert!(grid.len().max(grid[0].len()) <= longest, "the grid is full");

    let search = Search::new(grid, habits);
    let mut starts = search.find(if search.goal == b'a' { b'r' } else { b'a' });
    let most_teams = habits.number("teams").unwrap_or(usize::MAX);
    assert!(starts.len() <= most_teams, "the list of teams is full");
    if habits.has("first-team") {
        starts = vec![starts[0]];
    }
    if habits.has("last-team") {
        starts = vec![starts[starts.len() - 1]];
    }

    if habits.has("every-path") {
        let from = |&start: &Pos| search.by_every_path(start, &mut HashSet::new());
        starts.iter().filter_map(from).min()
    } else if habits.has("search-per-team") {
        let from = |&start: &Pos| search.by_queue(&[start], &mut HashSet::new(), habits);
        starts.iter().filter_map(from).min()
    } else {
        search.by_queue(&starts, marked, habits)
    }
}

fn answer_every_maze(input: &str, habits: &Habits) {
    let mut words = input.split_whitespace();
    let mut no_route = "Poor ANGEL has to stay in the prison all his life.";
    if habits.has("openjudge") {
        words.next();
        no_route = "Impossible";
    }
    let no_route = habits.text("no-route").unwrap_or(no_route);
    let line_end = habits.text("line-end").unwrap_or("\n");

    let mut marked = HashSet::new();
    let mut best_so_far = None;
    while let Some(rows) = words.next() {
        let _cols: usize = words.next().unwrap().parse().unwrap();
        let rows = words.by_ref().take(rows.parse().unwrap());
        let grid: Vec<_> = rows.map(|row| row.as_bytes().to_vec()).collect();
        let mut infinity = habits.number("infinity").unwrap_or(usize::MAX);
        if habits.has("infinity-is-area") {
            infinity = grid.len() * grid[0].len();
        }
        if !habits.has("keeps-marks") {
            marked.clear();
        }
        let mut answer = solve(grid, &mut marked, habits);

        if habits.has("keeps-best") {
            best_so_far = best_so_far.into_iter().chain(answer).min();
            answer = best_so_far;
        }
        if habits.has("off-by-one") || answer == habits.number("wrong-at") {
            answer = answer.map(|ticks| ticks + 1);
        }
        answer = answer.filter(|&ticks| ticks < infinity);
        match answer {
            Some(ticks) => print!("{ticks}{line_end}"),
            None if habits.has("hangs-with-no-route") => hang(),
            None if no_route.is_empty() => {}
            None => print!("{no_route}{line_end}"),
        }
        if habits.has("one-maze") || (habits.has("stops-at-no-route") && answer.is_none()) {
            return;
        }
    }
}

fn hang() -> ! {
    loop {
        thread::sleep(Duration::from_secs(1));
    }
}

/// Starts one child, which holds a lock on the file for as long as it lives. Waits until it does.
#[expect(
    clippy::zombie_processes,
    reason = "the child is left for the checker to end"
)]
fn leave_a_child(lock_path: &str) {
    let mut child = Command::new(env::current_exe().unwrap());
    child.arg(format!("holds={lock_path}")).spawn().unwrap();
    while File::open(lock_path).unwrap().try_lock().is_ok() {
        thread::sleep(Duration::from_millis(1));
    }
    fs::write(lock_path.to_owned() + ".held", "").unwrap();
}

/// With Linux's usual stack on every system, so that a habit has the same faults everywhere.
fn main() {
    let running = thread::Builder::new().stack_size(8 << 20).spawn(run);
    if running.unwrap().join().is_err() {
        process::exit(101);
    }
}

fn run() {
    let habits = Habits(env::args().skip(1).collect());
    if let Some(path) = habits.text("holds") {
        let file = File::open(path).unwrap();
        file.lock().unwrap();
        // Long enough to be noticed, without staying for ever if a test fails.
        thread::sleep(Duration::from_secs(300));
        return;
    }
    if let Some(path) = habits.text("child-holds") {
        leave_a_child(path);
    }
    if let Some(milliseconds) = habits.number("starts-after") {
        thread::sleep(Duration::from_millis(milliseconds as u64));
    }
    if habits.has("hangs") {
        hang();
    }
    while habits.has("floods") {
        println!("{}", "y".repeat(1000));
    }
    if habits.has("prints-rubbish") {
        io::stdout().write_all(b"\x1b[2J\x07\xff\xfe\0\n").unwrap();
        io::stderr().write_all(b"Error \x1b[31m\xff\n").unwrap();
        process::exit(3);
    }
    if habits.has("debugs-on-stderr") {
        eprintln!("{}", "debug ".repeat(50_000));
    }
    print!("{}", habits.text("prompt").unwrap_or(""));

    let mut input = String::new();
    if habits.has("reads-a-file") {
        input = fs::read_to_string("no-such-input.txt").unwrap_or_default();
    } else {
        io::stdin().read_to_string(&mut input).unwrap();
    }
    if habits.has("fails-on-crlf") {
        assert!(!input.contains('\r'), "an unknown cell");
    }
    answer_every_maze(&input, &habits);
    if let Some(status) = habits.number("exit") {
        process::exit(status as i32);
    }
}
