//! Opening a file: by a dialog, from the recent ones, or by dropping it on the window.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui};
use language::{phrase, tr};
use puzzle::level::{Legend, OpenError};

use super::legend::FileRefused;
use super::request::AskForFile;
use super::save_place::file_name;
use crate::game::base::{ActionQueue, FrameSet, Job, Jobs, Mode};
use crate::game::document::{Document, LevelOpened, OpenLevel};
use crate::game::platform::ABILITIES;
use crate::game::store::{ChangeSetting, Settings};
use crate::game::ui::keys::{Chord, KeysAppExt, Scope};
use crate::game::ui::{Controls, Topic, UiAppExt, theme, widgets};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose_file)
        .add_observer(start_loading)
        .add_observer(note_recent_file);
    app.keys(Scope::Everywhere(Topic::Open), phrase!("Open"))
        .bind(Chord::key(Key::O).ctrl(), ChooseFile::InAnyDialog);
    app.add_menu_entries(Topic::Open, menu);
    app.add_systems(Update, read_dropped_files.in_set(FrameSet::Input));
    app.add_systems(
        Update,
        finish_loading
            .run_if(resource_exists::<Loading>)
            .in_set(FrameSet::Jobs),
    );
}

#[derive(Event, Clone, PartialEq)]
pub struct OpenFile {
    path: PathBuf,
    /// Which maze of the file, from 1.
    case: usize,
    /// With none, the game stays in the mode that it is in.
    mode: Option<Mode>,
}

impl OpenFile {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            case: 1,
            mode: None,
        }
    }

    /// With its answer unseen.
    pub fn to_play(path: PathBuf, case: usize) -> Self {
        Self {
            path,
            case,
            mode: Some(Mode::Play),
        }
    }
}

/// While it exists, a mode reads dropped files in its own way.
#[derive(Resource)]
pub struct DropsAreClaimed;

#[derive(Event, Clone, PartialEq)]
enum ChooseFile {
    InAnyDialog,
    /// The game's own dialog takes a pasted path on every system.
    ByPath,
}

#[derive(Resource)]
struct Loading {
    request: OpenFile,
    job: Job<Result<OpenLevel, OpenError>>,
}

fn menu(InMut(ui): InMut<Ui>, settings: Res<Settings>, mut controls: Controls) {
    controls.button(ui, tr!("Open…"), ChooseFile::InAnyDialog);
    if ABILITIES.has_users_folders {
        controls.button(ui, tr!("Open by path…"), ChooseFile::ByPath);
    }
    widgets::submenu(ui, tr!("Open recent"), |ui| {
        if settings.recent_files.is_empty() {
            ui.label(theme::muted(tr!("Nothing yet")));
        }
        for path in &settings.recent_files {
            let entry = ui
                .button(file_name(path))
                .on_hover_text(path.to_string_lossy());
            if entry.clicked() {
                controls.send(OpenFile::new(path.clone()));
            }
        }
    });
}

fn choose_file(action: On<ChooseFile>, mut commands: Commands) {
    let request = AskForFile::to_read(tr!("Open a level"), OpenFile::new);
    commands.trigger(match *action {
        ChooseFile::InAnyDialog => request,
        ChooseFile::ByPath => request.in_the_games_dialog(),
    });
}

fn read_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    claim: Option<Res<DropsAreClaimed>>,
    mut actions: ResMut<ActionQueue>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop
            && claim.is_none()
        {
            actions.push(OpenFile::new(path_buf.clone()));
        }
    }
}

fn start_loading(request: On<OpenFile>, jobs: Res<Jobs>, mut commands: Commands) {
    let OpenFile { path, case, .. } = request.event().clone();
    let job = jobs.start(move |_| OpenLevel::file(&path, case, &Legend::default()));
    commands.insert_resource(Loading {
        request: request.event().clone(),
        job,
    });
}

fn finish_loading(mode: Res<State<Mode>>, mut loading: ResMut<Loading>, mut commands: Commands) {
    let Some(loaded) = loading.job.poll() else {
        return;
    };
    commands.remove_resource::<Loading>();
    match loaded {
        Ok(opening) => {
            // Watch is where the game starts, so being there is no wish to see the answer.
            let would_spoil = opening.is_for_playing() && *mode == Mode::Watch;
            let usual_mode = if would_spoil { Mode::Play } else { *mode.get() };
            let mode = loading.request.mode.unwrap_or(usual_mode);
            commands.trigger(opening.in_mode(mode));
        }
        Err(fault) => commands.trigger(FileRefused {
            path: loading.request.path.clone(),
            fault,
        }),
    }
}

fn note_recent_file(
    _: On<LevelOpened>,
    document: Res<Document>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let latest = settings.recent_files.first().map(PathBuf::as_path);
    // A pipe has no stamp, and cannot be opened again.
    if let Some(file) = document.source().file()
        && file.stamp.is_some()
        && latest != Some(&file.path)
    {
        commands.trigger(ChangeSetting::RecentFile(file.path.clone()));
    }
}
