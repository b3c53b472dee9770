//! Choosing a judge: a built-in one, or the user's own file.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use check::{Judge, harmless};
use language::tr;
use puzzle::words::shortened;

use crate::game::base::Notices;
use crate::game::files::{AskForFile, file_name};
use crate::game::ui::{Controls, widgets};

const LONGEST_TITLE: usize = 30;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(read_file);
}

#[derive(Event, Clone)]
pub(super) struct OwnJudgeRead(pub Judge);

#[derive(Event, Clone)]
struct FileChosen(PathBuf);

pub(super) fn judge_name(judge: Judge) -> String {
    harmless(&shortened(judge.shown_title(), LONGEST_TITLE))
}

pub(super) fn judge_field(ui: &mut Ui, chosen: &mut Judge, controls: &mut Controls) {
    widgets::heading(ui, tr!("Judge"));
    let own = Some(*chosen).filter(|judge| !Judge::built_in().contains(judge));
    let judges = Judge::built_in().iter().copied().chain(own);
    ui.horizontal_wrapped(|ui| {
        widgets::options(ui, chosen, judges.map(|judge| (judge, judge_name(judge))));
        if ui.button(tr!("From a file…")).clicked() {
            controls.send(AskForFile::to_read(
                tr!("Choose a judge's file"),
                FileChosen,
            ));
        }
    });
}

fn read_file(chosen: On<FileChosen>, mut notices: ResMut<Notices>, mut commands: Commands) {
    match Judge::open(&chosen.0) {
        Ok(judge) => commands.trigger(OwnJudgeRead(judge)),
        Err(cause) => notices.error(format!("{}: {cause}", file_name(&chosen.0))),
    }
}
