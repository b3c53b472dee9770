//! The table in which a pupil writes the queue after each cell that is taken.

use language::tr;
use puzzle::maze::Pos;

use super::exercise::Answers;
use super::search_by_hand::QueueRow;
use super::svg::{Anchor, Svg, bold, point, regular};

const LINE_HEIGHT: f32 = 19.0;
const QUEUE_LEFT: f32 = 60.0;
const ENTRY_WIDTH: f32 = 44.0;

/// Rows that are filled in even on the worksheet, to show how.
const EXAMPLES: usize = 2;

pub(super) struct QueueTable<'a> {
    pub rows: &'a [QueueRow],
    pub width: f32,
}

impl QueueTable<'_> {
    /// Every row has room for the longest queue.
    pub fn lines_per_row(&self) -> usize {
        let longest = self.rows.iter().map(|row| row.queue.len()).max();
        longest
            .unwrap_or(0)
            .div_ceil(self.entries_per_line())
            .max(1)
    }

    pub fn height(&self) -> f32 {
        self.top_of(self.rows.len())
    }

    pub fn draw(&self, answers: Answers) -> Svg {
        const ABOVE_THE_RULE: f32 = 5.0;

        let mut svg = Svg::default();
        for (heading, x) in [
            (tr!("Cell taken"), 0.0),
            (tr!("The queue afterwards"), QUEUE_LEFT),
        ] {
            let at = point(x, LINE_HEIGHT - ABOVE_THE_RULE);
            svg.text(heading, at, bold(9.0), Anchor::Start);
        }
        for index in 0..=self.rows.len() {
            svg.rule(point(0.0, self.top_of(index)), self.width);
        }
        svg.markup(format!(
            r#"<path d="M{} 4V{}" stroke="black" stroke-width="0.4"/>"#,
            QUEUE_LEFT - 6.0,
            self.height()
        ));

        let filled = match answers {
            Answers::Hidden => EXAMPLES,
            Answers::Shown => self.rows.len(),
        };
        for (index, row) in self.rows.iter().take(filled).enumerate() {
            let mut write = |words: &str, x: f32, line: usize| {
                let y = self.top_of(index) + (line + 1) as f32 * LINE_HEIGHT - ABOVE_THE_RULE;
                svg.text(words, point(x, y), regular(9.0), Anchor::Start);
            };
            write(&row.taken.map_or(tr!("none yet").to_owned(), entry), 0.0, 0);
            if row.queue.is_empty() {
                write(tr!("a queue" => "empty"), QUEUE_LEFT, 0);
            }
            for (line, entries) in row.queue.chunks(self.entries_per_line()).enumerate() {
                for (place, &waiting) in entries.iter().enumerate() {
                    write(
                        &entry(waiting),
                        QUEUE_LEFT + place as f32 * ENTRY_WIDTH,
                        line,
                    );
                }
            }
        }
        svg
    }

    fn entries_per_line(&self) -> usize {
        (((self.width - QUEUE_LEFT) / ENTRY_WIDTH) as usize).max(1)
    }

    fn top_of(&self, row: usize) -> f32 {
        (1 + row * self.lines_per_row()) as f32 * LINE_HEIGHT
    }
}

fn entry((cell, ticks): (Pos, u32)) -> String {
    format!("r{}c{}: {ticks}", cell.row() + 1, cell.col() + 1)
}
