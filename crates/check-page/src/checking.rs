//! One check, with the page as its host.

use std::sync::Arc;

use check::{CheckError, Checker, Host, Job, Judge, Outcome, Tracer, prepare_hosted};
use language::tr;
use puzzle::work::Work;

use crate::fault_view::FaultView;
use crate::messages::{CheckRequest, Message};
use crate::port;

struct Page;

impl Host for Page {
    fn run(&self, job: &Job) -> Result<Outcome, CheckError> {
        port::send(&Message::Job { job });
        port::receive()
    }
}

/// Returns the message that ends it. Nothing cancels it from within: the page ends the whole worker instead.
pub fn check(request: &CheckRequest) -> Message<'static> {
    let judge = match Judge::parse(&request.judge) {
        Ok(judge) => judge,
        Err(error) => return Message::failed(error),
    };
    let work = Work::reporting_to(|thousandths| port::send(&Message::Progress { thousandths }));
    let report = build(request, judge, &work).and_then(|tracer| {
        Checker::default().run(&tracer, &work, &mut |fault| {
            let fault = Box::new(FaultView::of(fault));
            port::send(&Message::Fault { fault });
        })
    });
    match report {
        Ok(report) => Message::Checked {
            warnings: report.warnings,
            usage: report.usage.map(|usage| usage.summary()),
            longest_tested_side: Some(judge.longest_tested_side())
                .filter(|&side| side < judge.longest_side()),
        },
        Err(error) => {
            let line = error.line();
            match error {
                CheckError::DoesNotCompile { messages, .. } => {
                    Message::DoesNotCompile { messages, line }
                }
                other => Message::failed(other),
            }
        }
    }
}

/// If it compiles in none of its languages, the error is that of the one with the fewest complaints.
fn build(request: &CheckRequest, judge: Judge, work: &Work) -> Result<Tracer, CheckError> {
    let mut failures = Vec::new();
    for &language in &request.languages {
        match prepare_hosted(
            Arc::new(Page),
            &request.source,
            language.into(),
            judge,
            work,
        ) {
            Ok(tracer) => {
                port::send(&Message::Built { language });
                return Ok(tracer);
            }
            Err(error @ CheckError::DoesNotCompile { .. }) => failures.push(error),
            Err(error) => return Err(error),
        }
    }
    let least = failures.into_iter().min_by_key(|error| match error {
        CheckError::DoesNotCompile { messages, .. } => messages.matches("error").count(),
        _ => usize::MAX,
    });
    Err(least.unwrap_or_else(|| CheckError::CannotStart(tr!("no language was given").to_owned())))
}
