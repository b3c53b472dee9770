//! A maze with its row and column numbers, and the legend of its symbols.

use std::collections::HashMap;

use puzzle::maze::{Cell, CellKind, Key, Maze, Pos, Route};
use puzzle::warden::Piece;
use puzzle::words::label_stride;

use super::exercise::Puzzle;
use super::svg::{Anchor, Point, Svg, bold, point, regular};
use super::symbols::Symbol;

/// The room to the left of the cells and above them, for their numbers.
pub(super) const LABELS: Point = point(18.0, 13.0);
pub(super) const LEGEND_HEIGHT: f32 = 22.0;

const LABEL_SIZE: f32 = 8.0;
const HATCH_GAP: f32 = 5.5;
const SMALLEST_CELL_WITH_TICKS: f32 = 15.0;

pub(super) struct Diagram<'a> {
    pub puzzle: &'a Puzzle<'a>,
    /// The side of one.
    pub cell: f32,
}

impl Diagram<'_> {
    /// The side of a cell at which the maze and its numbers just fill `room`.
    pub fn cell_to_fit(maze: &Maze, room: Point) -> f32 {
        let across = (room.x - LABELS.x) / maze.cols() as f32;
        let down = (room.y - LABELS.y) / maze.rows() as f32;
        across.min(down)
    }

    pub fn size(&self) -> Point {
        self.corner_of(Pos::new(self.maze().rows(), self.maze().cols()))
    }

    pub fn draw(&self) -> Svg {
        let mut svg = Svg::default();
        self.draw_labels(&mut svg);
        self.draw_grid(&mut svg);
        self.draw_walls(&mut svg);

        let route = self
            .puzzle
            .answer
            .as_ref()
            .and_then(|answer| answer.route.as_ref());
        if let Some(route) = route {
            self.draw_route(&mut svg, route);
        }
        for (pos, symbol) in self.symbols() {
            symbol.draw(&mut svg, self.corner_of(pos), self.cell);
        }
        if let Some(route) = route
            && self.cell >= SMALLEST_CELL_WITH_TICKS
        {
            self.draw_ticks(&mut svg, route);
        }
        svg
    }

    /// With small symbols, which leave each cell room for its time.
    pub fn draw_with_times(&self, times: &[(Pos, u32)]) -> Svg {
        let mut svg = Svg::default();
        self.draw_labels(&mut svg);
        self.draw_grid(&mut svg);
        self.draw_walls(&mut svg);
        for (pos, symbol) in self.symbols() {
            symbol.draw(&mut svg, self.corner_of(pos), self.cell * 0.55);
        }
        for &(pos, ticks) in times {
            let at = self.corner_of(pos).moved(self.cell * 0.92, self.cell * 0.9);
            svg.text(&ticks.to_string(), at, bold(self.cell * 0.42), Anchor::End);
        }
        svg
    }

    fn maze(&self) -> &Maze {
        &self.puzzle.level.maze
    }

    fn corner_of(&self, pos: Pos) -> Point {
        LABELS.moved(pos.col() as f32 * self.cell, pos.row() as f32 * self.cell)
    }

    fn middle_of(&self, pos: Pos) -> Point {
        self.corner_of(pos).moved(self.cell / 2.0, self.cell / 2.0)
    }

    fn symbols(&self) -> Vec<(Pos, Symbol)> {
        let mut symbols = Vec::new();
        for (cell, symbol) in [
            (Cell::Guard, Symbol::Guard),
            (Cell::Team, Symbol::Team),
            (Cell::Angel, Symbol::Angel),
        ] {
            symbols.extend(self.maze().find(cell).map(|pos| (pos, symbol)));
        }
        for (pos, cell) in self.maze().keys_and_doors() {
            match cell.kind() {
                CellKind::Key(key) => symbols.push((pos, Symbol::Key(key))),
                CellKind::Door(key) => symbols.push((pos, Symbol::Door(key))),
                CellKind::Floor
                | CellKind::Wall
                | CellKind::Guard
                | CellKind::Team
                | CellKind::Angel => {}
            }
        }
        for (pos, piece) in self.puzzle.answer.iter().flat_map(|answer| answer.pieces()) {
            symbols.push(match piece {
                Piece::Wall => (pos, Symbol::AddedWall),
                Piece::Guard => (pos, Symbol::AddedGuard),
            });
        }
        symbols
    }

    fn draw_labels(&self, svg: &mut Svg) {
        let font = regular(LABEL_SIZE);
        let stride = label_stride(self.cell, 2.0 * LABEL_SIZE);
        for number in (stride..=self.maze().cols()).step_by(stride) {
            let x = self.middle_of(Pos::new(0, number - 1)).x;
            svg.text(
                &number.to_string(),
                point(x, LABELS.y - 4.0),
                font,
                Anchor::Middle,
            );
        }
        for number in (stride..=self.maze().rows()).step_by(stride) {
            let y = self.middle_of(Pos::new(number - 1, 0)).y + LABEL_SIZE * 0.36;
            svg.text(
                &number.to_string(),
                point(LABELS.x - 4.0, y),
                font,
                Anchor::End,
            );
        }
    }

    fn draw_grid(&self, svg: &mut Svg) {
        let Point { x: left, y: top } = LABELS;
        let Point {
            x: right,
            y: bottom,
        } = self.size();
        let mut lines = String::new();
        for row in 1..self.maze().rows() {
            lines += &format!(
                "M{left} {:.2}H{right:.2}",
                self.corner_of(Pos::new(row, 0)).y
            );
        }
        for col in 1..self.maze().cols() {
            lines += &format!(
                "M{:.2} {top}V{bottom:.2}",
                self.corner_of(Pos::new(0, col)).x
            );
        }
        let thickness = (self.cell / 40.0).min(0.5);
        svg.markup(format!(
            r#"<path d="{lines}" fill="none" stroke="black" stroke-width="{thickness:.2}"/>"#
        ));
        svg.markup(format!(
            r#"<path d="M{left} {top}H{right:.2}V{bottom:.2}H{left}z" fill="none" stroke="black"/>"#
        ));
    }

    /// Hatched, which takes little toner, and outlined where they meet a cell that is no wall.
    fn draw_walls(&self, svg: &mut Svg) {
        let side = self.cell;
        let lines_per_side = (side / HATCH_GAP).round().max(1.0) as usize;
        let (mut hatching, mut outline) = (String::new(), String::new());
        for pos in self.maze().find(Cell::Wall) {
            let Point { x, y } = self.corner_of(pos);
            let (right, bottom) = (x + side, y + side);
            for line in 1..=lines_per_side {
                let span = side * line as f32 / lines_per_side as f32;
                hatching += &format!("M{x:.2} {:.2}l{span:.2} -{span:.2}", y + span);
                if line < lines_per_side {
                    hatching += &format!("M{:.2} {bottom:.2}l{span:.2} -{span:.2}", right - span);
                }
            }
            for open in self.maze().neighbours(pos) {
                let corner = self.corner_of(pos.max(open));
                let along = if open.row() == pos.row() { 'v' } else { 'h' };
                outline += &format!("M{:.2} {:.2}{along}{side:.2}", corner.x, corner.y);
            }
        }
        for (path, thickness) in [(hatching, 0.45), (outline, (side / 16.0).min(1.3))] {
            svg.markup(format!(
                r#"<path d="{path}" fill="none" stroke="black" stroke-width="{thickness:.2}" stroke-linecap="round"/>"#
            ));
        }
    }

    fn draw_route(&self, svg: &mut Svg, route: &Route) {
        let mut points = String::new();
        let lane = if self.maze().has_keys() {
            0.11 * self.cell
        } else {
            0.0
        };
        for (index, &pos) in route.cells().iter().enumerate() {
            let (down, right) = route.right_hand_side(index);
            let Point { x, y } = self.middle_of(pos).moved(right * lane, down * lane);
            points += &format!("{x:.2},{y:.2} ");
        }
        let thickness = (self.cell * 0.09).max(1.0);
        svg.markup(format!(
            r#"<polyline points="{points}" fill="none" stroke="black" stroke-width="{thickness:.2}" stroke-linejoin="round"/>"#
        ));
    }

    /// The time so far, in the corner of each cell of the route. A cell that it comes back to has a second, below.
    fn draw_ticks(&self, svg: &mut Svg, route: &Route) {
        let font = bold(self.cell * 0.26);
        let mut visits: HashMap<Pos, usize> = HashMap::new();
        let mut ticks = 0;
        // Angel's cell has no room, and her time is the answer.
        for step in 1..route.steps() as usize {
            let pos = route.cells()[step];
            ticks += 1 + u32::from(route.fights_after_step(step));
            let earlier = visits.entry(pos).or_default();
            let corners = [
                (0.035, 0.235, Anchor::Start),
                (0.965, 0.955, Anchor::End),
                (0.965, 0.235, Anchor::End),
                (0.035, 0.955, Anchor::Start),
            ];
            if let Some(&(across, down, anchor)) = corners.get(*earlier) {
                svg.text(
                    &ticks.to_string(),
                    self.corner_of(pos)
                        .moved(self.cell * across, self.cell * down),
                    font,
                    anchor,
                );
            }
            *earlier += 1;
        }
    }
}

/// One row of symbols, each with its name, and how wide it is.
pub(super) fn legend(has_added_pieces: bool, has_keys: bool) -> (Svg, f32) {
    let mut symbols = vec![Symbol::Team, Symbol::Angel, Symbol::Guard];
    // With every other symbol there is no room for the one that needs no explaining.
    symbols.extend((!(has_added_pieces && has_keys)).then_some(Symbol::Wall));
    if has_keys {
        symbols.extend([Symbol::Key(Key::Moon), Symbol::Door(Key::Moon)]);
    }
    if has_added_pieces {
        symbols.extend([Symbol::AddedWall, Symbol::AddedGuard]);
    }
    let mut svg = Svg::default();
    let font = regular(10.0);
    let mut x = 0.0;
    for symbol in symbols {
        symbol.draw(&mut svg, point(x, 0.0), LEGEND_HEIGHT);
        x += LEGEND_HEIGHT + 2.0;
        svg.text(
            symbol.name(),
            point(x, LEGEND_HEIGHT * 0.68),
            font,
            Anchor::Start,
        );
        x += font.width_of(symbol.name()) + 13.0;
    }
    (svg, x)
}
