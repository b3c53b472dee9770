//! Every screen and dialog, on phones held either way and in small windows.

mod by_keyboard;
mod languages;
mod scenes;

use std::collections::HashSet;

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use puzzle::level::Activity;
use puzzle::maze::{Cell, Pos};
use scenes::{DIALOGS_LEFT_OUT, Visit, open_to_play};

use super::Game;
use crate::game::base::Mode;
use crate::game::catalogue::BuiltIn;
use crate::game::document::WardenSolution;
use crate::game::platform::AddressOpened;
use crate::game::ui::DialogStack;
use crate::game::ui::phone::FINGER;

/// What a browser's bars leave of a usual phone and a small one, upright and sideways.
const PHONES: [Vec2; 4] = [
    vec2(390.0, 664.0),
    vec2(360.0, 600.0),
    vec2(750.0, 342.0),
    vec2(667.0, 320.0),
];
const SMALL_WINDOWS: [Vec2; 2] = [vec2(900.0, 600.0), vec2(800.0, 600.0)];
const USUAL_WINDOW: Vec2 = vec2(1280.0, 800.0);

const SMALLEST_TYPE: f32 = 12.0;
const SMALLEST_BOARD: f32 = 60.0;
const WORDS_OF_KEYS_AND_MICE: [&str; 9] = [
    "click",
    "pagedown",
    "pageup",
    "ctrl",
    "shift",
    "arrow key",
    "enter\n",
    "esc\n",
    "f2",
];

fn resize(game: &mut Game, size: Vec2) {
    game.resize(size.x, size.y);
    game.frames(4);
}

fn faults(game: &mut Game, size: Vec2) -> Vec<String> {
    let is_phone = PHONES.contains(&size);
    let mut faults = game.words_cut_off_at_a_side();
    let small = game.words_smaller_than(SMALLEST_TYPE).into_iter();
    // The numbers on a board grow as it is zoomed.
    let small = small
        .filter(|(words, _)| game.screen().lines().any(|line| line == words) && words.len() > 3);
    faults.extend(small.map(|(words, size)| format!("{words:?} is of size {size}")));
    if is_phone {
        let screen = game.screen().to_lowercase();
        let unsuited = WORDS_OF_KEYS_AND_MICE
            .iter()
            .filter(|word| screen.contains(**word));
        faults.extend(unsuited.map(|word| format!("it says {word:?}")));
    }
    if game.get::<DialogStack>().is_empty() {
        let board = game.find(language::tr!("The maze")).size();
        if board.min_element() < SMALLEST_BOARD {
            faults.push(format!("the board is only {board}"));
        }
    }
    faults.extend(game.faults_of_controls(if is_phone { FINGER } else { 0.0 }));
    faults
}

fn assert_all_fit(tours: &[fn(Visit)]) -> Vec<&'static str> {
    let mut all_faults = Vec::new();
    let mut dialogs = HashSet::new();
    let mut opened = HashSet::new();
    let mut visit = |game: &mut Game, name: &str| {
        let stack = game.get::<DialogStack>();
        dialogs.extend(stack.names.values().copied());
        opened.extend(stack.turn().top.map(|top| stack.names[&top]));
        for size in PHONES.into_iter().chain(SMALL_WINDOWS) {
            resize(game, size);
            let found = faults(game, size).into_iter();
            all_faults.extend(found.map(|fault| format!("{name} at {size}: {fault}")));
        }
        resize(game, USUAL_WINDOW);
    };
    for tour in tours {
        tour(&mut visit);
    }
    assert!(all_faults.is_empty(), "{}", all_faults.join("\n"));
    dialogs.difference(&opened).copied().collect()
}

#[test]
fn every_page_of_explain_fits() {
    assert_all_fit(&[scenes::explaining]);
}

#[test]
fn every_other_screen_and_every_dialog_fits() {
    let mut never_opened = assert_all_fit(&[
        scenes::playing,
        scenes::dialogs_of_menus,
        scenes::other_dialogs,
    ]);
    never_opened.retain(|name| !DIALOGS_LEFT_OUT.iter().any(|part| name.contains(part)));
    assert_eq!(never_opened, [""; 0], "add these to `scenes`");
}

#[test]
fn every_menu_of_a_phone_fits_and_closes_when_an_entry_is_chosen() {
    for size in PHONES {
        for (mode, menus) in [
            (Mode::Edit, &["Menu", "Tools", "Flip or rotate"][..]),
            (Mode::Explain, &["More", "1×"][..]),
        ] {
            let game = &mut Game::with("rxxxa/.....", mode);
            resize(game, size);
            for menu in menus {
                game.click(menu);
                assert_eq!(faults(game, size), [""; 0], "{menu} at {size}");
                game.press(&[Escape]);
            }
        }
        let game = &mut Game::with("rxa", Mode::Edit);
        resize(game, size);
        game.click("Menu");
        game.scroll_to_and_click("The blank maze as SVG…");
        game.assert_does_not_say("The blank maze as SVG…");
    }
}

#[test]
fn what_has_just_changed_is_in_view() {
    for size in PHONES.into_iter().chain(SMALL_WINDOWS) {
        let game = &mut Game::new(Mode::Play);
        resize(game, size);
        let assert_in_view = |game: &mut Game, words: &str| {
            game.frames(12);
            assert!(
                game.shows_whole(words),
                "{words:?} at {size}:\n{}",
                game.screen()
            );
        };
        for level in [BuiltIn::Campaign.id(20), BuiltIn::Keys.id(29)] {
            open_to_play(game, level);
            game.press(&[KeyH]);
            assert_in_view(game, &level.level().hint);
            assert_in_view(game, "par ");
        }

        let level = BuiltIn::Warden.id(20);
        open_to_play(game, level);
        game.until(|game| game.get::<WardenSolution>().target().is_some());
        let target = game.get::<WardenSolution>().target().unwrap().best.ticks;
        game.press(&[KeyH]);
        assert_in_view(game, &level.level().hint);
        assert_in_view(game, &target.to_string());
        let wall = game.maze().find(Cell::Wall).next().unwrap();
        if PHONES.contains(&size) {
            game.click_cell(wall.row(), wall.col());
            assert_in_view(game, "Pieces go on empty floor");
        }

        for (index, page) in BuiltIn::GuardsLesson.ids().enumerate() {
            let words = page.level().lesson.unwrap();
            game.send(AddressOpened(format!("lesson/{}", index + 1)));
            if words.activity != Activity::Quiz {
                assert_in_view(game, &words.question);
            }
        }
    }
}

#[test]
fn the_field_that_has_the_keyboard_stays_in_view_as_the_window_shrinks() {
    let game = &mut Game::with("r.a", Mode::Edit);
    resize(game, PHONES[0]);
    game.scroll_to_and_click("Hint");
    game.type_text("Go round");
    resize(game, vec2(390.0, 340.0));
    game.frames(12);
    assert!(game.shows_whole("Go round"));
}

#[test]
fn taps_on_a_cell_in_explain_go_through_a_wall_and_a_guard() {
    let game = &mut Game::with("r.a/...", Mode::Explain);
    resize(game, PHONES[0]);
    for expected in [Cell::Wall, Cell::Guard, Cell::Floor] {
        game.click_cell(0, 1);
        game.frames(12);
        assert_eq!(game.maze().cell(Pos::new(0, 1)), expected);
    }
}
