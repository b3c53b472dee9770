//! Mending a paste that was refused, in a text box that marks the bad line.

use bevy::prelude::*;
use bevy_egui::egui::text::{CCursor, CCursorRange, LayoutJob, TextFormat};
use bevy_egui::egui::text_edit::TextEditOutput;
use bevy_egui::egui::{
    Align2, FontId, Margin, Modifiers, ScrollArea, TextBuffer, TextEdit, Ui, vec2,
};
use language::tr;
use puzzle::level::{Legend, ReadError, Reading};

use crate::game::base::Mode;
use crate::game::board::palette::Palette;
use crate::game::document::{Arrival, OpenLevel, read_pasted};
use crate::game::ui::dialog::{self, Confirmation, Reply};
use crate::game::ui::theme::Themed;
use crate::game::ui::{Controls, DialogAppExt, DialogCommandsExt, spoken, widgets};

const FONT: FontId = FontId::monospace(16.0);

pub(super) fn plugin(app: &mut App) {
    app.add_dialog::<Mending, _>(draw);
}

#[derive(Resource)]
pub(super) struct Mending {
    text: String,
    result: Result<Reading, ReadError>,
    has_placed_cursor: bool,
}

impl Mending {
    pub fn new(pasted: &str) -> Self {
        let text = pasted.replace("\r\n", "\n").replace('\r', "\n");
        Self {
            result: read(&text),
            text,
            has_placed_cursor: false,
        }
    }
}

/// A share code or a pack was sent to be played, so it opens with its answer unseen.
pub(super) fn open_pasted(found: Reading) -> OpenLevel {
    let is_for_playing = found.is_for_playing();
    let open = OpenLevel::unfiled(found).arriving(Arrival::Pasted);
    if is_for_playing {
        open.in_mode(Mode::Play)
    } else {
        open
    }
}

fn read(text: &str) -> Result<Reading, ReadError> {
    read_pasted(text, &Legend::default())
}

fn draw(
    InMut(ui): InMut<Ui>,
    mut mending: ResMut<Mending>,
    mut controls: Controls,
    mut commands: Commands,
) {
    let reply = dialog::show(ui, tr!("Fix the pasted maze"), 560.0, |ui| {
        match &mending.result {
            Ok(_) => widgets::callout(ui, tr!("That reads as a maze now."), ui.colours().team, 2),
            Err(fault) => {
                widgets::callout(ui, tr!("It was not opened: {fault}"), ui.colours().guard, 2)
            }
        }
        let room = dialog::room(ui, 130.0).min(340.0);
        let scroll = ScrollArea::both()
            .max_height(room)
            .min_scrolled_height(room);
        scroll.show(ui, |ui| text_box(ui, &mut mending));
        dialog::choices_with_key(
            ui,
            Modifiers::COMMAND,
            &[
                (tr!("Open"), Confirmation::Confirm),
                (tr!("Cancel"), Confirmation::Cancel),
            ],
        )
    });
    match reply {
        Some(Reply::Chose(Confirmation::Confirm)) => {
            if let Ok(found) = &mending.result {
                controls.send(open_pasted(found.clone()));
                commands.close_dialog::<Mending>();
            }
        }
        Some(Reply::Chose(Confirmation::Cancel) | Reply::Dismissed) => {
            commands.close_dialog::<Mending>()
        }
        None => {}
    }
}

fn text_box(ui: &mut Ui, mending: &mut Mending) {
    let bad_line = mending.result.as_ref().err().and_then(ReadError::line);
    let colours = ui.colours();
    let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _width: f32| {
        ui.fonts_mut(|fonts| fonts.layout_job(highlighted(text.as_str(), bad_line, colours)))
    };
    let room_for_numbers = Margin {
        left: 58,
        ..Margin::same(10)
    };
    let field = TextEdit::multiline(&mut mending.text)
        .font(FONT)
        .margin(room_for_numbers)
        .desired_rows(8)
        .desired_width(f32::INFINITY)
        .layouter(&mut layouter)
        .show(ui);

    spoken::name(&field.response, tr!("The pasted text"));
    paint_line_numbers(ui, &field, bad_line);
    if field.response.changed() {
        mending.result = read(&mending.text);
    }
    if !mending.has_placed_cursor && !ui.is_sizing_pass() {
        mending.has_placed_cursor = true;
        place_cursor(ui, field, end_of_line(&mending.text, bad_line.unwrap_or(1)));
    }
}

fn highlighted(text: &str, bad_line: Option<usize>, colours: &Palette) -> LayoutJob {
    let mut job = LayoutJob::default();
    for (line, number) in text.split_inclusive('\n').zip(1..) {
        let mut format = TextFormat::simple(FONT, colours.text);
        if Some(number) == bad_line {
            format.background = colours.guard.gamma_multiply(0.5);
        }
        job.append(line, 0.0, format);
    }
    job
}

fn paint_line_numbers(ui: &Ui, field: &TextEditOutput, bad_line: Option<usize>) {
    for (row, number) in field.galley.rows.iter().zip(1..) {
        let rect = row.rect().translate(field.galley_pos.to_vec2());
        if !ui.is_rect_visible(rect) {
            continue;
        }
        let (label, ink) = if Some(number) == bad_line {
            (format!("▶{number}"), ui.colours().guard)
        } else {
            (number.to_string(), ui.colours().muted)
        };
        ui.painter().text(
            rect.left_center() - vec2(14.0, 0.0),
            Align2::RIGHT_CENTER,
            label,
            FontId::monospace(14.0),
            ink,
        );
    }
}

/// `number` counts from 1.
fn end_of_line(text: &str, number: usize) -> CCursor {
    let lines = text.split('\n').take(number);
    let with_line_breaks: usize = lines.map(|line| line.chars().count() + 1).sum();
    CCursor::new(with_line_breaks.saturating_sub(1))
}

fn place_cursor(ui: &Ui, mut field: TextEditOutput, cursor: CCursor) {
    let rect = field.galley.pos_from_cursor(cursor);
    ui.scroll_to_rect(rect.translate(field.galley_pos.to_vec2()), None);
    field.response.request_focus();
    field
        .state
        .cursor
        .set_char_range(Some(CCursorRange::one(cursor)));
    field.state.store(ui.ctx(), field.response.id);
}
