//! The game in a real window on a private X display, driven by `xdotool`.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use serde::Deserialize;
use tempfile::TempDir;

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

const POLL_EVERY: Duration = Duration::from_millis(50);

/// A finger holds a key or a button for about this long, which is several frames.
const TAP_SECONDS: f32 = 0.15;

/// Killed when dropped, as by `kill -9`.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Desk {
    pub display: String,
    size: (usize, usize),
    _server: Process,
    /// The server keeps its screen in a file here.
    folder: TempDir,
}

pub struct Game<'a> {
    pub process: Process,
    pub desk: &'a Desk,
    window: String,
}

/// What the game says is on its screen.
#[derive(Deserialize)]
struct Screen {
    text: String,
    widgets: Vec<Widget>,
}

/// In the window's pixels.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Widget {
    label: String,
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

/// `None` if it was not found in time.
pub fn poll<T>(mut find: impl FnMut() -> Option<T>) -> Option<T> {
    let began = Instant::now();
    while began.elapsed() < PATIENCE {
        if let Some(value) = find() {
            return Some(value);
        }
        std::thread::sleep(POLL_EVERY);
    }
    None
}

#[track_caller]
pub fn wait_for<T>(what: &str, find: impl FnMut() -> Option<T>) -> T {
    match poll(find) {
        Some(value) => value,
        None => panic!("gave up waiting for {what}"),
    }
}

impl Desk {
    pub fn new(width: usize, height: usize) -> Self {
        let folder = TempDir::new().unwrap();
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-screen", "0"])
            .arg(format!("{width}x{height}x24"))
            .args(["-nolisten", "tcp", "-noreset", "-nocursor", "-fbdir"])
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Process)
            .expect("Xvfb is installed");

        let mut number = String::new();
        let mut output = BufReader::new(server.0.stdout.take().unwrap());
        output.read_line(&mut number).unwrap();
        Self {
            display: format!(":{}", number.trim()),
            size: (width, height),
            _server: server,
            folder,
        }
    }

    /// The game, set to use this display and to keep its files in `home`.
    pub fn command(&self, home: &Path) -> Command {
        self.command_for(Path::new(env!("CARGO_BIN_EXE_angel-rescue")), home)
    }

    pub fn command_for(&self, program: &Path, home: &Path) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .env("ANGEL_RESCUE_TEST_TIME", "2026-03-14T12:00")
            .env("HOME", home)
            .env("XDG_RUNTIME_DIR", home);
        command
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("XDG_DATA_HOME");

        // With no `zenity` and no bus, no system file dialog opens on any machine. An unset address
        // would not do: D-Bus would then start a bus of its own.
        let no_bus = format!("unix:path={}", home.join("no-bus").display());
        command
            .env("PATH", "")
            .env("DBUS_SESSION_BUS_ADDRESS", no_bus);
        command
    }

    /// A game that is given this as `ANGEL_RESCUE_SCREEN_FILE` can be read, and clicked by label.
    pub fn screen_file(&self) -> PathBuf {
        self.folder.path().join("screen.json")
    }

    pub fn open(&self, command: &mut Command) -> Game<'_> {
        let process = Process(command.spawn().unwrap());
        let pid = process.0.id();
        self.take_window(process, &format!("--pid {pid} --name .-.Angel.Rescue"))
    }

    /// `conditions` are those of `xdotool search`.
    pub fn take_window(&self, process: Process, conditions: &str) -> Game<'_> {
        let search = format!("search --all --onlyvisible {conditions}");
        let window = wait_for("the window", || {
            self.xdotool(&search).lines().next().map(str::to_owned)
        });
        let game = Game {
            process,
            desk: self,
            window,
        };
        game.move_to_the_corner();
        game
    }

    pub fn xdotool(&self, words: &str) -> String {
        let output = Command::new("xdotool")
            .env("DISPLAY", &self.display)
            .args(words.split(' '))
            .output()
            .expect("xdotool is installed");
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    /// Blue, green, red and a spare byte for each pixel, row by row.
    pub fn screen(&self) -> Vec<u8> {
        // The file is a header and then the pixels.
        let mut file = fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        file.split_off(file.len() - self.size.0 * self.size.1 * 4)
    }

    /// The text stays on the clipboard for as long as the returned process lives.
    pub fn copy(&self, text: &str) -> Process {
        let mut owner = self
            .xclip()
            .arg("-quiet")
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .spawn()
            .map(Process)
            .expect("xclip is installed");
        let mut input = owner.0.stdin.take().unwrap();
        input.write_all(text.as_bytes()).unwrap();
        drop(input);
        wait_for("the clipboard", || (self.clipboard() == text).then_some(()));
        owner
    }

    pub fn clipboard(&self) -> String {
        let output = self.xclip().arg("-o").output().unwrap();
        String::from_utf8_lossy(&output.stdout).into_owned()
    }

    fn xclip(&self) -> Command {
        let mut command = Command::new("xclip");
        command
            .env("DISPLAY", &self.display)
            .args(["-selection", "clipboard"])
            .stderr(Stdio::null());
        command
    }
}

impl Game<'_> {
    /// No window manager runs here to place it, or to give it the keyboard.
    pub fn move_to_the_corner(&self) {
        let window = &self.window;
        self.desk.xdotool(&format!(
            "windowmove {window} 0 0 windowfocus --sync {window}"
        ));
    }

    /// In `xdotool`'s names, with a space between one and the next.
    pub fn keys(&self, keys: &str) {
        for key in keys.split(' ') {
            // A dialog takes no second Enter until there has been time to read it.
            if key == "Return" {
                std::thread::sleep(Duration::from_millis(700));
            }
            self.desk.xdotool(&format!(
                "keydown {key} sleep {TAP_SECONDS} keyup {key} sleep {TAP_SECONDS}"
            ));
        }
    }

    pub fn click_at(&self, x: f32, y: f32) {
        self.desk.xdotool(&format!(
            "mousemove {x:.0} {y:.0} mousedown 1 sleep {TAP_SECONDS} mouseup 1 sleep {TAP_SECONDS}"
        ));
    }

    #[track_caller]
    pub fn click(&self, label: &str) {
        let widget = self.find(label);
        self.click_at(
            widget.x + widget.width / 2.0,
            widget.y + widget.height / 2.0,
        );
    }

    /// The enabled widget with this label, which must be wholly on the screen.
    #[track_caller]
    pub fn find(&self, label: &str) -> Widget {
        let mut last_seen = None;
        // A dialog that has just opened is still finding its size.
        let widget = wait_for(&format!("{label:?} to be still"), || {
            std::thread::sleep(POLL_EVERY * 2);
            let mut widgets = self.read_screen()?.widgets.into_iter();
            let seen = widgets.rfind(|widget| widget.label == label)?;
            let is_still = last_seen.as_ref() == Some(&seen);
            last_seen = Some(seen.clone());
            is_still.then_some(seen)
        });
        let (width, height) = self.desk.size;
        let is_in_view = widget.x.min(widget.y) >= 0.0
            && widget.x + widget.width <= width as f32
            && widget.y + widget.height <= height as f32;
        assert!(is_in_view, "{widget:?} is not within {width} x {height}");
        widget
    }

    #[track_caller]
    pub fn wait_until_it_says(&self, words: &str) {
        let said = poll(|| self.read_screen().filter(|now| now.text.contains(words)));
        let text = self.read_screen().map(|screen| screen.text);
        assert!(said.is_some(), "{words:?} never came: {text:?}");
    }

    fn read_screen(&self) -> Option<Screen> {
        serde_json::from_slice(&fs::read(self.desk.screen_file()).ok()?).ok()
    }

    /// The window's width and height, in pixels.
    pub fn size(&self) -> (usize, usize) {
        let geometry = format!("getwindowgeometry --shell {}", self.window);
        let geometry = self.desk.xdotool(&geometry);
        let value = |name| {
            let text = geometry.lines().find_map(|line| line.strip_prefix(name));
            text.unwrap().parse().unwrap()
        };
        (value("WIDTH="), value("HEIGHT="))
    }

    pub fn title(&self) -> String {
        self.desk.xdotool(&format!("getwindowname {}", self.window))
    }

    #[track_caller]
    pub fn wait_for_title(&self, start: &str) {
        wait_for(&format!("the title {start:?}"), || {
            self.title().starts_with(start).then_some(())
        });
    }

    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        wait_for("the game to end", || self.process.0.try_wait().unwrap())
    }

    /// Until it has stopped drawing frames: it then uses next to no processor time for a second.
    #[track_caller]
    pub fn wait_until_resting(&self) {
        let mut since = Instant::now();
        let mut ticks_then = self.processor_ticks();
        wait_for("the game to rest", || {
            let ticks = self.processor_ticks();
            if ticks > ticks_then + 1 {
                since = Instant::now();
                ticks_then = ticks;
            }
            (since.elapsed() >= Duration::from_secs(1)).then_some(())
        });
    }

    /// As a player does. Afterwards the game has drawn nothing for some seconds.
    #[track_caller]
    pub fn pause_to_think(&self) {
        self.wait_until_resting();
        std::thread::sleep(Duration::from_secs(1));
    }

    /// In hundredths of a second.
    pub fn processor_ticks(&self) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/stat", self.process.0.id())).unwrap();
        let user_and_system = status.split(' ').skip(13).take(2);
        user_and_system
            .map(|field| field.parse::<u64>().unwrap())
            .sum()
    }
}
