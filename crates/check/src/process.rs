//! One run of someone's program, which may do anything at all.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::PathBuf;
use std::process::{ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use language::tr;
use process_wrap::std::{ChildWrapper, CommandWrap};
use puzzle::work::Work;

use super::capture::Capture;
use super::confinement::Confinement;
use super::crash::Crash;
use super::error::CheckError;
use super::error_text;
use super::meter::Meter;
use super::runner::{
    Aid, Ending, MOST_ERROR_BYTES, MOST_MEMORY_BYTES, MOST_OUTPUT_BYTES, MOST_TOOL_OUTPUT, Run,
};

/// How to start a program.
#[derive(Clone, Debug)]
pub(super) struct Launch {
    /// The program and its arguments. No shell reads them.
    pub command: Vec<OsString>,
    pub folder: Option<PathBuf>,
    pub variables: &'static [(&'static str, &'static str)],
    pub most_error_bytes: usize,
    pub most_memory_bytes: u64,
    pub confinement: Option<Confinement>,
}

impl Launch {
    pub fn of(command: Vec<OsString>) -> Self {
        Self {
            command,
            folder: None,
            variables: &[],
            most_error_bytes: MOST_ERROR_BYTES,
            most_memory_bytes: MOST_MEMORY_BYTES,
            confinement: None,
        }
    }

    /// With an aid that needs no new build, if this is one.
    pub fn aided_from_outside(mut self, aid: Aid) -> Option<Self> {
        match aid {
            Aid::Trace => Some(self),
            Aid::LargeStack if cfg!(unix) => {
                let script =
                    r#"ulimit -s 524288 2>/dev/null || ulimit -s "$(ulimit -H -s)"; exec "$@""#;
                self.command
                    .splice(..0, ["/bin/sh", "-c", script, "sh"].map(OsString::from));
                Some(self)
            }
            Aid::LargeStack | Aid::Sanitizers => None,
        }
    }

    /// It keeps much more of standard error.
    pub fn run_in_full(
        mut self,
        input: &str,
        limit: Duration,
        work: &Work,
    ) -> Result<Run, CheckError> {
        self.most_error_bytes = MOST_TOOL_OUTPUT;
        self.run(input, limit, work)
    }

    /// Nothing in its process group is left running afterwards.
    pub fn run(&self, input: &str, limit: Duration, work: &Work) -> Result<Run, CheckError> {
        work.check()?;
        // A file, as on a judge. Unlike a pipe, it never waits for the program to read.
        let mut input_file = tempfile::tempfile()?;
        input_file.write_all(input.as_bytes())?;
        input_file.rewind()?;

        let began = Instant::now();
        let mut group = Group::start(self, input_file.try_clone()?)?;
        let output = Capture::start(group.child.stdout().take(), MOST_OUTPUT_BYTES)?;
        let errors = Capture::start(group.child.stderr().take(), self.most_error_bytes)?;
        let mut meter = Meter::start(group.child.id(), self.confinement.is_some());
        let mut ending = group.wait(self, limit, &mut meter, &output, work)?;
        let time_used = meter.time_used();
        let elapsed = began.elapsed();
        drop(group);

        output.wait_for_end(work)?;
        errors.wait_for_end(work)?;
        if ending != Ending::Finished && error_text::is_about_memory(&errors.text()) {
            ending = Ending::TooMuchMemory;
        }
        if output.has_overflowed() {
            ending = Ending::TooMuchOutput;
        }
        Ok(Run {
            ending,
            output: output.text(),
            errors: errors.text(),
            elapsed,
            time_used,
            peak_memory_bytes: meter.peak_memory_bytes(),
            // The program's handle shares its place in the file with this one.
            has_read_input: input_file.stream_position()? > 0,
        })
    }
}

/// A program and all that it starts. Dropping this ends them.
struct Group {
    child: Box<dyn ChildWrapper>,
    has_exited: bool,
}

impl Group {
    fn start(launch: &Launch, input: File) -> Result<Self, CheckError> {
        let prefix = launch
            .confinement
            .iter()
            .flat_map(|confinement| confinement.prefix(launch.folder.as_deref()));
        let words: Vec<OsString> = prefix.chain(launch.command.iter().cloned()).collect();
        let Some((program, arguments)) = words.split_first() else {
            return Err(CheckError::CannotStart(
                tr!("no program was given").to_owned(),
            ));
        };
        let mut wrapped = CommandWrap::with_new(program, |command| {
            if let Some(folder) = &launch.folder {
                command.current_dir(folder);
            }
            if launch.confinement.is_some() {
                // The user's variables may hold passwords.
                command
                    .env_clear()
                    .envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
            }
            command
                .envs(launch.variables.iter().copied())
                .args(arguments)
                .stdin(input)
                .stdout(Stdio::piped())
                .stderr(Stdio::piped());
        });
        #[cfg(unix)]
        wrapped.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        wrap_for_windows(&mut wrapped);

        let child = wrapped
            .spawn()
            .map_err(|cause| CheckError::cannot_start(program, &cause))?;
        Ok(Self {
            child,
            has_exited: false,
        })
    }

    fn wait(
        &mut self,
        launch: &Launch,
        limit: Duration,
        meter: &mut Meter,
        output: &Capture,
        work: &Work,
    ) -> Result<Ending, CheckError> {
        // Memory that is taken in the last pause is not seen.
        const LONGEST_PAUSE: Duration = Duration::from_millis(1);

        let mut pause = Duration::from_micros(250);
        loop {
            work.check()?;
            if let Some(status) = self.exit_status()? {
                return Ok(ending_of(unwrapped(status, launch)));
            }
            if output.has_overflowed() {
                return Ok(Ending::TooMuchOutput);
            }
            meter.update();
            if meter.has_used(limit) {
                return Ok(Ending::TooSlow);
            }
            if meter.peak_memory_bytes() > launch.most_memory_bytes {
                return Ok(Ending::TooMuchMemory);
            }
            thread::sleep(pause);
            pause = (pause * 2).min(LONGEST_PAUSE);
        }
    }

    /// Of the program itself, whatever its children are doing.
    fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        let status = self.child.inner_mut().try_wait()?;
        self.has_exited = status.is_some();
        Ok(status)
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // This fails when the group is already empty.
        _ = self.child.start_kill();
        if !self.has_exited {
            // By its own id too, in case it has left its group.
            _ = self.child.inner_mut().kill();
        }
    }
}

#[cfg(windows)]
fn wrap_for_windows(command: &mut CommandWrap) {
    use std::io::IsTerminal;

    use process_wrap::std::{CreationFlags, JobObject};

    const CREATE_NO_WINDOW: u32 = 0x0800_0000;

    command.wrap(JobObject);
    // With no console to share, as after a double click, each run would open a window of its own.
    if !io::stdin().is_terminal() && !io::stderr().is_terminal() {
        command.wrap(CreationFlags(CREATE_NO_WINDOW));
    }
}

/// Bubblewrap passes on a signal as an exit status, as a shell does.
#[cfg(unix)]
fn unwrapped(status: ExitStatus, launch: &Launch) -> ExitStatus {
    use std::os::unix::process::ExitStatusExt;

    match status.code() {
        Some(code @ 129..=159) if launch.confinement.is_some() => ExitStatus::from_raw(code - 128),
        _ => status,
    }
}

#[cfg(not(unix))]
fn unwrapped(status: ExitStatus, _: &Launch) -> ExitStatus {
    status
}

fn ending_of(status: ExitStatus) -> Ending {
    if status.success() {
        return Ending::Finished;
    }
    Ending::Crashed(match status.code() {
        Some(code) if code < 0 => Crash::WindowsCode(code),
        Some(code) => Crash::ExitStatus(code),
        None => Crash::Signal(status.to_string()),
    })
}
