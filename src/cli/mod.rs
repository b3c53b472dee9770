//! The subcommands. They run before any window or graphics device exists.

mod args;
mod check;
mod convert;
mod failure;
mod fault_text;
mod generate;
#[cfg(feature = "game")]
mod graphics;
mod help;
mod input;
mod judges;
mod language_flag;
mod mark;
mod output;
mod pack;
mod paragraph;
mod progress;
mod render;
mod render_args;
mod running;
mod solve;
mod test_files;
mod trace;
mod usage_errors;
mod values;
mod warden;
mod worksheet;

use std::ffi::OsString;
use std::process::ExitCode;

use args::{Cli, Command};
use clap::{CommandFactory, FromArgMatches};
use failure::Failure;
#[cfg(all(test, feature = "game"))]
pub(crate) use help::english_texts;
use language::Language;

/// Runs the `angel-rescue` program with this process's arguments.
pub fn run() -> ExitCode {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    let language = language_flag::take_from(&mut words);
    language.unwrap_or_else(Language::of_system).choose();
    let cli = match parse(words) {
        Ok(cli) => cli,
        Err(failure) => return failure.report(),
    };
    let result = match cli.command {
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Warden(args)) => warden::run(&args),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Trace(args)) => trace::run(&args),
        Some(Command::Tests(args)) => test_files::run(&args),
        Some(Command::Mark(args)) => mark::run(&args),
        Some(Command::Judges(args)) => judges::run(&args),
        Some(Command::Convert(args)) => convert::run(&args),
        Some(Command::Pack(args)) => pack::pack(&args),
        Some(Command::Share(args)) => pack::share(&args),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Render(args)) => render::run(&args),
        Some(Command::Worksheet(args)) => worksheet::run(&args),
        #[cfg(feature = "game")]
        None => graphics::open_window(cli.window, language),
        #[cfg(not(feature = "game"))]
        None => Err(Failure::other(language::tr!(
            "this build has no graphics, so it has no window; --help lists what it can do"
        ))),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn grammar() -> clap::Command {
    Cli::command().arg(language_flag::arg())
}

/// For help, and for an error that clap's own words will do for, it prints them and exits.
fn parse(words: Vec<OsString>) -> Result<Cli, Failure> {
    let is_english = Language::chosen() == Language::ENGLISH;
    let grammar = if is_english {
        grammar()
    } else {
        help::translated(grammar())
    };
    let matches = grammar.try_get_matches_from(words);
    let cli = matches.and_then(|matches| Cli::from_arg_matches(&matches));
    cli.map_err(|error| match usage_errors::translated(&error) {
        Some(message) if !is_english => Failure::Usage(message),
        Some(_) | None => error.exit(),
    })
}
