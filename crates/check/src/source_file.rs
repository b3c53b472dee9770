//! How to run a file that the system cannot start by itself.

use std::path::Path;

use language::tr;

use crate::language::Language;

const BUILT: &str = if cfg!(windows) {
    ".\\mine.exe"
} else {
    "./mine"
};

/// The command that runs this file as it is, with no compiling.
pub fn runner_for(file: &Path) -> Option<&'static str> {
    match extension(file)?.as_str() {
        "jar" => Some("java -jar"),
        "js" => Some("node"),
        "rb" => Some("ruby"),
        _ => None,
    }
}

/// What to type instead, or `None` if this is not source code.
pub(super) fn advice_for_source(path: &Path) -> Option<String> {
    let name = path.display().to_string();
    let is_whole_command = name.contains(' ') && !path.exists();
    if is_whole_command {
        return None;
    }
    let file = quoted(path);
    let instead = |command: &str| tr!("Check this command instead:\n  {command}");
    let compile = |compiler: String, command: &str| {
        tr!("Compile it first:\n  {compiler} {file}\nThen check this command:\n  {command}")
    };
    if Language::of_file(path).is_some() {
        return Some(tr!(
            "Give it with no `--` before it:\n  {command}",
            command = format!("angel-rescue check {file}")
        ));
    }
    if let Some(runner) = runner_for(path) {
        return Some(instead(&format!("{runner} {file}")));
    }
    Some(match extension(path)?.as_str() {
        "go" => compile(format!("go build -o {BUILT}"), BUILT),
        "pas" => compile(format!("fpc -O2 -o{BUILT}"), BUILT),
        "class" => instead(&java_command(path)?),
        _ => return None,
    })
}

fn java_command(file: &Path) -> Option<String> {
    let class = file.file_stem()?.display();
    let folder = file
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty());
    Some(format!(
        "java -cp {} {class}",
        quoted(folder.unwrap_or(Path::new(".")))
    ))
}

fn quoted(path: &Path) -> String {
    let name = path.display().to_string();
    if name.contains(' ') {
        format!("\"{name}\"")
    } else {
        name
    }
}

fn extension(file: &Path) -> Option<String> {
    Some(file.extension()?.to_str()?.to_ascii_lowercase())
}
