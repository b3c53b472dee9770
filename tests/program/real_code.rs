//! The programs that Explain shows, given to `check` as a student would give them.

use std::fs;

use puzzle::search::teach::{Algorithm, CodeLanguage, Origin, RealCode};
use serde_json::Value;
use strum::VariantArray;

use crate::run;

/// The cause of each fault, or its verdict where no cause is named.
fn faults_of(algorithm: Algorithm, language: CodeLanguage, origin: Origin) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join(match language {
        CodeLanguage::Cpp => "shown.cpp",
        CodeLanguage::Python => "shown.py",
    });
    fs::write(&source, RealCode::new(algorithm, language, origin).text()).unwrap();
    let (_, out, err) = run(&["check", "--json", source.to_str().unwrap()], "");
    let report: Value = serde_json::from_str(&out).expect(&err);
    let name = |fault: &Value| match fault["verdict"].as_str().unwrap() {
        "time-limit" => "time-limit".to_owned(),
        _ => fault["cause"].as_str().unwrap().to_owned(),
    };
    report["faults"]
        .as_array()
        .unwrap()
        .iter()
        .map(name)
        .collect()
}

fn assert_each_does_what_it_says(language: CodeLanguage) {
    for &algorithm in Algorithm::VARIANTS {
        let expected = match algorithm {
            Algorithm::PlainBfs | Algorithm::OneTeam | Algorithm::EarlyAStar => {
                Some(algorithm.into())
            }
            Algorithm::Dfs => Some("time-limit"),
            Algorithm::PriorityQueue
            | Algorithm::Dijkstra
            | Algorithm::RequeueBfs
            | Algorithm::RelaxingBfs
            | Algorithm::AStar => None,
        };
        let mut faults = faults_of(algorithm, language, Origin::Teams);
        faults.dedup();
        assert_eq!(faults, expected.as_slice(), "{algorithm:?}");
    }
}

#[test]
fn each_program_in_cpp_passes_or_has_just_the_fault_that_it_says() {
    assert_each_does_what_it_says(CodeLanguage::Cpp);
}

#[test]
fn each_program_in_python_passes_or_has_just_the_fault_that_it_says() {
    assert_each_does_what_it_says(CodeLanguage::Python);
}

#[test]
fn a_program_that_starts_from_angel_passes_too() {
    for &language in CodeLanguage::VARIANTS {
        let faults = faults_of(Algorithm::Dijkstra, language, Origin::Angel);
        assert_eq!(faults, [""; 0], "{language:?}");
    }
}
