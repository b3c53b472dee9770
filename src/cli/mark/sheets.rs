//! The marks and the count of the class's mistakes, as a spreadsheet opens them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::io;

use super::Marked;

/// Without it, Excel reads the file in the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(super) struct Mistake {
    pub cause: &'static str,
    pub title: String,
    pub students: usize,
}

pub(super) fn marks(marked: &[Marked]) -> io::Result<String> {
    let row = |Marked {
                   submission,
                   outcome,
                   feedback_file,
               }: &Marked| {
        let causes: Vec<&str> = outcome
            .faults()
            .iter()
            .map(|fault| fault.cause.name())
            .collect();
        let line = outcome.faults().first().and_then(|fault| fault.line);
        [
            submission.student.clone(),
            submission.path.display().to_string(),
            outcome.name().to_owned(),
            causes.join(" "),
            outcome.detail(),
            line.map(|line| line.to_string()).unwrap_or_default(),
            feedback_file.clone(),
        ]
    };
    sheet(
        [
            "student", "file", "result", "causes", "detail", "line", "feedback",
        ],
        marked.iter().map(row),
    )
}

/// The commonest first.
pub(super) fn count_mistakes(marked: &[Marked]) -> Vec<Mistake> {
    let mut students = BTreeMap::<_, BTreeSet<_>>::new();
    for Marked {
        submission,
        outcome,
        ..
    } in marked
    {
        for fault in outcome.faults() {
            students
                .entry((fault.cause.name(), fault.title()))
                .or_default()
                .insert(&submission.student);
        }
    }
    let mut mistakes: Vec<Mistake> = students
        .into_iter()
        .map(|((cause, title), students)| Mistake {
            cause,
            title,
            students: students.len(),
        })
        .collect();
    mistakes.sort_by_key(|mistake| Reverse(mistake.students));
    mistakes
}

pub(super) fn mistakes(mistakes: &[Mistake]) -> io::Result<String> {
    let row = |mistake: &Mistake| {
        [
            mistake.students.to_string(),
            mistake.cause.to_owned(),
            mistake.title.clone(),
        ]
    };
    sheet(["students", "cause", "mistake"], mistakes.iter().map(row))
}

fn sheet<const COLUMNS: usize>(
    headings: [&str; COLUMNS],
    rows: impl Iterator<Item = [String; COLUMNS]>,
) -> io::Result<String> {
    let mut bytes = BYTE_ORDER_MARK.as_bytes().to_vec();
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(&mut bytes);
    writer.write_record(headings)?;
    for row in rows {
        writer.write_record(row.map(as_text))?;
    }
    writer.flush()?;
    drop(writer);
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// A spreadsheet would run a cell that starts as a formula does, and would round a long number or drop its first zeros.
fn as_text(cell: String) -> String {
    const MOST_EXACT_DIGITS: usize = 11;

    let is_formula = cell
        .trim_start()
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_digits = cell.len() > 1 && cell.bytes().all(|byte| byte.is_ascii_digit());
    let would_change = is_digits && (cell.starts_with('0') || cell.len() > MOST_EXACT_DIGITS);
    if is_formula || would_change {
        format!("'{cell}")
    } else {
        cell
    }
}
