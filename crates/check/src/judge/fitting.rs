//! Which mazes a judge may give, and how to make any maze one of them.

use language::tr;
use puzzle::maze::{Cell, Maze, Pos};
use puzzle::search::has_route;

use super::Judge;

/// Why a judge would never give a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Misfit {
    #[error("{}", tr!("this judge has no letter for a guard"))]
    Guards,
    #[error("{}", tr!("this judge has no letter for that key or door"))]
    Keys,
    #[error("{}", tr!("this judge's route runs from the top left to the bottom right"))]
    NotInCorners,
    #[error("{}", tr!("this judge's mazes have from {least} to {most} rows and columns", least = .0, most = .1))]
    Size(usize, usize),
    #[error("{}", tr!("it needs a team and Angel"))]
    NoEnd,
    #[error("{}", tr!("this judge's mazes have only one team"))]
    SeveralTeams,
    #[error("{}", tr!("this judge's mazes always have a route"))]
    NoRoute,
}

impl Judge {
    /// Whether its input could say what the maze is, even if the statement does not allow it.
    pub fn check_letters(self, maze: &Maze) -> Result<(), Misfit> {
        if !self.has_guards() && maze.find(Cell::Guard).next().is_some() {
            return Err(Misfit::Guards);
        }
        if maze
            .keys_and_doors()
            .any(|(_, cell)| self.letters.of(cell).is_empty())
        {
            return Err(Misfit::Keys);
        }
        if self.has_ends_in_corners() && *maze != with_ends_in_corners(maze) {
            return Err(Misfit::NotInCorners);
        }
        Ok(())
    }

    /// Whether the statement promises that a program may be given this maze.
    pub fn check(self, maze: &Maze) -> Result<(), Misfit> {
        self.check_letters(maze)?;
        let (shortest, longest) = self.sides;
        let teams = maze.teams().count();
        if maze.rows().min(maze.cols()) < shortest || maze.rows().max(maze.cols()) > longest {
            Err(Misfit::Size(shortest, longest))
        } else if teams == 0 || maze.angel().is_none() {
            Err(Misfit::NoEnd)
        } else if teams > 1 && !self.several_teams {
            Err(Misfit::SeveralTeams)
        } else if self.no_route.is_none() && !has_route(maze) {
            Err(Misfit::NoRoute)
        } else {
            Ok(())
        }
    }

    pub(crate) fn allows(self, maze: &Maze) -> bool {
        self.check(maze).is_ok()
    }

    /// With as few changes as make it legal. One that is too large, or lacks an end, stays so.
    pub(crate) fn fit(self, maze: &Maze) -> Maze {
        if self.allows(maze) {
            return maze.clone();
        }
        let (shortest, _) = self.sides;
        let rows = maze.rows().max(shortest);
        let cols = maze.cols().max(shortest);
        // Everything outside a maze is wall.
        let mut maze = Maze::from_fn(rows, cols, |pos| match maze.cell(pos) {
            cell if self.letters.of(cell).is_empty() => Cell::Floor,
            cell => cell,
        });
        if !self.several_teams {
            maze = maze.with(maze.teams().skip(1), Cell::Floor);
        }
        if self.has_ends_in_corners() {
            maze = with_ends_in_corners(&maze);
        }
        if self.no_route.is_none() && !has_route(&maze) {
            maze = with_a_way_through(&maze);
        }
        maze
    }
}

fn with_ends_in_corners(maze: &Maze) -> Maze {
    let last = Pos::new(maze.rows() - 1, maze.cols() - 1);
    maze.with(maze.teams().chain(maze.angel()), Cell::Floor)
        .with([Pos::new(0, 0)], Cell::Team)
        .with([last], Cell::Angel)
}

/// Along the first team's row, and then along Angel's column.
fn with_a_way_through(maze: &Maze) -> Maze {
    let Some((team, angel)) = maze.teams().next().zip(maze.angel()) else {
        return maze.clone();
    };
    let between = |one: usize, other: usize| one.min(other)..=one.max(other);
    let across = between(team.col(), angel.col()).map(|col| Pos::new(team.row(), col));
    let down = between(team.row(), angel.row()).map(|row| Pos::new(row, angel.col()));
    let in_the_way = across
        .chain(down)
        .filter(|&pos| matches!(maze.cell(pos), Cell::Wall | Cell::Door(_)));
    maze.with(in_the_way, Cell::Floor)
}
