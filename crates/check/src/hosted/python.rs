//! Python, run by the host's interpreter.

use std::time::Duration;

use language::tr;
use puzzle::work::Work;

use super::host::Engine;
use super::session::{Launch, MOST_MEMORY_TO_REUSE, Session};
use crate::error::CheckError;
use crate::judge::Judge;
use crate::language::Language;
use crate::runner::{About, Aid, Ending, Listing, Run, Runner};
use crate::source::python::{TRACER, TRACER_FILE, without_coding_line};

const LAUNCHER_FILE: &str = "angel_rescue_launcher.py";

/// What the launcher's `measure` takes in an installed Python 3.11, on the machine of `docs/performance.md`.
const MEASURE_ON_A_DESKTOP: Duration = Duration::from_millis(47);
/// One program is slowed more than another.
const MARGIN: f64 = 1.25;
const LEAST_SLOWNESS: f64 = 2.0;
const MOST_SLOWNESS: f64 = 20.0;

pub(super) struct PythonBuild {
    about: About,
    session: Session,
    file: String,
    slowness: f64,
    most_memory_to_reuse: u64,
}

impl PythonBuild {
    pub fn new(
        session: Session,
        listing: Listing,
        judge: Judge,
        work: &Work,
    ) -> Result<Self, CheckError> {
        let file = listing.file.clone();
        session.write(&file, &without_coding_line(&listing.text));
        session.write(LAUNCHER_FILE, include_str!("python_launcher.py"));
        session.write(TRACER_FILE, TRACER);
        let compiled =
            session.run_tool(Engine::Python, &[LAUNCHER_FILE, "compile", &file], work)?;
        if compiled.ending != Ending::Finished {
            return Err(
                CheckError::does_not_compile(&file, &compiled.errors).about_file(file.as_ref())
            );
        }
        // The peak of one run would be taken for that of each later one.
        let allowed = judge.limits(Some(Language::Python)).memory_bytes;
        Ok(Self {
            about: About {
                language: Some(Language::Python),
                listing: Some(listing),
                is_memory_its_own: true,
                note: None,
            },
            slowness: measure_slowness(&session, work)?,
            session,
            file,
            most_memory_to_reuse: allowed.unwrap_or(u64::MAX).min(MOST_MEMORY_TO_REUSE),
        })
    }

    fn start(
        &self,
        launch: Launch,
        input: &str,
        limit: Duration,
        work: &Work,
    ) -> Result<Run, CheckError> {
        let launch = Launch {
            most_memory_to_reuse: self.most_memory_to_reuse,
            ..launch
        };
        let mut run = self.session.run(launch, input, limit, work)?;
        // A run's peak counts the interpreter, and the host has left that out.
        run.peak_memory_bytes += Language::Python.own_memory_bytes();
        Ok(run)
    }
}

/// A right Python program has little time to spare, and a phone is much slower than a desktop.
fn measure_slowness(session: &Session, work: &Work) -> Result<f64, CheckError> {
    let run = session.run_tool(Engine::Python, &[LAUNCHER_FILE, "measure"], work)?;
    let seconds: f64 = run.output.trim().parse().map_err(|_| {
        CheckError::CannotStart(tr!("Python does not work: {errors}", errors = run.errors))
    })?;
    let slowness = MARGIN * seconds / MEASURE_ON_A_DESKTOP.as_secs_f64();
    Ok(slowness.clamp(LEAST_SLOWNESS, MOST_SLOWNESS))
}

impl Runner for PythonBuild {
    fn about(&self) -> &About {
        &self.about
    }

    fn run(&self, input: &str, limit: Duration, work: &Work) -> Result<Run, CheckError> {
        let size = input.len().to_string();
        let command = [LAUNCHER_FILE, "run", &size, &self.file];
        let launch = Launch::of(Engine::Python, &command, self.slowness);
        self.start(launch, input, limit, work)
    }

    fn run_aided(
        &self,
        aid: Aid,
        input: &str,
        limit: Duration,
        work: &Work,
    ) -> Result<Option<Run>, CheckError> {
        match aid {
            Aid::Trace => {
                let size = input.len().to_string();
                let command = [LAUNCHER_FILE, "run", &size, TRACER_FILE, &self.file];
                let launch = Launch::of(Engine::Python, &command, self.slowness).in_full();
                self.start(launch, input, limit, work).map(Some)
            }
            Aid::LargeStack | Aid::Sanitizers => Ok(None),
        }
    }

    fn has_written_files(&self) -> bool {
        self.session.has_written_files()
    }
}
