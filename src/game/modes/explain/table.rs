//! One table of what every algorithm does on the open maze.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, FontId, Rect, Sense, Ui, pos2, vec2};
use language::{plural, tr};
use puzzle::search::par;
use puzzle::search::teach::{Algorithm, Origin, SearchResult, Tally};
use puzzle::work::{Cancelled, Work};
use strum::VariantArray;
use tasks::searching::CountEverySearch;

use super::stage::Stage;
use crate::game::base::{Derived, FrameSet, Jobs, Mode};
use crate::game::board::{Ink, fonts};
use crate::game::document::Document;
use crate::game::searches::{Searches, Side, free_vast_recordings, run_search, urgency_for, words};
use crate::game::ui::theme::{self, Themed};

pub(super) const FULL_TABLE_WIDTH: f32 = 730.0;

/// A table with less than the full width has only the names and the answers, and no footnote.
pub(super) const SHORT_TABLE_WIDTH: f32 = 360.0;
pub(super) const SHORT_TABLE_HEIGHT: f32 = LEAST_ROW_HEIGHT * Algorithm::VARIANTS.len() as f32;
const LEAST_ROW_HEIGHT: f32 = 22.0;

#[derive(Clone, Copy, VariantArray)]
enum Column {
    Algorithm,
    Answer,
    Verdict,
    Taken,
    Queued,
    LongestQueue,
    Cost,
}

impl Column {
    fn heading(self) -> &'static str {
        match self {
            Self::Algorithm => tr!("Algorithm"),
            Self::Answer => tr!("Answer"),
            Self::Verdict => tr!("Right?"),
            Self::Taken => tr!("Cells\ntaken"),
            Self::Queued => tr!("Cells\nqueued"),
            Self::LongestQueue => tr!("Longest\nqueue"),
            Self::Cost => tr!("Worst case"),
        }
    }

    /// The edge that its text keeps to, and where that is as a share of the table's width.
    /// `None` if a table of this width leaves it out.
    fn edge(self, width: f32) -> Option<(Align2, f32)> {
        let is_short = width < FULL_TABLE_WIDTH;
        Some(match self {
            Self::Algorithm if is_short => (Align2::LEFT_CENTER, 0.03),
            Self::Answer if is_short => (Align2::RIGHT_CENTER, 0.77),
            Self::Verdict if is_short => (Align2::LEFT_CENTER, 0.81),
            Self::Taken | Self::Queued | Self::LongestQueue | Self::Cost if is_short => {
                return None;
            }
            Self::Algorithm => (Align2::LEFT_CENTER, 0.015),
            Self::Answer => (Align2::RIGHT_CENTER, 0.385),
            Self::Verdict => (Align2::LEFT_CENTER, 0.41),
            Self::Taken => (Align2::RIGHT_CENTER, 0.6),
            Self::Queued => (Align2::RIGHT_CENTER, 0.72),
            Self::LongestQueue => (Align2::RIGHT_CENTER, 0.835),
            Self::Cost => (Align2::LEFT_CENTER, 0.865),
        })
    }
}

const HEADING_HEIGHT: f32 = 40.0;
const FOOTNOTE_HEIGHT: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Table>();
    let systems = (free_vast_recordings.run_if(is_shown), keep_current);
    app.add_systems(Update, systems.chain().in_set(FrameSet::Solve));
}

#[derive(Resource, Default)]
pub(super) struct Table(Derived<CountEverySearch, Vec<Run>>);

/// What one algorithm did.
struct Run {
    ticks: SearchResult,
    /// `None` if it gave up.
    is_right: Option<bool>,
    tally: Tally,
}

fn is_shown(mode: Res<State<Mode>>, stage: Res<Stage>) -> bool {
    *mode == Mode::Explain && stage.is_table()
}

fn keep_current(
    mode: Res<State<Mode>>,
    stage: Res<Stage>,
    document: Res<Document>,
    searches: Res<Searches>,
    jobs: Res<Jobs>,
    mut table: ResMut<Table>,
) {
    if is_shown(mode, stage) {
        let maze = document.maze();
        table.0.update_async(
            CountEverySearch {
                maze: maze.clone(),
                origin: searches.comparison.origin(Side::Left),
            },
            urgency_for(maze),
            &jobs,
            run_all,
        );
    } else {
        table.0.clear();
    }
}

/// In the order of [`Algorithm::VARIANTS`].
async fn run_all(task: &CountEverySearch, work: &Work) -> Result<Vec<Run>, Cancelled> {
    let par = par(&task.maze);
    let mut runs = Vec::new();
    for (ticks, tally) in run_search(task, &task.maze, work).await? {
        runs.push(Run {
            ticks,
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
        | Algorithm::Dijkstra
        | Algorithm::AStar
        | Algorithm::OneTeam
        | Algorithm::EarlyAStar => "O(N log N)",
        Algorithm::RelaxingBfs | Algorithm::Dfs => "O(N²)",
    }
}

impl Table {
    /// It fills the room that is left.
    pub fn draw(&self, ui: &mut Ui, origin: Origin, shows_answer: bool) {
        let colours = ui.colours();
        let rows = Algorithm::VARIANTS.len() as f32;
        let is_full = ui.available_width() >= FULL_TABLE_WIDTH;
        let around_rows = if is_full {
            HEADING_HEIGHT + FOOTNOTE_HEIGHT
        } else {
            0.0
        };
        let room = ui.available_height() - around_rows;
        let row_height = (room / rows).clamp(LEAST_ROW_HEIGHT, 54.0);
        let size = (row_height * 0.45).clamp(theme::SMALL, 16.0).floor();
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add_space((room - rows * row_height).max(0.0) / 2.0);

        if is_full {
            let heading = Row::new(ui, HEADING_HEIGHT, Color32::TRANSPARENT);
            for &column in Column::VARIANTS {
                let font = fonts::bold(theme::SMALL);
                heading.write(ui, column, column.heading(), font, Ink::Muted);
            }
        }
        let runs = self.0.get().filter(|_| shows_answer);
        for (index, &algorithm) in Algorithm::VARIANTS.iter().enumerate() {
            let fill = if index % 2 == 0 {
                colours.panel
            } else {
                Color32::TRANSPARENT
            };
            let row = Row::new(ui, row_height, fill);
            row.write(
                ui,
                Column::Algorithm,
                words::name(algorithm),
                fonts::bold(size),
                Ink::Plain,
            );
            match runs {
                Some(runs) => row.write_run(ui, &runs[index], size),
                None => row.write(
                    ui,
                    Column::Answer,
                    if shows_answer { "…" } else { "?" },
                    fonts::regular(size),
                    Ink::Muted,
                ),
            }
            row.write(
                ui,
                Column::Cost,
                worst_case(algorithm),
                fonts::regular(size),
                Ink::Plain,
            );
        }
        if !is_full {
            return;
        }

        let footnote = match origin {
            Origin::Teams => tr!(
                "All start from the teams. A cell counts each time that it is taken or queued. N is the number of cells."
            ),
            Origin::Angel => tr!(
                "All start from Angel. A cell counts each time that it is taken or queued. N is the number of cells."
            ),
        };
        Row::new(ui, FOOTNOTE_HEIGHT, Color32::TRANSPARENT).write(
            ui,
            Column::Algorithm,
            footnote,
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
        let answer = match run.ticks {
            Ok(Some(ticks)) => plural!("{n} tick", "{n} ticks", ticks),
            Ok(None) => tr!("No route").to_owned(),
            Err(_) => tr!("Gave up").to_owned(),
        };
        self.write(ui, Column::Answer, &answer, fonts::bold(size), Ink::Plain);
        match run.is_right {
            Some(true) => self.write(
                ui,
                Column::Verdict,
                tr!("right"),
                fonts::regular(size),
                Ink::Team,
            ),
            Some(false) => self.write(
                ui,
                Column::Verdict,
                tr!("wrong"),
                fonts::bold(size),
                Ink::Guard,
            ),
            None => {}
        }
        let Tally {
            taken,
            queued,
            longest_queue,
        } = run.tally;
        for (column, number) in [
            (Column::Taken, taken),
            (Column::Queued, queued),
            (Column::LongestQueue, longest_queue),
        ] {
            self.write(
                ui,
                column,
                &number.to_string(),
                fonts::regular(size),
                Ink::Plain,
            );
        }
    }

    fn write(&self, ui: &Ui, column: Column, text: &str, font: FontId, ink: Ink) {
        let Some((edge, share)) = column.edge(self.0.width()) else {
            return;
        };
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
