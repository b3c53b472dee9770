//! The five families of maze that speed is measured on, and two extremes for memory.

use std::fmt;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const FLOOR: u8 = b'.';
const WALL: u8 = b'#';
const GUARD: u8 = b'x';
const TEAM: u8 = b'r';
const ANGEL: u8 = b'a';

#[derive(Clone, Copy)]
pub enum Family {
    /// Guards, and no walls.
    Yard,
    /// Walls and guards at random.
    Rubble,
    Rooms,
    Corridors,
    /// A wall across the middle leaves no route.
    Sealed,
}

impl Family {
    pub const ALL: [Self; 5] = [
        Self::Yard,
        Self::Rubble,
        Self::Rooms,
        Self::Corridors,
        Self::Sealed,
    ];

    /// Judge text, with the team in the top left corner and Angel in the bottom right.
    pub fn maze(self, side: usize, seed: u64) -> String {
        let mut square = Square::walled(side, seed);
        match self {
            Self::Yard => square.scatter(0, 20),
            Self::Rubble => square.scatter(25, 15),
            Self::Rooms => square.draw_rooms(),
            Self::Corridors => square.draw_corridors(),
            Self::Sealed => {
                square.scatter(15, 15);
                square.draw_wall(Line::Row(side / 2));
            }
        }
        square.place_team_and_angel();
        square.to_judge_text()
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Yard => "yard",
            Self::Rubble => "rubble",
            Self::Rooms => "rooms",
            Self::Corridors => "corridors",
            Self::Sealed => "sealed",
        })
    }
}

/// One corridor that winds through every other row, with a guard in one cell in a hundred.
pub fn serpentine(side: usize) -> String {
    let mut square = Square::walled(side, 1);
    square.scatter(0, 1);
    for row in (1..side - 1).step_by(2) {
        let gap = if row % 4 == 1 { side - 1 } else { 0 };
        square.draw_wall(Line::Row(row));
        square.set_on_line(Line::Row(row), gap, FLOOR);
    }
    square.place_team_and_angel();
    square.to_judge_text()
}

/// A team on every cell but those in Angel's corner.
pub fn full_of_teams(side: usize) -> String {
    let mut square = Square::walled(side, 1);
    square.cells.fill(TEAM);
    square.place_team_and_angel();
    square.to_judge_text()
}

/// A maze being drawn.
struct Square {
    side: usize,
    /// Row by row.
    cells: Vec<u8>,
    rng: ChaCha8Rng,
}

#[derive(Clone, Copy)]
enum Line {
    Row(usize),
    Column(usize),
}

impl Square {
    fn walled(side: usize, seed: u64) -> Self {
        Self {
            side,
            cells: vec![WALL; side * side],
            rng: ChaCha8Rng::seed_from_u64(seed),
        }
    }

    /// From 0 to 99.
    fn roll(&mut self) -> u32 {
        self.rng.random_range(0..100)
    }

    fn floor_or_guard(&mut self, guard_percent: u32) -> u8 {
        if self.roll() < guard_percent {
            GUARD
        } else {
            FLOOR
        }
    }

    fn set_on_line(&mut self, line: Line, along: usize, cell: u8) {
        let index = match line {
            Line::Row(row) => row * self.side + along,
            Line::Column(col) => along * self.side + col,
        };
        self.cells[index] = cell;
    }

    fn draw_wall(&mut self, line: Line) {
        for along in 0..self.side {
            self.set_on_line(line, along, WALL);
        }
    }

    fn scatter(&mut self, wall_percent: u32, guard_percent: u32) {
        for index in 0..self.cells.len() {
            let roll = self.roll();
            self.cells[index] = if roll < wall_percent {
                WALL
            } else if roll < wall_percent + guard_percent {
                GUARD
            } else {
                FLOOR
            };
        }
    }

    /// Four walls in five have a door, as do all at the edge. Half the doors have a guard.
    fn draw_rooms(&mut self) {
        const ROOM: usize = 15;
        const ROOM_AND_WALL: usize = ROOM + 1;

        self.scatter(0, 3);
        let side = self.side;
        let mut walls = Vec::new();
        for line in (ROOM..side - 3).step_by(ROOM_AND_WALL) {
            walls.push(Line::Row(line));
            walls.push(Line::Column(line));
        }
        for &wall in &walls {
            self.draw_wall(wall);
        }

        for wall in walls {
            for room_start in (0..side).step_by(ROOM_AND_WALL) {
                let is_at_edge = room_start == 0 || room_start + ROOM_AND_WALL >= side;
                let has_door = is_at_edge || self.roll() < 80;
                if has_door {
                    let room_end = side.min(room_start + ROOM);
                    let along = self.rng.random_range(room_start..room_end);
                    let door = self.floor_or_guard(50);
                    self.set_on_line(wall, along, door);
                }
            }
        }
    }

    /// A depth-first maze with a guard in one passage in ten.
    fn draw_corridors(&mut self) {
        self.cells[0] = FLOOR;
        let mut path = vec![0];
        while let Some(&here) = path.last() {
            let mut choices = self.two_steps_from(here);
            choices.retain(|&next| self.cells[next] == WALL);
            if choices.is_empty() {
                path.pop();
                continue;
            }

            let next = choices[self.rng.random_range(0..choices.len())];
            let between = (here + next) / 2;
            self.cells[between] = self.floor_or_guard(10);
            self.cells[next] = FLOOR;
            path.push(next);
        }

        // Each of these guards that lands on a wall may make a loop.
        for _ in 0..self.cells.len() / 200 {
            let index = self.rng.random_range(0..self.cells.len());
            self.cells[index] = GUARD;
        }
    }

    /// The cells two steps up, down, left and right that are inside the maze.
    fn two_steps_from(&self, index: usize) -> Vec<usize> {
        let row = index / self.side;
        let col = index % self.side;
        let mut cells = Vec::new();
        if row >= 2 {
            cells.push(index - 2 * self.side);
        }
        if row + 2 < self.side {
            cells.push(index + 2 * self.side);
        }
        if col >= 2 {
            cells.push(index - 2);
        }
        if col + 2 < self.side {
            cells.push(index + 2);
        }
        cells
    }

    /// Each gets a clear corner, so that chance seldom walls one in.
    fn place_team_and_angel(&mut self) {
        const CLEAR_SIDE: usize = 4;

        let last = self.cells.len() - 1;
        for row in 0..CLEAR_SIDE {
            for col in 0..CLEAR_SIDE {
                let index = row * self.side + col;
                self.cells[index] = FLOOR;
                self.cells[last - index] = FLOOR;
            }
        }
        self.cells[0] = TEAM;
        self.cells[last] = ANGEL;
    }

    fn to_judge_text(&self) -> String {
        let mut text = format!("{} {}\n", self.side, self.side);
        for row in self.cells.chunks(self.side) {
            text.push_str(&String::from_utf8_lossy(row));
            text.push('\n');
        }
        text
    }
}
