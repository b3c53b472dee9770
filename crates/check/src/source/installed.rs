//! The C or C++ compiler that is installed on this computer.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use puzzle::work::Work;

use super::native::{Compiler, Native};
use super::workshop::Workshop;
use crate::error::CheckError;
use crate::runner::{Aid, Ending, Run};

const LARGE_STACK: &str = if cfg!(windows) {
    "-Wl,--stack,536870912"
} else {
    "-Wl,-stack_size,0x20000000"
};
const SANITIZERS: [&str; 5] = [
    "-O0",
    "-g",
    "-D_GLIBCXX_ASSERTIONS",
    "-fsanitize=address,bounds",
    "-fno-sanitize-recover=all",
];

pub(super) struct InstalledCompiler<'a> {
    pub shop: &'a Workshop,
    /// For headers of the program's own.
    pub own_folder: &'a Path,
}

impl InstalledCompiler<'_> {
    /// `None` if this compiler cannot build it that way.
    pub fn build_aided(
        &self,
        native: &Native,
        aid: Aid,
        work: &Work,
    ) -> Result<Option<PathBuf>, CheckError> {
        let name = format!("{aid:?}");
        let is_built = match aid {
            Aid::LargeStack => native.build_with(self, &[LARGE_STACK], &name, work)?,
            Aid::Sanitizers => native.build_with(self, &SANITIZERS, &name, work)?,
            Aid::Trace => native.build_traced(self, &name, work)?,
        };
        Ok(is_built.then(|| self.shop.executable(&name)))
    }

    fn run(&self, arguments: &[&str], output: &Path, work: &Work) -> Result<Run, CheckError> {
        let mut words: Vec<OsString> = arguments.iter().map(OsString::from).collect();
        words.extend(["-iquote".into(), self.own_folder.into()]);
        words.extend(["-o".into(), output.into()]);
        self.shop.run_tool(words, work)
    }
}

impl Compiler for InstalledCompiler<'_> {
    fn write(&self, name: &str, text: &str) -> Result<(), CheckError> {
        self.shop.write(name, text)
    }

    fn expand(&self, arguments: &[&str], work: &Work) -> Result<Option<String>, CheckError> {
        let output = self.shop.path("expanded.txt");
        let run = self.run(arguments, &output, work)?;
        if run.ending != Ending::Finished {
            return Ok(None);
        }
        Ok(Some(
            String::from_utf8_lossy(&fs::read(output)?).into_owned(),
        ))
    }

    fn build(&self, arguments: &[&str], name: &str, work: &Work) -> Result<Run, CheckError> {
        self.run(arguments, &self.shop.executable(name), work)
    }
}
