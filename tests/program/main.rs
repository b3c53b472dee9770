//! The built program, from outside. It is one test binary, because each links the whole game.

#![allow(
    clippy::unwrap_used,
    reason = "a test's helpers may panic as its body may"
)]

mod check;
mod commands;
#[cfg(all(feature = "game", target_os = "linux"))]
mod computer;
#[cfg(all(feature = "game", target_os = "linux"))]
mod desk;
mod generate_warden;
mod judges;
mod keys;
mod layers;
#[cfg(feature = "game")]
mod licences;
#[cfg(target_os = "linux")]
mod mark;
mod packs;
#[cfg(target_os = "linux")]
mod print;
mod real_code;
#[cfg(feature = "game")]
mod render;
mod replacing;
#[cfg(unix)]
mod saving;
#[cfg(all(feature = "game", target_os = "linux"))]
mod screen_reader;
#[cfg(all(feature = "game", target_os = "linux"))]
mod screens;
#[cfg(all(feature = "game", target_os = "linux"))]
mod snapshot;
mod warden;
#[cfg(all(feature = "game", target_os = "linux"))]
mod window;

use std::process::Output;

const PROGRAM: &str = env!("CARGO_BIN_EXE_angel-rescue");
const CLASSIC: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/levels/showcase/classic.ron");

/// The exit status, standard output and standard error.
type Outcome = (Option<i32>, String, String);

fn outcome(output: &Output) -> Outcome {
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    (
        output.status.code(),
        text(&output.stdout),
        text(&output.stderr),
    )
}

/// Runs with no display.
fn run(args: &[&str], input: &str) -> Outcome {
    let mut command = assert_cmd::Command::new(PROGRAM);
    outcome(
        &command
            .args(args)
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .write_stdin(input)
            .output()
            .unwrap(),
    )
}
