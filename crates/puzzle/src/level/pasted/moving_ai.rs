//! Maps from the Moving AI benchmarks, which have a header and letters of their own.

use language::tr;

use super::words::parse_number;
use crate::level::ReadError;
use crate::maze::Cell;

/// Out of bounds (twice), trees and water; then ground and swamp.
pub(super) const LETTERS: [(char, Cell); 6] = [
    ('@', Cell::Wall),
    ('O', Cell::Wall),
    ('T', Cell::Wall),
    ('W', Cell::Wall),
    ('G', Cell::Floor),
    ('S', Cell::Floor),
];

/// The lines from `type octile` to `map`.
pub(super) struct Header {
    first_line: usize,
    height: Option<usize>,
    width: Option<usize>,
}

impl Header {
    /// `None` unless `text` is a header's first line.
    pub fn begin(text: &str, line: usize) -> Option<Self> {
        let mut words = text.split_whitespace();
        let is_first_line = words.next()?.eq_ignore_ascii_case("type")
            && words.next()?.eq_ignore_ascii_case("octile");
        is_first_line.then_some(Self {
            first_line: line,
            height: None,
            width: None,
        })
    }

    /// At the header's last line, returns the size line that it amounts to.
    pub fn read_line(&mut self, text: &str, line: usize) -> Result<Option<String>, ReadError> {
        let text = text.to_ascii_lowercase();
        let words: Vec<&str> = text.split_whitespace().take(3).collect();
        let number = words.get(1).and_then(|word| parse_number(word));
        match (words.as_slice(), self.height, self.width) {
            ([], ..) => {}
            (["height", _], None, _) if number.is_some() => self.height = number,
            (["width", _], _, None) if number.is_some() => self.width = number,
            (["map"], Some(rows), Some(cols)) => return Ok(Some(format!("{rows} {cols}"))),
            _ => return Err(self.unfinished(line)),
        }
        Ok(None)
    }

    /// The error for finding anything else on `line`.
    pub fn unfinished(&self, line: usize) -> ReadError {
        let expected = match (self.height, self.width) {
            (None, _) => tr!("`height` and a number"),
            (_, None) => tr!("`width` and a number"),
            _ => "`map`",
        };
        let message = tr!(
            "expected {expected}, for the Moving AI map that starts on line {first}",
            first = self.first_line
        );
        ReadError::on_line(line, message)
    }
}
