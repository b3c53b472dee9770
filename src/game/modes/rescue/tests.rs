use bevy::prelude::KeyCode::{self, *};
use puzzle::level::Level;
use puzzle::maze::{Direction, Maze, Pos};
use puzzle::search::solve;
use puzzle::testing::maze;

use crate::game::base::Mode;
use crate::game::board::Mark;
use crate::game::catalogue::{BuiltIn, CHAPTERS, LEVELS_PER_CHAPTER};
use crate::game::document::{OpenLevel, Source};
use crate::game::store::{Progress, PuzzleId, RescueScore};
use crate::game::tests::Game;

fn best(game: &Game) -> Option<RescueScore> {
    let puzzle = PuzzleId::of(game.document().level());
    game.get::<Progress>().rescues.get(&puzzle).copied()
}

fn trail_ticks(game: &Game) -> Vec<u32> {
    game.scene()
        .trails
        .iter()
        .map(|trail| trail.route.ticks())
        .collect()
}

fn keys_for_par(maze: &Maze) -> Vec<KeyCode> {
    let route = solve(maze).unwrap();
    let tabs = maze.teams().position(|team| team == route.start()).unwrap();
    let mut keys = vec![Tab; tabs];
    for pair in route.cells().windows(2) {
        keys.push(match pair[0].direction_to(pair[1]).unwrap() {
            Direction::Up => ArrowUp,
            Direction::Left => ArrowLeft,
            Direction::Right => ArrowRight,
            Direction::Down => ArrowDown,
        });
    }
    keys
}

#[test]
fn par_shows_from_the_start_and_the_best_route_only_in_the_review_which_is_help() {
    let mut game = Game::with("rxxxa/.....", Mode::Play);
    game.assert_says("par 6");
    game.press(&[KeyV]);
    assert_eq!(trail_ticks(&game), [0]);

    game.press(&[ArrowRight; 4]);
    game.until_it_says("1 tick over par");
    assert_eq!(
        best(&game),
        Some(RescueScore {
            ticks: 7,
            stars: 2,
            helped: false
        })
    );
    assert_eq!(trail_ticks(&game), [7]);
    assert!(game.scene().marks.is_empty());
    game.assert_does_not_say("fight cost");

    game.click("Review (counts as help)");
    assert_eq!(trail_ticks(&game), [7, 6]);
    let blames_the_fight = |mark: &Mark| matches!(mark, Mark::Remark { sentence, .. } if sentence == "This fight cost 1");
    assert!(game.scene().marks.iter().any(blames_the_fight));

    game.press(&[KeyR, KeyS, KeyD, KeyD, KeyA, KeyZ, KeyD, KeyD, KeyW]);
    game.until_it_says("New best");
    assert_eq!(
        best(&game),
        Some(RescueScore {
            ticks: 6,
            stars: 3,
            helped: true
        })
    );
}

#[test]
fn a_second_try_with_no_review_is_unaided_and_ends_in_confetti() {
    let mut game = Game::with("rxxxa/.....", Mode::Play);
    game.press(&[ArrowRight; 4]);
    game.until_it_says("1 tick over par");
    assert!(!game.scene().is_perfect);
    game.click("Try again");
    game.press(&[KeyS, KeyD, KeyD, KeyD, KeyD, KeyW]);
    game.until_it_says("New best");
    assert!(game.scene().is_perfect && !best(&game).unwrap().helped);
}

#[test]
fn the_review_of_a_slower_team_points_at_the_quicker_one() {
    let mut game = Game::with("r..ar", Mode::Play);
    game.press(&[ArrowRight; 3]);
    game.until_it_says("2 ticks over par");
    game.press(&[KeyV]);
    let remark = game.scene().marks.iter().find_map(|mark| match mark {
        Mark::Remark { at, sentence, .. } => Some((*at, sentence.as_str())),
        _ => None,
    });
    assert_eq!(remark, Some((Pos::new(0, 4), "This team was 2 quicker")));
}

#[test]
fn help_is_remembered_after_a_restart() {
    let ways_to_look: [fn(&mut Game); 3] = [
        |game| game.press(&[KeyH, KeyH]),
        |game| game.look_at_the_answer(Digit1),
        |game| game.look_at_the_answer(Digit3),
    ];
    for look in ways_to_look {
        let mut game = Game::with("r.a", Mode::Play);
        look(&mut game);
        let mut game = game.restart(Mode::Watch);
        game.click("Continue");
        game.until_it_says("par 2");
        game.press(&[ArrowRight; 2]);
        assert!(best(&game).unwrap().helped);
    }
}

#[test]
fn the_rules_fold_away_after_three_rescues_and_can_be_opened() {
    let mut game = Game::new(Mode::Play);
    for rows in ["ra", "r.a", "r..a"] {
        game.send(OpenLevel::new(Level::new("", maze(rows)), Source::Unfiled));
        game.assert_says("A step takes");
        game.press(&[ArrowRight; 3]);
    }
    game.assert_does_not_say("A step takes");
    game.click("Rules");
    game.assert_says("A step takes");
}

#[test]
fn hints_come_by_degrees_and_only_the_last_marks_the_win_as_helped() {
    for (hints, advice, helped) in [
        (1, "Par is still in reach", false),
        (2, "best move from here is right", true),
    ] {
        let mut game = Game::with("r.a", Mode::Play);
        game.press(&vec![KeyH; hints]);
        game.assert_says(advice);
        game.press(&[ArrowRight; 2]);
        assert_eq!(best(&game).unwrap().helped, helped);
    }
}

#[test]
fn a_route_seen_in_another_mode_is_help_but_a_level_opened_in_play_is_unspoilt() {
    let mut game = Game::with("ra", Mode::Watch);
    game.click("Try it yourself");
    game.press(&[ArrowRight]);
    assert!(best(&game).unwrap().helped);

    game.ctrl(Digit1);
    let other = OpenLevel::new(Level::new("", maze("ar")), Source::Unfiled);
    game.send(other.in_mode(Mode::Play));
    game.press(&[ArrowLeft]);
    assert!(!best(&game).unwrap().helped);
}

#[test]
fn a_held_key_keeps_the_team_walking() {
    let mut game = Game::with("r.....a", Mode::Play);
    game.hold(ArrowRight);
    game.frames(40);
    assert_eq!(best(&game).map(|best| best.ticks), Some(6));
}

#[test]
fn the_mouse_alone_picks_a_team_and_leads_it_by_clicks_and_drags() {
    let mut game = Game::with("r#a../.#.../r....", Mode::Play);
    game.click_cell(2, 0);
    game.point_at_cell(2, 1);
    game.mouse_down();
    game.point_at_cell(2, 2);
    game.mouse_up();
    game.click_cell(0, 2);
    assert_eq!(best(&game).map(|best| best.stars), Some(3));
}

#[test]
fn a_drag_ends_when_the_mode_changes() {
    let mut game = Game::with("r....a", Mode::Play);
    game.point_at_cell(0, 1);
    game.mouse_down();
    game.ctrl(Digit1);
    game.mouse_up();
    game.ctrl(Digit2);
    game.point_at_cell(0, 3);
    assert_eq!(trail_ticks(&game), [1]);
}

#[test]
fn the_campaign_plays_from_the_opening_screen_to_its_ending() {
    let mut game = Game::new(Mode::Watch);
    game.click("Start");
    for id in BuiltIn::Campaign.ids() {
        let chapter = &CHAPTERS[id.index / LEVELS_PER_CHAPTER];
        if id.index % LEVELS_PER_CHAPTER == 0 {
            game.assert_says(chapter.opening.text());
            game.press(&[Enter]);
        }
        let level = id.level();
        assert_eq!(*game.document().level(), level);
        assert_eq!(game.says(&level.hint), id.index < 3);
        // Enter comes in the same frame as the last move, and the stars must still be stored.
        game.press(&[keys_for_par(&level.maze), vec![Enter]].concat());
        if id.index == 2 {
            game.click("Go on with Rescue");
        }
        if (id.index + 1) % LEVELS_PER_CHAPTER == 0 {
            game.assert_says(chapter.closing.text());
            game.assert_says("complete");
            game.press(&[Enter]);
        }
    }
    game.assert_says("Free at dawn");
    game.assert_says("90 of 90");
}

#[test]
fn enter_skips_no_level_that_is_not_won_but_the_button_can() {
    let mut game = Game::new(Mode::Watch);
    game.press(&[Enter]);
    game.click("Begin");
    game.press(&[Enter, ArrowRight, Enter]);
    game.assert_says("THE OUTER WALLS · 1 OF 6");
    game.click("Skip level");
    game.assert_says("THE OUTER WALLS · 2 OF 6");
}
