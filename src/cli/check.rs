//! `angel-rescue check`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use check::{Checker, Fault, Report, Subject, Verdict};
use language::{plural, tr};
use puzzle::work::Work;
use serde::Serialize;

use super::args::CheckArgs;
use super::failure::{Failure, tell};
use super::fault_text::{is_too_large_to_print, write_fault};
use super::paragraph::write_paragraph;
use super::progress::with_bar_for;
use super::running::{failure_of, work_that_ctrl_c_cancels};

const HAS_FAULTS: u8 = 1;

pub(super) fn run(args: &CheckArgs) -> Result<(), Failure> {
    let subject = if args.command.is_empty() {
        Subject::of(args.source.clone())
    } else {
        Subject::Command(args.command.clone())
    };
    let mut checker = Checker::default();
    checker.time_limit = args.time_limit.unwrap_or(checker.time_limit);
    checker.seed = args.seed.unwrap_or(checker.seed);

    let check = |work: &Work| {
        checker.run(
            &subject.clone().prepare(args.problem.judge, work)?,
            work,
            &mut |_| {},
        )
    };
    let report = with_bar_for(&*work_that_ctrl_c_cancels()?, check).map_err(failure_of)?;

    let out = &mut io::stdout().lock();
    let (saved_inputs, problems) = save_faults(&report, args);
    let written = if args.json {
        write_json(out, &report)
    } else {
        write_text(out, &report, &saved_inputs)
    };
    match written {
        // The exit status still tells whether the program passed.
        Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => {}
        other => other?,
    }
    // Last, where they are seen.
    problems.iter().for_each(tell);
    if report.faults.is_empty() {
        Ok(())
    } else {
        Err(Failure::Status(HAS_FAULTS))
    }
}

/// For each fault, where its input now is; and why any is not saved, which does not hide the report.
fn save_faults(report: &Report, args: &CheckArgs) -> (Vec<Option<PathBuf>>, Vec<String>) {
    let mut inputs = vec![None; report.faults.len()];
    let mut problems = Vec::new();
    if let Some(folder) = &args.save {
        match save_in(folder, &report.faults, args) {
            Ok(paths) => inputs = paths.into_iter().map(Some).collect(),
            Err(failure) => problems.push(tr!("this run's inputs were not saved: {failure}")),
        }
        return (inputs, problems);
    }
    for (fault, input) in report.faults.iter().zip(&mut inputs) {
        if !args.json && is_too_large_to_print(fault) {
            let name = fault.cause.name();
            match save_in_temporary_file(fault) {
                Ok(path) => *input = Some(path),
                Err(cause) => problems.push(tr!("could not save the input for {name}: {cause}")),
            }
        }
    }
    (inputs, problems)
}

fn save_in(folder: &Path, faults: &[Fault], args: &CheckArgs) -> Result<Vec<PathBuf>, Failure> {
    let mut files = Vec::new();
    let mut inputs = Vec::new();
    for fault in faults {
        let name = fault.cause.name();
        inputs.push(folder.join(format!("{name}.in")));
        files.push((format!("{name}.in"), fault.input.as_str()));
        files.push((format!("{name}.out"), &fault.expected));
        files.push((format!("{name}.got"), &fault.got));
    }
    if !files.is_empty() {
        args.writing.write_in_folder(folder, &files)?;
    }
    Ok(inputs)
}

fn save_in_temporary_file(fault: &Fault) -> io::Result<PathBuf> {
    let prefix = format!("angel-rescue-{}-", fault.cause.name());
    let mut file = tempfile::Builder::new()
        .prefix(&prefix)
        .suffix(".in")
        .tempfile()?;
    file.write_all(fault.input.as_bytes())?;
    let (_, path) = file.keep()?;
    Ok(path)
}

pub(super) fn write_text(
    out: &mut impl Write,
    report: &Report,
    saved_inputs: &[Option<PathBuf>],
) -> io::Result<()> {
    for (index, fault) in report.faults.iter().enumerate() {
        write_fault(out, index + 1, fault, saved_inputs[index].as_deref())?;
    }
    for warning in &report.warnings {
        write_paragraph(out, "", &tr!("Warning: {warning}"))?;
    }
    match report.faults.len() {
        0 => {
            writeln!(
                out,
                "{}",
                tr!("Passed: every answer was right, and in time.")
            )?;
            report
                .usage
                .map_or(Ok(()), |usage| writeln!(out, "{}", usage.summary()))
        }
        faults => writeln!(
            out,
            "{}",
            plural!(
                "Found {n} fault. One mistake can hide another, so check again after a fix.",
                "Found {n} faults. One mistake can hide another, so check again after a fix.",
                faults
            )
        ),
    }
}

#[derive(Serialize)]
struct JsonReport<'a> {
    passed: bool,
    faults: Vec<JsonFault<'a>>,
    warnings: &'a [String],
}

#[derive(Serialize)]
struct JsonFault<'a> {
    cause: &'a str,
    verdict: Verdict,
    input: &'a str,
    expected: &'a str,
    got: &'a str,
    line: Option<u32>,
    stderr: &'a str,
}

fn write_json(out: &mut impl Write, report: &Report) -> io::Result<()> {
    let faults = report.faults.iter().map(|fault| JsonFault {
        cause: fault.cause.name(),
        verdict: fault.verdict,
        input: &fault.input,
        expected: &fault.expected,
        got: &fault.got,
        line: fault.line,
        stderr: &fault.errors,
    });
    let json = JsonReport {
        passed: report.faults.is_empty(),
        faults: faults.collect(),
        warnings: &report.warnings,
    };
    serde_json::to_writer(&mut *out, &json)?;
    writeln!(out)
}
