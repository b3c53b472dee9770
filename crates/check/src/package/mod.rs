//! A whole problem in the ICPC problem package format, in its `legacy` version, which contest systems import.

mod programs;

use language::{Language, phrase};
pub use programs::{WrongSolution, right_in_cpp, right_in_python, wrong_solutions};
use programs::{input_validator, output_validator, quoted};

use crate::judge::{Answer, Judge};
use crate::test_set::Test;
use crate::trial::Verdict;

/// For a judge whose own are not known. A package must have some.
const USUAL_SECONDS: u16 = 1;
const USUAL_MEGABYTES: u16 = 256;

/// Each file's path within the package, and its text. The first of `tests` is the sample.
pub fn problem_package(judge: Judge, tests: &[Test]) -> Vec<(String, String)> {
    let seconds = judge.seconds.unwrap_or(USUAL_SECONDS);
    let mut files = Vec::new();
    let mut add = |path: &str, text: String| files.push((path.to_owned(), text));

    add("problem.yaml", settings(judge));
    add(".timelimit", format!("{seconds}\n"));
    add("domjudge-problem.ini", format!("timelimit = {seconds}\n"));
    for language in statement_languages() {
        let letters = language.code().split('-').next().unwrap_or_default();
        add(
            &format!("problem_statement/problem.{letters}.tex"),
            statement(judge, language),
        );
    }
    add("input_validators/validate.py", input_validator(judge));
    if judge.answer == Answer::Route {
        add(
            "output_validators/walk/validate.py",
            output_validator(judge),
        );
    }

    for (number, test) in (1..).zip(tests) {
        let folder = if number == 1 { "sample" } else { "secret" };
        add(&format!("data/{folder}/{number:02}.in"), test.input.clone());
        add(
            &format!("data/{folder}/{number:02}.ans"),
            test.output.clone(),
        );
    }

    add("submissions/accepted/solution.cpp", right_in_cpp(judge));
    if has_room_for_python(judge) {
        add("submissions/accepted/solution.py", right_in_python(judge));
    }
    for WrongSolution {
        cause,
        verdict,
        source,
    } in wrong_solutions(judge)
    {
        let folder = match verdict {
            Verdict::WrongAnswer | Verdict::OutputLimit => "wrong_answer",
            Verdict::Crash | Verdict::MemoryLimit => "run_time_error",
            Verdict::TimeLimit => "time_limit_exceeded",
        };
        add(
            &format!("submissions/{folder}/{}.cpp", cause.name()),
            source,
        );
    }
    files
}

/// Some systems set the time limit from the slowest right solution, and would then let slow ones through.
/// And PyPy cannot even start in a few tens of megabytes.
fn has_room_for_python(judge: Judge) -> bool {
    const MOST_STATES: usize = 500_000;
    const LEAST_MEGABYTES: u16 = 128;

    let states = judge.longest_side().pow(2) << judge.letters.keys.len();
    states <= MOST_STATES && judge.megabytes.unwrap_or(USUAL_MEGABYTES) >= LEAST_MEGABYTES
}

fn settings(judge: Judge) -> String {
    let validation = match judge.answer {
        Answer::Route => "validation: custom",
        Answer::Ticks | Answer::Cells => "validator_flags: case_sensitive",
    };
    let megabytes = judge.megabytes.unwrap_or(USUAL_MEGABYTES);
    format!(
        "name: {}\n{validation}\nlimits:\n  memory: {megabytes}\n",
        quoted(&judge.title)
    )
}

/// English, which every contest system can show, and the chosen language.
fn statement_languages() -> impl Iterator<Item = Language> {
    Language::all().filter(|language| [Language::ENGLISH, Language::chosen()].contains(language))
}

fn statement(judge: Judge, language: Language) -> String {
    let [title, task, input, mut output] = [
        judge.title_in(language),
        judge.statement_in(language),
        &judge.describe_input_in(language),
        &judge.describe_output_in(language),
    ]
    .map(in_latex);
    // The line for no route ends the text. Set apart, it shows whether a full stop is a part of it.
    if let Some(line) = judge.no_route.as_deref().map(in_latex)
        && let Some(before) = output.strip_suffix(&line)
    {
        output = format!("{before}\n\n\\texttt{{{line}}}");
    }
    let input_heading = phrase!("Input").text_in(language);
    let output_heading = phrase!("Output").text_in(language);
    format!(
        "\\problemname{{{title}}}\n\n{task}\n\n\\section*{{{input_heading}}}\n\n{input}\n\n\\section*{{{output_heading}}}\n\n{output}\n"
    )
}

fn in_latex(text: &str) -> String {
    let escaped = |symbol: char| match symbol {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{symbol}"),
        '\\' => "\\textbackslash{}".to_owned(),
        '^' => "\\textasciicircum{}".to_owned(),
        '~' => "\\textasciitilde{}".to_owned(),
        '<' => "\\textless{}".to_owned(),
        '>' => "\\textgreater{}".to_owned(),
        '|' => "\\textbar{}".to_owned(),
        other => other.to_string(),
    };
    text.chars().map(escaped).collect()
}
