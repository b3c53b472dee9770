//! Opening a window, and reading the times of its frames from its log.

use std::fs::{self, File};
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use tempfile::TempDir;

use crate::bare;
use crate::desk::{Desk, Game};
use crate::support::{mean, median, peak_megabytes};

/// How long frames are timed for.
const SECONDS: u64 = 4;

const MOVES_PER_SECOND: u64 = 50;

/// In milliseconds.
pub struct Times {
    pub mean_frame: f64,
    pub median_main_thread: f64,
    pub worst_main_thread: f64,
}

pub struct Timed<'a> {
    pub game: Game<'a>,
    /// A new one each time, so that the game finds no draft from the run before.
    home: TempDir,
}

impl<'a> Timed<'a> {
    pub fn bare_window(desk: &'a Desk) -> Self {
        let home = TempDir::new().unwrap();
        let mut command = desk.command_for(&std::env::current_exe().unwrap(), home.path());
        command.arg(bare::ARGUMENT);
        Self::open(desk, command, home)
    }

    pub fn game(desk: &'a Desk, level: &str, mode: &str) -> Self {
        let home = TempDir::new().unwrap();
        let file = home.path().join("level");
        fs::write(&file, level).unwrap();
        let mut command = desk.command(home.path());
        command.arg(file).args(["--mode", mode]);
        Self::open(desk, command, home)
    }

    fn open(desk: &'a Desk, mut command: Command, home: TempDir) -> Self {
        command
            .env("RUST_LOG", "frames=trace")
            .env("NO_COLOR", "1")
            .stderr(File::create(home.path().join("log")).unwrap());
        let timed = Self {
            game: desk.open(&mut command),
            home,
        };
        // The first frames compile shaders.
        crate::desk::wait_for("the first frames", || {
            (timed.frames().len() > 20).then_some(())
        });
        timed
    }

    /// Until nothing plays, and all work in the background is done.
    pub fn settle(&self) {
        loop {
            self.game.keys("End");
            sleep(Duration::from_secs(7));
            let before = self.game.processor_ticks();
            sleep(Duration::from_secs(1));
            if self.game.processor_ticks() <= before + 1 {
                return;
            }
        }
    }

    /// The pointer moves over the board now and then, which keeps the game from resting.
    pub fn time_hovering(&self) -> Times {
        let moves =
            (0..SECONDS * 2).map(|step| format!("mousemove {} 330 sleep 0.5", 300 + step * 30));
        self.time(&moves.collect::<Vec<_>>().join(" "))
    }

    /// One drag with the wall brush, which swings from side to side on its way down the board.
    pub fn time_painting(&self) -> Times {
        const LEFT: u64 = 220;
        const WIDTH: u64 = 500;
        const TOP: u64 = 100;

        self.game.keys("2");
        sleep(Duration::from_secs(1));
        let pause = 1.0 / MOVES_PER_SECOND as f64;
        let mut commands = vec![format!("mousemove {} {TOP} mousedown 1", LEFT + WIDTH)];
        for step in 0..SECONDS * MOVES_PER_SECOND {
            let along_swing = (step * 23) % (2 * WIDTH);
            let x = LEFT + along_swing.abs_diff(WIDTH);
            let y = TOP + step * 3;
            commands.push(format!("mousemove {x} {y} sleep {pause}"));
        }
        commands.push("mouseup 1".to_owned());
        let times = self.time(&commands.join(" "));
        crate::desk::wait_for("the stroke to change the level", || {
            self.game.title().contains('*').then_some(())
        });
        times
    }

    pub fn peak_megabytes(&self) -> f64 {
        peak_megabytes(self.game.process.0.id())
    }

    /// The frames that are drawn while `xdotool` carries out these commands.
    fn time(&self, commands: &str) -> Times {
        let earlier = self.frames().len();
        self.game.desk.xdotool(commands);
        let frames = self.frames().split_off(earlier);
        let (whole, main_thread): (Vec<f64>, Vec<f64>) = frames.into_iter().unzip();
        Times {
            mean_frame: mean(&whole),
            worst_main_thread: main_thread.iter().copied().fold(0.0, f64::max),
            median_main_thread: median(main_thread),
        }
    }

    fn frames(&self) -> Vec<(f64, f64)> {
        let log = fs::read_to_string(self.home.path().join("log")).unwrap();
        log.lines().filter_map(parse_frame).collect()
    }
}

/// Reads a line that ends like `frames: 16600 2100`: the microseconds of a frame, and of its main thread.
fn parse_frame(line: &str) -> Option<(f64, f64)> {
    let (_, times) = line.split_once("frames: ")?;
    let (whole, main_thread) = times.split_once(' ')?;
    let milliseconds = |microseconds: &str| Some(microseconds.parse::<f64>().ok()? / 1e3);
    Some((milliseconds(whole)?, milliseconds(main_thread)?))
}
