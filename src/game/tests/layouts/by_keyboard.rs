//! Every screen, dialog and menu, by keyboard alone.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use puzzle::level::Place;
use puzzle::maze::Pos;

use super::resize;
use super::scenes::{self, Visit};
use crate::game::base::{Mode, Theme};
use crate::game::store::Settings;
use crate::game::tests::Game;

fn assert_tab_reaches_everything(tours: &[fn(Visit)]) {
    let mut faults = Vec::new();
    for tour in tours {
        tour(&mut |game, name| {
            game.frames(12);
            let found = game.faults_of_tabbing().into_iter();
            faults.extend(found.map(|fault| format!("{name}: {fault}")));
        });
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn tab_reaches_every_control_of_every_screen() {
    assert_tab_reaches_everything(&[scenes::playing, scenes::explaining, scenes::checking]);
}

#[test]
fn tab_reaches_every_control_of_every_dialog() {
    assert_tab_reaches_everything(&[scenes::dialogs_of_menus, scenes::other_dialogs]);
}

#[test]
fn tab_reaches_every_entry_of_every_menu_even_if_it_scrolls() {
    for (mode, menu) in [
        (Mode::Edit, "File"),
        (Mode::Edit, "Levels"),
        (Mode::Edit, "View"),
        (Mode::Edit, "Help"),
        (Mode::Explain, "File"),
    ] {
        let game = &mut Game::with("r.a", mode);
        resize(game, vec2(800.0, 600.0));
        game.press(&[F10]);
        game.move_focus_to(menu, Tab);
        game.press(&[Enter]);
        game.frames(4);
        assert_eq!(game.faults_of_tabbing(), [""; 0], "{menu} in {mode}");
    }
}

#[test]
fn a_setting_is_changed_from_the_menu_and_then_the_arrows_are_the_games_again() {
    let mut game = Game::with("r../..a", Mode::Play);
    game.press(&[F10]);
    game.press(&[Enter]);
    game.move_focus_to("Settings…", ArrowDown);
    game.press(&[Enter]);
    game.frames(12);
    game.move_focus_to("Light theme", Tab);
    game.press(&[Space]);
    game.move_focus_to("Volume", Tab);
    let volume = game.get::<Settings>().volume;
    game.press(&[ArrowLeft]);
    assert_eq!(game.get::<Settings>().theme, Theme::Light);
    assert!(game.get::<Settings>().volume < volume);

    game.press(&[Escape]);
    game.press(&[ArrowRight]);
    assert_eq!(game.scene().trails[0].route.end(), Pos::new(0, 1));
}

#[test]
fn down_opens_a_menu_and_then_goes_to_its_first_entry() {
    let mut game = Game::new(Mode::Watch);
    game.press(&[F10]);
    game.move_focus_to("Help", Tab);
    for key in [ArrowDown, ArrowDown, ArrowDown, ArrowUp, Enter] {
        game.press(&[key]);
        game.frames(2);
    }
    game.assert_says("EVERYWHERE");
}

#[test]
fn a_list_gives_the_focus_back_to_its_button() {
    let mut game = Game::with("r.a", Mode::Edit);
    game.press(&[F10]);
    game.move_focus_to("Choose the place", Tab);
    for key in [Enter, ArrowDown, ArrowDown, Enter, Tab] {
        game.press(&[key]);
        game.frames(2);
    }
    game.type_text("!");
    assert_eq!(game.document().level().place, Place::Courtyards);
    assert!(game.document().level().name.contains('!'));
}

#[test]
fn in_play_tab_picks_the_team_and_esc_comes_back_from_the_menus() {
    let mut game = Game::with("r.a.r", Mode::Play);
    for key in [Tab, F10, ArrowRight, Escape, ArrowLeft] {
        game.press(&[key]);
    }
    assert_eq!(
        game.scene().trails[0].route.cells(),
        [Pos::new(0, 4), Pos::new(0, 3)]
    );
}

#[test]
fn help_scrolls_by_key() {
    let mut game = Game::new(Mode::Edit);
    resize(&mut game, vec2(800.0, 600.0));
    game.press(&[F1]);
    for (key, is_at_the_top) in [
        (End, false),
        (Home, true),
        (PageDown, false),
        (PageUp, true),
        (ArrowDown, false),
    ] {
        game.frames(12);
        game.press(&[key]);
        game.frames(12);
        assert_eq!(game.shows_whole("EVERYWHERE"), is_at_the_top, "{key:?}");
    }
}
