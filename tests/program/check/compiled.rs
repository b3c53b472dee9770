//! The student's program that the checker's tests run, here and beside the code.

use std::env;
use std::process::Command;
use std::sync::LazyLock;

/// The path of `contestant.rs`, compiled. Its arguments are its mistakes.
///
/// `scripts/test-windows` compiles it beforehand.
pub static CONTESTANT: LazyLock<String> =
    LazyLock::new(|| env::var("CONTESTANT").unwrap_or_else(|_| compile()));

fn compile() -> String {
    let source = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/program/check/contestant.rs"
    );
    let name = format!("contestant{}", env::consts::EXE_SUFFIX);
    let program = env::current_exe().unwrap().with_file_name(&name);
    // Built aside and then moved, in case another run of the tests is using the last one.
    let aside = tempfile::tempdir_in(program.parent().unwrap()).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition", "2024", "-O", "--out-dir"]);
    let status = rustc.arg(aside.path()).arg(source).status().unwrap();
    assert!(status.success());
    std::fs::rename(aside.path().join(name), &program).unwrap();
    program.to_str().unwrap().to_owned()
}
