//! Exporting a whole problem package, as a zip file that a contest system imports.

use std::io::{self, Cursor, Write};

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use check::{Case, DEFAULT_SEED, Judge, problem_package, test_set, tests_of};
use language::{plural, tr};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::judge_field::{OwnJudgeRead, judge_field};
use super::state::Check;
use crate::game::base::Jobs;
use crate::game::document::Document;
use crate::game::export::{ExportError, Exported, Exporting};
use crate::game::files::{AskForFile, FileToWrite, SavePlace};
use crate::game::ui::dialog::{self, Confirmation, Reply};
use crate::game::ui::theme::Themed;
use crate::game::ui::{Controls, DialogAppExt, DialogCommandsExt, Topic, UiAppExt, widgets};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(use_own_judge.run_if(resource_exists::<Form>))
        .add_observer(start);
    app.add_dialog::<Form, _>(draw);
    app.add_menu_entries(Topic::Export, menu);
}

#[derive(Resource, Clone, Copy)]
struct Form {
    judge: Judge,
    adds_open_mazes: bool,
}

#[derive(Event, Clone, PartialEq)]
struct ShowForm;

#[derive(Event, Clone)]
struct StartPackaging(Form, SavePlace);

impl Form {
    /// Or why the judge does not allow them.
    fn own_cases(self, document: &Document) -> Result<Vec<Case>, String> {
        let levels = document.levels().filter(|_| self.adds_open_mazes);
        let cases: Vec<Case> = levels
            .map(|level| self.judge.case(level.maze.clone()))
            .collect();
        if !cases.is_empty() {
            self.judge
                .check_all(&cases)
                .map_err(|cause| tr!("These cannot be added: {cause}."))?;
        }
        Ok(cases)
    }
}

fn menu(InMut(ui): InMut<Ui>, mut controls: Controls) {
    controls.button(ui, tr!("Make homework…"), ShowForm);
}

fn open(_: On<ShowForm>, check: Res<Check>, mut commands: Commands) {
    commands.open_dialog(Form {
        judge: check.setup.judge,
        adds_open_mazes: false,
    });
}

fn use_own_judge(read: On<OwnJudgeRead>, mut form: ResMut<Form>) {
    form.judge = read.0;
}

fn draw(
    InMut(ui): InMut<Ui>,
    mut form: ResMut<Form>,
    document: Res<Document>,
    mut refusal: Local<Option<String>>,
    mut controls: Controls,
    mut commands: Commands,
) {
    let label = plural!(
        "Add this maze to the tests",
        "Add these {n} mazes to the tests",
        document.levels().count()
    );
    let before = (form.judge, form.adds_open_mazes);
    let reply = dialog::show(ui, tr!("Make homework"), 540.0, |ui| {
        ui.label(tr!(
            "A problem package for DOMjudge, Kattis or Hydro: the statement, tests, validators, \
            and right and wrong solutions."
        ));
        judge_field(ui, &mut form.judge, &mut controls);
        if widgets::switch(ui, &label, None, form.adds_open_mazes).clicked() {
            form.adds_open_mazes = !form.adds_open_mazes;
        }
        if let Some(refusal) = &*refusal {
            widgets::callout(ui, refusal, ui.colours().guard, 1);
        }
        dialog::confirm_or_cancel(ui, tr!("Save the package…"))
    });
    if reply.is_some() || before != (form.judge, form.adds_open_mazes) {
        *refusal = None;
    }
    let form = *form;
    match reply {
        Some(Reply::Chose(Confirmation::Confirm)) => match form.own_cases(&document) {
            Ok(_) => controls.send(ask_where(form)),
            Err(cause) => *refusal = Some(cause),
        },
        Some(Reply::Chose(Confirmation::Cancel) | Reply::Dismissed) => {
            commands.close_dialog::<Form>()
        }
        None => {}
    }
}

fn ask_where(form: Form) -> AskForFile {
    let request = AskForFile::to_export(
        tr!("Save the package"),
        FileToWrite::Other("zip"),
        move |place| StartPackaging(form, place),
    );
    // The format allows a package's name only small letters and digits.
    request.suggesting("rescue", "")
}

fn start(
    request: On<StartPackaging>,
    document: Res<Document>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let StartPackaging(form, place) = request.event().clone();
    // If the mazes have changed since the form was confirmed, it is still open to say so.
    let Ok(cases) = form.own_cases(&document) else {
        return;
    };
    let job = jobs.start(move |work| {
        let mut tests = test_set(form.judge, DEFAULT_SEED);
        tests.extend(tests_of(form.judge, &cases, tr!("your own"), ""));
        work.check()?;
        let bytes = zipped(&problem_package(form.judge, &tests)).map_err(ExportError::Archive)?;
        Ok(Exported { bytes, note: None })
    });
    commands.close_dialog::<Form>();
    commands.open_dialog(Exporting {
        place,
        job,
        reveals: Vec::new(),
    });
}

fn zipped(files: &[(String, String)]) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in files {
        let is_script = text.starts_with("#!");
        let permissions = if is_script { 0o755 } else { 0o644 };
        archive.start_file(
            path,
            SimpleFileOptions::default().unix_permissions(permissions),
        )?;
        archive.write_all(text.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}
