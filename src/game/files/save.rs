//! Save, Save As, and export to judge text.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui};

use super::asking::file_stem;
use super::changes_on_disk::ChangesOnDisk;
use super::request::{AskForFile, FileToWrite, file_name};
use crate::game::base::Notices;
use crate::game::document::{Departure, Document, GoAhead};
use crate::game::platform::{IS_BROWSER, disk};
use crate::game::store::ChangeSetting;
use crate::game::ui::keys::{Chord, KeysAppExt, Scope};
use crate::game::ui::{Controls, Topic, UiAppExt};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(save)
        .add_observer(save_as)
        .add_observer(save_and_leave)
        .add_observer(write_level);
    app.add_observer(export_text)
        .add_observer(write_text)
        .add_observer(download);

    let scope = Scope::Everywhere(Topic::Save);
    app.keys(scope, "Save")
        .bind(Chord::key(Key::S).ctrl(), Save);
    app.keys(scope, "Save as")
        .bind(Chord::key(Key::S).ctrl().shift(), SaveAs);
    app.add_menu_entries(Topic::Save, menu);
}

#[derive(Event, Clone, PartialEq)]
pub struct Save;

#[derive(Event, Clone, PartialEq)]
struct SaveAs;

/// In a browser, where Save keeps the level in the browser itself.
#[derive(Event, Clone, PartialEq)]
struct Download;

/// The departure goes ahead only if the level is saved.
#[derive(Event, Clone)]
pub(super) struct SaveAndLeave(pub Departure);

#[derive(Event, Clone)]
struct WriteLevel {
    path: PathBuf,
    afterwards: Option<Departure>,
}

#[derive(Event, Clone, PartialEq)]
struct ExportText;

#[derive(Event, Clone)]
struct WriteText(PathBuf);

fn menu(InMut(ui): InMut<Ui>, mut controls: Controls) {
    controls.button(ui, "Save", Save);
    controls.button(ui, "Save as…", SaveAs);
    if IS_BROWSER {
        controls.button(ui, "Download", Download);
    }
    controls.button(ui, "Export judge text…", ExportText);
}

fn save(_: On<Save>, document: Res<Document>, mut commands: Commands) {
    save_to_own_file(&document, None, &mut commands);
}

fn save_and_leave(action: On<SaveAndLeave>, document: Res<Document>, mut commands: Commands) {
    save_to_own_file(&document, Some(action.0.clone()), &mut commands);
}

fn save_as(_: On<SaveAs>, document: Res<Document>, mut commands: Commands) {
    commands.trigger(ask_where(&document, None));
}

fn save_to_own_file(document: &Document, afterwards: Option<Departure>, commands: &mut Commands) {
    match document.own_file() {
        Some(path) => commands.trigger(WriteLevel {
            path: path.to_owned(),
            afterwards,
        }),
        None => commands.trigger(ask_where(document, afterwards)),
    }
}

fn ask_where(document: &Document, afterwards: Option<Departure>) -> AskForFile {
    let title = match document.pack_title() {
        Some(_) => "Save the pack",
        None => "Save the level",
    };
    AskForFile::to_write(title, FileToWrite::Level, move |path| WriteLevel {
        path,
        afterwards: afterwards.clone(),
    })
}

fn write_level(
    action: On<WriteLevel>,
    changes: Res<ChangesOnDisk>,
    mut document: ResMut<Document>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let WriteLevel { path, afterwards } = action.event().clone();
    if document.own_file() == Some(&path) && changes.has_unreported_change(&document) {
        notices.error(format!(
            "Another program has just changed {}, so it was not saved.",
            file_name(&path)
        ));
        return;
    }

    let Some(text) = text_to_save(&document, &mut notices) else {
        return;
    };
    let written = disk::write(&path, text);
    if let Err(fault) = written {
        let way_out = if IS_BROWSER { "Download" } else { "Save as" };
        notices.error(format!(
            "{fault}. Your changes are still here: try {way_out}."
        ));
        return;
    }

    notices.clear_errors();
    notices.info(format!("Saved {}", file_name(&path)));
    document.mark_saved(path.clone());
    commands.trigger(ChangeSetting::RecentFile(path));
    if let Some(departure) = afterwards {
        commands.trigger(GoAhead(departure));
    }
}

/// With the comments of its own file. The user is told why there is none.
fn text_to_save(document: &Document, notices: &mut Notices) -> Option<String> {
    let earlier = document.own_file().and_then(|own| disk::open(own).ok());
    let text = match (document.pack(), earlier) {
        (Some(pack), earlier) => pack.to_ron(earlier),
        (None, Some(earlier)) => Ok(document.level().to_ron_with_comments(earlier)),
        (None, None) => Ok(document.level().to_ron()),
    };
    if let Err(fault) = &text {
        notices.error(format!("The pack was not saved: {fault}"));
    }
    text.ok()
}

fn download(_: On<Download>, document: Res<Document>, mut notices: ResMut<Notices>) {
    let Some(text) = text_to_save(&document, &mut notices) else {
        return;
    };
    let name = format!("{}.ron", file_stem(&document.name()));
    match disk::write(name.as_ref(), text) {
        Ok(()) => notices.info(format!("Downloaded {name}")),
        Err(fault) => notices.error(fault),
    }
}

fn export_text(_: On<ExportText>, mut commands: Commands) {
    commands.trigger(AskForFile::to_write(
        "Export judge text",
        FileToWrite::JudgeText,
        WriteText,
    ));
}

fn write_text(action: On<WriteText>, document: Res<Document>, mut notices: ResMut<Notices>) {
    let path = &action.0;
    match disk::write(path, document.maze().to_string()) {
        Ok(()) if document.level().warden.is_some() => notices.info(format!(
            "Exported {}. Judge text leaves out the pieces",
            file_name(path)
        )),
        Ok(()) => notices.info(format!("Exported {}", file_name(path))),
        Err(fault) => notices.error(fault),
    }
}
