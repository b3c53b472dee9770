//! `--help` in another language. Its English is the doc comments of the grammar, and clap's own words.

use clap::builder::StyledStr;
use clap::{Arg, Command};
use language::{tr, translate};

type LookUp<'a> = &'a dyn Fn(&StyledStr) -> String;

pub(super) fn translated(grammar: Command) -> Command {
    whole_grammar(grammar, &|english| {
        translate(&english.to_string()).to_owned()
    })
}

/// All that [`translated`] looks up, apart from what this file gives to `tr!`.
#[cfg(test)]
pub fn english_texts() -> Vec<String> {
    let texts = std::cell::RefCell::new(std::collections::BTreeSet::new());
    whole_grammar(super::grammar(), &|english| {
        texts.borrow_mut().insert(english.to_string());
        String::new()
    });
    texts.into_inner().into_iter().collect()
}

fn whole_grammar(mut grammar: Command, look_up: LookUp) -> Command {
    // This adds -h, -V and `help`.
    grammar.build();
    translate_command(grammar, look_up)
}

fn translate_command(mut command: Command, look_up: LookUp) -> Command {
    if let Some(about) = command.get_about().map(look_up) {
        command = command.about(about);
    }
    if let Some(about) = command.get_long_about().map(look_up) {
        command = command.long_about(about);
    }
    if let Some(examples) = command.get_after_help().map(look_up) {
        command = command.after_help(examples);
    }
    let style = command.get_styles().get_usage();
    let heading = format!("{style}{}{style:#}", tr!("Usage:"));
    let template =
        format!("{{about-with-newline}}\n{heading} {{usage}}\n\n{{all-args}}{{after-help}}");
    command
        .help_template(template)
        .subcommand_help_heading(tr!("of the command line" => "Commands"))
        .mut_args(|arg| translate_help(under_heading(arg), look_up))
        .mut_subcommands(|subcommand| translate_command(subcommand, look_up))
}

fn under_heading(arg: Arg) -> Arg {
    match (arg.get_help_heading(), arg.get_index()) {
        (Some(_), _) => arg,
        (None, Some(index)) => arg
            .help_heading(tr!("of the command line" => "Arguments"))
            .display_order(index),
        (None, None) => arg.help_heading(tr!("of the command line" => "Options")),
    }
}

/// clap's notes of the default and the possible values are always English, so they are written here.
fn translate_help(arg: Arg, look_up: LookUp) -> Arg {
    let mut help = arg.get_help().map(look_up).unwrap_or_default();
    let mut long_help = arg.get_long_help().map(look_up);
    if !arg.get_action().takes_values() {
        return with_help(arg, help, long_help);
    }

    if let [default] = arg.get_default_values() {
        help += " ";
        help += &tr!("[default: {value}]", value = default.display());
    }
    let values = arg.get_possible_values();
    let explained: Vec<String> = values
        .iter()
        .filter_map(|value| Some((value.get_name(), look_up(value.get_help()?))))
        .map(|(name, meaning)| format!("- {name}: {meaning}"))
        .collect();
    if !explained.is_empty() {
        let (heading, list) = (tr!("Possible values:"), explained.join("\n"));
        long_help = Some(format!("{help}\n\n{heading}\n{list}"));
    }
    if !values.is_empty() {
        let names: Vec<&str> = values.iter().map(|value| value.get_name()).collect();
        help += " ";
        help += &tr!("[possible values: {values}]", values = names.join(", "));
    }
    with_help(arg, help, long_help)
        .hide_default_value(true)
        .hide_possible_values(true)
}

fn with_help(arg: Arg, help: String, long_help: Option<String>) -> Arg {
    match long_help {
        Some(long_help) => arg.help(help).long_help(long_help),
        None => arg.help(help),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn doc_comments_and_claps_own_words_are_looked_up() {
        let texts = english_texts();
        for text in [
            "Print new puzzles",
            "Who made it",
            "Halls joined by doors",
            "Print version",
        ] {
            assert!(texts.iter().any(|found| found == text), "{text}");
        }
        assert!(!texts.contains(&String::new()));
    }
}
