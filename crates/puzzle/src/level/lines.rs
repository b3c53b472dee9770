//! Splitting a stream into numbered lines, within the limit on text.

use std::io::BufRead;
use std::mem;

use language::{Phrase, phrase};

use crate::level::ReadError;
use crate::level::error::MAX_TEXT_BYTES;

const NOT_TEXT: Phrase =
    phrase!("found a zero byte, so this is not text (or is UTF-16 with no byte-order mark)");

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// Without the line's ending.
    pub bytes: &'a [u8],
}

pub(super) struct Lines<R> {
    input: R,
    /// What came before the buffer was last filled.
    start_of_line: Vec<u8>,
    /// How many bytes of the buffer belong to the last line.
    lent: usize,
    number: usize,
    /// The last line ended in a carriage return, so a line feed that comes next belongs to it.
    after_return: bool,
    bytes_in_maze: usize,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            start_of_line: Vec::new(),
            lent: 0,
            number: 0,
            after_return: false,
            bytes_in_maze: 0,
        }
    }

    /// Starts the count of text afresh for the next maze.
    pub fn end_maze(&mut self) {
        self.bytes_in_maze = 0;
    }

    /// The number of the last line that was read.
    pub fn number(&self) -> usize {
        self.number
    }

    pub fn next(&mut self) -> Result<Option<Line<'_>>, ReadError> {
        self.input.consume(mem::take(&mut self.lent));
        self.start_of_line.clear();
        let has_ending = self.find_ending()?;
        if !has_ending && self.start_of_line.is_empty() {
            return Ok(None);
        }
        self.number += 1;

        // Most lines lie whole in the buffer, and need no copy.
        let mut bytes = &[][..];
        if has_ending {
            bytes = &self.input.fill_buf()?[..self.lent - 1];
        }
        if !self.start_of_line.is_empty() {
            self.start_of_line.extend_from_slice(bytes);
            bytes = &self.start_of_line;
        }
        Ok(Some(Line {
            number: self.number,
            bytes,
        }))
    }

    /// Reads on until the buffer holds the line's ending. Returns `false` if the input ends first.
    fn find_ending(&mut self) -> Result<bool, ReadError> {
        loop {
            let buffered = self.input.fill_buf()?;
            if buffered.is_empty() {
                return Ok(false);
            }
            let after_return = mem::take(&mut self.after_return);
            if after_return && buffered[0] == b'\n' {
                self.input.consume(1);
                continue;
            }

            let ending = memchr::memchr3(b'\n', b'\r', 0, buffered);
            let used = ending.map_or(buffered.len(), |index| index + 1);
            self.bytes_in_maze += used;
            if self.bytes_in_maze > MAX_TEXT_BYTES {
                return Err(ReadError::too_much_text());
            }
            match ending.map(|index| buffered[index]) {
                Some(0) => return Err(ReadError::on_line(self.number + 1, NOT_TEXT.text())),
                Some(ending) => {
                    self.after_return = ending == b'\r';
                    self.lent = used;
                    return Ok(true);
                }
                None => {
                    self.start_of_line.extend_from_slice(buffered);
                    self.input.consume(used);
                }
            }
        }
    }
}
