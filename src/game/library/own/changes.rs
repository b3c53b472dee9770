//! Renaming, duplicating and deleting one of the user's files.

use std::error::Error;
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::finding::FindOwnLevels;
use crate::game::base::{FrameSet, Job, Jobs, Notices};
use crate::game::document::Document;
use crate::game::files::file_name;
use crate::game::platform::{IS_BROWSER, disk};
use crate::game::store::{ChangeSetting, Settings};
use crate::level::{Encoding, Legend, Level, Levels, Pack, PackTitle};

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
    Delete,
}

type Fault = Box<dyn Error + Send + Sync>;

struct Done {
    news: String,
    /// A file that has appeared.
    new_path: Option<PathBuf>,
}

#[derive(Resource, Default)]
struct Underway(Vec<(PathBuf, Job<Result<Done, Fault>>)>);

fn start(
    request: On<ChangeFile>,
    document: Res<Document>,
    jobs: Res<Jobs>,
    mut underway: ResMut<Underway>,
    mut notices: ResMut<Notices>,
) {
    let ChangeFile(path, change) = request.event().clone();
    let has_unsaved_changes = document.source().path() == Some(&path) && document.is_unsaved();
    if has_unsaved_changes && matches!(change, Change::Rename(_)) {
        notices.error(format!(
            "{} is open, with unsaved changes. Save it first.",
            file_name(&path)
        ));
        return;
    }
    let job = jobs.start(move |_| match change {
        Change::Rename(name) => rename(&path, name),
        Change::Duplicate => duplicate(&path),
        Change::Delete => delete(&path),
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
        Err(fault) => notices.error(format!("{} is as it was: {fault}", file_name(path))),
    }
    underway.0.remove(0);
    commands.trigger(FindOwnLevels);
}

fn read(path: &Path) -> Result<Levels, Fault> {
    Ok(Levels::from_file(
        disk::open(path),
        path,
        &Legend::default(),
    )?)
}

/// The RON of the level or pack in `path` under another name, with its comments.
fn renamed_text(
    path: &Path,
    found: Levels,
    new_name: impl FnOnce(&str) -> String,
) -> Result<String, Fault> {
    let earlier = disk::open(path)?;
    Ok(match found.pack_title {
        Some(title) => {
            let title = PackTitle {
                name: new_name(&title.name),
                ..title
            };
            Pack {
                title,
                levels: found.levels,
            }
            .to_ron(Some(earlier))?
        }
        None => {
            let level = found.levels[0].clone();
            Level {
                name: new_name(&level.name),
                ..level
            }
            .to_ron_with_comments(earlier)
        }
    })
}

/// A RON file keeps its own name, so that nothing which points to it breaks.
fn rename(path: &Path, name: String) -> Result<Done, Fault> {
    let news = format!("Renamed to {name}");
    let found = read(path)?;
    let new_path = match found.encoding {
        Encoding::Ron => {
            disk::write(path, renamed_text(path, found, |_| name)?)?;
            None
        }
        Encoding::JudgeText => Some(rename_file(path, &name)?),
        Encoding::ShareCode => {
            return Err("its name is inside a share code. Open it, and save it first.".into());
        }
    };
    Ok(Done { news, new_path })
}

/// Judge text takes its name from its file.
fn rename_file(path: &Path, name: &str) -> Result<PathBuf, Fault> {
    const BARRED: &str = r#"/\:*?"<>|"#;
    if name.starts_with('.') || name.contains(|symbol| BARRED.contains(symbol)) {
        return Err(
            format!("a file's name cannot start with a dot, or hold any of {BARRED}").into(),
        );
    }
    let new_path = with_stem(path, name);
    if disk::exists(&new_path) {
        return Err(format!("there is already a file called {}", file_name(&new_path)).into());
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
        news: format!("Made {}", file_name(&new_path)),
        new_path: Some(new_path),
    })
}

fn delete(path: &Path) -> Result<Done, Fault> {
    disk::move_to_bin(path)?;
    Ok(Done {
        news: if IS_BROWSER {
            format!("Deleted {}", file_name(path))
        } else {
            format!("Moved {} to the bin", file_name(path))
        },
        new_path: None,
    })
}
