//! Building a source file as a judge does, in a temporary folder, and running it.

mod c_writes;
mod installed;
mod java;
pub(crate) mod native;
mod old_code;
pub(crate) mod python;
pub(crate) mod tokens;
mod workshop;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use installed::InstalledCompiler;
use language::tr;
use native::{Native, PLAIN};
use puzzle::work::Work;
use workshop::Workshop;
pub(crate) use workshop::{LONGEST_BUILD, find_on_path};

use crate::confinement::Confinement;
use crate::error::CheckError;
use crate::judge::Judge;
use crate::language::Language;
use crate::process::Launch;
use crate::runner::{About, Aid, Ending, Listing, Run, Runner};

/// Many times what a judge takes.
const MOST_SOURCE_BYTES: u64 = 1 << 20;

const JAVA_HEAP_WITH_NO_LIMIT: u64 = 512 << 20;

/// A source that has been built.
pub struct Build {
    about: About,
    shop: Workshop,
    /// Where the source is.
    own_folder: PathBuf,
    plain: Launch,
    native: Option<Native>,
    /// Each is built when it is first needed. `None` if it cannot be.
    aided: Mutex<HashMap<Aid, Option<Launch>>>,
}

impl Build {
    pub fn new(
        path: &Path,
        language: Language,
        judge: Judge,
        confinement: Option<&Confinement>,
        work: &Work,
    ) -> Result<Self, CheckError> {
        let mut listing = read_listing(path)?;
        let shop = Workshop::new(language, confinement, work)?;
        let own_folder = std::path::absolute(path)?.with_file_name("");
        let mut native = None;
        let command = match language {
            Language::C | Language::Cpp => {
                let compiler = InstalledCompiler {
                    shop: &shop,
                    own_folder: &own_folder,
                };
                native = Some(Native::build(&compiler, language, &listing, work)?);
                vec![shop.executable(PLAIN).into()]
            }
            Language::Python => build_python(&shop, &listing, work)?,
            Language::Java => build_java(&shop, &mut listing, judge, work)?,
            Language::Rust => build_rust(&shop, &listing, work)?,
        };
        Ok(Self {
            about: About {
                language: Some(language),
                listing: Some(listing),
                is_memory_its_own: language != Language::Java,
                note: native.as_ref().and_then(Native::note),
            },
            plain: Launch {
                folder: Some(shop.playground()),
                variables: shop.locale,
                confinement: shop.confinement_of_program(),
                ..Launch::of(command)
            },
            shop,
            own_folder,
            native,
            aided: Mutex::default(),
        })
    }

    fn build_aided(&self, aid: Aid, work: &Work) -> Result<Option<Launch>, CheckError> {
        let mut launch = self.plain.clone();
        match (&self.native, self.about.language, aid) {
            (_, Some(Language::Java), Aid::LargeStack) => {
                launch.command.insert(1, "-Xss512m".into())
            }
            (_, Some(Language::Python), Aid::Trace) => {
                self.shop.write(python::TRACER_FILE, python::TRACER)?;
                launch
                    .command
                    .insert(2, self.shop.path(python::TRACER_FILE).into());
            }
            // On Linux the size of the stack is set as the program starts, and not as it is linked.
            (Some(native), ..) if aid != Aid::LargeStack || !cfg!(target_os = "linux") => {
                let compiler = InstalledCompiler {
                    shop: &self.shop,
                    own_folder: &self.own_folder,
                };
                let Some(program) = compiler.build_aided(native, aid, work)? else {
                    return Ok((aid == Aid::Trace).then_some(launch));
                };
                launch.command = vec![program.into()];
                launch.variables = &[("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1")];
            }
            _ => return Ok(launch.aided_from_outside(aid)),
        }
        Ok(Some(launch))
    }
}

impl Runner for Build {
    fn about(&self) -> &About {
        &self.about
    }

    fn run(&self, input: &str, limit: Duration, work: &Work) -> Result<Run, CheckError> {
        self.plain.run(input, limit, work)
    }

    fn run_aided(
        &self,
        aid: Aid,
        input: &str,
        limit: Duration,
        work: &Work,
    ) -> Result<Option<Run>, CheckError> {
        let mut aided = self.aided.lock().unwrap_or_else(PoisonError::into_inner);
        let launch = match aided.entry(aid) {
            Entry::Occupied(built) => built.get().clone(),
            Entry::Vacant(place) => place.insert(self.build_aided(aid, work)?).clone(),
        };
        drop(aided);
        launch
            .map(|launch| launch.run_in_full(input, limit, work))
            .transpose()
    }

    fn has_written_files(&self) -> bool {
        self.shop
            .playground()
            .read_dir()
            .is_ok_and(|mut files| files.next().is_some())
    }
}

fn read_listing(path: &Path) -> Result<Listing, CheckError> {
    let refuse = |reason: String| {
        CheckError::CannotStart(tr!(
            "{file} cannot be read: {reason}",
            file = path.display()
        ))
    };
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(MOST_SOURCE_BYTES + 1).read_to_end(&mut bytes));
    if read.map_err(|cause| refuse(cause.to_string()))? as u64 > MOST_SOURCE_BYTES {
        return Err(refuse(tr!("the limit for a source is 1 MiB").to_owned()));
    }
    // An editor on a Chinese Windows saves GBK, with no mark to say so.
    let encoding = if str::from_utf8(&bytes).is_ok() {
        encoding_rs::UTF_8
    } else {
        encoding_rs::GBK
    };
    let text = encoding.decode(&bytes).0.replace("\r\n", "\n");

    // Any other name could pass for an option of the compiler, or for a module that the program imports.
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let is_plain = stem.starts_with(|first: char| first.is_ascii_alphanumeric())
        && stem
            .chars()
            .all(|symbol| symbol.is_ascii_alphanumeric() || "_-".contains(symbol));
    let extension = path
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    Ok(Listing {
        file: format!("{}.{extension}", if is_plain { &stem } else { "program" }),
        text,
    })
}

fn compile(
    shop: &Workshop,
    listing: &Listing,
    arguments: &[&str],
    work: &Work,
) -> Result<Run, CheckError> {
    shop.write(&listing.file, &listing.text)?;
    let run = shop.run_tool(arguments.iter().chain([&listing.file.as_str()]), work)?;
    if run.ending == Ending::Finished {
        Ok(run)
    } else {
        Err(CheckError::does_not_compile(
            &listing.file,
            &(run.errors + &run.output),
        ))
    }
}

fn build_python(
    shop: &Workshop,
    listing: &Listing,
    work: &Work,
) -> Result<Vec<OsString>, CheckError> {
    let listing = Listing {
        text: python::without_coding_line(&listing.text),
        ..listing.clone()
    };
    compile(shop, &listing, &["-I", "-m", "py_compile"], work)?;
    Ok(vec![
        shop.tool.clone().into(),
        "-I".into(),
        shop.path(&listing.file).into(),
    ])
}

fn build_java(
    shop: &Workshop,
    listing: &mut Listing,
    judge: Judge,
    work: &Work,
) -> Result<Vec<OsString>, CheckError> {
    let names = java::names_in(&listing.text);
    listing.file = names.file;
    // On Windows and macOS, javac takes its language from the system's settings and not from `LC_ALL`.
    compile(
        shop,
        listing,
        &[
            "-J-Duser.language=en",
            "-encoding",
            "UTF-8",
            "-d",
            "classes",
        ],
        work,
    )?;
    let java = shop
        .tool
        .with_file_name(format!("java{}", std::env::consts::EXE_SUFFIX));
    // With more room, Java would put off collecting its garbage.
    let allowed = judge.limits(Some(Language::Java)).memory_bytes;
    let heap = format!("-Xmx{}", allowed.unwrap_or(JAVA_HEAP_WITH_NO_LIMIT));
    let options = ["-XX:+UseSerialGC", "-DONLINE_JUDGE=true", &heap, "-cp"].map(OsString::from);
    let classes = [shop.path("classes").into(), names.main_class.into()];
    Ok([java.into()]
        .into_iter()
        .chain(options)
        .chain(classes)
        .collect())
}

fn build_rust(
    shop: &Workshop,
    listing: &Listing,
    work: &Work,
) -> Result<Vec<OsString>, CheckError> {
    let program = format!("plain{}", std::env::consts::EXE_SUFFIX);
    let compile_as = |edition| {
        let options = [
            edition,
            "-O",
            "--cfg=ONLINE_JUDGE",
            "--crate-name=program",
            "-o",
            &program,
        ];
        compile(shop, listing, &options, work)
    };
    // Judges have the older edition, and `cargo new` gives the newer.
    compile_as("--edition=2021").or_else(|_| compile_as("--edition=2024"))?;
    Ok(vec![shop.path(&program).into()])
}
