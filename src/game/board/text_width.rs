//! Guessing how wide words are, where they cannot be measured.

use std::ops::RangeInclusive;

/// Chinese, Japanese and Korean, and their punctuation.
const WIDE: [RangeInclusive<char>; 3] = [
    '\u{2e80}'..='\u{d7a3}',
    '\u{f900}'..='\u{faff}',
    '\u{ff01}'..='\u{ff60}',
];

/// A wide character counts as two letters.
pub fn width_in_letters(text: &str) -> usize {
    text.chars().map(width_of).sum()
}

/// How many of the first characters are no wider than `letters`.
pub(super) fn characters_that_fit(text: &str, letters: usize) -> usize {
    let mut width = 0;
    for (index, character) in text.chars().enumerate() {
        width += width_of(character);
        if width > letters {
            return index;
        }
    }
    text.chars().count()
}

fn width_of(character: char) -> usize {
    let is_wide = WIDE.iter().any(|range| range.contains(&character));
    if is_wide { 2 } else { 1 }
}
