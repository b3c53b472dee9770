//! Asking what each letter stands for, in a maze that is drawn in other letters than ours.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, FontId, ScrollArea, Sense, Ui, vec2};
use language::{plural, tr};
use puzzle::level::{Legend, LetterCount, OpenError};
use puzzle::maze::Cell;
use puzzle::search::has_route;
use puzzle::work::{Cancelled, Work};

use crate::game::base::{Derived, FrameSet, Jobs, Notices, Urgency};
use crate::game::board::fonts;
use crate::game::document::{Arrival, OpenLevel, Source, read_pasted, why_no_route};
use crate::game::ui::dialog::{self, Confirmation, Reply};
use crate::game::ui::phone::{is_upright, least_target};
use crate::game::ui::theme::Themed;
use crate::game::ui::{Controls, DialogAppExt, DialogCommandsExt, Thumbnail, theme, widgets};

const PREVIEW_HEIGHT: f32 = 210.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask_or_report)
        .add_dialog::<LegendForm, _>(draw);
    app.add_systems(
        Update,
        update_preview
            .run_if(resource_exists::<LegendForm>)
            .in_set(FrameSet::Solve),
    );
}

/// A file that the user asked for could not be opened.
#[derive(Event, Clone)]
pub struct FileRefused {
    pub path: PathBuf,
    pub fault: OpenError,
}

#[derive(Clone, PartialEq)]
pub(super) enum MazeText {
    File(PathBuf),
    Pasted(Arc<str>),
}

#[derive(Resource)]
pub(super) struct LegendForm {
    text: MazeText,
    choices: Vec<Choice>,
    /// The error is why the text is no maze with these choices.
    preview: Derived<(MazeText, Legend), Result<Preview, String>>,
}

struct Choice {
    found: LetterCount,
    cell: Cell,
}

struct Preview {
    opening: OpenLevel,
    thumbnail: Thumbnail,
    has_route: bool,
}

impl LegendForm {
    /// Our own letters start as what they are here, and the rest as floor.
    pub fn new(text: MazeText, letters: &[LetterCount]) -> Self {
        let choices = letters.iter().map(|&found| Choice {
            found,
            cell: Cell::from_symbol(found.letter).unwrap_or(Cell::Floor),
        });
        Self {
            text,
            choices: choices.collect(),
            preview: default(),
        }
    }

    fn input(&self) -> (MazeText, Legend) {
        let pairs = self
            .choices
            .iter()
            .map(|choice| (choice.found.letter, choice.cell));
        (self.text.clone(), Legend::from_cells(pairs))
    }
}

fn ask_or_report(refused: On<FileRefused>, mut notices: ResMut<Notices>, mut commands: Commands) {
    match refused.fault.unknown_letters() {
        Some(letters) => commands.open_dialog(LegendForm::new(
            MazeText::File(refused.path.clone()),
            letters,
        )),
        None => notices.error(&refused.fault),
    }
}

fn update_preview(jobs: Res<Jobs>, mut form: ResMut<LegendForm>) {
    let area = form.choices.iter().map(|choice| choice.found.count).sum();
    let input = form.input();
    form.preview
        .update(input, Urgency::for_area(area), &jobs, read_preview);
}

fn read_preview(
    (text, legend): &(MazeText, Legend),
    work: &Work,
) -> Result<Result<Preview, String>, Cancelled> {
    let opening = match text {
        MazeText::File(path) => OpenLevel::file(path, 1, legend).map_err(|fault| fault.to_string()),
        MazeText::Pasted(text) => read_pasted(text, legend)
            .map(OpenLevel::unfiled)
            .map_err(|fault| fault.to_string()),
    };
    work.check()?;
    Ok(opening.map(|opening| Preview {
        thumbnail: Thumbnail::of(opening.level()),
        has_route: has_route(&opening.level().maze),
        opening,
    }))
}

fn draw(
    InMut(ui): InMut<Ui>,
    mut form: ResMut<LegendForm>,
    mut controls: Controls,
    mut commands: Commands,
) {
    let reply = dialog::show(ui, tr!("What do these letters stand for?"), 540.0, |ui| {
        let room = dialog::room(ui, PREVIEW_HEIGHT + 120.0).min(230.0);
        dialog::scrolling_part(ui, ScrollArea::vertical(), room, |ui| {
            for choice in &mut form.choices {
                choice_row(ui, choice);
            }
        });
        preview(ui, form.preview.get());
        dialog::confirm_or_cancel(ui, tr!("Open"))
    });
    match reply {
        Some(Reply::Chose(Confirmation::Confirm)) => {
            if let Some(Ok(Preview { opening, .. })) = form.preview.get_for(&form.input()) {
                let arrival = if *opening.source() == Source::Unfiled {
                    Arrival::Pasted
                } else {
                    Arrival::Fresh
                };
                controls.send(opening.clone().arriving(arrival));
                commands.close_dialog::<LegendForm>();
            }
        }
        Some(Reply::Chose(Confirmation::Cancel) | Reply::Dismissed) => {
            commands.close_dialog::<LegendForm>()
        }
        None => {}
    }
}

fn choice_row(ui: &mut Ui, choice: &mut Choice) {
    let (name, font) = match choice.found.letter {
        ' ' => (
            tr!("a character" => "space").to_owned(),
            fonts::regular(theme::SMALL),
        ),
        letter => (letter.to_string(), FontId::monospace(20.0)),
    };
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 4.0;
        // Upright, the letter has a line to itself.
        let (letter_width, button_width) = if is_upright(ui) {
            (ui.available_width(), 60.0)
        } else {
            (176.0, 68.0)
        };
        let (rect, _) = ui.allocate_exact_size(vec2(letter_width, 30.0), Sense::hover());
        let key = rect.with_max_x(rect.left() + 54.0);
        let painter = ui.painter();
        painter.rect_filled(key, theme::RADIUS, ui.colours().background);
        painter.text(
            key.center(),
            Align2::CENTER_CENTER,
            &name,
            font,
            ui.colours().text,
        );
        let times = plural!("{n} cell", "{n} cells", choice.found.count);
        painter.text(
            key.right_center() + vec2(10.0, 0.0),
            Align2::LEFT_CENTER,
            times,
            fonts::regular(theme::SMALL),
            ui.colours().muted,
        );

        for cell in Cell::PLAIN {
            let cell_name = widgets::cell_name(cell);
            let response = ui.add_sized(
                vec2(button_width, 30.0).max(least_target(ui)),
                widgets::option(ui, cell_name, cell == choice.cell),
            );
            widgets::name_button(
                &response,
                &tr!("{letter} is {cell}", letter = name, cell = cell_name),
            );
            if response.clicked() {
                choice.cell = cell;
            }
        }
    });
}

fn preview(ui: &mut Ui, preview: Option<&Result<Preview, String>>) {
    let height = dialog::room(ui, 200.0).min(PREVIEW_HEIGHT);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    ui.painter()
        .rect_filled(rect, theme::RADIUS, ui.colours().background);
    match preview {
        Some(Ok(preview)) => {
            preview.thumbnail.paint(ui, rect.shrink(12.0));
            let maze = &preview.opening.level().maze;
            let size = format!("{} × {}", maze.rows(), maze.cols());
            if preview.has_route {
                widgets::callout(
                    ui,
                    tr!("{size}. Angel can be reached."),
                    ui.colours().team,
                    1,
                );
            } else {
                widgets::callout(
                    ui,
                    tr!("{size}. {reason}.", reason = why_no_route(maze)),
                    ui.colours().angel,
                    1,
                );
            }
        }
        Some(Err(fault)) => widgets::callout(ui, fault, ui.colours().guard, 1),
        None => widgets::callout(ui, tr!("Reading…"), ui.colours().muted, 1),
    }
}
