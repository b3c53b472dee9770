//! What saving does to links, owners, permissions and devices, seen through `convert`.
//!
//! Root may write anything. So when root runs these tests, the program runs as another user
//! wherever permissions matter, and wherever a fault in it could replace something in `/dev`.
//!
//! Only root can give a file away. For anyone else, the file that belongs to "someone else" is
//! their own, at best in another of their groups.

use std::fs::{self, File, Permissions};
use std::io::Write;
use std::os::unix::fs::{FileTypeExt, MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::{Outcome, PROGRAM, outcome};

const OLD: &str = "1 9\nr.......a\n";
const MAZE: &str = "1 3\nrxa\n";

/// The user and the group `nobody`.
const NOBODY: u32 = 65534;

/// A temporary folder that holds the maze to convert, and a folder to save in.
struct Sandbox {
    root: TempDir,
}

impl Sandbox {
    fn new() -> Self {
        let sandbox = Self {
            root: tempfile::tempdir().unwrap(),
        };
        set_mode(sandbox.root.path(), 0o755);
        fs::write(sandbox.input(), MAZE).unwrap();
        set_mode(&sandbox.input(), 0o644);
        for folder in [sandbox.folder(), sandbox.temp_folder()] {
            fs::create_dir(&folder).unwrap();
            set_mode(&folder, 0o777);
        }
        sandbox
    }

    fn input(&self) -> PathBuf {
        self.root.path().join("input.txt")
    }

    /// The program runs here.
    fn folder(&self) -> PathBuf {
        self.root.path().join("saved")
    }

    fn temp_folder(&self) -> PathBuf {
        self.root.path().join("temp")
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder().join(name)
    }

    fn add_old_file(&self, name: &str, mode: u32) -> PathBuf {
        let path = self.path(name);
        fs::write(&path, OLD).unwrap();
        set_mode(&path, mode);
        path
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Also asserts that no temporary file is left anywhere.
    #[track_caller]
    fn assert_holds_only(&self, expected: &[&str]) {
        let mut names: Vec<_> = fs::read_dir(self.folder())
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        assert_eq!(names, expected);
        assert_eq!(fs::read_dir(self.temp_folder()).unwrap().count(), 0);
    }

    fn is_run_by_root(&self) -> bool {
        self.input().metadata().unwrap().uid() == 0
    }

    fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command
            .current_dir(self.folder())
            .env("TMPDIR", self.temp_folder());
        command
    }

    fn save(&self, name: &str) -> Outcome {
        finish(&mut self.save_command(Path::new(PROGRAM), name))
    }

    fn save_without_privileges(&self, name: &str) -> Outcome {
        finish(&mut self.unprivileged_save_command(name))
    }

    fn save_command(&self, program: &Path, name: &str) -> Command {
        let mut command = self.command(program);
        command.arg("convert").arg(self.input()).arg(name);
        command
    }

    fn unprivileged_save_command(&self, name: &str) -> Command {
        if !self.is_run_by_root() {
            return self.save_command(Path::new(PROGRAM), name);
        }

        // The build folder may be closed to other users, so they get a copy. Another process makes
        // it: a child of another test could inherit our open copy, and Linux would not run it then.
        let program = self.root.path().join("angel-rescue");
        if !program.exists() {
            assert_succeeds(finish(Command::new("cp").arg(PROGRAM).arg(&program)));
            set_mode(&program, 0o755);
        }

        let mut command = self.save_command(&program, name);
        command.uid(NOBODY).gid(NOBODY);
        command
    }

    /// In `script`, `save NAME` runs the program.
    fn shell(&self, script: &str) -> Outcome {
        let define_save = r#"save() { "$PROGRAM" convert "$INPUT" "$1"; }"#;
        let mut command = self.command("sh");
        command.env("PROGRAM", PROGRAM).env("INPUT", self.input());
        finish(command.arg("-c").arg(format!("{define_save}; {script}")))
    }

    fn give_to_someone_else(&self, path: &Path) {
        if self.is_run_by_root() {
            chown(path, Some(1242), Some(1243)).unwrap();
            return;
        }

        let (_, groups, _) = finish(Command::new("id").arg("-G"));
        let last_group = groups.split_whitespace().last().unwrap();
        chown(path, None, Some(last_group.parse().unwrap())).unwrap();
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        // A folder that a test has closed could not be deleted.
        _ = fs::set_permissions(self.folder(), Permissions::from_mode(0o777));
    }
}

/// What a save must keep.
#[derive(Debug, PartialEq)]
struct Access {
    owner: u32,
    group: u32,
    mode: u32,
}

fn access(path: &Path) -> Access {
    let metadata = path.metadata().unwrap();
    Access {
        owner: metadata.uid(),
        group: metadata.gid(),
        mode: metadata.mode(),
    }
}

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

fn finish(command: &mut Command) -> Outcome {
    outcome(&command.output().unwrap())
}

#[track_caller]
fn assert_succeeds((status, _, errors): Outcome) {
    assert_eq!(errors, "");
    assert_eq!(status, Some(0));
}

#[track_caller]
fn assert_fails_with((status, _, errors): Outcome, reason: &str) {
    assert!(errors.contains(reason), "{errors}");
    assert_eq!(status, Some(1));
}

#[test]
fn a_new_file_gets_the_permissions_of_the_umask() {
    let sandbox = Sandbox::new();
    assert_succeeds(sandbox.shell("umask 027; save new"));
    assert_eq!(access(&sandbox.path("new")).mode & 0o777, 0o640);
    sandbox.assert_holds_only(&["new"]);
}

#[test]
fn a_program_that_is_reading_the_file_still_sees_all_of_the_old_one() {
    let sandbox = Sandbox::new();
    let reader = File::open(sandbox.add_old_file("file", 0o644)).unwrap();

    assert_succeeds(sandbox.save("file"));
    assert_eq!(std::io::read_to_string(reader).unwrap(), OLD);
    assert_eq!(sandbox.text("file"), MAZE);
}

#[test]
fn a_read_only_file_is_refused_even_for_root() {
    let sandbox = Sandbox::new();
    sandbox.add_old_file("file", 0o444);

    let reason = "could not write file: the file is read-only";
    assert_fails_with(sandbox.save("file"), reason);
    assert_fails_with(sandbox.save_without_privileges("file"), reason);
    assert_eq!(sandbox.text("file"), OLD);
}

#[test]
fn a_file_that_only_others_may_write_is_refused() {
    let sandbox = Sandbox::new();
    // Only the group may write. The program runs as the owner, or as a user outside the group.
    sandbox.add_old_file("file", 0o464);

    let reason = "you do not have permission to change it";
    assert_fails_with(sandbox.save_without_privileges("file"), reason);
    assert_eq!(sandbox.text("file"), OLD);
    sandbox.assert_holds_only(&["file"]);
}

#[test]
fn the_owner_group_and_mode_are_kept() {
    let sandbox = Sandbox::new();
    for mode in [0o600, 0o640, 0o755] {
        let file = sandbox.add_old_file("file", mode);
        sandbox.give_to_someone_else(&file);
        let before = access(&file);

        assert_succeeds(sandbox.save("file"));
        assert_eq!(sandbox.text("file"), MAZE);
        assert_eq!(access(&file), before);
    }
    sandbox.assert_holds_only(&["file"]);
}

#[test]
fn a_shared_file_keeps_its_owner_when_another_user_saves_it() {
    let sandbox = Sandbox::new();
    let file = sandbox.add_old_file("file", 0o666);
    sandbox.give_to_someone_else(&file);
    let before = access(&file);

    assert_succeeds(sandbox.save_without_privileges("file"));
    assert_eq!(sandbox.text("file"), MAZE);
    assert_eq!(access(&file), before);
    sandbox.assert_holds_only(&["file"]);
}

#[test]
fn a_closed_folder_takes_no_new_file_but_a_writable_one_in_it_is_saved() {
    let sandbox = Sandbox::new();
    sandbox.add_old_file("file", 0o666);
    set_mode(&sandbox.folder(), 0o555);

    assert_succeeds(sandbox.save_without_privileges("file"));
    assert_eq!(sandbox.text("file"), MAZE);

    let reason = "you do not have permission to add a file to that folder";
    assert_fails_with(sandbox.save_without_privileges("new"), reason);
    sandbox.assert_holds_only(&["file"]);
}

#[test]
fn a_file_is_not_written_over_if_a_recovery_copy_can_go_nowhere() {
    let sandbox = Sandbox::new();
    sandbox.add_old_file("file", 0o666);
    set_mode(&sandbox.folder(), 0o555);
    set_mode(&sandbox.temp_folder(), 0o555);

    assert_fails_with(sandbox.save_without_privileges("file"), "no recovery copy");
    assert_eq!(sandbox.text("file"), OLD);
}

#[test]
fn hard_links_stay_one_file() {
    let sandbox = Sandbox::new();
    let file = sandbox.add_old_file("file", 0o644);
    fs::hard_link(file, sandbox.path("twin")).unwrap();

    assert_succeeds(sandbox.save("file"));
    assert_eq!(sandbox.text("file"), MAZE);
    assert_eq!(sandbox.text("twin"), MAZE);
    sandbox.assert_holds_only(&["file", "twin"]);
}

#[test]
fn a_write_that_the_system_stops_halfway_changes_nothing() {
    let sandbox = Sandbox::new();
    let long_maze = format!("1 4002\nr{}a\n", ".".repeat(4000));
    fs::write(sandbox.input(), long_maze).unwrap();
    sandbox.add_old_file("plain", 0o644);
    let linked = sandbox.add_old_file("linked", 0o644);
    fs::hard_link(linked, sandbox.path("twin")).unwrap();

    for name in ["plain", "linked", "new"] {
        // A limit of one block on the size of files stands in for a full disk.
        let script = format!("trap '' XFSZ; ulimit -f 1; save {name}");
        assert_fails_with(sandbox.shell(&script), "File too large");
    }
    assert_eq!(sandbox.text("plain"), OLD);
    assert_eq!(sandbox.text("linked"), OLD);
    sandbox.assert_holds_only(&["linked", "plain", "twin"]);
}

#[test]
fn a_symbolic_link_stays_a_link() {
    let sandbox = Sandbox::new();
    let file = sandbox.add_old_file("file", 0o644);
    symlink(file, sandbox.path("link")).unwrap();

    assert_succeeds(sandbox.save("link"));
    assert!(sandbox.path("link").is_symlink());
    assert_eq!(sandbox.text("file"), MAZE);
}

#[test]
fn a_chain_of_links_to_no_file_creates_that_file() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("inner")).unwrap();
    symlink("inner/second", sandbox.path("first")).unwrap();
    symlink("../file", sandbox.path("inner/second")).unwrap();

    assert_succeeds(sandbox.save("first"));
    assert!(sandbox.path("first").is_symlink());
    assert!(sandbox.path("inner/second").is_symlink());
    assert_eq!(sandbox.text("file"), MAZE);
}

#[test]
fn links_that_lead_nowhere_are_refused_and_kept() {
    let sandbox = Sandbox::new();
    symlink("pong", sandbox.path("ping")).unwrap();
    symlink("ping", sandbox.path("pong")).unwrap();
    symlink("missing/file", sandbox.path("lost")).unwrap();

    assert_fails_with(sandbox.save("ping"), "links form a loop");
    assert_fails_with(sandbox.save("lost"), "there is no folder");
    for name in ["lost", "ping", "pong"] {
        assert!(sandbox.path(name).is_symlink());
    }
    sandbox.assert_holds_only(&["lost", "ping", "pong"]);
}

#[test]
fn the_names_of_standard_output_and_error_print() {
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox.save_without_privileges("/dev/stdout"),
        (Some(0), MAZE.to_owned(), String::new())
    );
    assert_eq!(
        sandbox.save_without_privileges("/dev/stderr"),
        (Some(0), String::new(), MAZE.to_owned())
    );
}

#[test]
fn standard_output_that_goes_to_a_file_adds_to_it() {
    let sandbox = Sandbox::new();
    let mut log = File::create(sandbox.path("log")).unwrap();
    let mut save = sandbox.unprivileged_save_command("/dev/stdout");
    save.stdout(log.try_clone().unwrap());

    log.write_all(b"before\n").unwrap();
    assert_succeeds(finish(&mut save));
    log.write_all(b"after\n").unwrap();
    assert_eq!(sandbox.text("log"), format!("before\n{MAZE}after\n"));
}

#[test]
fn a_file_that_the_shell_opened_for_appending_keeps_its_start() {
    let sandbox = Sandbox::new();
    sandbox.add_old_file("log", 0o644);

    assert_succeeds(sandbox.shell("save /dev/fd/3 3>>log"));
    assert_eq!(sandbox.text("log"), format!("{OLD}{MAZE}"));
}

#[test]
fn a_named_pipe_stays_a_pipe_and_its_reader_gets_the_maze() {
    let sandbox = Sandbox::new();
    let pipe = sandbox.path("pipe");
    assert_succeeds(finish(Command::new("mkfifo").arg(&pipe)));
    let reader = std::thread::spawn({
        let pipe = pipe.clone();
        move || fs::read_to_string(pipe).unwrap()
    });

    assert_succeeds(sandbox.save("pipe"));
    assert!(pipe.metadata().unwrap().file_type().is_fifo());
    assert_eq!(reader.join().unwrap(), MAZE);
}

#[test]
fn a_device_is_written_to() {
    let sandbox = Sandbox::new();
    assert_succeeds(sandbox.save_without_privileges("/dev/null"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_device_is_reported() {
    let sandbox = Sandbox::new();
    assert_fails_with(sandbox.save_without_privileges("/dev/full"), "No space");
}

#[cfg(target_os = "linux")]
#[test]
fn a_files_access_control_list_is_kept_and_none_is_gained_from_its_folder() {
    let sandbox = Sandbox::new();
    let tool = |name: &str, arguments: &[&str]| {
        let mut command = Command::new(name);
        let output = command
            .current_dir(sandbox.folder())
            .args(arguments)
            .output();
        let output = output.expect("the package acl is installed");
        assert!(output.status.success());
        output.stdout
    };
    sandbox.add_old_file("listed.txt", 0o600);
    sandbox.add_old_file("plain.txt", 0o640);
    tool("setfacl", &["--modify", "user:nobody:rw", "listed.txt"]);
    tool("setfacl", &["--default", "--modify", "user:daemon:r", "."]);

    for name in ["listed.txt", "plain.txt"] {
        let before = tool("getfacl", &[name]);
        assert_succeeds(sandbox.save(name));
        assert_eq!(sandbox.text(name), MAZE);
        assert_eq!(tool("getfacl", &[name]), before);
    }
}
