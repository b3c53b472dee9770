//! A scene in words, for someone who cannot see it.

use language::{plural, tr};
use puzzle::maze::{CellKind, Direction, Key, Keyring, Pos};
use puzzle::warden::Piece;

use super::scene::{Overlay, Scene};

impl Scene {
    /// Its size, and where the teams and Angel are.
    pub fn summary(&self) -> String {
        let maze = &self.maze;
        let mut sentences = vec![tr!(
            "The maze has {rows} and {columns}.",
            rows = plural!("{n} row", "{n} rows", maze.rows()),
            columns = plural!("{n} column", "{n} columns", maze.cols()),
        )];
        match (maze.teams().next(), maze.teams().count()) {
            (Some(cell), 1) => sentences.push(tr!("The team starts at {cell}.")),
            (Some(cell), teams) => sentences.push(plural!(
                "There is {n} team, and the first starts at {cell}.",
                "There are {n} teams, and the first starts at {cell}.",
                teams
            )),
            (None, _) => {}
        }
        if let Some(cell) = maze.angel() {
            sentences.push(tr!("Angel is at {cell}."));
        }
        sentences.join(" ")
    }

    /// What is on the cell, and then on each side of it.
    pub fn describe(&self, cell: Pos) -> String {
        let mut sentences = vec![tr!("At {cell}: {thing}.", thing = self.thing_on(cell))];
        sentences.extend(self.time_on(cell));
        if self.rescue.is_none()
            && self
                .trails
                .last()
                .is_some_and(|trail| trail.route.cells().contains(&cell))
        {
            sentences.push(tr!("It is on the route.").to_owned());
        }
        let [up, left, right, down] = Direction::ALL.map(|side| self.thing_on(cell.step(side)));
        sentences.push(tr!("Up: {up}. Left: {left}. Right: {right}. Down: {down}."));
        sentences.join(" ")
    }

    /// Where the team that is walking stands now, or else where the first one starts.
    pub fn team_cell(&self) -> Option<Pos> {
        self.walked()
            .last()
            .copied()
            .or_else(|| self.maze.teams().next())
    }

    fn walked(&self) -> &[Pos] {
        match &self.rescue {
            Some(rescue) => &rescue.route.cells()[..=rescue.route.moment(rescue.time).steps],
            None => &[],
        }
    }

    /// As the walk so far has left it.
    pub fn kind_now(&self, cell: Pos) -> CellKind {
        let walked = self.walked();
        match self.maze.cell(cell).kind() {
            CellKind::Angel => CellKind::Angel,
            _ if walked.last() == Some(&cell) => CellKind::Team,
            CellKind::Guard | CellKind::Team | CellKind::Key(_) if walked.contains(&cell) => {
                CellKind::Floor
            }
            kind => kind,
        }
    }

    fn thing_on(&self, cell: Pos) -> String {
        if !self.maze.contains(cell) {
            return tr!("the edge").to_owned();
        }
        let words = match (self.placement.at(cell), self.kind_now(cell)) {
            (_, CellKind::Team) => tr!("on a cell" => "team"),
            (Some(Piece::Wall), _) => tr!("your barricade"),
            (Some(Piece::Guard), _) => tr!("your guard"),
            (None, CellKind::Floor) => tr!("on a cell" => "floor"),
            (None, CellKind::Wall) => tr!("on a cell" => "wall"),
            (None, CellKind::Guard) => tr!("on a cell" => "guard"),
            (None, CellKind::Angel) => tr!("Angel"),
            (None, CellKind::Key(key)) => return tr!("{shape} key", shape = key.name()),
            (None, CellKind::Door(key)) => return self.door(key),
        };
        words.to_owned()
    }

    fn door(&self, key: Key) -> String {
        if Keyring::after_walking(&self.maze, self.walked()).has(key) {
            tr!("{shape} door, whose key you hold", shape = key.name())
        } else {
            tr!("{shape} door", shape = key.name())
        }
    }

    fn time_on(&self, cell: Pos) -> Option<String> {
        let state = match &self.overlay {
            Overlay::None => return None,
            Overlay::Ticks { field, up_to } => {
                let shown = field.get(cell).filter(|ticks| ticks <= up_to);
                return shown.map(|ticks| tr!("It shows {ticks}."));
            }
            Overlay::Search { trace, done } => trace.cell(cell, *done)?,
            Overlay::Cells { states, .. } => *states.get(&cell)?,
        };
        let ticks = state.ticks;
        Some(match (state.queued, state.late) {
            (_, true) => tr!("It is marked {ticks}, which is too late."),
            (true, false) => tr!("It is marked {ticks}, and waits in the queue."),
            (false, false) => tr!("It is marked {ticks}."),
        })
    }
}
