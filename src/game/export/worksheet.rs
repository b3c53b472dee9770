//! The form that makes a worksheet and its answer key.

use bevy::prelude::*;
use bevy_egui::egui::{DragValue, Ui};
use language::{plural, tr};
use print::{Answers, Exercise, MOST_PUZZLES, Paper, usual_count};
use puzzle::generate::fresh_seed;
use tasks::printing::{PrintWorksheet, PuzzlesToPrint};

use super::render::Exported;
use super::writing::Exporting;
use crate::game::base::Jobs;
use crate::game::document::Document;
use crate::game::files::{AskForFile, FileToWrite, SavePlace};
use crate::game::platform::background;
use crate::game::ui::dialog::{self, Reply};
use crate::game::ui::{
    Controls, DialogAppExt, DialogCommandsExt, Topic, UiAppExt, spoken, theme, widgets,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(ask_where)
        .add_observer(start);
    app.add_dialog::<Form, _>(draw);
    app.add_menu_entries(Topic::Export, menu);
}

/// It stays open after a file is saved, so that the other can be saved with the same puzzles.
#[derive(Resource, Clone, Copy)]
struct Form {
    puzzles: Puzzles,
    /// Of new puzzles.
    count: usize,
    seed: u64,
    paper: Paper,
    exercise: Exercise,
}

/// New puzzles that have been saved without their key. The form opens on them again.
#[derive(Resource)]
struct AwaitingKey(Form);

#[derive(Clone, Copy, PartialEq)]
enum Puzzles {
    /// The open level, with any others of its pack or file.
    Open,
    New,
}

#[derive(Event, Clone, PartialEq)]
struct ShowForm;

#[derive(Event, Clone)]
struct AskWhere(Answers);

#[derive(Event, Clone)]
struct StartPrinting {
    form: Form,
    answers: Answers,
    place: SavePlace,
}

fn menu(InMut(ui): InMut<Ui>, mut controls: Controls) {
    controls.button(ui, tr!("Make a worksheet…"), ShowForm);
}

fn open(_: On<ShowForm>, awaiting: Option<Res<AwaitingKey>>, mut commands: Commands) {
    commands.open_dialog(match awaiting {
        Some(awaiting) => awaiting.0,
        None => Form {
            puzzles: Puzzles::Open,
            count: usual_count(Exercise::Route),
            seed: fresh_seed(),
            paper: Paper::A4,
            exercise: Exercise::Route,
        },
    });
}

fn draw(
    InMut(ui): InMut<Ui>,
    mut form: ResMut<Form>,
    document: Res<Document>,
    mut controls: Controls,
    mut commands: Commands,
) {
    let open_levels = match document.levels().count() {
        1 => tr!("This level").to_owned(),
        several => plural!("This {n} level", "These {n} levels", several),
    };
    let reply = dialog::show(ui, tr!("Make a worksheet"), 460.0, |ui| {
        ui.label(tr!("A PDF to print, with the rules and room to write."));
        widgets::heading(ui, tr!("Exercise"));
        let exercises = [
            (Exercise::Route, tr!("Find the route")),
            (Exercise::Times, tr!("Fill in times and queue")),
        ];
        let before = form.exercise;
        ui.horizontal_wrapped(|ui| widgets::options(ui, &mut form.exercise, exercises));
        if form.exercise != before {
            form.count = usual_count(form.exercise);
        }
        widgets::heading(ui, tr!("Puzzles"));
        ui.horizontal_wrapped(|ui| {
            let choices = [
                (Puzzles::Open, open_levels),
                (Puzzles::New, tr!("New puzzles").to_owned()),
            ];
            widgets::options(ui, &mut form.puzzles, choices);
            if form.puzzles == Puzzles::New {
                let count = DragValue::new(&mut form.count)
                    .range(1..=MOST_PUZZLES)
                    .speed(0.1);
                let response = ui.add(count.prefix(tr!("How many: ")));
                spoken::name(&response, tr!("How many: "));
                response.on_hover_text(tr!("Drag, or click to type"));
            }
        });
        widgets::heading(ui, tr!("Paper"));
        ui.horizontal(|ui| {
            widgets::options(
                ui,
                &mut form.paper,
                [(Paper::A4, "A4"), (Paper::Letter, tr!("US Letter"))],
            )
        });
        if form.puzzles == Puzzles::New {
            ui.label(theme::muted(tr!(
                "On each new puzzle, the fewest steps are not the quickest way. \
                 They stay the same until you have saved their answer key, or quit."
            )));
        }
        dialog::choices(
            ui,
            &[
                (tr!("Save the worksheet…"), Answers::Hidden),
                (tr!("Save the answer key…"), Answers::Shown),
            ],
        )
    });
    match reply {
        Some(Reply::Chose(answers)) => controls.send(AskWhere(answers)),
        Some(Reply::Dismissed) => commands.close_dialog::<Form>(),
        None => {}
    }
}

fn ask_where(
    action: On<AskWhere>,
    form: Res<Form>,
    document: Res<Document>,
    mut commands: Commands,
) {
    let form = *form;
    let answers = action.0;
    let name = match form.puzzles {
        Puzzles::Open => document.name(),
        Puzzles::New => "puzzles".to_owned(),
    };
    let (title, ending) = match answers {
        Answers::Hidden => (tr!("Save the worksheet"), "-worksheet"),
        Answers::Shown => (tr!("Save the answer key"), "-answers"),
    };
    let request = AskForFile::to_export(title, FileToWrite::Other("pdf"), move |place| {
        StartPrinting {
            form,
            answers,
            place,
        }
    });
    commands.trigger(request.suggesting(&name, ending));
}

fn start(
    action: On<StartPrinting>,
    document: Res<Document>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let StartPrinting {
        form,
        answers,
        place,
    } = action.event().clone();
    let mut reveals = Vec::new();
    match (form.puzzles, answers) {
        (Puzzles::Open, Answers::Hidden) => {}
        (Puzzles::Open, Answers::Shown) => reveals.extend(document.levels().cloned()),
        (Puzzles::New, Answers::Hidden) => commands.insert_resource(AwaitingKey(form)),
        (Puzzles::New, Answers::Shown) => commands.remove_resource::<AwaitingKey>(),
    }
    let puzzles = match form.puzzles {
        Puzzles::Open => PuzzlesToPrint::Given {
            pack_name: document.pack_title().map(|title| title.name.clone()),
            levels: document
                .levels()
                .map(|level| document.for_print(level))
                .collect(),
        },
        Puzzles::New => PuzzlesToPrint::Fresh {
            count: form.count,
            seed: form.seed,
        },
    };
    let task = PrintWorksheet {
        puzzles,
        paper: form.paper,
        exercise: form.exercise,
        answers,
    };
    let job = jobs.start_async(async move |work| {
        let pdf = background::run(&task, work).await??;
        Ok(Exported {
            bytes: pdf.bytes,
            note: pdf.warning,
        })
    });
    commands.open_dialog(Exporting {
        place,
        job,
        reveals,
    });
}
