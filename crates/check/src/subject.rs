//! What the user asks to have checked.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use language::tr;
use puzzle::work::Work;

use crate::command::Process;
use crate::confinement::Confinement;
use crate::error::CheckError;
use crate::judge::Judge;
use crate::language::Language;
use crate::runner::Runner;
use crate::source::Build;
use crate::tracing::Tracer;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Source(PathBuf, Language),
    Command(Vec<OsString>),
}

impl Subject {
    /// One word that names a source file is that source. Anything else is a command.
    pub fn of(words: Vec<OsString>) -> Self {
        match &words[..] {
            [file] if let Some(language) = Language::of_file(file.as_ref()) => {
                Self::Source(file.into(), language)
            }
            _ => Self::Command(words),
        }
    }

    /// Builds it, if it is a source.
    pub fn prepare(self, judge: Judge, work: &Work) -> Result<Tracer, CheckError> {
        self.prepare_within(None, judge, work)
    }

    /// The same, with a source built and run in any `confinement`.
    pub fn prepare_within(
        self,
        confinement: Option<&Confinement>,
        judge: Judge,
        work: &Work,
    ) -> Result<Tracer, CheckError> {
        let name = match &self {
            Self::Source(path, _) => path.file_name().unwrap_or_default().display().to_string(),
            Self::Command(_) => tr!("Your program").to_owned(),
        };
        let runner: Arc<dyn Runner> = match self {
            Self::Source(path, language) => Arc::new(
                Build::new(&path, language, judge, confinement, work)
                    .map_err(|error| error.about_file(&path))?,
            ),
            Self::Command(words) => Arc::new(Process::new(words)),
        };
        Ok(Tracer::new(name, runner, judge))
    }
}
