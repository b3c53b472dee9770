//! Code that a judge's old compiler takes and today's refuses, and what makes today's take it too.

use language::tr;

use super::tokens::{text_at, tokens};
use crate::language::Language;

/// Those that Windows' or GCC's own library has, and that these programs include and hardly use.
const DISPENSABLE_HEADERS: [&str; 7] = [
    "stdafx.h",
    "conio.h",
    "windows.h",
    "malloc.h",
    "iostream.h",
    "bits/stdc++.h",
    "pch.h",
];
const C_HEADERS: &str = "ctype.h limits.h math.h stdio.h stdlib.h string.h";
const CPP_HEADERS: &str =
    "algorithm deque functional iostream map queue set stack string utility vector";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Allowance {
    /// Old headers included each other.
    UsualHeaders,
    MissingHeader(&'static str),
    Gets,
    /// Today's library has this name too.
    OwnName(String),
    VoidMain,
    /// GCC still takes it in C++, and Clang does not.
    MainWithNoType,
    LooseRules,
    NewerStandard,
    /// An optimising compiler now runs off the end of such a function.
    NoReturn,
}

impl Allowance {
    /// Those that the compiler's messages call for.
    pub fn called_for(messages: &str, has_failed: bool) -> Vec<Self> {
        let mut found = Vec::new();
        for line in messages.lines() {
            let says = |words: &[&str]| words.iter().any(|word| line.contains(word));
            if says(&[
                "no return statement in function",
                "does not return a value [-Wreturn",
            ]) {
                found.push(Self::NoReturn);
            }
            if !has_failed || !line.contains("error") {
                continue;
            }
            let header = DISPENSABLE_HEADERS
                .into_iter()
                .find(|header| line.contains(header));
            found.extend(match (header, first_quoted_name(line)) {
                (Some(header), _) => Some(Self::MissingHeader(header)),
                (_, Some("gets")) => Some(Self::Gets),
                _ if says(&["undefined symbol: gets"]) => Some(Self::Gets),
                _ if says(&["must return 'int'"]) => Some(Self::VoidMain),
                _ if says(&["no template named 'main'", "a type specifier is required"]) => {
                    Some(Self::MainWithNoType)
                }
                _ if says(&["-std=c++1", "-std=gnu++1", "C++11", "C++98", "C99"]) => {
                    Some(Self::NewerStandard)
                }
                (_, Some(name))
                    if says(&["is ambiguous", "as different kind of"])
                        && !says(&["call of", "call to"]) =>
                {
                    Some(Self::OwnName(name.to_owned()))
                }
                _ if says(&[
                    "not declared",
                    "undeclared",
                    "implicit declaration",
                    "does not name a type",
                ]) =>
                {
                    Some(Self::UsualHeaders)
                }
                _ if says(&[
                    "-fpermissive",
                    "narrowing",
                    "-Wimplicit",
                    "-Wint-conversion",
                    "-Wincompatible",
                    "-Wreturn-mismatch",
                ]) =>
                {
                    Some(Self::LooseRules)
                }
                _ => None,
            });
        }
        found
    }

    pub fn flags(&self, language: Language) -> &'static [&'static str] {
        match self {
            Self::LooseRules => &["-fpermissive", "-Wno-narrowing"],
            Self::NewerStandard if language == Language::C => &["-std=gnu99"],
            Self::NewerStandard => &["-std=gnu++14"],
            Self::NoReturn => &["-O0"],
            Self::UsualHeaders
            | Self::MissingHeader(_)
            | Self::Gets
            | Self::OwnName(_)
            | Self::VoidMain
            | Self::MainWithNoType => &[],
        }
    }

    /// Code to stand before the program.
    pub fn prelude(&self, language: Language) -> String {
        match self {
            Self::UsualHeaders | Self::MissingHeader(_) => {
                let more = if language == Language::Cpp {
                    CPP_HEADERS
                } else {
                    ""
                };
                let headers = C_HEADERS.split(' ').chain(more.split_terminator(' '));
                headers
                    .map(|header| format!("#include <{header}>\n"))
                    .collect()
            }
            Self::Gets => include_str!("gets.h").to_owned(),
            Self::OwnName(_)
            | Self::VoidMain
            | Self::MainWithNoType
            | Self::LooseRules
            | Self::NewerStandard
            | Self::NoReturn => String::new(),
        }
    }

    /// The program as it is to be compiled. Every line keeps its number.
    pub fn rewrite(&self, code: &str) -> String {
        let tokens = tokens(code);
        let mut rewritten = code.to_owned();
        for (index, token) in tokens.iter().enumerate().rev() {
            let [before, after] =
                [index.wrapping_sub(1), index + 1].map(|index| text_at(&tokens, index));
            // Such as `cells.begin()`, `std::next` and `#include <map>`.
            let is_the_librarys = ([".", "->"].contains(&before) && after == "(")
                || (before == "::" && text_at(&tokens, index.wrapping_sub(2)) == "std")
                || text_at(&tokens, index.wrapping_sub(2)) == "include";
            match self {
                Self::OwnName(name) if token.text == name && !is_the_librarys => {
                    rewritten.insert(token.span.end, '_')
                }
                Self::VoidMain if token.text == "void" && after == "main" => {
                    rewritten.replace_range(token.span.clone(), "int")
                }
                Self::MainWithNoType
                    if token.text == "main" && !["int", "void", "signed"].contains(&before) =>
                {
                    rewritten.insert_str(token.span.start, "int ")
                }
                _ => {}
            }
        }
        rewritten
    }

    /// Words that follow "it needed".
    pub fn describe(&self) -> String {
        match self {
            Self::UsualHeaders => {
                tr!("an #include that it lacks, such as <cstring> or <climits>").to_owned()
            }
            Self::MissingHeader(header) => tr!("a stand-in for {header}"),
            Self::Gets => tr!("gets, which has been removed from the language").to_owned(),
            Self::OwnName(name) => {
                tr!("another name for `{name}`, which the standard library now uses")
            }
            Self::VoidMain => tr!("`int main` in place of `void main`").to_owned(),
            Self::MainWithNoType => tr!("`int` before `main`").to_owned(),
            Self::LooseRules => tr!("looser rules (-fpermissive)").to_owned(),
            Self::NewerStandard => tr!("a newer standard of the language").to_owned(),
            Self::NoReturn => {
                tr!("no optimisation, since a function that is not void has no `return`").to_owned()
            }
        }
    }
}

/// The `next` of `reference to 'next' is ambiguous`, or of `'int next [4][2]' redeclared`.
fn first_quoted_name(message: &str) -> Option<&str> {
    let quoted = message.split('\'').nth(1)?;
    let declared = quoted.split(['[', '(']).next()?;
    declared
        .split([' ', '*', '&'])
        .rfind(|word| !word.is_empty())
}
