//! A message that is kept in English, and translated when it is shown.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Phrase(#[doc(hidden)] pub &'static str);

/// A [`Phrase`]. Unlike `tr!`, it can be a constant, and it follows a change of language.
#[macro_export]
macro_rules! phrase {
    ($english:literal $(,)?) => {
        $crate::Phrase($english)
    };
}

impl Phrase {
    /// For a file, whose words are translated only when they are shown.
    pub const fn english(self) -> &'static str {
        self.0
    }

    pub fn text(self) -> &'static str {
        crate::for_macros::look_up(None, self.0)
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.text())
    }
}
