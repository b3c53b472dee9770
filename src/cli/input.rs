//! Reading the levels that a command is given.

use std::fmt;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use check::{Case, Judge};
use language::{plural, tr};
use puzzle::level::{
    Encoding, Legend, Level, LevelSet, LevelStream, OpenError, Reading, has_extension, open_file,
};
use puzzle::maze::Maze;

use super::failure::{Failure, warn};

/// What a message calls it, in place of a file's name.
fn standard_input() -> &'static Path {
    Path::new(tr!("standard input"))
}

/// `-` is standard input.
pub(super) fn all_levels(path: &Path, legend: &Legend) -> Result<Reading, Failure> {
    let found = if path == Path::new("-") {
        let found = Reading::read(io::stdin().lock(), "Maze", legend);
        found.map_err(|cause| OpenError::new(standard_input(), cause))?
    } else {
        Reading::open(path, legend)?
    };
    for warning in &found.warnings {
        warn(warning);
    }
    Ok(found)
}

/// Whether `path` needs the judge's own reader. A RON file, or text in the usual letters, is read as ever.
pub(super) fn is_in_own_letters(path: &Path, judge: Judge) -> bool {
    !judge.has_usual_letters() && !has_extension(path, "ron")
}

/// From a RON file, or else from this judge's input. `-` is standard input.
pub(super) fn cases_for_judge(path: &Path, judge: Judge) -> Result<Vec<Case>, Failure> {
    if !is_in_own_letters(path, judge) {
        let levels = all_levels(path, &Legend::default())?.set.levels;
        return Ok(levels
            .into_iter()
            .map(|level| judge.case(level.maze))
            .collect());
    }
    let (name, cases) = if path == Path::new("-") {
        (standard_input(), judge.read(io::stdin().lock()))
    } else {
        (path, judge.read(open_file(path)?))
    };
    cases.map_err(|cause| Failure::Other(format!("{}: {cause}", name.display())))
}

/// The same, as levels. Any deadlines are left out.
pub(super) fn levels_for_judge(path: &Path, judge: Judge) -> Result<Reading, Failure> {
    if !is_in_own_letters(path, judge) {
        return all_levels(path, &Legend::default());
    }
    let stem = path.file_stem().filter(|stem| *stem != "-");
    let name = stem.map_or("Maze".into(), |stem| stem.to_string_lossy());
    let cases = cases_for_judge(path, judge)?;
    let levels = cases
        .into_iter()
        .map(|case| Level::new(name.clone(), case.maze))
        .collect();
    Ok(Reading {
        set: LevelSet {
            title: None,
            levels,
        },
        encoding: Encoding::JudgeText,
        warnings: Vec::new(),
    })
}

/// The only level that `path` holds, or the one that `--case` picks.
pub(super) fn one_level(
    found: &Reading,
    path: &Path,
    case: Option<NonZeroUsize>,
) -> Result<Level, Failure> {
    let total = found.set.levels.len();
    if case.is_none() && total > 1 {
        let path = path.display();
        return Err(Failure::other(plural!(
            "{path} holds {n} maze; pick one with --case N",
            "{path} holds {n} mazes; pick one with --case N",
            total
        )));
    }
    let index = found.index_of(case.map_or(1, NonZeroUsize::get), path)?;
    Ok(found.set.levels[index].clone())
}

/// Where a level came from, to name it in a message.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub path: &'a Path,
    /// From 1.
    pub case: u64,
}

impl fmt::Display for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (path, case) = (self.path.display(), self.case);
        f.write_str(&tr!("{path}: maze {case}"))
    }
}

/// For a maze with no route, where the cause may be a slip in typing it.
pub(super) fn warn_of_missing_end(maze: &Maze, source: Source) {
    let warning = match (maze.teams().next(), maze.angel()) {
        (Some(_), Some(_)) => return,
        (None, Some(_)) => tr!("{source} has no team (r)"),
        (Some(_), None) => tr!("{source} has no Angel (a)"),
        (None, None) => tr!("{source} has no team (r) and no Angel (a)"),
    };
    warn(warning);
}

/// No files means standard input.
pub(super) fn or_standard_input(files: &[PathBuf]) -> Vec<PathBuf> {
    if files.is_empty() {
        vec!["-".into()]
    } else {
        files.to_vec()
    }
}

/// Gives `answer` each level as soon as it has been read. No files, or `-`, means standard input.
pub(super) fn for_each_level(
    files: &[PathBuf],
    legend: &Legend,
    mut answer: impl FnMut(Level, Source) -> Result<(), Failure>,
) -> Result<(), Failure> {
    for path in &or_standard_input(files) {
        if path == Path::new("-") {
            let name = standard_input();
            for_each_level_of(io::stdin().lock(), name, legend, &mut answer)?;
        } else {
            for_each_level_of(open_file(path)?, path, legend, &mut answer)?;
        }
    }
    Ok(())
}

fn for_each_level_of(
    input: impl Read,
    path: &Path,
    legend: &Legend,
    answer: &mut impl FnMut(Level, Source) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut levels =
        LevelStream::open(input, "", legend).map_err(|cause| OpenError::new(path, cause))?;
    let mut case = 0;
    while let Some(level) = next_level(&mut levels, path)? {
        case += 1;
        answer(level, Source { path, case })?;
    }
    Ok(())
}

/// Also tells the user about any lines that were skipped on the way.
fn next_level(
    levels: &mut LevelStream<impl Read>,
    path: &Path,
) -> Result<Option<Level>, OpenError> {
    let level = levels.next().transpose();
    for warning in levels.take_warnings() {
        warn(format_args!("{}: {warning}", path.display()));
    }
    level.map_err(|cause| OpenError::new(path, cause))
}
