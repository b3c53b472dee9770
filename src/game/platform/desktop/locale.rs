//! The user's language, as the system has it.

use language::Language;

pub fn preferred() -> Language {
    Language::of_system()
}

/// Nothing else on the desktop follows the game's setting.
pub fn share_setting(_: Option<Language>) {}
