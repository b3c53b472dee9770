//! Laying out a worksheet, or its answer key, on pages.

use language::{Phrase, phrase, tr};
use puzzle::level::Level;
use puzzle::work::Work;
use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::diagram::{Diagram, LEGEND_HEIGHT, legend};
use super::error::{MOST_PUZZLES, PrintError};
use super::exercise::{Answers, Exercise, Puzzle};
use super::pdf::pages_to_pdf;
use super::printed::Pdf;
use super::queue_table::QueueTable;
use super::search_by_hand::SearchByHand;
use super::svg::{Anchor, Font, Point, Svg, bold, point, regular};

const MARGIN: f32 = 42.0;
const GAP: f32 = 14.0;
const BODY: Font = regular(10.0);

/// About 8 mm, which leaves room for a pencilled number.
const LARGEST_CELL: f32 = 22.0;
/// A maze whose cells would be smaller than this beside its notes has the notes below it instead.
const SMALLEST_CELL_BESIDE_NOTES: f32 = 17.0;
const LARGEST_CELL_FOR_TIMES: f32 = 27.0;
const NARROWEST_QUEUE_TABLE: f32 = 220.0;
const NARROWEST_NOTES: f32 = 150.0;
const NOTES_BELOW_HEIGHT: f32 = 84.0;
const WRITING_LINE: f32 = 24.0;
/// So that the lines after short labels start level with each other.
const NARROWEST_LABEL: f32 = 32.4;

const RULES: Phrase = phrase!(
    "A team moves up, down, left or right, and never through a wall. A step takes 1 tick. \
    A step onto a guard takes 1 tick more, for the fight. If there are several teams, any one may go. \
    The quickest rescue is the one that reaches Angel in the fewest ticks."
);
const KEY_RULES: Phrase = phrase!(
    "A team takes a key by stepping on it, and keeps it. A door is a wall without the key of its shape. \
    A beaten guard stays beaten, so the way back past him is free."
);
const WARDEN_RULES: Phrase = phrase!(
    "Where you may add walls or guards, put them on empty cells, one to a cell. \
    You need not use them all. Some team must still be able to reach Angel."
);
const HOW_TO_READ_THE_KEY: Phrase = phrase!(
    "The line is one quickest route, and the small numbers count its ticks. \
    Any other route that takes as many ticks is right too."
);
const HOW_TO_SEARCH: Phrase = phrase!(
    "Run Dijkstra's algorithm. Take the cell with the fewest ticks from the queue; of equals, the one that came first. \
    Try its neighbours up, left, right and down. Write a time on each that has none, fight included, and put it in the queue. \
    Go on until the queue is empty. In the table, r2c3: 4 is row 2, column 3, with 4 ticks."
);
const HOW_TO_READ_THE_TIMES: Phrase = phrase!(
    "Each cell has the fewest ticks in which a team can stand there, with any fight won. \
    The queue is written in the order in which its cells leave. Ties may be taken in another order, and the times stay the same."
);

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    EnumMessage,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum Paper {
    /// 210 x 297 mm
    A4,
    /// 8.5 x 11 inches
    Letter,
}

impl Paper {
    fn size(self) -> Point {
        match self {
            Self::A4 => point(595.0, 842.0),
            Self::Letter => point(612.0, 792.0),
        }
    }

    /// Within the margins.
    fn room(self) -> Point {
        self.size().moved(-2.0 * MARGIN, -2.0 * MARGIN)
    }
}

pub struct Worksheet {
    pub title: String,
    pub levels: Vec<Level>,
    pub paper: Paper,
    pub exercise: Exercise,
}

/// A part of a page that is as wide as the page, and is never split.
struct Block {
    svg: Svg,
    height: f32,
}

impl Worksheet {
    /// A pack lends its name as the title.
    pub fn new(
        pack_name: Option<&str>,
        levels: Vec<Level>,
        paper: Paper,
        exercise: Exercise,
    ) -> Result<Self, PrintError> {
        if levels.len() > MOST_PUZZLES {
            return Err(PrintError::TooMany);
        }
        levels.iter().try_for_each(|level| exercise.check(level))?;
        let title = pack_name
            .filter(|name| !name.trim().is_empty())
            .unwrap_or(tr!("Angel Rescue"))
            .to_owned();
        Ok(Self {
            title,
            levels,
            paper,
            exercise,
        })
    }

    /// With answers shown, it is the answer key.
    pub fn to_pdf(&self, answers: Answers, work: &Work) -> Result<Pdf, PrintError> {
        pages_to_pdf(
            &self.title,
            &self.pages(answers, work)?,
            self.paper.size(),
            work,
        )
    }

    fn pages(&self, answers: Answers, work: &Work) -> Result<Vec<Svg>, PrintError> {
        let room = self.paper.room();
        let heading = self.heading(answers);
        let mut pages = Vec::new();
        let mut page = Svg::default();
        let mut used = heading.height;
        page.place(heading.svg, point(MARGIN, MARGIN));

        for (index, level) in self.levels.iter().enumerate() {
            work.check()?;
            work.report(index, self.levels.len());
            // The first is made to fit under the heading, or that would have a page to itself.
            let height = if index == 0 { room.y - used } else { room.y };
            let room_for_block = point(room.x, height);
            let block = match self.exercise {
                Exercise::Route => puzzle_block(
                    index + 1,
                    &Puzzle::new(level, answers, work)?,
                    room_for_block,
                ),
                Exercise::Times => {
                    let search = SearchByHand::of(&level.maze, work)?;
                    times_block(index + 1, level, &search, answers, room_for_block)
                }
            };
            if index > 0 && used + block.height > room.y {
                pages.push(std::mem::take(&mut page));
                used = 0.0;
            }
            page.place(block.svg, point(MARGIN, MARGIN + used));
            used += block.height + GAP;
        }
        pages.push(page);

        let total = pages.len();
        for (number, page) in (1..).zip(&mut pages) {
            let at = point(MARGIN + room.x, MARGIN + room.y + 16.0);
            page.text(
                &tr!("Page {number} of {total}"),
                at,
                regular(8.0),
                Anchor::End,
            );
        }
        Ok(pages)
    }

    fn heading(&self, answers: Answers) -> Block {
        let width = self.paper.room().x;
        let has_warden = self.exercise == Exercise::Route
            && self.levels.iter().any(|level| level.warden.is_some());
        let mut svg = Svg::default();
        let mut y = svg.name(&self.title, point(0.0, 0.0), width * 0.55, bold(18.0)) + 4.0;

        let has_keys = self.levels.iter().any(|level| level.maze.has_keys());
        let mut paragraphs = match (self.exercise, answers) {
            (Exercise::Route, Answers::Hidden) if has_warden => vec![RULES, WARDEN_RULES],
            (Exercise::Route, Answers::Hidden) => vec![RULES],
            (Exercise::Route, Answers::Shown) => vec![HOW_TO_READ_THE_KEY],
            (Exercise::Times, Answers::Hidden) => vec![RULES, HOW_TO_SEARCH],
            (Exercise::Times, Answers::Shown) => vec![HOW_TO_READ_THE_TIMES],
        };
        if has_keys && answers == Answers::Hidden {
            paragraphs.insert(1, KEY_RULES);
        }
        match answers {
            Answers::Hidden => blank(
                &mut svg,
                tr!("a pupil's" => "Name"),
                point(width * 0.58, 18.0),
                width * 0.42,
            ),
            Answers::Shown => svg.text(
                tr!("Answer key"),
                point(width, 18.0),
                bold(14.0),
                Anchor::End,
            ),
        }
        for words in paragraphs {
            y += svg.paragraph(words.text(), point(0.0, y), width, BODY) + 3.0;
        }
        let (legend, _) = legend(has_warden && answers == Answers::Shown, has_keys);
        svg.place(legend, point(0.0, y));
        Block {
            svg,
            height: y + LEGEND_HEIGHT + GAP,
        }
    }
}

/// A puzzle's number, name and author.
fn title_block(number: usize, level: &Level, room: Point) -> Block {
    const NUMBER_WIDTH: f32 = 30.0;
    let mut svg = Svg::default();
    svg.text(
        &format!("{number}."),
        point(0.0, 12.0),
        bold(12.0),
        Anchor::Start,
    );
    let width = room.x - NUMBER_WIDTH;
    let mut top = svg.name(&level.name, point(NUMBER_WIDTH, 0.0), width, bold(12.0));
    if !level.author.trim().is_empty() {
        top += svg.name(
            &tr!("by {author}", author = level.author),
            point(NUMBER_WIDTH, top),
            width,
            regular(9.0),
        );
    }
    Block {
        svg,
        height: top + 2.0,
    }
}

/// The maze, with the table of its queue beside or below it.
fn times_block(
    number: usize,
    level: &Level,
    search: &SearchByHand,
    answers: Answers,
    room: Point,
) -> Block {
    let Block {
        mut svg,
        height: top,
    } = title_block(number, level, room);
    let below = QueueTable {
        rows: &search.rows,
        width: room.x,
    };
    // Very long names could leave no room at all.
    let height = (room.y - top - below.height() - GAP).max(NOTES_BELOW_HEIGHT);
    let diagram = Diagram {
        puzzle: &Puzzle {
            level,
            answer: None,
        },
        cell: Diagram::cell_to_fit(&level.maze, point(room.x, height)).min(LARGEST_CELL_FOR_TIMES),
    };
    let mut times = search.times.clone();
    if answers == Answers::Hidden {
        times.retain(|&(_, ticks)| ticks == 0);
    }
    svg.place(diagram.draw_with_times(&times), point(0.0, top));

    let size = diagram.size();
    let beside = QueueTable {
        width: room.x - size.x - GAP,
        ..below
    };
    let (table, corner) = if beside.width >= NARROWEST_QUEUE_TABLE && beside.lines_per_row() == 1 {
        (beside, point(size.x + GAP, top))
    } else {
        (below, point(0.0, top + size.y + GAP))
    };
    svg.place(table.draw(answers), corner);
    Block {
        svg,
        height: (top + size.y).max(corner.y + table.height()),
    }
}

/// It fits within `room`.
fn puzzle_block(number: usize, puzzle: &Puzzle, room: Point) -> Block {
    let level = puzzle.level;
    let Block {
        mut svg,
        height: top,
    } = title_block(number, level, room);

    let cell_within = |width: f32, height: f32| {
        // Very long names could leave no room at all.
        let height = height.max(NOTES_BELOW_HEIGHT);
        Diagram::cell_to_fit(&level.maze, point(width, height)).min(LARGEST_CELL)
    };
    let cell_beside = cell_within(room.x - NARROWEST_NOTES - GAP, room.y - top);
    let cell_above = cell_within(room.x, room.y - top - NOTES_BELOW_HEIGHT - GAP);
    let has_notes_beside = cell_beside >= SMALLEST_CELL_BESIDE_NOTES.min(cell_above);
    let diagram = Diagram {
        puzzle,
        cell: if has_notes_beside {
            cell_beside
        } else {
            cell_above
        },
    };
    let size = diagram.size();
    svg.place(diagram.draw(), point(0.0, top));

    let (corner, notes) = if has_notes_beside {
        let corner = point(size.x + GAP, top + 10.0);
        (
            corner,
            notes(puzzle, point(room.x - corner.x, size.y - 10.0)),
        )
    } else {
        (
            point(0.0, top + size.y + GAP),
            notes(puzzle, point(room.x, NOTES_BELOW_HEIGHT)),
        )
    };
    svg.place(notes.svg, corner);
    Block {
        svg,
        height: (top + size.y).max(corner.y + notes.height),
    }
}

/// The answer, or else the task and lines to write on as far as there is room.
fn notes(puzzle: &Puzzle, room: Point) -> Block {
    let mut svg = Svg::default();
    let mut y = 0.0;
    if let Some((answer, reasons)) = puzzle.answer_in_words().split_first() {
        y += svg.paragraph(answer, point(0.0, y), room.x, bold(16.0));
        for reason in reasons {
            y += svg.paragraph(reason, point(0.0, y), room.x, BODY) + 4.0;
        }
        return Block { svg, height: y };
    }

    y += svg.paragraph(&puzzle.task(), point(0.0, y), room.x, BODY);
    let asked: &[&str] = match puzzle.level.warden {
        None => &[tr!("Steps"), tr!("Fights"), tr!("Ticks")],
        Some(_) => &[tr!("Ticks before"), tr!("Ticks after")],
    };
    for label in asked {
        y += WRITING_LINE - 2.0;
        blank(&mut svg, label, point(0.0, y), room.x.min(130.0));
    }
    if y + 2.0 * WRITING_LINE <= room.y {
        y += WRITING_LINE;
        svg.text(
            tr!("Why can nobody do better?"),
            point(0.0, y),
            BODY,
            Anchor::Start,
        );
    }
    while y + WRITING_LINE <= room.y {
        y += WRITING_LINE;
        svg.rule(point(0.0, y), room.x);
    }
    Block { svg, height: y }
}

/// A label, and after it a line to write on. `at` is on the baseline.
fn blank(svg: &mut Svg, label: &str, at: Point, width: f32) {
    let indent = BODY.width_of(label).max(NARROWEST_LABEL) + 2.0;
    svg.text(label, at, BODY, Anchor::Start);
    svg.rule(at.moved(indent, 1.5), width - indent);
}
