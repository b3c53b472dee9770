//! The whole game in a real `App`, with no renderer, a manual clock, and injected keys and clicks.

mod focus;
mod input;
mod layout;
mod screen;

use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{fs, thread};

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowResized;
use bevy::winit::WinitPlugin;
use jiff::civil::{Date, DateTime, date};
use language::Language;
use puzzle::level::{Legend, Level};
use puzzle::maze::Maze;
use puzzle::testing::maze;
use tempfile::TempDir;

use crate::game::base::{Action, ActionQueue, Mode, Notices};
use crate::game::board::{Figure, Scene, ShownScene, View, WindowBoard};
use crate::game::document::Document;
use crate::game::platform::WallClock;
use crate::game::start::{Launch, install};
use crate::game::store::{ChangeSetting, UserFolder};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// A Wednesday, whose puzzles are of middling difficulty.
pub const TODAY: Date = date(2026, 5, 6);

pub struct Game {
    pub app: App,
    home: TempDir,
}

impl Game {
    /// On the classic maze.
    pub fn new(mode: Mode) -> Self {
        Self::start(TempDir::new().unwrap(), None, mode)
    }

    /// On a RON file of these rows.
    pub fn with(rows: &str, mode: Mode) -> Self {
        Self::on_file("level.ron", &Level::new("Test", maze(rows)).to_ron(), mode)
    }

    pub fn on_file(name: &str, text: &str, mode: Mode) -> Self {
        let home = TempDir::new().unwrap();
        let file = home.path().join(name);
        fs::write(&file, text).unwrap();
        Self::start(home, Some(file), mode)
    }

    /// In the language that is chosen already, and so not in the system's.
    pub fn start(home: TempDir, file: Option<PathBuf>, mode: Mode) -> Self {
        Self::start_in(Some(Language::chosen()), home, file, mode)
    }

    fn start_in(
        language: Option<Language>,
        home: TempDir,
        file: Option<PathBuf>,
        mode: Mode,
    ) -> Self {
        let no_backends = WgpuSettings {
            backends: None,
            ..default()
        };
        let window = Window {
            resolution: (1280, 800).into(),
            ..default()
        };
        let plugins = DefaultPlugins
            .set(RenderPlugin {
                render_creation: no_backends.into(),
                ..default()
            })
            .set(WindowPlugin {
                primary_window: Some(window),
                close_when_requested: false,
                ..default()
            })
            .disable::<WinitPlugin>()
            .disable::<LogPlugin>()
            .disable::<TerminalCtrlCHandlerPlugin>();

        let mut app = App::new();
        app.add_plugins(plugins);
        let launch = Launch {
            file,
            case: 1,
            legend: Legend::default(),
            mazes: None,
            mode,
            language,
        };
        install(&mut app, &launch, UserFolder(home.path().join("user")));
        app.add_plugins(screen::plugin);
        app.finish();
        app.cleanup();

        let mut game = Self { app, home };
        game.set_frame_rate(20.0);
        game.set_time(TODAY.at(12, 0, 0, 0));
        game.queue(ChangeSetting::SystemFileDialog(false));
        game.queue(ChangeSetting::Muted(true));
        game.frames(4);
        game
    }

    /// Ends the game with no last frame, as macOS's Quit does, and starts it again.
    pub fn restart(self, mode: Mode) -> Self {
        drop(self.app);
        Self::start(self.home, None, mode)
    }

    pub fn restart_with_no_language_forced(self) -> Self {
        drop(self.app);
        Self::start_in(None, self.home, None, Mode::Watch)
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        let window = self.window();
        let world = self.app.world_mut();
        let mut settings = world.get_mut::<Window>(window).unwrap();
        settings.resolution.set(width, height);
        // Cameras, and so the interface, learn of the new size only from this.
        world.write_message(WindowResized {
            window,
            width,
            height,
        });
        self.frames(4);
    }

    pub fn set_frame_rate(&mut self, per_second: f64) {
        let frame = Duration::from_secs_f64(1.0 / per_second);
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(frame));
    }

    pub fn set_time(&mut self, time: DateTime) {
        self.app.insert_resource(WallClock {
            stopped_at: Some(time),
        });
    }

    pub fn frames(&mut self, count: usize) {
        for _ in 0..count {
            self.app.update();
        }
    }

    /// For what happens on other threads.
    #[track_caller]
    pub fn until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        while !is_done(self) {
            assert!(
                began.elapsed() < PATIENCE,
                "it never happened; the screen says:\n{}",
                self.screen()
            );
            self.app.update();
            thread::yield_now();
        }
    }

    #[track_caller]
    pub fn until_it_says(&mut self, words: &str) {
        self.until(|game| game.says(words));
        // A dialog that has just opened is still finding its size, and takes no hasty answer.
        self.frames(12);
    }

    /// For the next frame.
    pub fn queue(&mut self, action: impl Action) {
        self.app
            .world_mut()
            .resource_mut::<ActionQueue>()
            .push(action);
    }

    /// Takes one action, and lets the panels catch up.
    pub fn send(&mut self, action: impl Action) {
        self.queue(action);
        self.frames_with_time_to_read();
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn mode(&self) -> Mode {
        *self.get::<State<Mode>>().get()
    }

    pub fn document(&self) -> &Document {
        self.get()
    }

    pub fn maze(&self) -> &Maze {
        self.document().maze()
    }

    pub fn errors(&self) -> String {
        self.get::<Notices>().errors().join("\n")
    }

    pub fn has_quit(&self) -> bool {
        self.app.should_exit().is_some()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// The file of [`Self::with`].
    pub fn file(&self) -> PathBuf {
        self.path("level.ron")
    }

    pub fn maze_on_disk(&self) -> Maze {
        fs::read_to_string(self.file()).unwrap().parse().unwrap()
    }

    /// As another program would. The maze must differ in size, or the change may not show.
    pub fn rewrite_file(&self, rows: &str) {
        fs::write(self.file(), Level::new("Test", maze(rows)).to_ron()).unwrap();
    }

    pub fn window(&self) -> Entity {
        let world = self.app.world();
        let mut windows = world.try_query_filtered::<Entity, With<Window>>().unwrap();
        windows.single(world).unwrap()
    }

    pub fn scene(&self) -> &Scene {
        self.main_board::<ShownScene>()
    }

    pub fn view(&self) -> View {
        *self.main_board()
    }

    pub fn figures(&self) -> Vec<Figure> {
        let world = self.app.world();
        let mut figures = world.try_query::<&Figure>().unwrap();
        figures.iter(world).cloned().collect()
    }

    pub fn main_board<C: Component>(&self) -> &C {
        let world = self.app.world();
        let mut boards = world.try_query::<(&WindowBoard, &C)>().unwrap();
        let main = boards
            .iter(world)
            .find(|(board, _)| **board == WindowBoard::Main);
        main.unwrap().1
    }
}
