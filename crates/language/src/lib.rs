//! Words for people, in the chosen language. The source has them in English, and `locales` has a gettext catalogue
//! for each other language.
//!
//! ```
//! # extern crate angel_rescue_language as language;
//! use language::{Phrase, phrase, plural, tr};
//!
//! let cell = "row 1, column 2";
//! assert_eq!(tr!("Undo"), "Undo");
//! assert_eq!(tr!("Take {cell} at {time}.", time = 2 + 1), "Take row 1, column 2 at 3.");
//! assert_eq!(plural!("{n} tick", "{n} ticks", 1), "1 tick");
//! // A word with two meanings gets a context, which only translators see.
//! assert_eq!(tr!("a tab" => "Play"), "Play");
//! // A constant is translated when it is shown.
//! const TITLE: Phrase = phrase!("Settings");
//! assert_eq!(TITLE.text(), "Settings");
//! ```
//!
//! This crate is a part of `angel-rescue`. Any name in it may change in any release.

mod catalogue;
#[doc(hidden)]
pub mod for_macros;
mod made_up;
mod phrase;

pub use catalogue::Language;
pub use language_macros::{plural, tr};
pub use phrase::Phrase;

impl Language {
    /// In the language itself.
    pub fn name(self) -> &'static str {
        phrase!("English").text_in(self)
    }
}

/// For the game's own words that come from data, such as a level's name. Never for a user's words.
pub fn translate(english: &str) -> &str {
    Language::chosen().translate(english)
}
