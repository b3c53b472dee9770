//! Finding every message: in the Rust, in the site's scripts, and in the data that is built in.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use check::Judge;
use regex::Regex;
use strum::VariantArray;
use walkdir::WalkDir;

use crate::cli::english_texts;
use crate::game::BuiltIn;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Message {
    pub context: Option<String>,
    pub english: String,
    pub plural: Option<String>,
}

pub fn all() -> BTreeSet<Message> {
    let in_data = in_data().into_iter().filter(|text| !text.is_empty());
    let in_data = in_data.map(|english| Message {
        context: None,
        english,
        plural: None,
    });
    in_sources().into_iter().chain(in_data).collect()
}

fn in_data() -> Vec<String> {
    let mut texts = english_texts();
    texts.extend(Judge::built_in_texts().map(str::to_owned));
    for level in BuiltIn::VARIANTS
        .iter()
        .flat_map(|set| set.ids())
        .map(|id| id.level())
    {
        texts.extend([level.name, level.hint]);
        if let Some(page) = level.lesson {
            texts.extend([page.title, page.question, page.answer]);
        }
    }
    texts
}

fn in_sources() -> Vec<Message> {
    let text = r#""(?:[^"\\]|\\.)*""#;
    let call = format!(r"(?s)\b(tr|phrase|plural)!?\(\s*({text})(?:\s*(=>|,)\s*({text}))?");
    let call = Regex::new(&call).unwrap();
    let comment = Regex::new(r"(?m)^\s*//.*$").unwrap();

    let mut messages = Vec::new();
    for path in source_files() {
        let source = fs::read_to_string(path).unwrap();
        let source = comment.replace_all(&source, "");
        for found in call.captures_iter(&source) {
            let first = value_of(&found[2]);
            let second = found.get(4).map(|text| value_of(text.as_str()));
            let (context, english, plural) = match (&found[1], second) {
                ("plural", second) => (None, first, second),
                (_, Some(second)) if &found[3] == "=>" => (Some(first), second, None),
                _ => (None, first, None),
            };
            messages.push(Message {
                context,
                english,
                plural,
            });
        }
    }
    messages
}

/// The scripts use no escape that Rust lacks.
fn value_of(literal: &str) -> String {
    litrs::StringLit::parse(literal).unwrap().value().to_owned()
}

fn source_files() -> Vec<PathBuf> {
    let is_left_out = |path: &Path| {
        let name = path.file_stem().unwrap().to_str().unwrap();
        ["tests", "node_modules", "language-macros"].contains(&name)
    };
    let is_source = |path: &PathBuf| {
        path.extension()
            .is_some_and(|ending| ending == "rs" || ending == "js")
    };
    let entries = ["src", "crates", "web"].into_iter().flat_map(|folder| {
        let walk = WalkDir::new(Path::new(ROOT).join(folder)).into_iter();
        walk.filter_entry(move |entry| !is_left_out(entry.path()))
    });
    entries
        .map(|entry| entry.unwrap().into_path())
        .filter(is_source)
        .collect()
}
