//! Names the kinds of build, and links the game so that it starts quickly on Linux.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target_is = |part: &str, value: &str| {
        env::var(format!("CARGO_CFG_TARGET_{part}")).is_ok_and(|actual| actual == value)
    };
    let has_game = env::var_os("CARGO_FEATURE_GAME").is_some();
    let is_web_worker = env::var_os("CARGO_FEATURE_WEB_WORKER").is_some();
    let is_browser = target_is("FAMILY", "wasm");

    define("browser", is_browser);
    define("desktop", !is_browser);
    // The parts of the puzzle that the command line has no use for.
    define("for_game", has_game || is_web_worker);
    // A browser fetches this large part later, with the worker.
    define("makes_pdf", !is_browser || is_web_worker);

    // Bevy has some 370,000 pointers, which the loader would adjust at every start, even for `solve`.
    // At a fixed address it need not. Shared libraries, the heap and the stack are still placed at random.
    if has_game && target_is("OS", "linux") && target_is("ENV", "gnu") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}

/// For use as `#[cfg(name)]`.
fn define(name: &str, holds: bool) {
    println!("cargo::rustc-check-cfg=cfg({name})");
    if holds {
        println!("cargo::rustc-cfg={name}");
    }
}
