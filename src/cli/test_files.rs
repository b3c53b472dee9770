//! `angel-rescue tests`.

use std::io::{self, Write};

use check::{DEFAULT_SEED, Test, problem_package, test_set, tests_of};
use language::tr;

use super::args::TestsArgs;
use super::failure::Failure;
use super::input::cases_for_judge;
use super::values::TestFormat;

const TABLE_FILE: &str = "table.md";

pub(super) fn run(args: &TestsArgs) -> Result<(), Failure> {
    let judge = args.problem.judge;
    let mut tests = test_set(judge, args.seed.unwrap_or(DEFAULT_SEED));
    for path in &args.add {
        let cases = cases_for_judge(path, judge)?;
        let refusal = |cause| Failure::Other(format!("{}: {cause}", path.display()));
        judge.check_all(&cases).map_err(refusal)?;
        tests.extend(tests_of(judge, &cases, tr!("your own"), ""));
    }

    let table = table(&tests, args.format);
    let files = match args.format {
        TestFormat::Icpc => problem_package(judge, &tests),
        TestFormat::Pairs => [
            vec![(TABLE_FILE.to_owned(), table.clone())],
            pairs(&tests, args.format),
        ]
        .concat(),
        TestFormat::Numbered => pairs(&tests, args.format),
    };
    let files: Vec<_> = files
        .iter()
        .map(|(name, text)| (name.clone(), text.as_str()))
        .collect();
    args.writing.write_in_folder(&args.folder, &files)?;
    Ok(io::stdout().write_all(table.as_bytes())?)
}

fn name(number: usize, format: TestFormat) -> String {
    match format {
        TestFormat::Numbered => number.to_string(),
        TestFormat::Pairs | TestFormat::Icpc => format!("{number:02}"),
    }
}

fn pairs(tests: &[Test], format: TestFormat) -> Vec<(String, String)> {
    let mut files = Vec::new();
    for (number, test) in (1..).zip(tests) {
        let name = name(number, format);
        files.push((format!("{name}.in"), test.input.clone()));
        files.push((format!("{name}.out"), test.output.clone()));
    }
    files
}

fn table(tests: &[Test], format: TestFormat) -> String {
    let headings = tr!("| test | what is in it | what it catches |");
    let mut table = format!("{headings}\n|---|---|---|\n");
    for (number, test) in (1..).zip(tests) {
        table += &format!(
            "| {} | {} | {} |\n",
            name(number, format),
            test.contents,
            test.catches
        );
    }
    table
}
