//! What the reader skipped that the user may have meant it to read.

use std::mem;

use language::tr;

/// A file of numbers would otherwise give a warning for every line.
const MAX_WARNINGS: usize = 20;

#[derive(Default)]
pub(super) struct Warnings {
    untaken: Vec<String>,
    total: usize,
}

impl Warnings {
    /// Notes that `line` was skipped. `what` describes it.
    pub fn skipped(&mut self, line: usize, what: &str) {
        self.total += 1;
        if self.total <= MAX_WARNINGS {
            self.untaken.push(tr!("line {line}: skipped {what}"));
        } else if self.total == MAX_WARNINGS + 1 {
            self.untaken.push(tr!(
                "line {line}: skipped this line too; later ones are not listed"
            ));
        }
    }

    /// Whether more warnings would be dropped.
    pub fn is_full(&self) -> bool {
        self.total > MAX_WARNINGS
    }

    pub fn take(&mut self) -> Vec<String> {
        mem::take(&mut self.untaken)
    }
}
