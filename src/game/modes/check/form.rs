//! The form that asks which program to check.

use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Align, Label, Layout, TextEdit, TextStyle, Ui, vec2};
use check::runner_for;
use language::tr;

use super::actions::StartCheck;
use super::judge_field::{OwnJudgeRead, judge_field};
use super::state::{Check, Setup, Status};
use crate::game::base::Mode;
use crate::game::files::AskForFile;
use crate::game::platform::command_line;
use crate::game::ui::dialog::{self, Confirmation, Reply};
use crate::game::ui::theme::Themed;
use crate::game::ui::{Controls, DialogAppExt, DialogCommandsExt, theme, widgets};

const TIME_LIMITS_IN_SECONDS: [u64; 4] = [1, 2, 5, 10];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(use_file)
        .add_observer(use_own_judge.run_if(resource_exists::<Form>))
        .add_observer(close)
        .add_dialog::<Form, _>(draw);
    app.add_systems(OnEnter(Mode::Check), open_if_never_run);
}

#[derive(Event, Clone, PartialEq)]
pub(super) struct ShowForm;

#[derive(Event, Clone)]
struct FileChosen(PathBuf);

#[derive(Resource)]
struct Form {
    setup: Setup,
    /// Why the command was not accepted when it was last tried.
    problem: Option<&'static str>,
    wants_focus: bool,
}

fn use_own_judge(read: On<OwnJudgeRead>, mut form: ResMut<Form>) {
    form.setup.judge = read.0;
}

fn open_if_never_run(check: Res<Check>, mut commands: Commands) {
    if matches!(check.status, Status::NeverRun) {
        commands.trigger(ShowForm);
    }
}

fn open(_: On<ShowForm>, check: Res<Check>, mut commands: Commands) {
    commands.open_dialog(Form {
        setup: check.setup.clone(),
        problem: None,
        wants_focus: true,
    });
}

fn close(_: On<StartCheck>, mut commands: Commands) {
    commands.close_dialog::<Form>();
}

fn use_file(chosen: On<FileChosen>, mut form: ResMut<Form>) {
    let file = command_line::quote(&chosen.0.to_string_lossy());
    form.setup.command = match runner_for(&chosen.0) {
        Some(runner) => format!("{runner} {file}"),
        None => file,
    };
    form.problem = None;
    form.wants_focus = true;
}

fn draw(
    InMut(ui): InMut<Ui>,
    mut form: ResMut<Form>,
    mut controls: Controls,
    mut commands: Commands,
) {
    let reply = dialog::show(ui, tr!("Check my program"), 540.0, |ui| {
        command_field(ui, &mut form, &mut controls);
        if let Some(problem) = form.problem {
            widgets::callout(ui, problem, ui.colours().guard, 1);
        }
        judge_field(ui, &mut form.setup.judge, &mut controls);
        time_field(ui, &mut form.setup);
        ui.label(theme::muted(tr!(
            "The program can do whatever you can on this computer. Check only one that you trust."
        )));
        dialog::confirm_or_cancel(ui, tr!("a button" => "Check"))
    });
    match reply {
        Some(Reply::Chose(Confirmation::Confirm)) => {
            form.problem = form.setup.subject().err();
            form.wants_focus = true;
            if form.problem.is_none() {
                controls.send(StartCheck(form.setup.clone()));
                commands.close_dialog::<Form>();
            }
        }
        Some(Reply::Chose(Confirmation::Cancel) | Reply::Dismissed) => {
            commands.close_dialog::<Form>()
        }
        None => {}
    }
}

fn command_field(ui: &mut Ui, form: &mut Form, controls: &mut Controls) {
    let label = widgets::heading(ui, tr!("Your source file, or the command that runs it"));
    let row = vec2(ui.available_width(), 30.0);
    ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
        if ui.button(tr!("Choose a file…")).clicked() {
            controls.send(AskForFile::to_read(tr!("Choose your program"), FileChosen));
        }
        let field = TextEdit::singleline(&mut form.setup.command)
            .font(TextStyle::Monospace)
            .hint_text(tr!("mine.cpp   or   ./a.out"))
            .margin(6)
            .desired_width(f32::INFINITY);
        let response = ui.add(field).labelled_by(label.id);
        // egui takes the focus from a field in the pass that only measures the dialog.
        if form.wants_focus && !ui.is_sizing_pass() {
            response.request_focus();
            form.wants_focus = false;
        }
    });
    ui.label(theme::muted(tr!(
        "C, C++, Python, Java or Rust. You can also drop the file on this window."
    )));
    let folder = command_line::working_folder();
    ui.add(
        Label::new(theme::muted(tr!(
            "A short name is looked for in {folder}",
            folder = folder.display()
        )))
        .truncate(),
    );
}

fn time_field(ui: &mut Ui, setup: &mut Setup) {
    widgets::heading(ui, tr!("Time for each run"));
    let limits =
        TIME_LIMITS_IN_SECONDS.map(|seconds| (Duration::from_secs(seconds), tr!("{seconds} s")));
    ui.horizontal(|ui| widgets::options(ui, &mut setup.time_limit, limits));
}
