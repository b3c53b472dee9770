//! The checker as the program of a web worker. `web/check/types.d.ts` has the same messages, as the page sees them.
//!
//! This crate is a part of `angel-rescue`. Any name in it may change in any release.

#![cfg(target_family = "wasm")]

mod checking;
mod fault_view;
mod judge_view;
mod lesson;
mod messages;
mod picture;
mod port;

use check::Judge;
use language::Language;
use wasm_bindgen::prelude::*;

use crate::judge_view::JudgeView;
use crate::messages::{Message, Request};

/// For all the words that follow. With a tag such as `fr` that has no catalogue, they are English.
#[wasm_bindgen(js_name = chooseLanguage)]
pub fn choose_language(tag: &str) {
    Language::for_tag(tag).unwrap_or(Language::ENGLISH).choose();
}

/// Takes one request from the port, and sends messages until the one that ends it.
#[wasm_bindgen]
pub fn serve() {
    let last = match port::receive() {
        Ok(Request::Check(request)) => checking::check(&request),
        Ok(Request::ReadJudge { text }) => match Judge::parse(&text) {
            Ok(judge) => Message::Judge {
                judge: JudgeView::of(judge),
            },
            Err(error) => Message::failed(error),
        },
        Err(error) => Message::failed(error),
    };
    port::send(&last);
}

/// As JSON. The build puts them in the page, which lists them before this program has been fetched.
#[wasm_bindgen(js_name = builtInJudges)]
pub fn built_in_judges() -> String {
    let judges: Vec<JudgeView> = Judge::built_in()
        .iter()
        .copied()
        .map(JudgeView::of)
        .collect();
    serde_json::to_string(&judges).expect("a judge is plain data")
}
