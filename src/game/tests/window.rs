//! The window, its monitors, and when frames are drawn.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use bevy::window::{Monitor, OnMonitor, RequestRedraw, WindowResized};
use strum::VariantArray;

use super::Game;
use crate::game::base::{Mode, SetMode};
use crate::game::board::Overlay;

fn put_on_monitor(game: &mut Game, width: u32, height: u32, scale_factor: f64) -> Entity {
    let window = game.window();
    let world = game.app.world_mut();
    let monitor = Monitor {
        name: None,
        physical_width: width,
        physical_height: height,
        physical_position: IVec2::ZERO,
        refresh_rate_millihertz: None,
        scale_factor,
        video_modes: Vec::new(),
    };
    let monitor = world.spawn(monitor).id();
    world.entity_mut(window).insert(OnMonitor(monitor));
    game.frames(1);
    monitor
}

fn window_size(game: &Game) -> Vec2 {
    game.app
        .world()
        .get::<Window>(game.window())
        .unwrap()
        .size()
}

#[test]
fn unplugging_the_monitor_that_the_window_is_on_does_not_end_the_game() {
    let mut game = Game::new(Mode::Watch);
    let projector = put_on_monitor(&mut game, 1920, 1080, 1.0);
    game.app.world_mut().despawn(projector);
    game.frames(2);
    assert!(!game.has_quit());
    assert_eq!(window_size(&game), Vec2::new(1280.0, 800.0));
}

#[test]
fn the_window_starts_within_a_small_or_scaled_monitor() {
    for (width, height, scale, fitted) in [
        (1366, 768, 1.0, Vec2::new(1202.0, 675.0)),
        (1920, 1080, 1.5, Vec2::new(1126.0, 633.0)),
    ] {
        let mut game = Game::new(Mode::Watch);
        put_on_monitor(&mut game, width, height, scale);
        assert_eq!(window_size(&game), fitted);
        let world = game.app.world_mut();
        for camera in world.query::<&Camera>().iter(world) {
            assert_eq!(camera.logical_target_size(), Some(fitted));
        }
    }
}

#[test]
fn every_screen_and_dialog_survives_a_window_of_almost_nothing() {
    let mut game = Game::new(Mode::Watch);
    let window = game.window();
    for (width, height) in [
        (1.0, 1.0),
        (30.0, 400.0),
        (400.0, 30.0),
        (200.0, 150.0),
        (1280.0, 800.0),
    ] {
        let world = game.app.world_mut();
        world
            .get_mut::<Window>(window)
            .unwrap()
            .resolution
            .set(width, height);
        world.write_message(WindowResized {
            window,
            width,
            height,
        });
        for &mode in Mode::VARIANTS {
            game.send(SetMode(mode));
        }
        game.press(&[F1]);
        game.press(&[Escape]);
        for dialog in [Comma, KeyL, KeyG, KeyN, KeyO] {
            game.ctrl(dialog);
            game.press(&[Escape]);
        }
    }
    game.click("Watch");
    game.assert_says("Try it yourself");
}

#[test]
fn the_board_shows_a_mode_from_the_frame_in_which_it_is_entered() {
    let mut game = Game::with("r.xa", Mode::Watch);
    let outline = |game: &Game| {
        let scene = game.scene();
        let routes: Vec<_> = scene
            .trails
            .iter()
            .map(|trail| trail.route.ticks())
            .collect();
        (
            routes,
            scene.rescue.is_some(),
            scene.overlay == Overlay::None,
        )
    };
    for &from in Mode::VARIANTS {
        for &to in Mode::VARIANTS {
            game.send(SetMode(from));
            game.queue(SetMode(to));
            game.frames(1);
            let at_once = outline(&game);
            game.frames(1);
            assert_eq!(at_once, outline(&game), "{from} to {to}");
        }
    }
}

#[test]
fn the_game_rests_within_five_seconds_and_a_key_wakes_it() {
    let asks_for_frames = |game: &mut Game| {
        game.app
            .world_mut()
            .resource_mut::<Messages<RequestRedraw>>()
            .clear();
        game.frames(1);
        !game.get::<Messages<RequestRedraw>>().is_empty()
    };
    let mut game = Game::new(Mode::Watch);
    game.press(&[Space]);
    game.frames(90);
    assert!(!asks_for_frames(&mut game));
    game.press(&[Space]);
    assert!(asks_for_frames(&mut game));
}
