//! `--language`, which is read before clap runs, so that help and errors are in that language.

use std::ffi::OsString;

use clap::Arg;
use clap::builder::PossibleValuesParser;
use language::Language;

/// For the help, and to refuse a language that there is not.
pub(super) fn arg() -> Arg {
    Arg::new("language")
        .long("language")
        .value_name("LANGUAGE")
        .global(true)
        .display_order(AFTER_A_COMMANDS_OWN)
        .value_parser(PossibleValuesParser::new(
            Language::all().map(Language::code),
        ))
        .help("The language of words for people [default: the system's]")
}

const AFTER_A_COMMANDS_OWN: usize = 100;

/// Removes each `--language` that names one, and gives the last. If it were left before a command's name, clap
/// would take that name for a file to open.
pub(super) fn take_from(words: &mut Vec<OsString>) -> Option<Language> {
    let mut chosen = None;
    let mut index = 1;
    // What follows `--` is for someone's own program.
    while words.get(index).is_some_and(|word| word != "--") {
        match flag_at_start(&words[index..]) {
            Some((language, length)) => {
                chosen = Some(language);
                words.drain(index..index + length);
            }
            None => index += 1,
        }
    }
    chosen
}

/// Its language, and how many of the words it takes.
fn flag_at_start(words: &[OsString]) -> Option<(Language, usize)> {
    let (tag, length) = match words.first()?.to_str()? {
        "--language" => (words.get(1)?.to_str()?, 2),
        word => (word.strip_prefix("--language=")?, 1),
    };
    Some((Language::for_tag(tag)?, length))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_known_language_is_taken_from_anywhere_before_two_dashes() {
        for (line, code, left) in [
            ("game --language zh-CN solve", Some("zh-CN"), "game solve"),
            (
                "game solve --language=zh_SG -",
                Some("zh-CN"),
                "game solve -",
            ),
            ("game --language zh --language en", Some("en"), "game"),
            ("game --language fr", None, "game --language fr"),
            ("game --language", None, "game --language"),
            ("game -- a --language en", None, "game -- a --language en"),
        ] {
            let mut words = line.split(' ').map(OsString::from).collect();
            assert_eq!(take_from(&mut words).map(Language::code), code, "{line}");
            assert_eq!(words, left.split(' ').collect::<Vec<_>>());
        }
    }
}
