//! The languages, and which of them is chosen.

use std::borrow::Cow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use tr::{PoTranslator, Translator};

use crate::made_up;

/// The code and the text of each file in `locales`.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

static CHOSEN: AtomicUsize = AtomicUsize::new(Language::ENGLISH.0);

/// An index into `FILES`, or one of the two after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(FILES.len());

    /// It shows words that are left out or cut off. Nobody is offered it.
    pub const MADE_UP: Self = Self(FILES.len() + 1);

    /// Those that people are offered, English first.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::ENGLISH]
            .into_iter()
            .chain((0..FILES.len()).map(Self))
    }

    /// For a tag such as `zh-CN`, `zh_SG.UTF-8` or `en-GB`: the same one, or else one of the same language.
    pub fn for_tag(tag: &str) -> Option<Self> {
        let (tag, _encoding) = tag.split_once(['.', '@']).unwrap_or((tag, ""));
        let tag = tag.trim().replace('_', "-").to_lowercase();
        let base = |tag: &str| tag.split('-').next().unwrap_or_default().to_lowercase();
        let is_same = |language: &Self| language.code().to_lowercase() == tag;
        let same = Self::all().chain([Self::MADE_UP]).find(is_same);
        same.or_else(|| Self::all().find(|language| base(language.code()) == base(&tag)))
    }

    /// The first that there is of a user's languages, or else English.
    pub fn for_tags(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut known = tags
            .into_iter()
            .filter_map(|tag| Self::for_tag(tag.as_ref()));
        known.next().unwrap_or(Self::ENGLISH)
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn of_system() -> Self {
        Self::for_tags(sys_locale::get_locales())
    }

    /// English, until another is chosen.
    pub fn chosen() -> Self {
        Self(CHOSEN.load(Ordering::Relaxed))
    }

    /// For the whole process.
    pub fn choose(self) {
        CHOSEN.store(self.0, Ordering::Relaxed);
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::ENGLISH => "en",
            Self::MADE_UP => made_up::CODE,
            Self(index) => FILES[index].0,
        }
    }

    pub fn translate(self, english: &str) -> &str {
        self.look_up(None, english)
    }

    pub(crate) fn look_up<'a>(self, context: Option<&'a str>, english: &'a str) -> &'a str {
        match self.catalogue() {
            Some(catalogue) => or_english(catalogue.translate(english, context), english),
            None if self == Self::MADE_UP => made_up::translate(english),
            None => english,
        }
    }

    pub(crate) fn look_up_plural(
        self,
        one: &'static str,
        several: &'static str,
        number: u64,
    ) -> &'static str {
        let english = if number == 1 { one } else { several };
        match self.catalogue() {
            Some(catalogue) => {
                or_english(catalogue.ntranslate(number, one, several, None), english)
            }
            None => self.look_up(None, english),
        }
    }

    fn catalogue(self) -> Option<&'static PoTranslator> {
        static READ: [OnceLock<PoTranslator>; FILES.len()] = [const { OnceLock::new() }; _];
        let (_, text) = FILES.get(self.0)?;
        Some(READ[self.0].get_or_init(|| {
            // tr 0.1.11 misses the rule for plurals after a space, which translators' tools write.
            let text = text.replacen("; plural=", ";plural=", 1);
            // This takes a catalogue's text as well as its path. `from_vec_u8` gives an empty one.
            PoTranslator::from_path(text.as_ref()).expect("a test reads every catalogue")
        }))
    }
}

/// A message that is not yet translated is empty in a catalogue.
fn or_english<'a>(translated: Cow<'a, str>, english: &'a str) -> &'a str {
    match translated {
        Cow::Borrowed(text) if !text.is_empty() => text,
        Cow::Borrowed(_) | Cow::Owned(_) => english,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_users_first_known_language_is_found_however_it_is_written() {
        for (tags, code) in [
            (&["zh_CN.UTF-8"][..], "zh-CN"),
            (&["fr", "zh-Hans-SG", "en"], "zh-CN"),
            (&["en-GB", "zh-CN"], "en"),
            (&["C"], "en"),
            (&[], "en"),
        ] {
            assert_eq!(Language::for_tags(tags).code(), code, "{tags:?}");
        }
    }

    #[test]
    fn a_plural_follows_the_languages_own_rule() {
        let chinese = Language::for_tag("zh-CN").unwrap();
        for (language, one, two) in [
            (Language::ENGLISH, "{n} tick", "{n} ticks"),
            (chinese, "{n} 回合", "{n} 回合"),
            (Language::MADE_UP, "{n} tíck", "{n} tícks"),
        ] {
            let form = |number| language.look_up_plural("{n} tick", "{n} ticks", number);
            assert_eq!([form(1), form(2)], [one, two]);
        }
    }

    #[test]
    fn a_message_is_found_with_its_context_and_its_line_breaks() {
        let chinese = Language::for_tag("zh-CN").unwrap();
        assert_eq!(chinese.name(), "简体中文");
        assert_eq!(chinese.look_up(Some("on a cell"), "wall"), "墙");
        assert!(!chinese.translate("New best\nHelped").is_ascii());
    }
}
