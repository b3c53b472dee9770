//! `angel-rescue mark`.

mod handed_in;
mod outcome;
mod sheets;

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use check::{CheckError, Checker, Confinement, Subject};
use handed_in::Submission;
use language::{plural, tr};
use outcome::Outcome;
use puzzle::level::MayReplace;
use puzzle::work::Work;

use super::args::MarkArgs;
use super::failure::Failure;
use super::fault_text::is_too_large_to_print;
use super::output::refusal;
use super::progress::with_bar;
use super::running::{failure_of, work_that_ctrl_c_cancels};

/// In bytes. Most systems allow 255, and an ending is added.
const LONGEST_FEEDBACK_NAME: usize = 180;

struct Marked {
    submission: Submission,
    outcome: Outcome,
    /// From the folder of the marks.
    feedback_file: String,
}

pub(super) fn run(args: &MarkArgs) -> Result<(), Failure> {
    let folder = args.folder.display();
    let submissions = handed_in::find(&args.folder).map_err(|cause| {
        Failure::Other(tr!(
            "{file} cannot be read: {reason}",
            file = folder,
            reason = cause
        ))
    })?;
    if submissions
        .iter()
        .all(|submission| submission.language.is_none())
    {
        return Err(Failure::Other(tr!(
            "{folder} holds no .c, .cpp, .py, .java or .rs file. If it holds archives, unpack them first"
        )));
    }
    // Now, and not only after all the work. The teacher may have added to the marks.
    if let Some(loss) = args.writing.loss(&args.output, &[], MayReplace::Nothing) {
        return Err(refusal(&args.output, &loss));
    }

    let work = work_that_ctrl_c_cancels()?;
    let confinement = (!args.unconfined)
        .then(|| Confinement::hiding(&args.folder, &work))
        .transpose();
    let confinement = confinement.map_err(|cause| {
        Failure::Other(tr!(
            "{cause}. Nothing was run. With --unconfined, the programs run with all your rights"
        ))
    })?;
    let outcomes = with_bar(|bar| check_all(&submissions, confinement.as_ref(), args, &work, bar));
    work.check()
        .map_err(|cancelled| failure_of(cancelled.into()))?;

    let marked = with_feedback_files(submissions, outcomes, args);
    let mistakes = sheets::count_mistakes(&marked);
    write_files(&marked, &mistakes, args)?;
    Ok(write_summary(&marked, &mistakes, args)?)
}

/// On all cores. `bar` counts the sources, since each check reports its own stages to `work`.
fn check_all(
    submissions: &[Submission],
    confinement: Option<&Confinement>,
    args: &MarkArgs,
    work: &Work,
    bar: &Work,
) -> Vec<Outcome> {
    let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let check_some = || {
        let mut outcomes = Vec::new();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(submission) = submissions.get(index) else {
                return outcomes;
            };
            outcomes.push((index, check_one(submission, confinement, args, work)));
            bar.report(done.fetch_add(1, Ordering::Relaxed) + 1, submissions.len());
        }
    };
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let in_order: BTreeMap<usize, Outcome> = thread::scope(|scope| {
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(check_some)).collect();
        let joined = threads.into_iter().map(|thread| thread.join());
        joined
            .flat_map(|outcomes| outcomes.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    });
    in_order.into_values().collect()
}

fn check_one(
    submission: &Submission,
    confinement: Option<&Confinement>,
    args: &MarkArgs,
    work: &Work,
) -> Outcome {
    let Some(language) = submission.language else {
        return Outcome::NoSource;
    };
    let mut checker = Checker::default();
    checker.time_limit = args.time_limit.unwrap_or(checker.time_limit);
    let check = || -> Result<_, CheckError> {
        let source = Subject::Source(args.folder.join(&submission.path), language);
        let tracer = source.prepare_within(confinement, args.problem.judge, work)?;
        checker.run(&tracer, work, &mut |_| {})
    };
    check().map_or_else(Outcome::Unchecked, Outcome::Checked)
}

fn stem(args: &MarkArgs) -> String {
    args.output
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

/// No two have the same name, even where the system ignores case.
fn with_feedback_files(
    submissions: Vec<Submission>,
    outcomes: Vec<Outcome>,
    args: &MarkArgs,
) -> Vec<Marked> {
    let mut taken = HashSet::new();
    let mut marked = Vec::new();
    for (submission, outcome) in submissions.into_iter().zip(outcomes) {
        let parts: Vec<_> = submission
            .path
            .iter()
            .map(|part| part.to_string_lossy())
            .collect();
        let mut name = parts.join(" - ");
        name.truncate(name.floor_char_boundary(LONGEST_FEEDBACK_NAME));
        if taken.contains(&name.to_lowercase()) {
            name = format!("{name} ({})", marked.len() + 1);
        }
        taken.insert(name.to_lowercase());
        marked.push(Marked {
            submission,
            outcome,
            feedback_file: format!("{}-feedback/{name}.txt", stem(args)),
        });
    }
    marked
}

fn write_files(
    marked: &[Marked],
    mistakes: &[sheets::Mistake],
    args: &MarkArgs,
) -> Result<(), Failure> {
    let marks_file = args
        .output
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    let mut files = vec![
        (marks_file, sheets::marks(marked)?),
        (
            format!("{}-mistakes.csv", stem(args)),
            sheets::mistakes(mistakes)?,
        ),
    ];
    for Marked {
        outcome,
        feedback_file,
        ..
    } in marked
    {
        files.push((feedback_file.clone(), outcome.feedback()?));
        for fault in outcome
            .faults()
            .iter()
            .filter(|fault| is_too_large_to_print(fault))
        {
            let name = feedback_file.trim_end_matches(".txt");
            files.push((
                format!("{name}.{}.in", fault.cause.name()),
                fault.input.clone(),
            ));
        }
    }
    let files: Vec<_> = files
        .iter()
        .map(|(name, text)| (name.clone(), text.as_str()))
        .collect();
    args.writing
        .write_in_folder(&args.output.with_file_name(""), &files)
}

fn write_summary(
    marked: &[Marked],
    mistakes: &[sheets::Mistake],
    args: &MarkArgs,
) -> io::Result<()> {
    let mut results = BTreeMap::<(&str, &str), usize>::new();
    for Marked { outcome, .. } in marked {
        *results
            .entry((outcome.name(), outcome.in_words()))
            .or_default() += 1;
    }
    let out = &mut io::stdout().lock();
    for ((_, result), number) in results {
        writeln!(out, "{number:>4}  {result}")?;
    }
    if !mistakes.is_empty() {
        writeln!(out, "\n{}", tr!("The class's mistakes:"))?;
    }
    for sheets::Mistake {
        cause,
        title,
        students,
    } in mistakes
    {
        writeln!(out, "{students:>4}  {title} ({cause})")?;
    }
    let wrote = plural!(
        "Wrote {n} row to {file}, and the feedback beside it.",
        "Wrote {n} rows to {file}, and the feedback beside it.",
        marked.len(),
        file = args.output.display()
    );
    writeln!(out, "\n{wrote}")
}
