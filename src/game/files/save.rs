//! Save, Save As, and export to judge text.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui};
use language::{phrase, tr};
use puzzle::level::{Encoding, Format, KeysInJudgeText, LevelSet};

use super::asking::file_stem;
use super::request::{AskForFile, FileToWrite};
use super::save_place::{SavePlace, file_name};
use super::writing::WriteFile;
use crate::game::base::{Announce, Notices};
use crate::game::document::{Departure, Document, GoAhead, PASTED_MAZE, UNTITLED, UNTITLED_PACK};
use crate::game::platform::{Download, Stamp, disk};
use crate::game::store::ChangeSetting;
use crate::game::ui::keys::{Chord, KeysAppExt, Scope};
use crate::game::ui::{Controls, Topic, UiAppExt};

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
    app.keys(scope, phrase!("Save"))
        .bind(Chord::key(Key::S).ctrl(), Save);
    app.keys(scope, phrase!("Save as"))
        .bind(Chord::key(Key::S).ctrl().shift(), SaveAs);
    app.add_menu_entries(Topic::Save, menu);
}

#[derive(Event, Clone, PartialEq)]
pub struct Save;

#[derive(Event, Clone, PartialEq)]
struct SaveAs;

/// Where there are downloads, Save keeps the level only in the browser itself.
#[derive(Event, Clone, PartialEq)]
struct DownloadSet(SavePlace);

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
    set: LevelSet,
}

#[derive(Event, Clone, PartialEq)]
struct ExportText;

#[derive(Event, Clone)]
struct WriteText(SavePlace);

fn menu(InMut(ui): InMut<Ui>, document: Res<Document>, mut controls: Controls) {
    controls.button(ui, tr!("Save"), Save);
    controls.button(ui, tr!("Save as…"), SaveAs);
    if let Some(download) = download_of(&document) {
        controls.button(ui, tr!("Download"), DownloadSet(download));
    }
    controls.button(ui, tr!("Export judge text…"), ExportText);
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
    let title = match document.set().lone_level() {
        Some(_) => tr!("Save the level"),
        None => tr!("Save the pack"),
    };
    AskForFile::to_save(title, move |path| WriteLevel {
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
    let mut set = document.to_stored();
    if let Some(name) = name_from_file(&document, &request.path) {
        set.rename(name);
    }
    let Some(text) = text_to_save(&set, &document, &mut notices) else {
        return;
    };
    // Only of this version does the user know what it holds.
    let is_as_last_read = document.source().file().is_some_and(|file| {
        document.own_file() == Some(&request.path) && Stamp::of(&file.path) == file.stamp
    });
    let advice = match download_of(&document) {
        Some(_) => tr!("Your changes are still here: try Download."),
        None => tr!("Your changes are still here: try Save as."),
    };
    commands.trigger(
        WriteFile::new(SavePlace::File(request.path.clone()), text)
            .told_to_replace(is_as_last_read)
            .or_choose_again(ask_where(&document, request.afterwards.clone()))
            .advising_on_failure(advice)
            .then(LevelWritten { request, set }),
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
    let LevelWritten { request, set } = written.event().clone();
    let WriteLevel { path, afterwards } = request;
    notices.clear_errors();
    let name = file_name(&path);
    let is_new_in_browser = download_of(&document).is_some() && document.own_file() != Some(&path);
    notices.info(if is_new_in_browser {
        tr!("Saved {name} in this browser. To keep a copy, choose File > Download")
    } else {
        tr!("Saved {name}")
    });
    if document.has_pages_left_out() {
        notices.error(tr!("Only this maze was saved, since the others are too many for a pack. Undo brings them back, and Export judge text writes them all."));
    }
    document.mark_saved(set, path.clone());
    commands.trigger(ChangeSetting::RecentFile(path));
    if let Some(departure) = afterwards {
        commands.trigger(GoAhead(departure));
    }
}

/// With the comments of the file that it came from. The user is told why there is none.
fn text_to_save(set: &LevelSet, document: &Document, notices: &mut Notices) -> Option<String> {
    let source = document.source().file();
    let ron_file = source.filter(|file| file.encoding == Encoding::Ron);
    let text = set.to_ron(ron_file.and_then(|file| disk::open(&file.path).ok()));
    if let Err(fault) = &text {
        notices.error(tr!("The pack was not saved: {fault}"));
    }
    text.ok()
}

fn download_of(document: &Document) -> Option<SavePlace> {
    Download::named(format!("{}.ron", file_stem(&document.name()))).map(SavePlace::Download)
}

fn download(
    action: On<DownloadSet>,
    document: Res<Document>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Some(text) = text_to_save(&document.to_stored(), &document, &mut notices) else {
        return;
    };
    if let Some(path) = document.own_file() {
        disk::note_copy_kept(path);
    }
    let place = action.0.clone();
    let news = Announce(tr!("Downloaded {name}", name = place.name()));
    commands.trigger(WriteFile::new(place, text).then(news));
}

fn export_text(
    _: On<ExportText>,
    document: Res<Document>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    if document.maze().has_keys() {
        return notices.error(KeysInJudgeText);
    }
    let request =
        AskForFile::to_export(tr!("Export judge text"), FileToWrite::JudgeText, WriteText);
    let name = if document.has_pages_left_out() {
        document.name_of_text()
    } else {
        document.name()
    };
    commands.trigger(request.suggesting(&name, ""));
}

/// It has every maze that the user can page through.
fn write_text(
    action: On<WriteText>,
    document: Res<Document>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let mut levels = vec![document.level()];
    if document.page_count() > 1 {
        let (set, open) = document.place_in_set();
        levels = set.levels.iter().collect();
        levels[open] = document.level();
    }
    let name = action.0.name();
    let news = if levels.iter().any(|level| level.warden.is_some()) {
        tr!("Exported {name}. Judge text leaves out the pieces")
    } else {
        tr!("Exported {name}")
    };
    let texts = levels.iter().map(|level| level.to_text(Format::Judge));
    let text = match texts.collect::<Result<String, _>>() {
        Ok(text) => text,
        Err(refusal) => return notices.error(refusal),
    };
    commands.trigger(
        WriteFile::new(action.0.clone(), text)
            .or_choose_again(ExportText)
            .then(Announce(news)),
    );
}
