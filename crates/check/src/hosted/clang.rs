//! C and C++, built by the host's Clang for WASI.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use language::tr;
use puzzle::work::Work;

use super::host::{End, Engine};
use super::session::{Launch, Session};
use crate::error::CheckError;
use crate::language::Language;
use crate::runner::{About, Aid, Ending, Listing, MOST_MEMORY_BYTES, Run, Runner};
use crate::source::native::{Compiler, Native, PLAIN};

/// A right program has far more time to spare than this, even on a phone.
const SLOWNESS: f64 = 2.0;

const LINKING: [&str; 8] = [
    // As on Linux.
    "-Wl,-z,stack-size=8388608",
    // Running off the stack is then a crash, and spoils no other data.
    "-Wl,--stack-first",
    "-Wl,--export=__stack_high",
    "-Wl,--wrap=sbrk",
    "-lwasi-emulated-process-clocks",
    // An ordinary object file holds every zero of a large array, and takes the host minutes to write.
    "-flto",
    "-Wl,--lto-O0",
    "-Wl,--lto-CGO2",
];
const LARGE_STACK: &str = "-Wl,-z,stack-size=536870912";

/// Clang refuses these, where GCC only warns.
const AS_LENIENT_AS_GCC: [&str; 8] = [
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=register",
    "-Wno-error=c++11-narrowing",
    "-Wno-error=reserved-user-defined-literal",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
    "-Wno-error=return-mismatch",
];

/// WebAssembly has no AddressSanitizer. These check each index into an array or a container.
const INDEX_CHECKS: [&str; 6] = [
    "-O0",
    "-gline-tables-only",
    "-fsanitize=array-bounds",
    "-fno-sanitize-recover=all",
    "-fno-sanitize-link-runtime",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
];

const RUNTIME: &str = "runtime.o";

pub(super) struct ClangBuild {
    about: About,
    clang: Clang,
    native: Native,
    /// Each is built when it is first needed. `false` if it cannot be.
    is_aid_built: Mutex<HashMap<Aid, bool>>,
}

struct Clang {
    session: Session,
    tool: &'static str,
}

impl ClangBuild {
    pub fn new(
        session: Session,
        language: Language,
        listing: Listing,
        work: &Work,
    ) -> Result<Self, CheckError> {
        session.write("include/bits/stdc++.h", include_str!("all_headers.h"));
        session.write("runtime.c", include_str!("runtime.c"));
        let runtime = session.run_tool(
            Engine::Llvm,
            &["clang", "-c", "runtime.c", "-o", RUNTIME],
            work,
        )?;
        if runtime.ending != Ending::Finished {
            return Err(CheckError::CannotStart(tr!(
                "The compiler does not work: {errors}",
                errors = runtime.errors
            )));
        }
        let tool = if language == Language::C {
            "clang"
        } else {
            "clang++"
        };
        let clang = Clang { session, tool };
        let native = Native::build(&clang, language, &listing, work)?;
        Ok(Self {
            about: About {
                language: Some(language),
                listing: Some(listing),
                is_memory_its_own: true,
                note: native.note(),
            },
            clang,
            native,
            is_aid_built: Mutex::default(),
        })
    }

    /// Tells whether the compiler could.
    fn build_once(&self, aid: Aid, name: &str, work: &Work) -> Result<bool, CheckError> {
        let mut known = self
            .is_aid_built
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if let Some(&is_built) = known.get(&aid) {
            return Ok(is_built);
        }
        let is_built = match aid {
            Aid::LargeStack => self
                .native
                .build_with(&self.clang, &[LARGE_STACK], name, work)?,
            Aid::Sanitizers => self
                .native
                .build_with(&self.clang, &INDEX_CHECKS, name, work)?,
            Aid::Trace => self.native.build_traced(&self.clang, name, work)?,
        };
        known.insert(aid, is_built);
        Ok(is_built)
    }

    /// The file and line of each call, as a sanitizer lists them.
    fn places_of(&self, calls: &[u32], program: &str, work: &Work) -> Result<String, CheckError> {
        let session = &self.clang.session;
        // Debug information counts from the start of the code, and a browser from the start of the file.
        let sections = session.run_tool(Engine::Llvm, &["objdump", "-h", program], work)?;
        let Some(start) = start_of_code(&sections.output) else {
            return Ok(String::new());
        };
        let address = |offset: &u32| format!("{:#x}", offset.saturating_sub(start));
        let addresses: Vec<String> = calls.iter().map(address).collect();
        let mut command = vec!["addr2line", "-e", program];
        command.extend(addresses.iter().map(String::as_str));
        Ok(session.run_tool(Engine::Llvm, &command, work)?.output)
    }
}

/// From the line that gives the section's number, name, size and address.
fn start_of_code(sections: &str) -> Option<u32> {
    let (_, after_name) = sections.split_once(" CODE ")?;
    u32::from_str_radix(after_name.split_whitespace().nth(1)?, 16).ok()
}

impl Runner for ClangBuild {
    fn about(&self) -> &About {
        &self.about
    }

    fn run(&self, input: &str, limit: Duration, work: &Work) -> Result<Run, CheckError> {
        let launch = Launch::of(Engine::Wasi, &[PLAIN], SLOWNESS);
        self.clang.session.run(launch, input, limit, work)
    }

    fn run_aided(
        &self,
        aid: Aid,
        input: &str,
        limit: Duration,
        work: &Work,
    ) -> Result<Option<Run>, CheckError> {
        let name = format!("{aid:?}");
        let is_built = self.build_once(aid, &name, work)?;
        let command = match aid {
            _ if is_built => [name.as_str()],
            // It may print its own steps.
            Aid::Trace => [PLAIN],
            Aid::LargeStack | Aid::Sanitizers => return Ok(None),
        };
        let launch = Launch::of(Engine::Wasi, &command, SLOWNESS).in_full();
        let mut outcome = self.clang.session.outcome(launch, input, limit, work)?;
        if let End::Trapped { calls, .. } = &outcome.end
            && aid == Aid::Sanitizers
            && !calls.is_empty()
        {
            outcome.errors += &self.places_of(calls, &name, work)?;
        }
        Ok(Some(launch.run_of(outcome)))
    }

    fn has_written_files(&self) -> bool {
        self.clang.session.has_written_files()
    }
}

impl Clang {
    fn run(&self, arguments: &[&[&str]], work: &Work) -> Result<Run, CheckError> {
        let mut command = vec![
            self.tool,
            "-D_WASI_EMULATED_PROCESS_CLOCKS",
            "-fno-strict-return",
        ];
        command.extend(AS_LENIENT_AS_GCC);
        // It would warn of flags that are for the other language, or for another stage.
        command.push("-Qunused-arguments");
        command.extend(arguments.concat());
        let mut run = self.session.run_tool(Engine::Llvm, &command, work)?;
        if run.ending == Ending::TooSlow {
            run.errors += tr!(
                "The compiler was stopped after two minutes. A large array that is given a starting value can cause that."
            );
        }
        Ok(run)
    }
}

impl Compiler for Clang {
    fn write(&self, name: &str, text: &str) -> Result<(), CheckError> {
        self.session.write(name, text);
        Ok(())
    }

    fn expand(&self, arguments: &[&str], work: &Work) -> Result<Option<String>, CheckError> {
        let run = self.run(&[arguments], work)?;
        Ok((run.ending == Ending::Finished).then_some(run.output))
    }

    fn build(&self, arguments: &[&str], name: &str, work: &Work) -> Result<Run, CheckError> {
        let most_memory = format!("-Wl,--max-memory={MOST_MEMORY_BYTES}");
        let rest = [RUNTIME, "-o", name];
        self.run(&[&LINKING, &[&most_memory], arguments, &rest], work)
    }
}
