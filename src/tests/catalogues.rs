//! Each catalogue has every message and no other, with the right placeholders, in letters that can be drawn.

use std::collections::BTreeSet;
use std::path::Path;

use language::Language;
use print::fonts::{INTER, chinese, coverage};
use regex::Regex;
use rspolib::{POEntry, TranslatedEntry, pofile};

use super::messages::{self, Message};

/// The code and the entries of each.
fn catalogues() -> Vec<(&'static str, Vec<POEntry>)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("crates/language/locales");
    let others = Language::all().filter(|&language| language != Language::ENGLISH);
    let read = |code| {
        (
            code,
            pofile(&*folder.join(format!("{code}.po"))).unwrap().entries,
        )
    };
    let catalogues: Vec<_> = others.map(Language::code).map(read).collect();
    assert!(!catalogues.is_empty());
    catalogues
}

fn message_of(entry: &POEntry) -> Message {
    Message {
        context: entry.msgctxt.clone(),
        english: entry.msgid.clone(),
        plural: entry.msgid_plural.clone(),
    }
}

fn translations(entry: &POEntry) -> impl Iterator<Item = &String> {
    entry.msgstr.iter().chain(&entry.msgstr_plural)
}

/// As entries that are ready to be pasted into a catalogue.
fn listed<'a>(messages: impl Iterator<Item = &'a Message>) -> String {
    let entry = |message: &Message| POEntry {
        msgctxt: message.context.clone(),
        msgid: message.english.clone(),
        msgid_plural: message.plural.clone(),
        msgstr_plural: Vec::from_iter(message.plural.as_ref().map(|_| String::new())),
        ..POEntry::new(0)
    };
    messages
        .map(|message| format!("{}\n", entry(message)))
        .collect()
}

#[test]
fn every_message_is_translated_and_none_is_unused() {
    let used = messages::all();
    for (code, entries) in catalogues() {
        let translated = entries.iter().filter(|entry| entry.translated());
        let translated: BTreeSet<Message> = translated.map(message_of).collect();
        let missing = listed(used.difference(&translated));
        let unused = listed(translated.difference(&used));
        assert!(
            missing.is_empty() && unused.is_empty(),
            "{code}.po lacks:\n\n{missing}\nNothing uses:\n\n{unused}"
        );
    }
}

#[test]
fn every_translation_is_found_when_it_is_looked_up() {
    for (code, entries) in catalogues() {
        let language = Language::for_tag(code).unwrap();
        for entry in entries.iter().filter(|entry| entry.msgctxt.is_none()) {
            if let Some(translation) = &entry.msgstr {
                assert_eq!(language.translate(&entry.msgid), translation);
            }
        }
    }
}

#[test]
fn every_translation_has_the_placeholders_of_its_english() {
    let placeholder = Regex::new(r"\{[A-Za-z_]\w*\}").unwrap();
    let names_in = |text: &str| -> BTreeSet<String> {
        placeholder
            .find_iter(text)
            .map(|found| found.as_str().to_owned())
            .collect()
    };
    for (code, entries) in catalogues() {
        for entry in &entries {
            let mut wanted = names_in(&entry.msgid);
            wanted.extend(names_in(entry.msgid_plural.as_deref().unwrap_or_default()));
            // One form of a plural may say its number in a word.
            let found = translations(entry).flat_map(|text| names_in(text));
            assert_eq!(
                BTreeSet::from_iter(found),
                wanted,
                "{code}: {}",
                entry.msgid
            );
        }
    }
}

#[test]
fn the_built_in_fonts_have_every_letter_of_every_translation() {
    let fonts = [INTER, chinese().unwrap()];
    let is_drawn = |letter| fonts.iter().any(|font| coverage(font, 0, &[letter]) == 1);
    for (code, entries) in catalogues() {
        let letters = entries
            .iter()
            .flat_map(translations)
            .flat_map(|text| text.chars());
        let lacking = letters.filter(|&letter| !letter.is_control() && !is_drawn(letter));
        assert_eq!(BTreeSet::from_iter(lacking), BTreeSet::new(), "{code}");
    }
}
