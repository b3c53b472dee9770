//! A card for each search: its name and result, its board, a note, its queue and its pseudocode.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    Align, Label, Layout, Margin, Panel, Rect, ScrollArea, Sense, Ui, UiBuilder, Vec2, vec2,
};
use language::tr;
use puzzle::maze::{Maze, Pos};
use puzzle::search::teach::{Marks, Search, Side, Step};

use super::choosing::picker;
use super::code::{Code, SMALL_CODE_WIDTH};
use super::queue::{ChipSize, Queue};
use super::queueless::QueuelessRun;
use super::real_code;
use super::recording::Recording;
use super::state::{Searches, board_of};
use super::words;
use crate::game::board::{CodeNote, Ink, fonts, has_room_for_letters};
use crate::game::ui::theme::{self, Themed};
use crate::game::ui::widgets::bare;
use crate::game::ui::{CellClick, Controls, Panes, spoken};

const MARGIN: f32 = 16.0;
const GAP_BETWEEN_CARDS: f32 = 24.0;
const SIDE_COLUMN_WIDTH: f32 = 366.0;
const SIDE_COLUMN_WIDTH_FOR_REAL_CODE: f32 = 560.0;

/// A card this wide has its pseudocode beside its queue. A narrower one has it below.
const ROOM_FOR_TWO_COLUMNS: f32 = 420.0;

/// A narrow card that is shorter than this shows only the lit line of its pseudocode.
const ROOM_FOR_ALL_CODE: f32 = 480.0;

/// In English the longest note, as one line, is this many times as long as its type is large.
const LONGEST_NOTE_IN_EMS: f32 = 67.0;
const MOST_NOTE_LINES: f32 = 5.0;

const SOURCE_LINES_IN_A_PAIR: usize = 7;
const SOURCE_LINES_ALONE: usize = 18;

pub struct SearchCards<'a> {
    pub searches: &'a Searches,
    pub maze: &'a Maze,
    pub par: Option<u32>,
    pub titles: Titles,
}

/// What heads each card.
#[derive(Clone, Copy)]
pub enum Titles {
    /// A list from which to pick its algorithm.
    Pickers,
    Names,
    #[cfg_attr(browser, expect(dead_code, reason = "only Check has such titles"))]
    Fixed([&'static str; 2]),
}

impl SearchCards<'_> {
    /// They fill the room that is left. A search that is alone has a side column, in which
    /// `draw_below_code` draws. Returns any click on a cell.
    pub fn draw(
        &self,
        ui: &mut Ui,
        panes: &mut Panes,
        controls: &mut Controls,
        draw_below_code: impl FnOnce(&mut Ui, &mut Controls),
    ) -> Option<CellClick> {
        let comparison = self.searches.comparison;
        let room = ui.available_rect_before_wrap().shrink2(vec2(MARGIN, 0.0));
        let Some(right) = comparison.right else {
            let card = self.card(Side::Left, comparison.left, panes);
            return card.draw_alone(
                &mut ui.new_child(UiBuilder::new().max_rect(room)),
                panes,
                controls,
                draw_below_code,
            );
        };

        ui.painter().vline(
            room.center().x,
            room.y_range().shrink(10.0),
            (1.0, ui.colours().line),
        );
        let size = vec2((room.width() - GAP_BETWEEN_CARDS) / 2.0, room.height()).max(Vec2::ZERO);
        let lengths = comparison
            .algorithms()
            .map(|algorithm| algorithm.pseudocode().len());
        let code_lines = lengths
            .chain((comparison.algorithms().count() < 2).then_some(SOURCE_LINES_IN_A_PAIR))
            .max()
            .unwrap_or(0);
        let mut click = None;
        for (side, search, corner) in [
            (Side::Left, comparison.left, room.min),
            (
                Side::Right,
                right,
                room.min + vec2(size.x + GAP_BETWEEN_CARDS, 0.0),
            ),
        ] {
            let rect = Rect::from_min_size(corner, size);
            let mut card_ui = ui.new_child(UiBuilder::new().id_salt(side).max_rect(rect));
            let card = self.card(side, search, panes);
            click = card
                .draw_in_pair(&mut card_ui, panes, controls, code_lines)
                .or(click);
        }
        click
    }

    pub(super) fn card(&self, side: Side, search: Search, panes: &Panes) -> Card<'_> {
        let recording = self.searches.recording(side);
        let position = self.searches.steps_done();
        Card {
            cards: self,
            side,
            search,
            recording,
            done: recording.map_or(position, |recording| {
                recording.steps_at(position, self.searches.pace())
            }),
            has_letters: has_room_for_letters(&panes.view(board_of(side))),
        }
    }
}

/// How much of its code a card has room for.
#[derive(Clone, Copy)]
pub(super) enum CodeRoom {
    Column,
    Lines(usize),
    LitLine,
}

pub(super) struct Card<'a> {
    pub cards: &'a SearchCards<'a>,
    pub side: Side,
    search: Search,
    /// `None` while it is being made, and for a program.
    recording: Option<&'a Recording>,
    done: usize,
    has_letters: bool,
}

impl Card<'_> {
    fn draw_alone(
        &self,
        ui: &mut Ui,
        panes: &mut Panes,
        controls: &mut Controls,
        draw_below_code: impl FnOnce(&mut Ui, &mut Controls),
    ) -> Option<CellClick> {
        let is_asking = self.cards.searches.prompt.is_some();
        let width = match self.cards.searches.code_language {
            Some(_) => SIDE_COLUMN_WIDTH_FOR_REAL_CODE.min(ui.available_width() / 2.0),
            None => SIDE_COLUMN_WIDTH,
        };
        let column = Panel::right(ui.id().with("side column")).exact_size(width);
        bare(
            column,
            Margin {
                left: 14,
                top: 10,
                bottom: 8,
                right: 0,
            },
        )
        .show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                self.draw_code(ui, CodeRoom::Column, controls);
                draw_below_code(ui, controls);
            });
        });
        self.header(ui, controls);

        let beneath = Panel::bottom(ui.id().with("queue"));
        let chip = bare(
            beneath,
            Margin {
                bottom: 8,
                ..Margin::ZERO
            },
        )
        .show(ui, |ui| {
            if !is_asking {
                self.note(ui, 16.0);
            }
            self.queue(ui, ChipSize::Large, 1)
        });
        let on_board = self.board(ui, panes, controls);
        let on_chip = chip.inner.filter(|_| is_asking);
        on_board.or(on_chip.map(|at| CellClick {
            at,
            is_secondary: false,
        }))
    }

    fn draw_in_pair(
        &self,
        ui: &mut Ui,
        panes: &mut Panes,
        controls: &mut Controls,
        code_lines: usize,
    ) -> Option<CellClick> {
        let is_tall = ui.available_height() >= ROOM_FOR_ALL_CODE;
        self.header(ui, controls);
        let beneath = Panel::bottom(ui.id().with("beneath"));
        bare(
            beneath,
            Margin {
                bottom: 4,
                ..Margin::ZERO
            },
        )
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            self.note(ui, theme::SMALL);
            let all_lines = CodeRoom::Lines(code_lines);
            if ui.available_width() < ROOM_FOR_TWO_COLUMNS {
                self.queue(ui, ChipSize::Small, 1);
                let room = if is_tall {
                    all_lines
                } else {
                    CodeRoom::LitLine
                };
                self.draw_code(ui, room, controls);
            } else if self.cards.searches.code_language.is_some() {
                self.queue(ui, ChipSize::Small, 1);
                self.draw_code(ui, CodeRoom::Lines(SOURCE_LINES_IN_A_PAIR), controls);
            } else if self.search.algorithm().is_none() {
                self.draw_code(ui, all_lines, controls);
            } else {
                ui.horizontal_top(|ui| {
                    ui.allocate_ui(vec2(SMALL_CODE_WIDTH, 0.0), |ui| {
                        self.draw_code(ui, all_lines, controls)
                    });
                    ui.vertical(|ui| self.queue(ui, ChipSize::Small, 3));
                });
            }
        });
        self.board(ui, panes, controls)
    }

    fn header(&self, ui: &mut Ui, controls: &mut Controls) {
        let comparison = self.cards.searches.comparison;
        let result_size = if ui.available_width() < ROOM_FOR_TWO_COLUMNS {
            theme::BODY
        } else {
            21.0
        };
        let panel = bare(
            Panel::top(ui.id().with("header")),
            Margin {
                top: 8,
                ..Margin::ZERO
            },
        );
        panel.show(ui, |ui| {
            ui.horizontal(|ui| {
                let titles = self.cards.titles;
                match titles {
                    Titles::Pickers => picker(ui, self.cards.searches, self.side, controls),
                    Titles::Names => {
                        let name = self.cards.searches.name_of(self.side).unwrap_or_default();
                        ui.label(theme::strong(name, 24.0));
                    }
                    Titles::Fixed(titles) => {
                        let [left, right] = titles;
                        let title = if self.side == Side::Left { left } else { right };
                        ui.label(theme::strong(title, theme::BODY));
                    }
                }
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if comparison.right.is_none() && matches!(titles, Titles::Pickers) {
                        picker(ui, self.cards.searches, Side::Right, controls);
                    }
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        self.result(ui, result_size)
                    });
                });
            });
        });
    }

    pub fn result_text(&self) -> Option<(String, Ink)> {
        match (self.recording, self.queueless()) {
            (Some(recording), _) => words::result(&recording.trace, self.done, self.cards.par),
            (None, Some(run)) => run.result(self.done),
            (None, None) => None,
        }
    }

    fn result(&self, ui: &mut Ui, size: f32) {
        if let Some((result, ink)) = self.result_text() {
            let size = if ui.available_width() < size * 10.0 {
                theme::BODY
            } else {
                size
            };
            ui.add(Label::new(theme::strong(result, size).color(ui.colours().of(ink))).truncate());
        }
    }

    pub fn note_text(&self) -> (String, Ink) {
        match (self.recording, self.queueless()) {
            (Some(recording), _) => words::note(self.cards.maze, recording, self.done),
            (None, Some(run)) => run.note(self.done),
            (None, None) => (tr!("Recording the search…").to_owned(), Ink::Muted),
        }
    }

    /// It always takes the same height, or the board would change size from step to step.
    fn note(&self, ui: &mut Ui, text_size: f32) {
        let (note, ink) = self.note_text();
        if !self.cards.searches.playback.is_playing() {
            spoken::say_on_appearing(ui, &note);
        }
        let width = ui.available_width();
        let font = fonts::regular(text_size);
        let colour = ui.colours().of(ink);
        let long_note = ui
            .painter()
            .layout_no_wrap(words::long_note(), font.clone(), colour);
        let longest = long_note.size().x.max(LONGEST_NOTE_IN_EMS * text_size);
        let lines = (longest / width).ceil().clamp(1.0, MOST_NOTE_LINES);
        let (rect, response) =
            ui.allocate_exact_size(vec2(width, text_size * 1.25 * lines), Sense::hover());
        let mut job = LayoutJob::simple(note, font, colour, width);
        job.wrap.max_rows = lines as usize;
        let galley = ui.painter().layout_job(job);
        spoken::read_as(&response, galley.text());
        ui.painter().galley(rect.min, galley, colour);
    }

    fn queue(&self, ui: &mut Ui, size: ChipSize, rows: usize) -> Option<Pos> {
        let Some(queue) = self.queue_to_show() else {
            // The room is kept for a queue that is on its way, or that the other card has.
            if self.cards.searches.comparison.algorithms().next().is_some() {
                ui.allocate_space(vec2(0.0, size.queue_height(rows)));
            }
            return None;
        };
        queue.draw(ui, size, rows)
    }

    pub fn queue_to_show(&self) -> Option<Queue<'_>> {
        Some(Queue {
            trace: &self.recording?.trace,
            done: self.done,
            has_letters: self.has_letters,
            is_in_order_of_joining: self.cards.searches.prompt.is_some(),
        })
    }

    fn queueless(&self) -> Option<&dyn QueuelessRun> {
        self.cards.searches.queueless(self.side)
    }

    /// A click on a picture of layers would mean another cell.
    pub fn board(
        &self,
        ui: &mut Ui,
        panes: &mut Panes,
        controls: &mut Controls,
    ) -> Option<CellClick> {
        if self.search == Search::WithKeys(Marks::CellAndKeys) {
            panes.show(ui, board_of(self.side), controls);
            return None;
        }
        panes.show_clickable(ui, board_of(self.side), controls)
    }

    pub fn draw_code(&self, ui: &mut Ui, room: CodeRoom, controls: &mut Controls) {
        let searches = self.cards.searches;
        let lines = match room {
            CodeRoom::Column => SOURCE_LINES_ALONE,
            CodeRoom::Lines(lines) => lines,
            CodeRoom::LitLine => SOURCE_LINES_IN_A_PAIR,
        };
        let rect = match (real_code::code_on(self.side, searches), room) {
            (Some(code), _) => real_code::draw(ui, code, self.lit_step(), lines),
            (None, CodeRoom::LitLine) => self.code(lines).draw_lit_line(ui),
            (None, CodeRoom::Column) if self.search != Search::Program => {
                self.code(lines).draw_large(ui)
            }
            (None, CodeRoom::Column | CodeRoom::Lines(_)) => self.code(lines).draw_small(ui, lines),
        };
        if self.search.algorithm().is_some() {
            real_code::buttons(ui, rect, self.side, searches.code_language, controls);
        }
    }

    fn lit_step(&self) -> Option<Step> {
        match &self.cards.searches.prompt {
            Some(prompt) => Some(prompt.step),
            None => self.recording?.trace.step(self.done),
        }
    }

    fn code(&self, source_lines: usize) -> Code {
        Code(match (self.search, self.queueless()) {
            (Search::Algorithm(algorithm), _) => words::pseudocode(algorithm, self.lit_step()),
            (Search::Program | Search::WithKeys(_), Some(run)) => run.code(self.done, source_lines),
            (Search::Program | Search::WithKeys(_), None) => CodeNote::default(),
        })
    }
}
