//! `angel-rescue worksheet`.

use std::path::Path;

use language::tr;
use print::{Answers, Worksheet, fresh_puzzles, usual_count};
use puzzle::generate::fresh_seed;
use puzzle::level::{MayReplace, has_extension};

use super::args::WorksheetArgs;
use super::failure::{Failure, tell, warn};
use super::input::all_levels;
use super::output::is_same_file;
use super::progress::with_bar;
use crate::atomic;

pub(super) fn run(args: &WorksheetArgs) -> Result<(), Failure> {
    let mut outputs = vec![(args.output.as_path(), Answers::Hidden)];
    outputs.extend(args.answers.as_deref().map(|path| (path, Answers::Shown)));
    check_names(&outputs)?;

    let worksheet = if args.files.is_empty() {
        of_new_puzzles(args)?
    } else {
        of_files(args)?
    };
    let mut pdfs = Vec::new();
    let mut warning = None;
    for (path, answers) in outputs {
        let pdf = with_bar(|work| worksheet.to_pdf(answers, work))?;
        pdfs.push((path, pdf.bytes));
        warning = pdf.warning;
    }
    let files: Vec<_> = pdfs.iter().map(|(path, pdf)| (*path, &pdf[..])).collect();
    args.writing
        .write_all(&files, MayReplace::WhatIsEasilyMadeAgain)?;
    if let Some(warning) = warning {
        warn(warning);
    }
    Ok(())
}

/// Someone who forgets the name after `-o` would otherwise write over their first level.
fn check_names(outputs: &[(&Path, Answers)]) -> Result<(), Failure> {
    for (path, _) in outputs {
        if !has_extension(path, "pdf") {
            return Err(Failure::Usage(tr!(
                "{path} must end in .pdf",
                path = path.display()
            )));
        }
    }
    if let [(sheet, _), (key, _)] = outputs
        && (is_same_file(sheet, key) || atomic::lead_to_one_place(sheet, key))
    {
        return Err(Failure::Usage(
            tr!("the worksheet and its answers need different names").to_owned(),
        ));
    }
    Ok(())
}

fn of_new_puzzles(args: &WorksheetArgs) -> Result<Worksheet, Failure> {
    let count = args.count.map_or(usual_count(args.exercise), usize::from);
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let levels = with_bar(|work| fresh_puzzles(args.exercise, count, seed, work))?;
    if args.seed.is_none() {
        tell(tr!("--seed {seed} makes these puzzles again"));
    }
    Ok(Worksheet::new(None, levels, args.paper, args.exercise)?)
}

fn of_files(args: &WorksheetArgs) -> Result<Worksheet, Failure> {
    let legend = args.letters.legend()?;
    let mut levels = Vec::new();
    let mut pack_name = None;
    for path in &args.files {
        let found = all_levels(path, &legend)?;
        if args.files.len() == 1 {
            pack_name = found.set.title.as_ref().map(|title| title.name.clone());
        }
        levels.extend(found.into_numbered().levels);
    }
    Ok(Worksheet::new(
        pack_name.as_deref(),
        levels,
        args.paper,
        args.exercise,
    )?)
}
