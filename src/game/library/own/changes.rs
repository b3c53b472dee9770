//! Renaming, duplicating and deleting one of the user's files.

use std::error::Error;
use std::io::Read;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use language::tr;
use puzzle::level::{Encoding, Legend, Reading};

use super::finding::FindOwnLevels;
use crate::game::base::{FrameSet, Job, Jobs, Notices};
use crate::game::document::Document;
use crate::game::files::file_name;
use crate::game::platform::{Download, disk, free_path};
use crate::game::store::{ChangeSetting, Settings, UserFolder};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Underway>().add_observer(start);
    app.add_systems(Update, finish.in_set(FrameSet::Jobs));
}

#[derive(Event, Clone, PartialEq)]
pub(super) struct ChangeFile(pub PathBuf, pub Change);

#[derive(Clone, PartialEq)]
pub(super) enum Change {
    Rename(String),
    Duplicate,
    Download(Download),
    MoveToBin,
    /// These two are for a file in the game's own bin.
    PutBack,
    DeleteForGood,
}

type Fault = Box<dyn Error + Send + Sync>;

struct Done {
    news: String,
    /// A file that has appeared.
    new_path: Option<PathBuf>,
}

impl Done {
    fn saying(news: String) -> Self {
        Self {
            news,
            new_path: None,
        }
    }
}

#[derive(Resource, Default)]
struct Underway(Vec<(PathBuf, Job<Result<Done, Fault>>)>);

fn start(
    request: On<ChangeFile>,
    folder: Res<UserFolder>,
    jobs: Res<Jobs>,
    mut document: ResMut<Document>,
    mut underway: ResMut<Underway>,
    mut notices: ResMut<Notices>,
) {
    let ChangeFile(path, change) = request.event().clone();
    let is_open = document.source().path() == Some(&path);
    if is_open && document.is_unsaved() && matches!(change, Change::Rename(_)) {
        notices.error(tr!(
            "{name} is open, with unsaved changes. Save it first.",
            name = file_name(&path)
        ));
        return;
    }
    let takes_the_file_away = match change {
        Change::Rename(_) => document.own_file().is_none(),
        Change::MoveToBin | Change::PutBack | Change::DeleteForGood => true,
        Change::Duplicate | Change::Download(_) => false,
    };
    if is_open && takes_the_file_away {
        document.give_up_file();
    }
    let levels = folder.levels();
    let job = jobs.start(move |_| match change {
        Change::Rename(name) => rename(&path, name),
        Change::Duplicate => duplicate(&path),
        Change::Download(to) => download(&path, &to),
        Change::MoveToBin => move_to_bin(&path),
        Change::PutBack => put_back(&path, &levels),
        Change::DeleteForGood => delete_for_good(&path),
    });
    underway.0.push((request.0.clone(), job));
}

fn finish(
    settings: Res<Settings>,
    mut underway: ResMut<Underway>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Some((path, job)) = underway.0.first_mut() else {
        return;
    };
    let Some(result) = job.poll() else { return };
    match result {
        Ok(Done { news, new_path }) => {
            notices.info(news);
            // Outside the levels folder, a file is listed only while it is a recent one.
            if let Some(new_path) = new_path
                && settings.recent_files.contains(path)
            {
                commands.trigger(ChangeSetting::RecentFile(new_path));
            }
        }
        Err(fault) => notices.error(tr!("{name} is as it was: {fault}", name = file_name(path))),
    }
    underway.0.remove(0);
    commands.trigger(FindOwnLevels);
}

fn read(path: &Path) -> Result<Reading, Fault> {
    Ok(Reading::from_file(
        disk::open(path),
        path,
        &Legend::default(),
    )?)
}

/// The RON of the level or pack in `path` under another name, with its comments.
fn renamed_text(
    path: &Path,
    found: Reading,
    new_name: impl FnOnce(&str) -> String,
) -> Result<String, Fault> {
    let mut set = found.set;
    set.rename(new_name(set.name()));
    Ok(set.to_ron(Some(disk::open(path)?))?)
}

/// A RON file keeps its own name, so that nothing which points to it breaks.
fn rename(path: &Path, name: String) -> Result<Done, Fault> {
    let news = tr!("Renamed to {name}");
    let found = read(path)?;
    let new_path = match found.encoding {
        Encoding::Ron => {
            disk::write(path, renamed_text(path, found, |_| name)?)?;
            None
        }
        Encoding::JudgeText => Some(rename_file(path, &name)?),
        Encoding::ShareCode => {
            return Err(tr!("its name is inside a share code. Open it, and save it first.").into());
        }
    };
    Ok(Done { news, new_path })
}

/// Judge text takes its name from its file.
fn rename_file(path: &Path, name: &str) -> Result<PathBuf, Fault> {
    const BARRED: &str = r#"/\:*?"<>|"#;
    if name.starts_with('.') || name.contains(|symbol| BARRED.contains(symbol)) {
        return Err(tr!("a file's name cannot start with a dot, or hold any of {BARRED}").into());
    }
    let new_path = with_stem(path, name);
    if disk::exists(&new_path) {
        return Err(tr!(
            "there is already a file called {name}",
            name = file_name(&new_path)
        )
        .into());
    }
    disk::rename(path, &new_path)?;
    Ok(new_path)
}

fn with_stem(path: &Path, stem: &str) -> PathBuf {
    path.with_file_name(stem)
        .with_added_extension(path.extension().unwrap_or_default())
}

fn duplicate(path: &Path) -> Result<Done, Fault> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut suffix = " copy".to_owned();
    let mut copies = 1;
    while disk::exists(&with_stem(path, &format!("{stem}{suffix}"))) {
        copies += 1;
        suffix = format!(" copy {copies}");
    }

    let new_path = with_stem(path, &format!("{stem}{suffix}"));
    match read(path) {
        Ok(found) if found.encoding == Encoding::Ron => {
            disk::write(
                &new_path,
                renamed_text(path, found, |name| format!("{name}{suffix}"))?,
            )?;
        }
        Ok(_) | Err(_) => disk::copy(path, &new_path)?,
    }
    Ok(Done {
        news: tr!("Made {name}", name = file_name(&new_path)),
        new_path: Some(new_path),
    })
}

fn download(path: &Path, download: &Download) -> Result<Done, Fault> {
    let mut bytes = Vec::new();
    disk::open(path)?.read_to_end(&mut bytes)?;
    download.send(&bytes);
    disk::note_copy_kept(path);
    Ok(Done::saying(tr!(
        "Downloaded {name}",
        name = file_name(path)
    )))
}

fn move_to_bin(path: &Path) -> Result<Done, Fault> {
    disk::move_to_bin(path)?;
    let news = tr!("Moved {name} to the bin", name = file_name(path));
    Ok(Done::saying(news))
}

fn put_back(path: &Path, levels: &Path) -> Result<Done, Fault> {
    let new_path = free_path(levels, path, disk::exists);
    disk::rename(path, &new_path)?;
    Ok(Done::saying(tr!(
        "Put {name} back",
        name = file_name(&new_path)
    )))
}

fn delete_for_good(path: &Path) -> Result<Done, Fault> {
    disk::remove(path)?;
    Ok(Done::saying(tr!("Deleted {name}", name = file_name(path))))
}
