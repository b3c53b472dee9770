//! Playing with the keyboard, knowing only what a screen reader is told through AT-SPI.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread;

use regex::Regex;

use crate::computer::Computer;
use crate::desk::{Game, PATIENCE, Process};

/// Each side, which is also the name of its key, and the key that goes back.
const SIDES: [(&str, &str); 4] = [
    ("Right", "Left"),
    ("Down", "Up"),
    ("Up", "Down"),
    ("Left", "Right"),
];

struct Listener<'a> {
    game: Game<'a>,
    lines: Receiver<String>,
    ear: Process,
    _bus: Process,
}

impl<'a> Listener<'a> {
    fn start(computer: &'a Computer) -> Self {
        let home = computer.home.path();
        let in_private_session = |program: &str| {
            let mut command = Command::new(program);
            command
                .env("DISPLAY", &computer.desk.display)
                .env("HOME", home)
                .env("XDG_RUNTIME_DIR", home)
                .env("GSETTINGS_BACKEND", "memory")
                .stdout(Stdio::piped());
            command
        };
        let mut bus = in_private_session("dbus-daemon");
        bus.args(["--session", "--nofork", "--print-address"])
            .stderr(Stdio::null());
        let mut bus = Process(bus.spawn().expect("D-Bus is installed"));
        let mut bus_lines = BufReader::new(bus.0.stdout.take().unwrap()).lines();
        let address = bus_lines.next().unwrap().unwrap();
        // The services that it starts write there too.
        thread::spawn(move || bus_lines.count());

        // The system's own Python is the one that has AT-SPI.
        let mut ear = in_private_session("/usr/bin/python3");
        ear.arg(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/tests/program/listen.py"
        ))
        .env("DBUS_SESSION_BUS_ADDRESS", &address)
        .stdin(Stdio::piped());
        let mut ear = Process(ear.spawn().unwrap());
        let (sender, lines) = channel();
        let output = BufReader::new(ear.0.stdout.take().unwrap());
        thread::spawn(move || {
            output
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        assert_eq!(lines.recv_timeout(PATIENCE).unwrap(), "listening");

        let mut game = computer.desk.command(home);
        let game = computer
            .desk
            .open(game.env("DBUS_SESSION_BUS_ADDRESS", &address));
        let listener = Self {
            game,
            lines,
            ear,
            _bus: bus,
        };
        listener.hear("focus The maze");
        listener
    }

    /// Waits for a line that has this pattern, and returns all that was said up to its end.
    #[track_caller]
    fn hear(&self, pattern: &str) -> String {
        let wanted = Regex::new(pattern).unwrap();
        let mut heard = String::new();
        while !wanted.is_match(&heard) {
            let line = self.lines.recv_timeout(PATIENCE);
            heard += &line.unwrap_or_else(|_| panic!("{pattern:?} never came, after:\n{heard}"));
            heard += "\n";
        }
        heard
    }

    #[track_caller]
    fn press(&self, keys: &str, pattern: &str) -> String {
        self.game.keys(keys);
        self.hear(pattern)
    }

    /// On its way into a menu the focus crosses its ground, which has no name.
    #[track_caller]
    fn move_focus_to(&self, name: &str, key: &str) {
        let is_there = |_| {
            self.press(key, r"(?m)^focus \S")
                .contains(&format!("focus {name}"))
        };
        assert!((0..40).any(is_there), "{name:?} was never reached");
    }

    /// Tries each way that is not a wall, as someone in the dark would. Returns whether Angel is free.
    fn feel_the_way(&self, surroundings: &str, seen: &mut HashSet<String>) -> bool {
        if surroundings.contains("Angel is free") {
            return true;
        }
        let place = Regex::new(r"At row \d+, column \d+").unwrap();
        if !seen.insert(place.find(surroundings).unwrap().as_str().to_owned()) {
            return false;
        }
        for (side, back) in SIDES {
            if surroundings.contains(&format!("{side}: wall")) {
                continue;
            }
            if self.feel_the_way(&self.press(side, "Down: |Angel is free"), seen) {
                return true;
            }
            self.press(back, "Down: ");
        }
        false
    }
}

#[test]
fn a_rescue_is_won_from_the_opening_screen() {
    let computer = Computer::new();
    let listener = Listener::start(&computer);
    listener.press("F10", "focus File");
    listener.move_focus_to("Start", "Tab");
    listener.press("Return", "Enter: Begin");
    let start = listener.press("Return", "First Steps(?s).*Down: ");
    assert!(listener.feel_the_way(&start, &mut HashSet::new()));
}

#[test]
fn a_warden_level_is_won_from_the_opening_screen() {
    let computer = Computer::new();
    let listener = Listener::start(&computer);
    listener.press("F10", "focus File");
    listener.move_focus_to("Levels", "Tab");
    listener.game.keys("Return");
    listener.move_focus_to("Play the Warden campaign", "Down");
    listener.press("Return", "Enter: Begin");
    listener.press("Return", "Bar the Gate");

    // The team's route is where a barricade belongs.
    let is_best = |_| {
        let cell = listener.press("Right", "Down: ");
        assert!(cell.contains("It is on the route"), "{cell}");
        let effect = listener.press("Return", "Still|could do better");
        if effect.contains("Still") {
            listener.press("z", "now takes");
        }
        effect.contains("No warden could do better")
    };
    assert!((0..3).any(is_best));
    listener.press("space", "3 stars of 3");
}

#[test]
fn a_readers_own_press_wakes_the_resting_game() {
    let computer = Computer::new();
    let mut listener = Listener::start(&computer);
    listener.game.keys("End");
    listener.game.pause_to_think();
    writeln!(listener.ear.0.stdin.as_mut().unwrap(), "Edit").unwrap();
    listener.hear("said Edit: ");
}
