//! The user's language, as the browser has it.

use language::Language;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./language.js")]
extern "C" {
    #[wasm_bindgen(js_name = browserLanguages)]
    fn browser_languages() -> Vec<String>;

    #[wasm_bindgen(js_name = rememberLanguage)]
    fn remember_language(code: Option<String>);
}

pub fn preferred() -> Language {
    Language::for_tags(browser_languages())
}

/// So that the site's own pages are in the same language. `None` is the browser's.
pub fn share_setting(language: Option<Language>) {
    remember_language(language.map(|language| language.code().to_owned()));
}
