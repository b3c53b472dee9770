//! The folder that the file dialog shows, and what it makes of a typed name.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use language::tr;
use puzzle::level::has_extension;

use crate::game::files::request::AskForFile;
use crate::game::files::save_place::file_name;
use crate::game::platform::disk;

#[derive(Event, Clone, PartialEq)]
pub(super) enum Browse {
    GoTo(PathBuf),
    /// Takes the name that is typed.
    Confirm,
}

#[derive(Resource)]
pub struct Browser {
    pub(super) request: AskForFile,
    pub(super) folder: PathBuf,
    pub(super) home: Option<PathBuf>,
    /// Folders first.
    pub(super) entries: Vec<Entry>,
    /// A name in `folder`, or a whole path.
    pub(super) typed: String,
    pub(super) wants_focus: bool,
    pub(super) problem: Option<Problem>,
}

#[derive(Clone)]
pub(super) struct Entry {
    pub path: PathBuf,
    pub is_folder: bool,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub(super) enum Problem {
    #[error("{}", tr!("This folder cannot be listed: {cause}", cause = .0))]
    CannotList(String),
    #[error("{}", tr!("There is no {path}.", path = .0.display()))]
    NoSuchFile(PathBuf),
    #[error("{}", tr!("There is no such folder."))]
    NoSuchFolder,
}

impl Browser {
    pub fn new(request: AskForFile, folder: PathBuf, typed: String) -> Self {
        let mut browser = Self {
            request,
            folder: PathBuf::new(),
            home: disk::home_folder(),
            entries: Vec::new(),
            typed,
            wants_focus: true,
            problem: None,
        };
        browser.go_to(folder);
        browser
    }

    pub(super) fn go_to(&mut self, folder: PathBuf) {
        let listing = disk::list(&folder);
        self.folder = folder;
        self.wants_focus = true;
        self.problem = listing
            .as_ref()
            .err()
            .map(|cause| Problem::CannotList(cause.to_string()));

        let wanted = self.request.to_write;
        let is_wanted =
            |path: &Path| wanted.is_none_or(|file| has_extension(path, file.extension()));
        let entries = listing.unwrap_or_default().into_iter().map(|path| Entry {
            is_folder: disk::is_folder(&path),
            path,
        });
        self.entries = entries
            .filter(|entry| entry.is_folder || is_wanted(&entry.path))
            .collect();
        self.entries
            .sort_by_cached_key(|entry| (!entry.is_folder, file_name(&entry.path).to_lowercase()));
    }

    /// The chosen file, or `None` if the dialog has more to show first.
    pub(super) fn confirm(&mut self) -> Option<PathBuf> {
        let typed = self.typed_path();
        if disk::is_folder(&typed) {
            self.typed.clear();
            self.go_to(typed);
            return None;
        }

        let path = self.request.complete(typed);
        let problem = self.problem_with(&path);
        if problem.is_none() {
            return Some(path);
        }
        self.problem = problem;
        self.wants_focus = true;
        None
    }

    fn problem_with(&self, path: &Path) -> Option<Problem> {
        let is_for_writing = self.request.to_write.is_some();
        if is_for_writing && !path.parent().is_some_and(disk::is_folder) {
            Some(Problem::NoSuchFolder)
        } else if !is_for_writing && !disk::exists(path) {
            Some(Problem::NoSuchFile(path.to_owned()))
        } else {
            None
        }
    }

    /// What was typed, as people copy paths: perhaps in quotes, perhaps from `~`.
    fn typed_path(&self) -> PathBuf {
        let typed = Path::new(self.typed.trim().trim_matches(['"', '\'']));
        match (typed.strip_prefix("~"), &self.home) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => self.folder.join(typed),
        }
    }
}
