//! Waking the resting game when a file changes.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;

use crate::game::platform::stamp::Stamp;
use crate::game::platform::waker::Waker;

/// Polling one file works on every file system, and across editors that save by renaming.
const POLL_EVERY: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    let (sender, receiver) = mpsc::channel();
    let waker = app.world().resource::<Waker>().clone();
    thread::spawn(move || poll(&receiver, &waker));
    app.insert_resource(FileWatcher { sender, path: None });
}

#[derive(Resource)]
pub struct FileWatcher {
    sender: Sender<Option<PathBuf>>,
    path: Option<PathBuf>,
}

impl FileWatcher {
    /// Watches this file in place of any other.
    pub fn watch(&mut self, path: Option<&Path>) {
        if self.path.as_deref() != path {
            self.path = path.map(Path::to_owned);
            // The thread lives for as long as this sender does.
            _ = self.sender.send(self.path.clone());
        }
    }
}

fn poll(paths: &Receiver<Option<PathBuf>>, waker: &Waker) {
    let mut path = None;
    let mut last_stamp = None;
    loop {
        match paths.recv_timeout(POLL_EVERY) {
            Ok(next) => path = next,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        let stamp = path.as_deref().and_then(Stamp::of);
        if stamp != last_stamp {
            last_stamp = stamp;
            waker.wake();
        }
    }
}
