//! A language for tests: English with an accent on every vowel, and about a fifth longer.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

pub(crate) const CODE: &str = "made-up";

pub(crate) fn translate(english: &str) -> &'static str {
    static MADE: Mutex<BTreeMap<String, &'static str>> = Mutex::new(BTreeMap::new());
    let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
    made.entry(english.to_owned())
        .or_insert_with(|| lengthened(english).leak())
}

fn lengthened(english: &str) -> String {
    let mut text = String::new();
    let mut is_in_placeholder = false;
    for letter in english.chars() {
        is_in_placeholder = letter == '{' || (is_in_placeholder && letter != '}');
        match letter {
            _ if is_in_placeholder => text.push(letter),
            'a' => text += "áá",
            'e' => text += "éé",
            'i' => text += "í",
            'o' => text += "ó",
            'u' => text += "ú",
            _ => text.push(letter),
        }
    }
    text
}
