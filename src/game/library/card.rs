//! A level or a pack in a list: its thumbnail, its name, and the player's stars and best.

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{Align2, Color32, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui, vec2};
use language::{plural, tr, translate};
use puzzle::level::Level;
use puzzle::search::has_route;

use super::campaign::Campaign;
use crate::game::board::{fonts, icons};
use crate::game::catalogue::LevelId;
use crate::game::document::one_line;
use crate::game::store::{Progress, PuzzleId};
use crate::game::ui::scrolling::scroll_to_on_focus;
use crate::game::ui::theme::Themed;
use crate::game::ui::{Thumbnail, spoken, stars, theme, widgets};

pub(super) const HEIGHT: f32 = 148.0;
const PADDING: f32 = 9.0;

pub(super) struct Card {
    name: String,
    subject: Subject,
    thumbnail: Thumbnail,
}

enum Subject {
    Level { puzzle: PuzzleId, can_be_won: bool },
    Pack(Campaign),
}

/// The parts of a card that are left to fill.
struct Blank {
    response: Response,
    picture: Rect,
    last_line: Rect,
}

impl Card {
    pub fn of(level: &Level) -> Self {
        Self {
            name: one_line(&level.name),
            subject: Subject::Level {
                puzzle: PuzzleId::of(level),
                can_be_won: has_route(&level.maze),
            },
            thumbnail: Thumbnail::of(level),
        }
    }

    /// With its name in the chosen language.
    pub fn of_built_in(id: LevelId) -> Self {
        let level = id.level();
        Self {
            name: translate(&level.name).to_owned(),
            ..Self::of(&level)
        }
    }

    /// `levels` is not empty.
    pub fn of_pack(name: &str, levels: &[Level]) -> Self {
        Self {
            name: one_line(name),
            subject: Subject::Pack(Campaign::of(levels)),
            thumbnail: Thumbnail::of(&levels[0]),
        }
    }

    pub fn draw(&self, ui: &mut Ui, width: f32, progress: &Progress) -> Response {
        let Blank {
            response,
            picture,
            last_line,
        } = blank(ui, width, &self.name);
        if !ui.is_rect_visible(response.rect) {
            return response;
        }
        match &self.subject {
            Subject::Level { puzzle, can_be_won } => {
                self.thumbnail.paint(ui, picture);
                spoken::describe(&response, &stars::in_words(progress.stars(puzzle)));
                paint_result(ui, last_line, puzzle, *can_be_won, progress);
            }
            Subject::Pack(campaign) => {
                let top = paint_stack(ui, picture);
                self.thumbnail.paint(ui, top);
                paint_note(
                    ui,
                    last_line,
                    Align2::LEFT_CENTER,
                    &plural!("{n} level", "{n} levels", campaign.level_count()),
                    ui.colours().team,
                );
                paint_note(
                    ui,
                    last_line,
                    Align2::RIGHT_CENTER,
                    &format!("★ {}", campaign.stars(progress)),
                    ui.colours().muted,
                );
            }
        }
        response
    }
}

pub(super) fn draw_folder(ui: &mut Ui, width: f32, name: &str) -> Response {
    draw_with_icon(
        ui,
        width,
        name,
        icons::FOLDER_SIMPLE,
        tr!("Folder"),
        ui.colours().angel,
    )
}

pub(super) fn draw_unreadable(ui: &mut Ui, width: f32, name: &str) -> Response {
    draw_with_icon(
        ui,
        width,
        name,
        icons::WARNING,
        tr!("Cannot be read"),
        ui.colours().guard,
    )
}

fn draw_with_icon(
    ui: &mut Ui,
    width: f32,
    name: &str,
    glyph: &str,
    note: &str,
    ink: Color32,
) -> Response {
    let blank = blank(ui, width, name);
    ui.painter().text(
        blank.picture.center(),
        Align2::CENTER_CENTER,
        glyph,
        fonts::icons(56.0),
        ink,
    );
    paint_note(
        ui,
        blank.last_line,
        Align2::LEFT_CENTER,
        note,
        ui.colours().muted,
    );
    blank.response
}

pub(super) fn corner_button(ui: &Ui, rect: Rect, card: Id, glyph: &str) -> Response {
    let response = ui.interact(rect, card.with("corner"), Sense::click());
    let is_lit = response.hovered() || response.has_focus();
    ui.painter().rect_filled(
        rect,
        6,
        if is_lit {
            ui.colours().raised
        } else {
            ui.colours().line
        },
    );
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        glyph,
        fonts::icons(18.0),
        ui.colours().text,
    );
    response
}

/// A card with only its name on it.
fn blank(ui: &mut Ui, width: f32, name: &str) -> Blank {
    let (rect, mut response) = ui.allocate_exact_size(vec2(width, HEIGHT), Sense::click());
    widgets::name_button(&response, name);
    scroll_to_on_focus(ui, &response, 44.0);
    let inside = rect.shrink(PADDING);
    let picture = inside.with_max_y(rect.bottom() - 52.0);

    if ui.is_rect_visible(rect) {
        let painter = ui.painter();
        painter.rect_filled(
            rect,
            10,
            if response.hovered() {
                ui.colours().line
            } else {
                ui.colours().background
            },
        );
        if response.has_focus() {
            painter.rect_stroke(
                rect,
                10,
                Stroke::new(2.0, ui.colours().team),
                StrokeKind::Inside,
            );
        }
        let mut job = LayoutJob::simple_singleline(
            name.to_owned(),
            fonts::bold(theme::SMALL),
            ui.colours().text,
        );
        job.wrap = TextWrapping::truncate_at_width(picture.width());
        let galley = painter.layout_job(job);
        if galley.elided {
            response = response.on_hover_text(name);
        }
        painter.galley(
            picture.left_bottom() + vec2(0.0, 7.0),
            galley,
            ui.colours().text,
        );
    }
    Blank {
        response,
        picture,
        last_line: inside.with_min_y(rect.bottom() - 23.0),
    }
}

/// Sheets, one behind another. Returns the room on the top one.
fn paint_stack(ui: &Ui, picture: Rect) -> Rect {
    let top = Rect::from_min_max(picture.min + vec2(0.0, 10.0), picture.max - vec2(10.0, 0.0));
    for behind in [10.0, 5.0, 0.0] {
        let sheet = top.translate(vec2(behind, -behind));
        ui.painter().rect(
            sheet,
            5,
            ui.colours().background,
            Stroke::new(1.5, ui.colours().raised),
            StrokeKind::Inside,
        );
    }
    top.shrink(4.0)
}

fn paint_note(ui: &Ui, line: Rect, side: Align2, note: &str, ink: Color32) {
    ui.painter().text(
        side.pos_in_rect(&line),
        side,
        note,
        fonts::regular(theme::SMALL),
        ink,
    );
}

fn paint_result(ui: &Ui, line: Rect, puzzle: &PuzzleId, can_be_won: bool, progress: &Progress) {
    let best = progress.summary(puzzle);
    if can_be_won {
        stars::paint_three(ui, line.left_center(), 15.0, progress.stars(puzzle));
    } else {
        paint_note(
            ui,
            line,
            Align2::LEFT_CENTER,
            tr!("no route"),
            ui.colours().muted,
        );
    }
    if let Some(best) = best {
        let words = if best.helped {
            tr!("{ticks}, helped", ticks = best.ticks)
        } else {
            tr!("best {ticks}", ticks = best.ticks)
        };
        paint_note(ui, line, Align2::RIGHT_CENTER, &words, ui.colours().muted);
    }
}
