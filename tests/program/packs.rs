//! `pack` and `share`, and reading what they write.

use std::fs;

use crate::{CLASSIC, run};

const PACK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/pack-v1.ron");

fn output(args: &[&str], input: &str) -> String {
    let (status, out, err) = run(args, input);
    assert_eq!((status, err.as_str()), (Some(0), ""));
    out
}

#[test]
fn a_pack_is_made_from_any_files_and_read_as_several_mazes() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("set.ron");
    let out = out.to_str().unwrap();
    output(
        &["pack", out, CLASSIC, "-", PACK, "--author", "Club \"A\""],
        "1 2 ra\n1 3 rxa\n",
    );
    assert_eq!(output(&["solve", out], ""), "13\n1\n3\n6\n4\n");
    assert_eq!(
        output(&["convert", out, "-", "--case", "3"], ""),
        "1 3\nrxa\n"
    );

    output(&["pack", out, out, CLASSIC], "");
    let text = fs::read_to_string(out).unwrap();
    assert!(
        text.starts_with(
            "Pack(\n    version: 1,\n    name: \"set\",\n    author: \"Club \\\"A\\\"\","
        ),
        "{text}"
    );
    assert!(text.contains("name: \"Maze 2\""), "{text}");
    assert_eq!(output(&["solve", out], "").lines().count(), 6);
}

#[test]
fn too_many_levels_are_refused_with_the_limit() {
    let (status, out, err) = run(&["pack", "-", "-"], &"1 2 ra\n".repeat(201));
    assert_eq!((status, out.as_str()), (Some(1), ""));
    assert!(err.contains("limit of 200"), "{err}");
}

#[test]
fn a_share_code_is_one_line_that_every_command_reads() {
    let code = output(&["share", PACK], "");
    assert!(code.starts_with("angel-rescue:1:") && code.lines().count() == 1);
    assert_eq!(output(&["solve"], &format!("Have a go: {code}")), "6\n4\n");
    assert_eq!(output(&["share", "-"], &code), code);

    let one = output(&["share", PACK, "--case", "2"], "");
    assert!(output(&["warden"], &one).starts_with("Target: 8 ticks"));

    let (status, out, err) = run(&["solve"], &code[..code.len() - 9]);
    assert_eq!((status, out.as_str()), (Some(1), ""));
    assert!(err.contains("line 1: this share code is damaged"), "{err}");
}
