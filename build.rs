//! Links the game so that it starts quickly on Linux.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target_is = |part: &str, value: &str| {
        env::var(format!("CARGO_CFG_TARGET_{part}")).is_ok_and(|actual| actual == value)
    };
    let has_game = env::var_os("CARGO_FEATURE_GAME").is_some();

    // Bevy has some 370,000 pointers, which the loader would adjust at every start, even for `solve`.
    // At a fixed address it need not. Shared libraries, the heap and the stack are still placed at random.
    if has_game && target_is("OS", "linux") && target_is("ENV", "gnu") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
