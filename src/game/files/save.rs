//! Save, Save As, and export to judge text.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui};

use super::asking::file_stem;
use super::request::{AskForFile, FileToWrite, file_name};
use super::writing::WriteFile;
use crate::game::base::{Announce, Notices};
use crate::game::document::{Departure, Document, GoAhead, PASTED_MAZE, UNTITLED, UNTITLED_PACK};
use crate::game::platform::{IS_BROWSER, Stamp, disk};
use crate::game::store::ChangeSetting;
use crate::game::ui::keys::{Chord, KeysAppExt, Scope};
use crate::game::ui::{Controls, Topic, UiAppExt};
use crate::level::{Encoding, Level};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(save)
        .add_observer(save_as)
        .add_observer(save_and_leave)
        .add_observer(write_level)
        .add_observer(finish_saving);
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

#[derive(Event, Clone)]
struct LevelWritten {
    request: WriteLevel,
    new_name: Option<String>,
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
    document: Res<Document>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let request = action.event().clone();
    let new_name = name_from_file(&document, &request.path);
    let Some(text) = text_to_save(&document, new_name.as_deref(), &mut notices) else {
        return;
    };
    // Only of this version does the user know what it holds.
    let is_as_last_read = document.source().file().is_some_and(|file| {
        document.own_file() == Some(&request.path) && Stamp::of(&file.path) == file.stamp
    });
    let way_out = if IS_BROWSER { "Download" } else { "Save as" };
    commands.trigger(
        WriteFile::new(request.path.clone(), text)
            .told_to_replace(is_as_last_read)
            .or_choose_again(ask_where(&document, request.afterwards.clone()))
            .advising_on_failure(format!("Your changes are still here: try {way_out}."))
            .then(LevelWritten { request, new_name }),
    );
}

/// The name that the user typed for the file, if the level has none of its own.
fn name_from_file(document: &Document, path: &Path) -> Option<String> {
    let name = document.name();
    let typed = path.file_stem()?.to_string_lossy();
    let is_unnamed = [UNTITLED, UNTITLED_PACK, PASTED_MAZE].contains(&name.as_str())
        && document.own_file() != Some(path);
    (is_unnamed && typed != file_stem(&name)).then(|| typed.into_owned())
}

fn finish_saving(
    written: On<LevelWritten>,
    mut document: ResMut<Document>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let LevelWritten { request, new_name } = written.event().clone();
    let WriteLevel { path, afterwards } = request;
    if let Some(name) = new_name {
        document.rename(name);
    }
    notices.clear_errors();
    let name = file_name(&path);
    notices.info(if IS_BROWSER && document.own_file() != Some(&path) {
        format!("Saved {name} in this browser. To keep a copy, choose File > Download")
    } else {
        format!("Saved {name}")
    });
    document.mark_saved(path.clone());
    commands.trigger(ChangeSetting::RecentFile(path));
    if let Some(departure) = afterwards {
        commands.trigger(GoAhead(departure));
    }
}

/// With the comments of the file that it came from. The user is told why there is none.
fn text_to_save(
    document: &Document,
    new_name: Option<&str>,
    notices: &mut Notices,
) -> Option<String> {
    let source = document.source().file();
    let ron_file = source.filter(|file| file.encoding == Encoding::Ron);
    let earlier = ron_file.and_then(|file| disk::open(&file.path).ok());
    let Some(mut pack) = document.pack() else {
        let level = Level {
            name: new_name.unwrap_or(&document.level().name).to_owned(),
            ..document.level().clone()
        };
        return Some(
            earlier.map_or_else(|| level.to_ron(), |file| level.to_ron_with_comments(file)),
        );
    };
    if let Some(name) = new_name {
        name.clone_into(&mut pack.title.name);
    }
    let text = pack.to_ron(earlier);
    if let Err(fault) = &text {
        notices.error(format!("The pack was not saved: {fault}"));
    }
    text.ok()
}

fn download(
    _: On<Download>,
    document: Res<Document>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Some(text) = text_to_save(&document, None, &mut notices) else {
        return;
    };
    if let Some(path) = document.own_file() {
        disk::note_copy_kept(path);
    }
    let name = format!("{}.ron", file_stem(&document.name()));
    let news = Announce(format!("Downloaded {name}"));
    commands.trigger(WriteFile::new(name.into(), text).then(news));
}

fn export_text(_: On<ExportText>, mut commands: Commands) {
    commands.trigger(AskForFile::to_write(
        "Export judge text",
        FileToWrite::JudgeText,
        WriteText,
    ));
}

fn write_text(action: On<WriteText>, document: Res<Document>, mut commands: Commands) {
    let name = file_name(&action.0);
    let news = match document.level().warden {
        Some(_) => format!("Exported {name}. Judge text leaves out the pieces"),
        None => format!("Exported {name}"),
    };
    commands.trigger(
        WriteFile::new(action.0.clone(), document.maze().to_string())
            .or_choose_again(ExportText)
            .then(Announce(news)),
    );
}
