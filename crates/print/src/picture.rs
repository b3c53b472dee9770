//! One maze as an SVG file, for a slide or a handout.

use language::tr;
use puzzle::level::Level;
use puzzle::work::Work;

use super::diagram::{Diagram, LEGEND_HEIGHT, legend};
use super::error::PrintError;
use super::exercise::{Answers, Exercise, Puzzle};
use super::svg::{Line, Svg, bold, point, regular};

const MARGIN: f32 = 14.0;
const GAP: f32 = 8.0;
const LARGEST_CELL: f32 = 36.0;
const LARGEST_MAZE: f32 = 1600.0;

/// The English legend needs this much, with and without the warden's pieces.
const NARROWEST_WITH_PIECES: f32 = 440.0;
const NARROWEST: f32 = 250.0;
const LEGEND_OF_KEYS: f32 = 135.0;

pub fn picture(level: &Level, answers: Answers, work: &Work) -> Result<String, PrintError> {
    Exercise::Route.check(level)?;
    let puzzle = Puzzle::new(level, answers, work)?;
    let diagram = Diagram {
        puzzle: &puzzle,
        cell: Diagram::cell_to_fit(&level.maze, point(LARGEST_MAZE, LARGEST_MAZE))
            .min(LARGEST_CELL),
    };
    let has_added_pieces = level.warden.is_some() && answers == Answers::Shown;
    let narrowest = if has_added_pieces {
        NARROWEST_WITH_PIECES
    } else {
        NARROWEST
    };
    let for_keys = if level.maze.has_keys() {
        LEGEND_OF_KEYS
    } else {
        0.0
    };
    let (legend, legend_width) = legend(has_added_pieces, level.maze.has_keys());
    let width = diagram.size().x.max(narrowest + for_keys).max(legend_width);
    let caption = match puzzle.answer_in_words().split_first() {
        Some((answer, reasons)) => tr!("{answer}. {reasons}", reasons = reasons.join(" ")),
        None => puzzle.task(),
    };

    let mut svg = Svg::default();
    let mut y = MARGIN;
    y += svg.name(&level.name, point(MARGIN, y), width, bold(16.0));
    y += svg.paragraph(&caption, point(MARGIN, y), width, regular(11.0)) + GAP;
    svg.place(diagram.draw(), point(MARGIN, y));
    y += diagram.size().y + GAP;
    svg.place(legend, point(MARGIN, y));
    y += LEGEND_HEIGHT + MARGIN;
    Ok(svg.to_file(point(width + 2.0 * MARGIN, y), Line::markup))
}
