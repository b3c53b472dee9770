//! Asking for a file with the system's dialog, and falling back on the game's own.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use language::tr;

use super::browser::Browser;
use super::request::{AskForFile, FileToWrite};
use crate::game::base::{FrameSet, Job, Jobs};
use crate::game::document::{Document, one_line};
use crate::game::platform::{FileAnswer, disk, file_dialog};
use crate::game::store::{Settings, UserFolder};
use crate::game::ui::dialog::{self, Confirmation, Reply};
use crate::game::ui::{Controls, DialogAppExt, DialogCommandsExt};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask).add_observer(use_the_games_dialog);
    app.add_dialog::<Waiting, _>(draw_waiting);
    app.add_systems(
        Update,
        collect_answer
            .run_if(resource_exists::<SystemDialog>)
            .in_set(FrameSet::Jobs),
    );
}

/// The system's dialog, which is up or may yet appear.
#[derive(Resource)]
struct SystemDialog {
    request: AskForFile,
    folder: PathBuf,
    name: String,
    answer: Job<FileAnswer>,
}

impl SystemDialog {
    fn stand_in(&self) -> Browser {
        Browser::new(self.request.clone(), self.folder.clone(), self.name.clone())
    }
}

/// Holds the game while the system's dialog is up, and offers a way on if that never appears.
#[derive(Resource)]
struct Waiting;

#[derive(Event, Clone)]
struct UseTheGamesDialog;

fn ask(
    request: On<AskForFile>,
    document: Res<Document>,
    settings: Res<Settings>,
    user_folder: Res<UserFolder>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let request = request.event().clone();
    let folder = starting_folder(&request, &document, &user_folder);
    let stem = match (&request.suggestion, request.to_write) {
        (Some(suggestion), _) => file_stem(&suggestion.name) + suggestion.ending,
        (None, Some(FileToWrite::Level)) => file_stem(&document.name()),
        (None, _) => file_stem(&one_line(&document.level().name)),
    };
    let name = match request.to_write {
        Some(file) => format!("{stem}.{}", file.extension()),
        None => String::new(),
    };
    if let Some(download) = request.download_as(&name) {
        commands.queue(download);
        return;
    }

    let answer = match request.to_write {
        _ if !request.may_use_system_dialog || !settings.system_file_dialog => None,
        Some(file) => {
            file_dialog::ask_to_save(request.title, &folder, &name, file.extension(), &jobs)
        }
        None => Some(file_dialog::ask_to_open(request.title, &folder, &jobs)),
    };
    let Some(answer) = answer else {
        commands.open_dialog(Browser::new(request, folder, name));
        return;
    };
    commands.insert_resource(SystemDialog {
        request,
        folder,
        name,
        answer,
    });
    commands.open_dialog(Waiting);
}

fn starting_folder(request: &AskForFile, document: &Document, user_folder: &UserFolder) -> PathBuf {
    if let Some(path) = document.source().path()
        && disk::can_write_back(path)
    {
        return path.parent().unwrap_or(path).to_owned();
    }
    if matches!(request.to_write, None | Some(FileToWrite::Level)) {
        let made = disk::make_folder(&user_folder.levels());
        if made.is_ok() {
            return user_folder.levels();
        }
    }
    disk::home_folder().unwrap_or_default()
}

/// A name as a file name that any system takes.
pub(super) fn file_stem(name: &str) -> String {
    /// Of four bytes each, these still leave room within the usual limit of 255.
    const MOST_CHARACTERS: usize = 50;
    let name: String = name.to_lowercase().chars().take(MOST_CHARACTERS).collect();
    let words = name.split(|symbol: char| !symbol.is_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    if words.is_empty() {
        "level".to_owned()
    } else {
        words.join("-")
    }
}

fn draw_waiting(InMut(ui): InMut<Ui>, mut controls: Controls, mut commands: Commands) {
    let reply = dialog::show(ui, tr!("Choose a file"), 420.0, |ui| {
        ui.label(tr!("Waiting for your system's file dialog."));
        dialog::confirm_or_cancel(ui, tr!("Use the game's dialog"))
    });
    match reply {
        Some(Reply::Chose(Confirmation::Confirm)) => controls.send(UseTheGamesDialog),
        Some(Reply::Chose(Confirmation::Cancel) | Reply::Dismissed) => {
            commands.close_dialog::<Waiting>()
        }
        None => {}
    }
}

fn use_the_games_dialog(
    _: On<UseTheGamesDialog>,
    system_dialog: Res<SystemDialog>,
    mut commands: Commands,
) {
    commands.close_dialog::<Waiting>();
    commands.open_dialog(system_dialog.stand_in());
}

/// A slow system dialog still counts while the game's own stands in for it.
fn collect_answer(
    mut system_dialog: ResMut<SystemDialog>,
    waiting: Option<Res<Waiting>>,
    browser: Option<Res<Browser>>,
    mut commands: Commands,
) {
    let was_called_off = waiting.is_none() && browser.is_none();
    if was_called_off {
        commands.remove_resource::<SystemDialog>();
        return;
    }
    let Some(answer) = system_dialog.answer.poll() else {
        return;
    };
    commands.remove_resource::<SystemDialog>();
    commands.close_dialog::<Waiting>();

    match answer {
        FileAnswer::Chosen(typed) => {
            let request = &system_dialog.request;
            commands.close_dialog::<Browser>();
            commands.queue(request.action_for(request.complete(typed)));
        }
        FileAnswer::Unavailable if browser.is_none() => {
            commands.open_dialog(system_dialog.stand_in())
        }
        FileAnswer::Unavailable | FileAnswer::Cancelled => {}
    }
}
