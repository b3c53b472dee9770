//! The dialog of the daily puzzles: a month of days, and the chosen day's three puzzles.

use bevy::prelude::*;
use bevy_egui::egui::{
    Align2, Button, Key, Rect, Response, Sense, Sides, Stroke, StrokeKind, Ui, vec2,
};
use jiff::ToSpan;
use jiff::civil::{Date, DateTime};
use language::{phrase, tr};
use puzzle::warden::Piece;

use super::daily::{FIRST_DAY, result_line, streak_in_words};
use super::dates;
use super::generator::PlayDaily;
use super::siege::{ChallengeAFriend, PlaySiege};
use super::siege_chart;
use crate::game::base::{Notices, PuzzleKind};
use crate::game::board::{Art, fonts, icons};
use crate::game::files::LinksAppExt;
use crate::game::platform::{Clipboard, WallClock};
use crate::game::store::Progress;
use crate::game::ui::dialog::{self, Reply};
use crate::game::ui::keys::{Chord, KeysAppExt, Scope};
use crate::game::ui::phone::least_target;
use crate::game::ui::theme::Themed;
use crate::game::ui::{
    Controls, DialogAppExt, DialogCommandsExt, Emblem, Topic, UiAppExt, big_button, spoken, stars,
    theme, widgets,
};

const ROOM_FOR_MONTH_AND_DAY: f32 = 620.0;
const DAY_SIZE: [f32; 2] = [52.0, 46.0];
const MOST_WEEKS: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(copy)
        .add_dialog::<Calendar, _>(draw);
    app.keys(
        Scope::Everywhere(Topic::Puzzles),
        phrase!("Today's puzzles"),
    )
    .bind(Chord::key(Key::D).ctrl(), ShowCalendar);
    app.add_menu_entries(Topic::Puzzles, menu);
    app.add_link("daily", ShowCalendar);
}

#[derive(Event, Clone, PartialEq)]
pub struct ShowCalendar;

#[derive(Event, Clone)]
struct CopyResult(String);

#[derive(Resource)]
pub(super) struct Calendar {
    pub chosen: Date,
}

#[derive(Clone, Copy)]
enum Answer {
    Play(PuzzleKind),
    PlaySiege,
    CopyResult,
    Challenge,
}

fn menu(InMut(ui): InMut<Ui>, mut controls: Controls) {
    controls.button(ui, tr!("Today's puzzles…"), ShowCalendar);
}

fn open(_: On<ShowCalendar>, clock: Res<WallClock>, mut commands: Commands) {
    commands.open_dialog(Calendar {
        chosen: clock.today(),
    });
}

fn copy(result: On<CopyResult>, mut clipboard: Clipboard, mut notices: ResMut<Notices>) {
    clipboard.copy(&result.0);
    notices.info(tr!("Copied your result"));
}

fn draw(
    InMut(ui): InMut<Ui>,
    progress: Res<Progress>,
    clock: Res<WallClock>,
    mut state: ResMut<Calendar>,
    mut controls: Controls,
    mut commands: Commands,
) {
    let screen = Screen {
        progress: &progress,
        now: clock.now(),
        today: clock.today(),
        chosen: state.chosen,
    };
    let reply = dialog::show(ui, tr!("Today's puzzles"), 700.0, |ui| {
        let (picked, answer) = if ui.available_width() < ROOM_FOR_MONTH_AND_DAY {
            let answer = screen.chosen_day(ui);
            let picked = ui.vertical(|ui| screen.month(ui)).inner;
            (picked, answer.or(screen.buttons(ui)))
        } else {
            let side_by_side = ui.horizontal_top(|ui| {
                let picked = ui.vertical(|ui| screen.month(ui)).inner;
                ui.add_space(14.0);
                (picked, ui.vertical(|ui| screen.chosen_day(ui)).inner)
            });
            let (picked, answer) = side_by_side.inner;
            (picked, answer.or(screen.buttons(ui)))
        };
        if let Some(date) = picked.or_else(|| screen.day_by_arrows(ui)) {
            state.chosen = date.max(FIRST_DAY).min(screen.today);
        }
        answer
    });
    match reply {
        Some(Reply::Chose(Answer::Play(kind))) => {
            commands.close_dialog::<Calendar>();
            controls.send(PlayDaily {
                kind,
                date: screen.chosen,
            });
        }
        Some(Reply::Chose(Answer::PlaySiege)) => {
            commands.close_dialog::<Calendar>();
            controls.send(PlaySiege(screen.chosen));
        }
        Some(Reply::Chose(Answer::Challenge)) => controls.send(ChallengeAFriend(screen.chosen)),
        Some(Reply::Chose(Answer::CopyResult)) => {
            controls.send(CopyResult(screen.result_line().unwrap_or_default()))
        }
        Some(Reply::Dismissed) => commands.close_dialog::<Calendar>(),
        None => {}
    }
}

struct Screen<'a> {
    progress: &'a Progress,
    now: DateTime,
    today: Date,
    chosen: Date,
}

impl Screen<'_> {
    /// Returns the day that was picked, if any.
    fn month(&self, ui: &mut Ui) -> Option<Date> {
        let [widest, height] = DAY_SIZE;
        let width = widest.min(ui.available_width() / 7.0);
        ui.set_width(7.0 * width);
        let mut picked = self.month_name(ui);

        let (weekdays, _) = ui.allocate_exact_size(vec2(7.0 * width, 14.0), Sense::hover());
        for (column, name) in dates::short_weekdays().into_iter().enumerate() {
            let at = weekdays.left_center() + vec2((column as f32 + 0.5) * width, 0.0);
            ui.painter().text(
                at,
                Align2::CENTER_CENTER,
                name,
                fonts::regular(theme::SMALL),
                ui.colours().muted,
            );
        }

        let (grid, _) =
            ui.allocate_exact_size(vec2(7.0 * width, MOST_WEEKS * height), Sense::hover());
        let first = self.chosen.first_of_month();
        let blanks = first.weekday().to_monday_zero_offset() as usize;
        let dates = first.series(1.day()).take(first.days_in_month() as usize);
        for (slot, date) in (blanks..).zip(dates) {
            let corner = grid.min + vec2((slot % 7) as f32 * width, (slot / 7) as f32 * height);
            let is_clicked = self.day(
                ui,
                Rect::from_min_size(corner, vec2(width, height)).shrink(2.0),
                date,
            );
            if is_clicked {
                picked = Some(date);
            }
        }
        siege_chart::draw(ui, self.progress, self.now);
        picked
    }

    fn month_name(&self, ui: &mut Ui) -> Option<Date> {
        let mut picked = None;
        let name = theme::strong(dates::month_and_year(self.chosen), 17.0);
        let has_next = self.chosen.last_of_month() < self.today;
        let has_previous = self.chosen.first_of_month() > FIRST_DAY;
        Sides::new().height(30.0).show(
            ui,
            |ui| ui.label(name),
            |ui| {
                if month_button(ui, has_next, icons::CARET_RIGHT, tr!("Next month")).clicked() {
                    picked = Some(self.chosen.saturating_add(1.month()));
                }
                if month_button(ui, has_previous, icons::CARET_LEFT, tr!("Previous month"))
                    .clicked()
                {
                    picked = Some(self.chosen.saturating_sub(1.month()));
                }
            },
        );
        picked
    }

    /// Returns whether it was clicked.
    fn day(&self, ui: &Ui, rect: Rect, date: Date) -> bool {
        let painter = ui.painter();
        let number_at = rect.center_top() + vec2(0.0, 14.0);
        if date > self.today {
            painter.text(
                number_at,
                Align2::CENTER_CENTER,
                date.day(),
                fonts::regular(theme::BODY),
                ui.colours().raised,
            );
            return false;
        }

        let response = ui.interact(rect.expand(2.0), ui.id().with(date), Sense::click());
        widgets::name_button(&response, &date.to_string());
        spoken::mark_chosen(&response, date == self.chosen);
        painter.rect_filled(
            rect,
            8,
            if response.hovered() {
                ui.colours().line
            } else {
                ui.colours().background
            },
        );
        if date == self.chosen {
            painter.rect_stroke(
                rect,
                8,
                Stroke::new(2.0, ui.colours().team),
                StrokeKind::Inside,
            );
        }
        let (font, ink) = if date == self.today {
            (fonts::bold(theme::BODY), ui.colours().team)
        } else {
            (fonts::regular(theme::BODY), ui.colours().text)
        };
        painter.text(number_at, Align2::CENTER_CENTER, date.day(), font, ink);

        // A mark for each puzzle: a star for all three, and a dot for any other win.
        let siege = self.progress.sieges.score(date);
        let places = if siege.is_some() {
            [-16.0, -5.0]
        } else {
            [-8.0, 8.0]
        };
        for (kind, across) in PuzzleKind::ALL.into_iter().zip(places) {
            let at = rect.center_bottom() + vec2(across, -11.0);
            match self.progress.days.get(date, kind) {
                Some(score) if score.stars == 3 => stars::paint_star(ui, at, 12.0, true),
                Some(_) => _ = painter.circle_filled(at, 3.5, ui.colours().text),
                None => _ = painter.circle_filled(at, 2.0, ui.colours().line),
            }
        }
        if let Some(score) = siege {
            let medal = score.medal(self.progress, self.now);
            painter.text(
                rect.center_bottom() + vec2(11.0, -11.0),
                Align2::CENTER_CENTER,
                score.ticks,
                fonts::bold(theme::SMALL),
                ui.colours().of_medal(medal),
            );
        }
        response.clicked()
    }

    /// While a button has the focus, the arrows move that instead.
    fn day_by_arrows(&self, ui: &Ui) -> Option<Date> {
        if ui.memory(|memory| memory.focused().is_some()) {
            return None;
        }
        let arrows = [
            (Key::ArrowLeft, -1),
            (Key::ArrowRight, 1),
            (Key::ArrowUp, -7),
            (Key::ArrowDown, 7),
        ];
        let (_, days) = arrows
            .into_iter()
            .find(|&(key, _)| ui.input(|input| input.key_pressed(key)))?;
        Some(self.chosen.saturating_add(days.days()))
    }

    fn chosen_day(&self, ui: &mut Ui) -> Option<Answer> {
        ui.add_space(5.0);
        ui.label(theme::strong(dates::day_in_words(self.chosen), 17.0));
        ui.add_space(4.0);
        let mut answer = None;
        for kind in PuzzleKind::ALL {
            let detail = match self.progress.days.get(self.chosen, kind) {
                Some(score) if score.helped => tr!("★ {stars} of 3, helped", stars = score.stars),
                Some(score) => tr!("★ {stars} of 3", stars = score.stars),
                None => tr!("Not won yet").to_owned(),
            };
            let response = big_button(ui, Emblem::of_puzzle(kind), kind.name(), &detail);
            if response.clicked() {
                answer = Some(Answer::Play(kind));
            }
        }

        if big_button(
            ui,
            Emblem::Art(Art::of_piece(Piece::Wall)),
            tr!("Siege"),
            &self.siege_detail(),
        )
        .clicked()
        {
            answer = Some(Answer::PlaySiege);
        }

        ui.add_space(10.0);
        match streak_in_words(&self.progress.days, self.today) {
            Some(streak) => ui.label(theme::strong(streak, 24.0).color(ui.colours().angel)),
            None => ui.label(theme::strong(tr!("No streak yet"), 24.0).color(ui.colours().muted)),
        };
        ui.label(theme::muted(tr!("Win Rescue or Warden on its own day to add to a streak. They grow harder from Monday to Sunday.")));
        if let Some(line) = self.result_line() {
            widgets::callout(ui, line, ui.colours().angel, 2);
        }
        answer
    }

    fn siege_detail(&self) -> String {
        let Some(score) = self.progress.sieges.score(self.chosen) else {
            return tr!("A large board, and no target").to_owned();
        };
        if !score.is_final(self.progress, self.now) {
            return tr!("Your best so far: {ticks}", ticks = score.ticks);
        }
        let (you, machine) = (score.ticks, score.machine);
        match score.medal(self.progress, self.now) {
            Some(medal) => tr!(
                "You {you}, the machine {machine}: {medal}",
                medal = medal.name()
            ),
            None => tr!("You {you}, the machine {machine}"),
        }
    }

    fn buttons(&self, ui: &mut Ui) -> Option<Answer> {
        let mut buttons = Vec::new();
        let is_won = |kind| self.progress.days.get(self.chosen, kind).is_some();
        if !is_won(PuzzleKind::Rescue) {
            buttons.push((tr!("Play Rescue"), Answer::Play(PuzzleKind::Rescue)));
        } else if !is_won(PuzzleKind::Warden) {
            buttons.push((tr!("Play Warden"), Answer::Play(PuzzleKind::Warden)));
        }
        if self.result_line().is_some() {
            buttons.push((tr!("Copy result"), Answer::CopyResult));
        }
        if self.progress.sieges.score(self.chosen).is_some() {
            buttons.push((tr!("Challenge a friend"), Answer::Challenge));
        }
        dialog::choices(ui, &buttons)
    }

    fn result_line(&self) -> Option<String> {
        result_line(self.progress, self.chosen, self.now)
    }
}

fn month_button(ui: &mut Ui, is_enabled: bool, glyph: &str, name: &str) -> Response {
    let response = widgets::enabled_if(ui, is_enabled, |ui| {
        ui.add(Button::new(theme::icon(glyph)).min_size(least_target(ui)))
    });
    widgets::name_button(&response, name);
    response
}
