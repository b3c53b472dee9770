//! With a host that only replies as it is told to. `web/tests` has the real one.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use puzzle::work::Work;

use super::*;
use crate::runner::Ending;

struct ScriptedHost<Reply> {
    reply: Reply,
    files: Mutex<std::collections::BTreeMap<String, String>>,
}

/// `reply` is given each job, and the student's C++ as it then stands in the folder.
fn prepare(
    text: &str,
    language: Language,
    reply: impl Fn(&Job, &str) -> Outcome + Send + Sync + 'static,
) -> Result<Tracer, CheckError> {
    let files = Mutex::default();
    let host = Arc::new(ScriptedHost { reply, files });
    prepare_hosted(host, text, language, Judge::default(), &Work::default())
}

impl<Reply: Fn(&Job, &str) -> Outcome + Send + Sync> Host for ScriptedHost<Reply> {
    fn run(&self, job: &Job) -> Result<Outcome, CheckError> {
        let mut files = self.files.lock().unwrap();
        files.extend(job.new_files.clone());
        Ok((self.reply)(
            job,
            files.get("program.cpp").map_or("", String::as_str),
        ))
    }
}

fn exited(status: i32, output: &str, errors: &str) -> Outcome {
    Outcome {
        end: End::Exited { status },
        output: output.to_owned(),
        errors: errors.to_owned(),
        microseconds: 0,
        memory_bytes: 0,
        has_read_input: true,
        has_written_files: false,
    }
}

#[test]
fn python_on_a_slower_device_gets_more_time_and_is_charged_less() {
    let time_allowed_and_used = |measured: &'static str| {
        let tracer = prepare("", Language::Python, move |job, _| match job.command[1] {
            "measure" => exited(0, measured, ""),
            _ => Outcome {
                microseconds: 1_000_000,
                ..exited(0, &job.most_milliseconds.to_string(), "")
            },
        });
        let run = tracer
            .unwrap()
            .runner
            .run("", Duration::from_secs(1), &Work::default())
            .unwrap();
        (
            run.output.parse::<u32>().unwrap(),
            run.time_used.as_millis(),
        )
    };
    assert_eq!(time_allowed_and_used("0.001"), (2000, 500));
    let (allowed, used) = time_allowed_and_used("0.3");
    assert!((7000..9000).contains(&allowed) && used < 150);
    assert_eq!(time_allowed_and_used("60"), (20_000, 50));
}

#[test]
fn each_browsers_words_for_too_many_calls_are_a_stack_overflow() {
    for message in ["Maximum call stack size exceeded", "too much recursion"] {
        let tracer = prepare("", Language::Cpp, move |job, _| match job.engine {
            Engine::Wasi => Outcome {
                end: End::Trapped {
                    message: message.to_owned(),
                    calls: Vec::new(),
                },
                ..exited(0, "", "")
            },
            Engine::Llvm | Engine::Python => exited(0, "", ""),
        });
        let run = tracer
            .unwrap()
            .runner
            .run("", Duration::ZERO, &Work::default())
            .unwrap();
        assert!(matches!(run.ending, Ending::Crashed(_)) && run.has_overflowed_stack());
    }
}

#[test]
fn main_with_no_type_is_given_one_and_then_the_real_error_is_reported() {
    let error = prepare(
        "main() {\noops\n}",
        Language::Cpp,
        |_, source| match source {
            "" => exited(0, "", ""),
            "int main() {\noops\n}" => exited(
                1,
                "",
                "program.cpp:1:1: warning: hm\nprogram.cpp:2:5: error: expected ';'",
            ),
            _ => exited(
                1,
                "",
                "program.cpp:1:1: error: a type specifier is required\nprogram.cpp:2:5: error: expected ';'",
            ),
        },
    );
    assert_eq!(error.err().unwrap().line(), Some(2));
}
