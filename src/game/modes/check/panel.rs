//! The Check screen.

use bevy::prelude::*;
use bevy_egui::egui::{Button, FontId, Label, ProgressBar, RichText, Ui, vec2};
use check::{CheckError, Fault};
use language::{plural, tr};
use puzzle::words::shortened;

use super::actions::CheckAction;
use super::fault_view::FaultView;
use super::form::ShowForm;
use super::judge_field::judge_name;
use super::standing;
use super::state::{Check, Status};
use crate::game::base::SetMode;
use crate::game::document::{Document, Solution};
use crate::game::files::file_name;
use crate::game::searches::Searches;
use crate::game::ui::theme::Themed;
use crate::game::ui::{Controls, Panels, Panes, Part, Share, theme, widgets};

/// A longer input is only described, and can be copied.
const MOST_SHOWN_LINES: usize = 12;
const WIDEST_SHOWN_LINE: usize = 28;

pub(super) fn draw(
    InMut(ui): InMut<Ui>,
    check: Res<Check>,
    document: Res<Document>,
    solution: Res<Solution>,
    searches: Res<Searches>,
    mut panes: Panes,
    mut controls: Controls,
) {
    let shown = check.shown_fault(&document);
    let panels = Panels {
        id: "check",
        has_bar: false,
        on_upright_phone: Share::Body(0.0),
    };
    panels.show(ui, |ui, part| match part {
        Part::Bar => {}
        Part::Body => body(ui, &check, shown, &mut controls),
        Part::Footer => footer(
            ui,
            &check,
            searches.checked_program.is_some(),
            &mut controls,
        ),
    });
    match shown {
        Some(fault) => {
            let view = FaultView {
                fault,
                searches: &searches,
                par: solution.par(),
            };
            view.draw(ui, &mut panes, &mut controls);
        }
        None => standing::draw(ui, &check),
    }
}

fn body(ui: &mut Ui, check: &Check, shown: Option<&Fault>, controls: &mut Controls) {
    widgets::heading(ui, tr!("Check my program"));
    if matches!(check.status, Status::NeverRun) {
        ui.label(theme::muted(tr!("No program has been chosen.")));
        return;
    }
    let name = check
        .source
        .as_ref()
        .map_or(check.setup.command.clone(), |source| {
            file_name(&source.path)
        });
    ui.add(Label::new(RichText::new(name).monospace()).truncate());
    ui.label(theme::muted(judge_name(check.setup.judge)));
    if check.source.is_some() {
        ui.label(theme::muted(tr!("Save the file to check it again.")));
    }
    if let Status::Running(run) = &check.status {
        ui.add(
            ProgressBar::new(run.progress())
                .desired_height(6.0)
                .fill(ui.colours().team),
        );
    }

    if !check.faults.is_empty() {
        let heading = match check.status {
            Status::Finished(_) => plural!("{n} fault", "{n} faults", check.faults.len()),
            _ => plural!("{n} fault so far", "{n} faults so far", check.faults.len()),
        };
        widgets::section(ui, &heading);
    }
    for (index, fault) in check.faults.iter().enumerate() {
        let is_shown = shown.is_some() && check.opened == Some(index);
        let size = vec2(ui.available_width(), 32.0);
        let entry = Button::new(fault.title())
            .selected(is_shown)
            .wrap()
            .min_size(size);
        if ui.add(entry).clicked() {
            controls.send(CheckAction::OpenFault(index));
        }
    }

    if let Some(fault) = shown {
        details(ui, fault, controls);
    }
    match &check.status {
        Status::Finished(report) if !report.warnings.is_empty() => {
            widgets::section(ui, tr!("Warnings"));
            for warning in &report.warnings {
                ui.label(theme::muted(warning));
            }
        }
        // With no fault shown, the reason has the board's place.
        Status::Failed(reason) if shown.is_some() => {
            widgets::callout(ui, reason.to_string(), ui.colours().guard, 1);
        }
        _ => {}
    }
}

fn details(ui: &mut Ui, fault: &Fault, controls: &mut Controls) {
    // A replay has the line lit, among its neighbours.
    if let (Some(number), Some(code), None) = (fault.line, &fault.line_text, &fault.replay) {
        widgets::section(ui, &tr!("Line {number}"));
        show_code(ui, &shortened(code, 200));
    }
    widgets::section(ui, tr!("How to fix it"));
    ui.label(fault.remedy());
    if let Some(code) = fault.remedy_code() {
        show_code(ui, &code);
    }

    widgets::section(ui, tr!("Input"));
    input(ui, &fault.input);
    controls.button(ui, tr!("Copy the input"), CheckAction::CopyInput);
    if !fault.errors.is_empty() {
        widgets::section(ui, tr!("Standard error"));
        let lines: Vec<_> = fault
            .errors
            .lines()
            .take(MOST_SHOWN_LINES)
            .map(|line| shortened(line, 200))
            .collect();
        show_code(ui, &lines.join("\n"));
    }
    if let Some(reason) = &fault.why_no_replay {
        widgets::section(ui, tr!("To watch your own search"));
        let (words, code) = reason.split_once('\n').unwrap_or((reason, ""));
        ui.label(theme::muted(words));
        show_code(ui, code.trim());
    }
}

fn show_code(ui: &mut Ui, code: &str) {
    let text = RichText::new(code).font(FontId::monospace(theme::SMALL));
    ui.add(Label::new(text).wrap().selectable(true));
}

fn input(ui: &mut Ui, input: &str) {
    let lines = input.lines().count();
    let is_narrow = input.lines().all(|line| line.len() <= WIDEST_SHOWN_LINE);
    if is_narrow && lines <= MOST_SHOWN_LINES {
        ui.label(RichText::new(input.trim_end()).monospace());
    } else {
        ui.label(theme::muted(plural!(
            "Too large to show here: {n} line.",
            "Too large to show here: {n} lines.",
            lines
        )));
    }
}

fn footer(ui: &mut Ui, check: &Check, is_built: bool, controls: &mut Controls) {
    if is_built && !matches!(check.status, Status::Failed(_)) {
        controls.row(ui, 1, |row| {
            row.button(tr!("Watch it on other mazes"), CheckAction::ShowInExplain)
        });
    }
    controls.row(ui, 2, |row| {
        row.button(tr!("Program…"), ShowForm);
        row.button(
            &tr!("Back to {mode}", mode = check.way_back),
            SetMode(check.way_back),
        );
    });
    let width = ui.available_width();
    match check.status {
        Status::NeverRun => controls.primary(ui, tr!("Choose a program"), ShowForm, width),
        Status::Failed(CheckError::CannotStart(_)) => {
            controls.primary(ui, tr!("Choose another program"), ShowForm, width)
        }
        Status::Running(_) => controls.primary(ui, tr!("Stop"), CheckAction::RunOrStop, width),
        _ => controls.primary(ui, tr!("Run again"), CheckAction::RunOrStop, width),
    }
}
