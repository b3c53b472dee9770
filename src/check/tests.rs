//! What only the game asks of a check. `tests/program/check` covers the rest from outside.

use super::finding::Cause;
use super::{CheckError, Checker, Fault};
use crate::search::par;
use crate::testing::CONTESTANT;
use crate::work::Work;

/// In the order in which they were announced.
fn faults(checker: &Checker) -> Vec<Fault> {
    let mut announced = Vec::new();
    let report = checker.run(&Work::default(), &mut |fault| announced.push(fault.clone()));
    assert_eq!(causes(&report.unwrap().faults), causes(&announced));
    announced
}

fn causes(faults: &[Fault]) -> Vec<Cause> {
    faults.iter().map(|fault| fault.cause).collect()
}

#[test]
fn a_check_is_watched_repeated_and_cancelled() {
    let checker_of = |habits: &str| {
        let mut command = vec![CONTESTANT.as_str().into()];
        command.extend(habits.split_whitespace().map(Into::into));
        Checker::new(command)
    };

    let mut checker = checker_of("plain-queue last-team");
    let first_faults = faults(&checker);
    assert_eq!(causes(&first_faults), [Cause::OneTeam, Cause::PlainBfs]);
    for fault in &first_faults {
        let model = fault.model.as_ref().unwrap();
        let route = model.algorithm.run(&model.maze, model.origin).unwrap();
        assert_ne!(route.map(|route| route.ticks()), par(&model.maze));
    }

    checker.try_first = first_faults[1..].to_vec();
    assert_eq!(causes(&faults(&checker)), [Cause::PlainBfs, Cause::OneTeam]);

    let mut mended = checker_of("");
    mended.try_first = first_faults;
    assert_eq!(causes(&faults(&mended)), []);

    let work = Work::default();
    let result = checker.run(&work, &mut |_| work.cancel());
    assert!(matches!(result, Err(CheckError::Cancelled)));
}
