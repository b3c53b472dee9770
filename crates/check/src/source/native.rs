//! Building C and C++ as a judge does, and with a trace, whatever runs the compiler.

use language::tr;
use puzzle::work::Work;

use super::c_writes;
use super::old_code::Allowance;
use crate::error::CheckError;
use crate::language::Language;
use crate::runner::{Ending, Listing, Run};

const MOST_TRIES: usize = 6;

/// The name of the program that is built as a judge builds it.
pub(crate) const PLAIN: &str = "plain";

/// A C or C++ compiler, and the folder that it works in.
pub(crate) trait Compiler {
    fn write(&self, name: &str, text: &str) -> Result<(), CheckError>;

    /// The code with its macros and headers written out. `None` if that fails.
    fn expand(&self, arguments: &[&str], work: &Work) -> Result<Option<String>, CheckError>;

    /// Builds the program of this name.
    fn build(&self, arguments: &[&str], name: &str, work: &Work) -> Result<Run, CheckError>;
}

pub(crate) struct Native {
    language: Language,
    file: String,
    allowances: Vec<Allowance>,
}

impl Native {
    /// Builds the plain program, trying again for as long as the compiler's messages suggest how.
    pub fn build(
        compiler: &impl Compiler,
        language: Language,
        listing: &Listing,
        work: &Work,
    ) -> Result<Self, CheckError> {
        let mut native = Self {
            language,
            file: listing.file.clone(),
            allowances: Vec::new(),
        };
        let mut least_failure = None;
        for _ in 0..MOST_TRIES {
            native.write_sources(compiler, &listing.text)?;
            let run = compiler.build(&native.arguments(&[], &native.file), PLAIN, work)?;
            let has_failed = run.ending != Ending::Finished;
            let known = native.allowances.len();
            for allowance in Allowance::called_for(&run.errors, has_failed) {
                let is_harmless_in_c = language == Language::C && allowance == Allowance::NoReturn;
                if !native.allowances.contains(&allowance) && !is_harmless_in_c {
                    native.allowances.push(allowance);
                }
            }
            if !has_failed && native.allowances.len() == known {
                return Ok(native);
            }
            // Once the old habits are allowed for, what is left is the mistake.
            let errors = |run: &Run| run.errors.matches("error").count();
            if least_failure
                .as_ref()
                .is_none_or(|least| has_failed && errors(&run) < errors(least))
            {
                least_failure = Some(run);
            }
            if native.allowances.len() == known {
                break;
            }
        }
        let said = least_failure.map(|run| run.errors + &run.output);
        Err(CheckError::does_not_compile(
            &listing.file,
            &said.unwrap_or_default(),
        ))
    }

    /// What it took to build it, if that was anything.
    pub fn note(&self) -> Option<String> {
        let needs = self.allowances.iter().map(Allowance::describe);
        let needs = needs.reduce(|first, second| tr!("{first}; {second}"))?;
        Some(tr!(
            "A judge's old compiler may take this program as it is, but today's does not. It needed: {needs}."
        ))
    }

    /// Builds it again with more flags, and tells whether the compiler could.
    pub fn build_with(
        &self,
        compiler: &impl Compiler,
        flags: &[&str],
        name: &str,
        work: &Work,
    ) -> Result<bool, CheckError> {
        let run = compiler.build(&self.arguments(flags, &self.file), name, work)?;
        Ok(run.ending == Ending::Finished)
    }

    /// Builds a copy that logs its writes, and tells whether the compiler could.
    pub fn build_traced(
        &self,
        compiler: &impl Compiler,
        name: &str,
        work: &Work,
    ) -> Result<bool, CheckError> {
        // With the macros written out, every assignment can be seen.
        compiler.write("write_log.h", c_writes::HEADER)?;
        let arguments = self.arguments(&["-E", "-include", "write_log.h"], &self.file);
        let Some(code) = compiler.expand(&arguments, work)? else {
            return Ok(false);
        };
        let is_cpp = self.language == Language::Cpp;
        let traced = if is_cpp { "traced.ii" } else { "traced.i" };
        compiler.write(traced, &c_writes::with_logging(&code, &self.file, is_cpp))?;
        let run = compiler.build(&self.arguments(&["-O0", "-w"], traced), name, work)?;
        Ok(run.ending == Ending::Finished)
    }

    fn write_sources(&self, compiler: &impl Compiler, code: &str) -> Result<(), CheckError> {
        let mut code = code.to_owned();
        let mut prelude = String::new();
        for allowance in &self.allowances {
            code = allowance.rewrite(&code);
            prelude += &allowance.prelude(self.language);
            if let Allowance::MissingHeader(header) = allowance {
                let is_before_namespaces = *header == "iostream.h";
                compiler.write(
                    &format!("include/{header}"),
                    if is_before_namespaces {
                        "using namespace std;\n"
                    } else {
                        ""
                    },
                )?;
            }
        }
        compiler.write("prelude.h", &prelude)?;
        compiler.write(&self.file, &code)
    }

    fn arguments<'a>(&self, flags: &[&'a str], input: &'a str) -> Vec<&'a str> {
        let mut words = vec!["-O2", "-DONLINE_JUDGE", "-Iinclude"];
        for allowance in &self.allowances {
            words.extend(allowance.flags(self.language));
        }
        if input == self.file {
            words.extend(["-include", "prelude.h"]);
        }
        words.extend(flags);
        words.extend([input, "-lm"]);
        words
    }
}
