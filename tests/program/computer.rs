//! A player's computer, for the tests in a real window.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use angel_rescue::{Level, Maze};

use crate::desk::{Desk, Game};

/// Software rendering takes every core, so the windows take turns.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

/// A display and a home folder, which last across several starts of the game.
pub struct Computer {
    pub desk: Desk,
    scale: f32,
    pub home: tempfile::TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Computer {
    pub fn new() -> Self {
        Self::with_screen(1280, 800, 1.0)
    }

    pub fn with_screen(width: usize, height: usize, scale: f32) -> Self {
        let computer = Self {
            _turn: ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner),
            desk: Desk::new(width, height),
            scale,
            home: tempfile::tempdir().unwrap(),
        };
        let yard = Level::new("Yard", maze("r../.../..a"));
        fs::write(computer.level(), yard.to_ron()).unwrap();

        // Nothing breathes or bobs, so a screen always looks the same.
        fs::create_dir_all(computer.stored("")).unwrap();
        fs::write(
            computer.stored("settings.ron"),
            "(version: 1, reduced_motion: true)",
        )
        .unwrap();

        // The pointer starts on an empty part of the menu bar, where it lights nothing up.
        computer.desk.xdotool("mousemove 350 4");
        computer
    }

    pub fn level(&self) -> PathBuf {
        self.home.path().join("yard.ron")
    }

    pub fn stored(&self, name: &str) -> PathBuf {
        self.home
            .path()
            .join(".local/share/angel-rescue")
            .join(name)
    }

    pub fn drafts(&self) -> usize {
        let files = self.stored("drafts").read_dir().into_iter().flatten();
        let paths = files.map(|entry| entry.unwrap().path());
        paths
            .filter(|path| path.extension() == Some("ron".as_ref()))
            .count()
    }

    pub fn start(&self, args: &[&str]) -> Game<'_> {
        let mut command = self.desk.command(self.home.path());
        command
            .env("WINIT_X11_SCALE_FACTOR", self.scale.to_string())
            .env("ANGEL_RESCUE_SCREEN_FILE", self.desk.screen_file());
        self.desk
            .open(command.current_dir(self.home.path()).args(args))
    }
}

pub fn maze(rows: &str) -> Maze {
    rows.replace('/', "\n").parse().unwrap()
}

pub fn maze_in(path: &Path) -> Option<Maze> {
    fs::read_to_string(path).ok()?.parse().ok()
}
