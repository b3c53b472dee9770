//! A temporary folder, and a compiler to run in it.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use language::tr;
use puzzle::work::Work;
use tempfile::TempDir;

use crate::confinement::Confinement;
use crate::error::CheckError;
use crate::language::Language;
use crate::process::Launch;
use crate::runner::{Ending, MOST_TOOL_OUTPUT, Run};

pub(crate) const LONGEST_BUILD: Duration = Duration::from_secs(120);

const MOST_BUILD_BYTES: u64 = 2 << 30;

pub(super) struct Workshop {
    folder: TempDir,
    pub tool: PathBuf,
    pub locale: &'static [(&'static str, &'static str)],
    confinement: Option<Confinement>,
}

impl Workshop {
    pub fn new(
        language: Language,
        confinement: Option<&Confinement>,
        work: &Work,
    ) -> Result<Self, CheckError> {
        let tools = language.tools();
        let Some(tool) = tools.iter().find_map(|tool| find_on_path(tool)) else {
            let (name, advice) = (tools[0], language.how_to_get_tool());
            return Err(CheckError::CannotStart(tr!(
                "This program needs {name}, which is not installed or is not on PATH. {advice}"
            )));
        };
        let folder = tempfile::Builder::new().prefix("angel-rescue-").tempdir()?;
        // A compiler's messages are read as English, with plain quotes. A Java package may have a Chinese name.
        let locale: &[_] = match language {
            Language::C | Language::Cpp => &[("LC_ALL", "C")],
            Language::Python | Language::Java | Language::Rust => &[("LC_ALL", "C.UTF-8")],
        };
        let mut workshop = Self {
            folder,
            tool,
            locale,
            confinement: None,
        };
        fs::create_dir(workshop.playground())?;
        if let Some(real) = workshop.tool_behind_launcher(language, work)? {
            workshop.tool = real;
        }
        workshop.confinement = confinement.map(|confinement| {
            confinement
                .clone()
                .with_tool(&workshop.tool)
                .reading(workshop.folder.path())
        });
        Ok(workshop)
    }

    /// A launcher would add its time to every run, hide the program's memory, and need the user's own files.
    fn tool_behind_launcher(
        &self,
        language: Language,
        work: &Work,
    ) -> Result<Option<PathBuf>, CheckError> {
        let (question, within): (&[&str], _) = match language {
            Language::Python => (
                &[
                    "-I",
                    "-X",
                    "utf8",
                    "-c",
                    "import sys; print(sys.executable)",
                ],
                None,
            ),
            Language::Rust => (
                &["--print", "sysroot"],
                Some(format!("bin/rustc{}", env::consts::EXE_SUFFIX)),
            ),
            Language::C | Language::Cpp | Language::Java => return Ok(None),
        };
        let answer = self.run_tool(question, work)?;
        let mut real = PathBuf::from(answer.output.trim());
        real.extend(within);
        Ok((answer.ending == Ending::Finished && real.is_file()).then_some(real))
    }

    /// A program cannot change what was built, so the checker can go on using the folder.
    pub fn confinement_of_program(&self) -> Option<Confinement> {
        Some(self.confinement.clone()?.writing(&self.playground()))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn executable(&self, name: &str) -> PathBuf {
        self.path(name).with_extension(env::consts::EXE_EXTENSION)
    }

    /// Where the program runs, so that a file that it writes litters nothing.
    pub fn playground(&self) -> PathBuf {
        self.path("run")
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<(), CheckError> {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap_or(Path::new(".")))?;
        Ok(fs::write(path, contents)?)
    }

    pub fn run_tool<A: AsRef<OsStr>>(
        &self,
        arguments: impl IntoIterator<Item = A>,
        work: &Work,
    ) -> Result<Run, CheckError> {
        let mut command: Vec<OsString> = vec![self.tool.clone().into()];
        command.extend(
            arguments
                .into_iter()
                .map(|argument| argument.as_ref().into()),
        );
        let launch = Launch {
            folder: Some(self.folder.path().to_owned()),
            variables: self.locale,
            most_error_bytes: MOST_TOOL_OUTPUT,
            most_memory_bytes: MOST_BUILD_BYTES,
            confinement: self
                .confinement
                .clone()
                .map(|confinement| confinement.writing(self.folder.path())),
            ..Launch::of(command)
        };
        launch.run("", LONGEST_BUILD, work)
    }
}

pub fn find_on_path(name: &str) -> Option<PathBuf> {
    let folders = env::var_os("PATH")?;
    let paths = env::split_paths(&folders)
        .map(|folder| folder.join(format!("{name}{}", env::consts::EXE_SUFFIX)));
    paths
        .filter(|path| path.is_file())
        .find_map(|path| std::path::absolute(path).ok())
}
