//! Every screen and dialog in Chinese, and in a made-up language with longer words.

use std::collections::BTreeSet;

use bevy::prelude::*;
use language::Language;
use rusty_fork::rusty_fork_test;

use super::scenes::{self, Visit};
use super::{PHONES, SMALL_WINDOWS, USUAL_WINDOW, faults, resize};
use crate::game::base::Mode;
use crate::game::store::ChangeSetting;
use crate::game::tests::Game;

const TOURS: [fn(Visit); 4] = [
    scenes::playing,
    scenes::explaining,
    scenes::dialogs_of_menus,
    scenes::other_dialogs,
];

/// Names of keys, and what the scenes give as a user's own words.
const NEVER_TRANSLATED: &[&str] = &[
    "Backspace",
    "Delete",
    "English",
    "Enter",
    "Home",
    "PageDown",
    "PageUp",
    "Shift",
    "Tab",
    "O(N log N)",
    "Untitled pack",
    "Test",
    "First",
    "Second",
    "The maths club",
    "Week 3",
    "week 3",
    "level.ron",
    "the-classic.ron",
    "Making a puzzle",
    "The file could not be opened, and this says why at some length.",
];

fn assert_none_found(mut find: impl FnMut(&mut Game) -> Vec<String>) {
    let mut seen = BTreeSet::new();
    let mut report = Vec::new();
    for tour in TOURS {
        tour(&mut |game, name| {
            let new = find(game)
                .into_iter()
                .filter(|fault| seen.insert(fault.clone()));
            report.extend(new.map(|fault| format!("{name}: {fault}")));
            resize(game, USUAL_WINDOW);
        });
    }
    assert!(report.is_empty(), "{}", report.join("\n"));
}

fn faults_at(game: &mut Game, sizes: &[Vec2]) -> Vec<String> {
    let mut all = Vec::new();
    for &size in sizes {
        resize(game, size);
        all.extend(
            faults(game, size)
                .into_iter()
                .map(|fault| format!("at {size}, {fault}")),
        );
    }
    all
}

/// The made-up language has no plain vowel.
fn english_left(game: &mut Game) -> Vec<String> {
    let has_plain_vowel = |text: &String| {
        let rest = NEVER_TRANSLATED
            .iter()
            .fold(text.clone(), |text, words| text.replace(words, ""));
        let is_path = text.starts_with('/') || text == "user";
        rest.contains(['a', 'e', 'i', 'o', 'u']) && !is_path
    };
    let texts = game.texts_and_names().into_iter().filter(has_plain_vowel);
    texts
        .map(|text| format!("{text:?} is not translated"))
        .collect()
}

// The language is the whole process's, so each of these has a process of its own.
rusty_fork_test! {
    #[test]
    fn chinese_fits_every_screen() {
        let chinese = Language::for_tag("zh-CN").unwrap();
        // The way to each screen is in English, and only the look at it is not.
        assert_none_found(|game| {
            chinese.choose();
            let faults = faults_at(game, &[PHONES[1], PHONES[3], SMALL_WINDOWS[1]]);
            Language::ENGLISH.choose();
            faults
        });
    }

    #[test]
    fn no_words_are_left_out_of_translation_and_longer_ones_fit() {
        Language::MADE_UP.choose();
        assert_none_found(|game| {
            [english_left(game), faults_at(game, &[USUAL_WINDOW, SMALL_WINDOWS[0]])].concat()
        });
    }

    #[test]
    fn the_setting_changes_the_language_at_once_and_is_kept() {
        let mut game = Game::new(Mode::Watch);
        game.choose("File", "Settings…");
        game.click("简体中文");
        game.frames(4);
        game.assert_says("设置");

        Language::ENGLISH.choose();
        let mut game = game.restart_with_no_language_forced();
        game.assert_says("文件");
        game.send(ChangeSetting::Language(Some(Language::ENGLISH)));
        game.assert_says("File");
    }
}
