//! The bar along the bottom of a mode that plays a run: play, step, scrub and speed.

use bevy::app::App;
use bevy_egui::egui::{self, Align2, Button, Color32, Key, Painter, Rect, Sense, Ui, pos2, vec2};
use language::{phrase, tr};
use puzzle::words::label_stride;

use super::controls::Controls;
use super::keys::{Chord, KeysAppExt, Scope};
#[cfg(desktop)]
use super::panels::bottom_bar;
use super::phone::{is_phone, least_target};
use super::theme::Themed;
use super::{spoken, theme, widgets};
use crate::game::base::{Mode, Playback, PlaybackAction};
use crate::game::board::{fonts, icons};

const SPEED_WIDTH: f32 = 72.0;

/// With at least this many points to each tick, the ticks are drawn one by one.
const NARROWEST_SEGMENT: f32 = 9.0;

/// What is marked on a timeline.
#[derive(Default)]
pub struct Landmarks<'a> {
    /// The ticks that fights fill, in order.
    pub fights: &'a [u32],
    /// It stands in place of the numbers.
    pub flag: Option<Flag<'a>>,
}

pub struct Flag<'a> {
    pub time: u32,
    pub name: &'a str,
}

/// The mode itself must observe [`PlaybackAction`].
pub fn add_timeline_keys(app: &mut App, mode: Mode) {
    use PlaybackAction::*;
    let scope = Scope::Only(mode);
    app.keys(scope, phrase!("Play or pause"))
        .bind(Chord::key(Key::Space), PlayPause);
    app.keys(scope, phrase!("One step"))
        .bind(Chord::key(Key::ArrowLeft), StepBack)
        .bind(Chord::key(Key::ArrowRight), StepForward)
        .repeat_while_held();
    app.keys(scope, phrase!("Start, end"))
        .bind(Chord::key(Key::Home), ToStart)
        .bind(Chord::key(Key::End), ToEnd);
    app.keys(scope, phrase!("Faster, slower"))
        .bind(Chord::key(Key::ArrowUp), Faster)
        .bind(Chord::key(Key::ArrowDown), Slower);
}

#[cfg(desktop)]
pub fn timeline_bar(
    ui: &mut Ui,
    playback: &Playback,
    landmarks: &Landmarks,
    controls: &mut Controls,
) {
    bottom_bar(ui, |ui| timeline(ui, playback, landmarks, controls));
}

/// It fills the rest of a row.
pub fn timeline(ui: &mut Ui, playback: &Playback, landmarks: &Landmarks, controls: &mut Controls) {
    ui.spacing_mut().item_spacing.x = 0.0;
    buttons(ui, playback, controls);
    ui.add_space(14.0);
    track(ui, playback, landmarks, controls);
    ui.add_space(14.0);
    speed(ui, playback, controls);
}

/// The icon and the name of the button that does either.
pub fn play_or_pause(playback: &Playback) -> (&'static str, &'static str) {
    if playback.is_playing() {
        (icons::PAUSE, tr!("Pause"))
    } else {
        (icons::PLAY, tr!("Play the run"))
    }
}

fn buttons(ui: &mut Ui, playback: &Playback, controls: &mut Controls) {
    let (toggle_glyph, toggle_name) = play_or_pause(playback);
    for (glyph, name, action) in [
        (
            icons::SKIP_BACK,
            tr!("To the start"),
            PlaybackAction::ToStart,
        ),
        (
            icons::CARET_LEFT,
            tr!("One step back"),
            PlaybackAction::StepBack,
        ),
        (toggle_glyph, toggle_name, PlaybackAction::PlayPause),
        (
            icons::CARET_RIGHT,
            tr!("One step on"),
            PlaybackAction::StepForward,
        ),
        (
            icons::SKIP_FORWARD,
            tr!("To the end"),
            PlaybackAction::ToEnd,
        ),
    ] {
        let is_main = action == PlaybackAction::PlayPause;
        // A phone has room for three, and the track leads to either end.
        if is_phone(ui) && matches!(action, PlaybackAction::ToStart | PlaybackAction::ToEnd) {
            continue;
        }
        let size = vec2(if is_main { 46.0 } else { 30.0 }, 40.0).max(least_target(ui));
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        let mut ink = if response.hovered() {
            ui.colours().text
        } else {
            ui.colours().muted
        };
        if is_main {
            ui.painter()
                .circle_filled(rect.center(), 20.0, ui.colours().team);
            ink = ui.colours().background;
        }
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            glyph,
            fonts::solid_icons(19.0),
            ink,
        );
        controls.bind(response, name, action);
    }
}

fn track(ui: &mut Ui, playback: &Playback, landmarks: &Landmarks, controls: &mut Controls) {
    let size = vec2((ui.available_width() - SPEED_WIDTH - 14.0).max(10.0), 52.0);
    let (area, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
    let bar = Rect::from_center_size(area.center() - vec2(0.0, 3.0), vec2(area.width(), 12.0));
    let points_per_tick = bar.width() / playback.length().max(1) as f32;
    let track = Track {
        painter: ui.painter(),
        playback,
        area,
        bar,
        points_per_tick,
    };

    track.paint_ticks();
    track.paint_fights(landmarks.fights);
    match &landmarks.flag {
        Some(flag) => {
            track.paint_post(flag.time as f32, vec2(5.0, 22.0), ui.colours().guard);
            track.paint_caption(
                flag.time as f32,
                flag.name,
                widgets::ink_on_tint(ui, ui.colours().guard),
            );
        }
        None => track.paint_numbers(),
    }
    track.paint_post(playback.time() as f32, vec2(4.0, 24.0), ui.colours().text);

    if let Some(pointer) = response.interact_pointer_pos() {
        let time = f64::from((pointer.x - bar.left()) / points_per_tick);
        // A drag scrubs smoothly, and a click goes to the end of the tick under it.
        let time = if response.clicked() {
            time.ceil()
        } else {
            time
        };
        controls.send(PlaybackAction::Seek(time));
    }
}

struct Track<'a> {
    painter: &'a Painter,
    playback: &'a Playback,
    /// The bar, and the numbers under it.
    area: Rect,
    bar: Rect,
    points_per_tick: f32,
}

impl Track<'_> {
    fn x(&self, time: f32) -> f32 {
        self.bar.left() + time * self.points_per_tick
    }

    fn is_segmented(&self) -> bool {
        self.points_per_tick >= NARROWEST_SEGMENT
    }

    fn segment(&self, tick: u32) -> Rect {
        let gap = if self.is_segmented() { 1.0 } else { 0.0 };
        let left = self.x(tick as f32 - 1.0) + gap;
        let right = self.x(tick as f32) - gap;
        Rect::from_x_y_ranges(left..=right, self.bar.y_range())
    }

    fn fill(&self, rect: Rect, past: Color32, to_come: Color32) {
        let now = self.x(self.playback.time() as f32);
        let colour = if rect.right() <= now { past } else { to_come };
        self.painter.rect_filled(rect, 3, colour);
        // Each change of clip costs a draw call, so only the shape under way has one.
        if rect.left() < now && now < rect.right() {
            self.painter
                .with_clip_rect(self.area.with_max_x(now))
                .rect_filled(rect, 3, past);
        }
    }

    fn paint_ticks(&self) {
        if !self.is_segmented() {
            self.fill(
                self.bar,
                self.painter.colours().team,
                self.painter.colours().line,
            );
            return;
        }
        for tick in 1..=self.playback.length().max(1) {
            self.fill(
                self.segment(tick),
                self.painter.colours().team,
                self.painter.colours().line,
            );
        }
    }

    /// A fight stands taller than a step. Those that crowd one spot are drawn once.
    fn paint_fights(&self, ticks: &[u32]) {
        let least_gap = if self.is_segmented() { 0.0 } else { 2.0 };
        let mut clear_from = f32::MIN;
        for &tick in ticks {
            let mark = self.segment(tick).expand2(vec2(0.0, 3.0));
            if mark.left() >= clear_from {
                let mark = mark.with_max_x(mark.right().max(mark.left() + 1.5));
                self.fill(
                    mark,
                    self.painter.colours().guard,
                    self.painter
                        .colours()
                        .line
                        .lerp_to_gamma(self.painter.colours().guard, 0.5),
                );
                clear_from = mark.right() + least_gap;
            }
        }
    }

    /// Every tick's, or every 2nd, 5th, 10th, 20th and so on: as many as fit.
    fn paint_numbers(&self) {
        let length = self.playback.length();
        let room = 16.0 + 9.0 * length.to_string().len() as f32;
        let stride = label_stride(self.points_per_tick, room);
        for tick in (stride as u32..=length).step_by(stride) {
            let ink = if tick == self.playback.count() {
                self.painter.colours().text
            } else {
                self.painter.colours().muted
            };
            self.paint_caption(tick as f32 - 0.5, &tick.to_string(), ink);
        }
    }

    fn paint_post(&self, time: f32, size: egui::Vec2, colour: Color32) {
        let middle = pos2(self.x(time), self.bar.center().y);
        self.painter
            .rect_filled(Rect::from_center_size(middle, size), 2, colour);
    }

    fn paint_caption(&self, time: f32, text: &str, ink: Color32) {
        let words = self
            .painter
            .layout_no_wrap(text.to_owned(), fonts::regular(theme::SMALL), ink);
        let centred = self.x(time) - words.size().x / 2.0;
        let left = centred
            .min(self.area.right() + 6.0 - words.size().x)
            .max(self.area.left());
        self.painter
            .galley(pos2(left, self.bar.bottom() + 5.0), words, ink);
    }
}

fn speed(ui: &mut Ui, playback: &Playback, controls: &mut Controls) {
    let name = |speed: i32| format!("{}×", f64::from(speed).exp2());
    let button = Button::new(theme::strong(name(playback.speed()), theme::SMALL));
    let button = ui
        .add_sized(vec2(SPEED_WIDTH, 32.0).max(least_target(ui)), button)
        .on_hover_text(tr!("Speed (↑ faster, ↓ slower)"));
    spoken::describe(&button, tr!("Speed"));
    egui::Popup::menu(&button).show(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = least_target(ui).y.max(24.0);
        widgets::scrolling_menu(ui, |ui| {
            for speed in playback.speeds().rev() {
                let entry = ui.selectable_label(speed == playback.speed(), name(speed));
                if entry.clicked() {
                    controls.send(PlaybackAction::SetSpeed(speed));
                }
            }
        });
    });
}
