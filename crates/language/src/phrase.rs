//! A message that is kept in English, and translated when it is shown.

use std::fmt;

use crate::Language;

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

    /// In a language that need not be the chosen one.
    pub fn text_in(self, language: Language) -> &'static str {
        language.translate(self.0)
    }

    /// The same, with a value for each placeholder.
    pub fn fill_in(self, language: Language, values: &[(&str, &dyn fmt::Display)]) -> String {
        crate::for_macros::fill(self.text_in(language), values)
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.text())
    }
}
