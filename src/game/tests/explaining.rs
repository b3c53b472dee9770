use KeyCode::*;

use super::*;
use crate::game::explain::Explain;

#[test]
fn where_plain_bfs_is_right_it_says_so_and_offers_a_maze_where_it_is_not() {
    let mut game = Game::new(Mode::Explain);
    game.assert_says("happens to be right");
    game.press(&[KeyM]);
    game.assert_says("Plain BFS is wrong on this maze");
    game.press(&[KeyM]);
    game.assert_says("A quicker detour");
    assert!(!game.get::<Explain>().playback.is_playing());
    game.press(&[End]);
    game.assert_says("11 ticks · 1 too many");
    game.assert_says("10 ticks · least");
}

#[test]
fn shrinking_keeps_the_kind_of_mistake_and_can_be_undone() {
    let rows = "..#.../.x..a./.r.#../......";
    let mut game = Game::with(rows, Mode::Explain);
    game.press(&[KeyS]);
    game.until_it_says("A lost tie");
    assert_eq!(game.maze().area(), 4);
    game.ctrl(KeyZ);
    assert_eq!(*game.maze(), maze(rows));
}

#[test]
fn the_lesson_runs_from_first_page_to_last_on_the_keyboard_alone() {
    let mut game = Game::new(Mode::Explain);
    game.press(&[KeyL]);
    for page in 1..=9 {
        game.assert_says(&format!("{page} of 9"));
        game.press(&[if page % 2 == 0 { Enter } else { PageDown }]);
    }
    game.assert_says("Shrink it");
}
