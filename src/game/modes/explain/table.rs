//! One table of what every algorithm does on the open maze.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, FontId, Rect, Sense, Ui, pos2, vec2};
use strum::VariantArray;

use super::stage::Stage;
use crate::game::base::{Derived, FrameSet, Jobs, Mode};
use crate::game::board::{Ink, fonts};
use crate::game::document::Document;
use crate::game::searches::{Searches, urgency_for, words};
use crate::game::ui::theme::{self, Themed};
use crate::maze::{Maze, Route};
use crate::search::par;
use crate::search::teach::{Algorithm, Origin, Tally};
use crate::words::count;
use crate::work::{Cancelled, Work};

pub(super) const NARROWEST_TABLE: f32 = 730.0;

/// Each column's heading, its edge as a share of the width, and which edge that is.
const COLUMNS: [(&str, f32, Align2); 7] = [
    ("Algorithm", 0.015, Align2::LEFT_CENTER),
    ("Answer", 0.385, Align2::RIGHT_CENTER),
    ("Right?", 0.41, Align2::LEFT_CENTER),
    ("Cells\ntaken", 0.6, Align2::RIGHT_CENTER),
    ("Cells\nqueued", 0.72, Align2::RIGHT_CENTER),
    ("Longest\nqueue", 0.835, Align2::RIGHT_CENTER),
    ("Worst case", 0.865, Align2::LEFT_CENTER),
];

const HEADING_HEIGHT: f32 = 40.0;
const FOOTNOTE_HEIGHT: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Table>();
    app.add_systems(Update, keep_current.in_set(FrameSet::Solve));
}

#[derive(Resource, Default)]
pub(super) struct Table(Derived<(Maze, Origin), Vec<Run>>);

/// What one algorithm did.
struct Run {
    answer: String,
    /// `None` if it gave up.
    is_right: Option<bool>,
    tally: Tally,
}

fn keep_current(
    mode: Res<State<Mode>>,
    stage: Res<Stage>,
    document: Res<Document>,
    searches: Res<Searches>,
    jobs: Res<Jobs>,
    mut table: ResMut<Table>,
) {
    if *mode == Mode::Explain && matches!(*stage, Stage::Table { .. }) {
        let maze = document.maze();
        table.0.update(
            (maze.clone(), searches.comparison.origin),
            urgency_for(maze),
            &jobs,
            run_all,
        );
    } else {
        table.0.clear();
    }
}

/// In the order of [`Algorithm::VARIANTS`].
fn run_all((maze, origin): &(Maze, Origin), work: &Work) -> Result<Vec<Run>, Cancelled> {
    let par = par(maze);
    let mut runs = Vec::new();
    for algorithm in Algorithm::VARIANTS {
        let (outcome, tally) = algorithm.run_and_count(maze, *origin, work);
        work.check()?;
        let ticks = outcome.map(|route| route.as_ref().map(Route::ticks));
        let answer = match ticks {
            Ok(Some(ticks)) => count(ticks, "tick"),
            Ok(None) => "No route".to_owned(),
            Err(_) => "Gave up".to_owned(),
        };
        runs.push(Run {
            answer,
            is_right: ticks.ok().map(|ticks| ticks == par),
            tally,
        });
    }
    Ok(runs)
}

fn worst_case(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::PlainBfs | Algorithm::RequeueBfs => "O(N)",
        Algorithm::PriorityQueue
        | Algorithm::AStar
        | Algorithm::OneTeam
        | Algorithm::EarlyAStar => "O(N log N)",
        Algorithm::RelaxingBfs | Algorithm::Dfs => "O(N²)",
    }
}

impl Table {
    /// It fills the room that is left.
    pub fn draw(&self, ui: &mut Ui, maze: &Maze, shows_answer: bool) {
        let colours = ui.colours();
        let rows = Algorithm::VARIANTS.len() as f32;
        let row_height =
            ((ui.available_height() - HEADING_HEIGHT - FOOTNOTE_HEIGHT) / rows).clamp(22.0, 54.0);
        let size = (row_height * 0.45).clamp(theme::SMALL, 16.0).floor();
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add_space(
            (ui.available_height() - HEADING_HEIGHT - FOOTNOTE_HEIGHT - rows * row_height).max(0.0)
                / 2.0,
        );

        let heading = Row::new(ui, HEADING_HEIGHT, Color32::TRANSPARENT);
        for (column, (name, ..)) in COLUMNS.iter().enumerate() {
            heading.write(ui, column, name, fonts::bold(theme::SMALL), Ink::Muted);
        }
        let runs = self.0.get().filter(|_| shows_answer);
        for (index, &algorithm) in Algorithm::VARIANTS.iter().enumerate() {
            let fill = if index % 2 == 0 {
                colours.panel
            } else {
                Color32::TRANSPARENT
            };
            let row = Row::new(ui, row_height, fill);
            row.write(ui, 0, words::name(algorithm), fonts::bold(size), Ink::Plain);
            match runs {
                Some(runs) => row.write_run(ui, &runs[index], size),
                None => row.write(
                    ui,
                    1,
                    if shows_answer { "…" } else { "?" },
                    fonts::regular(size),
                    Ink::Muted,
                ),
            }
            row.write(
                ui,
                6,
                worst_case(algorithm),
                fonts::regular(size),
                Ink::Plain,
            );
        }

        let footnote = format!(
            "N is the number of cells, here {}. A cell counts each time that it is queued or taken.",
            maze.area()
        );
        Row::new(ui, FOOTNOTE_HEIGHT, Color32::TRANSPARENT).write(
            ui,
            0,
            &footnote,
            fonts::regular(theme::SMALL),
            Ink::Muted,
        );
    }
}

struct Row(Rect);

impl Row {
    fn new(ui: &mut Ui, height: f32, fill: Color32) -> Self {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        ui.painter().rect_filled(rect, theme::RADIUS, fill);
        Self(rect)
    }

    fn write_run(&self, ui: &Ui, run: &Run, size: f32) {
        self.write(ui, 1, &run.answer, fonts::bold(size), Ink::Plain);
        match run.is_right {
            Some(true) => self.write(ui, 2, "right", fonts::regular(size), Ink::Team),
            Some(false) => self.write(ui, 2, "wrong", fonts::bold(size), Ink::Guard),
            None => {}
        }
        let Tally {
            taken,
            queued,
            longest_queue,
        } = run.tally;
        for (column, number) in [(3, taken), (4, queued), (5, longest_queue)] {
            self.write(
                ui,
                column,
                &number.to_string(),
                fonts::regular(size),
                Ink::Plain,
            );
        }
    }

    fn write(&self, ui: &Ui, column: usize, text: &str, font: FontId, ink: Ink) {
        let (_, share, edge) = COLUMNS[column];
        let at = pos2(self.0.left() + self.0.width() * share, self.0.center().y);
        let line_height = font.size * 1.2;
        let first_offset = -line_height * (text.lines().count() - 1) as f32 / 2.0;
        for (index, line) in text.lines().enumerate() {
            let offset = vec2(0.0, first_offset + line_height * index as f32);
            ui.painter()
                .text(at + offset, edge, line, font.clone(), ui.colours().of(ink));
        }
    }
}
