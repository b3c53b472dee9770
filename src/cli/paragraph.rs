//! Wrapping text for a terminal, in any script.

use std::io::{self, Write};

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// In columns. A Chinese character takes two.
pub(super) const WIDTH: usize = 78;

pub(super) fn write_paragraph(out: &mut impl Write, indent: &str, text: &str) -> io::Result<()> {
    let mut line = String::new();
    for word in text.split_whitespace() {
        for piece in unbreakable_pieces(word) {
            if !line.is_empty() && indent.width() + line.width() + piece.width() > WIDTH {
                writeln!(out, "{indent}{}", line.trim_end())?;
                line.clear();
            }
            line += piece;
        }
        line += " ";
    }
    writeln!(out, "{indent}{}\n", line.trim_end())
}

/// Chinese has no spaces, so a line may also end beside a wide character. A flag or a piece of code stays whole.
fn unbreakable_pieces(word: &str) -> Vec<&str> {
    let is_wide = |symbol: char| symbol.width() == Some(2);
    let mut pieces = Vec::new();
    let mut start = 0;
    for (end, _) in unicode_linebreak::linebreaks(word) {
        let (before, after) = word.split_at(end);
        if after.is_empty() || before.ends_with(is_wide) || after.starts_with(is_wide) {
            pieces.push(&word[start..end]);
            start = end;
        }
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chinese_fills_the_width_and_no_line_starts_with_punctuation() {
        let text = "入队时就标记，".repeat(40);
        let mut out = Vec::new();
        write_paragraph(&mut out, "", &text).unwrap();
        let out = String::from_utf8(out).unwrap();
        assert_eq!(out.replace('\n', ""), text);
        for line in out.lines() {
            assert!(line.width() <= WIDTH && !line.starts_with('，'), "{line}");
        }
        assert_eq!(unbreakable_pieces("cses-labyrinth"), ["cses-labyrinth"]);
    }
}
