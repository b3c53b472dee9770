//! Waking the resting game when a file changes.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;

use crate::game::platform::stamp::Stamp;
use crate::game::platform::waker::Waker;

/// Polling works on every file system, and across editors that save by renaming.
const POLL_EVERY: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    let (sender, receiver) = mpsc::channel();
    let waker = app.world().resource::<Waker>().clone();
    thread::spawn(move || poll(&receiver, &waker));
    app.insert_resource(FileWatcher {
        sender,
        paths: Paths::new(),
    });
}

/// By what each is watched for.
type Paths = BTreeMap<&'static str, Option<PathBuf>>;

#[derive(Resource)]
pub struct FileWatcher {
    sender: Sender<Paths>,
    paths: Paths,
}

impl FileWatcher {
    /// Watches this file in place of any other that had this role.
    pub fn watch(&mut self, role: &'static str, path: Option<&Path>) {
        let watched = self.paths.entry(role).or_default();
        if watched.as_deref() != path {
            *watched = path.map(Path::to_owned);
            // The thread lives for as long as this sender does.
            _ = self.sender.send(self.paths.clone());
        }
    }
}

fn poll(changes: &Receiver<Paths>, waker: &Waker) {
    let mut paths = Paths::new();
    let mut last_stamps = Vec::new();
    loop {
        match changes.recv_timeout(POLL_EVERY) {
            Ok(next) => paths = next,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        let files = paths.values().flatten();
        let stamps: Vec<_> = files.map(|path| Stamp::of(path)).collect();
        if stamps != last_stamps {
            last_stamps = stamps;
            waker.wake();
        }
    }
}
