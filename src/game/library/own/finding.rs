//! Reading the user's levels, in the background.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use language::tr;
use puzzle::work::Work;

use super::entry::{Entry, compare_names};
use crate::game::base::{FrameSet, Job, Jobs, take_finished};
use crate::game::files::file_name;
use crate::game::platform::disk;
use crate::game::store::{LevelOrder, Settings, UserFolder};

/// Of files and folders together. It also ends a link that leads back to its own folder.
pub(super) const MOST_LISTED: usize = 10_000;
const DEEPEST_FOLDER: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OwnLevels>().add_observer(start);
    app.add_systems(Update, collect_and_sort.in_set(FrameSet::Jobs));
}

#[derive(Event, Clone)]
pub struct FindOwnLevels;

#[derive(Resource, Default)]
pub struct OwnLevels {
    /// `None` until the first search has ended.
    pub(super) found: Option<Found>,
    finding: Option<Job<Found>>,
}

#[derive(Default)]
pub(super) struct Found {
    pub entries: Vec<Entry>,
    /// Counted from the levels folder, and in order.
    pub folders: Vec<PathBuf>,
    sorted_by: Option<LevelOrder>,
}

impl Found {
    pub fn is_cut_short(&self) -> bool {
        self.entries.len() + self.folders.len() >= MOST_LISTED
    }
}

fn start(
    _: On<FindOwnLevels>,
    settings: Res<Settings>,
    user_folder: Res<UserFolder>,
    jobs: Res<Jobs>,
    mut own: ResMut<OwnLevels>,
) {
    let recent = settings.recent_files.clone();
    let root = disk::absolute(&user_folder.levels());
    own.finding = Some(jobs.start(move |work| find(&root, recent, work)));
}

fn find(root: &Path, recent: Vec<PathBuf>, work: &Work) -> Found {
    let mut found = Found::default();
    for path in recent {
        if !path.starts_with(root) && disk::can_write_back(&path) && disk::is_file(&path) {
            found.entries.push(Entry::read(path, PathBuf::new()));
        }
    }

    let mut to_list = VecDeque::from([PathBuf::new()]);
    while let Some(folder) = to_list.pop_front() {
        for path in disk::list(&root.join(&folder)).unwrap_or_default() {
            if work.is_cancelled() || found.is_cut_short() {
                break;
            }
            if disk::is_file(&path) {
                found.entries.push(Entry::read(path, folder.clone()));
            } else if disk::is_folder(&path) && folder.iter().count() < DEEPEST_FOLDER {
                let inner = folder.join(path.file_name().unwrap_or_default());
                found.folders.push(inner.clone());
                to_list.push_back(inner);
            }
        }
    }
    found
        .folders
        .sort_by(|one, other| compare_names(&file_name(one), &file_name(other)));
    add_own_bin(&mut found);
    found
}

/// As the last folder, while it holds anything.
fn add_own_bin(found: &mut Found) {
    let listed = disk::own_bin().and_then(|bin| disk::list(&bin).ok());
    let files = listed.unwrap_or_default();
    if !files.is_empty() {
        let folder = PathBuf::from(tr!("Bin"));
        let read = |path| Entry::read(path, folder.clone());
        found.entries.extend(files.into_iter().map(read));
        found.folders.push(folder);
    }
}

fn collect_and_sort(settings: Res<Settings>, mut own: ResMut<OwnLevels>) {
    let fresh = take_finished(&mut own.finding);
    if fresh.is_some() {
        own.found = fresh;
    }
    let order = settings.level_order;
    if let Some(found) = &mut own.found
        && found.sorted_by != Some(order)
    {
        found
            .entries
            .sort_by(|one, other| one.compare(other, order));
        found.sorted_by = Some(order);
    }
}
