//! For `--test-window`: ending the game as soon as its window is seen to show it.

use std::collections::HashSet;

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};

use crate::game::base::Clock;

const FRAMES_BETWEEN_LOOKS: u32 = 10;
const MOST_FRAMES: u32 = 300;

/// Text or scenery has far more, and an empty or cleared window has one or two.
const LEAST_COLOURS: usize = 32;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, look_now_and_then);
}

fn look_now_and_then(frames: Res<FrameCount>, mut clock: ResMut<Clock>, mut commands: Commands) {
    clock.stay_awake();
    if frames.0 > MOST_FRAMES {
        commands.write_message(AppExit::error());
    } else if frames.0 % FRAMES_BETWEEN_LOOKS == FRAMES_BETWEEN_LOOKS - 1 {
        commands
            .spawn(Screenshot::primary_window())
            .observe(end_if_drawn);
    }
}

fn end_if_drawn(
    screenshot: On<ScreenshotCaptured>,
    cameras: Query<&Camera>,
    mut exit: MessageWriter<AppExit>,
) {
    // The interface's camera has the whole window.
    let board = cameras
        .iter()
        .filter(|camera| camera.is_active && camera.viewport.is_some())
        .find_map(Camera::physical_viewport_rect);
    if board.is_some_and(|board| shows_board_and_panels(&screenshot.image, board)) {
        exit.write(AppExit::Success);
    }
}

fn shows_board_and_panels(picture: &Image, board: URect) -> bool {
    let mut on_board = HashSet::new();
    let mut around_it = HashSet::new();
    for y in 0..picture.height() {
        for x in 0..picture.width() {
            let colour = picture.pixel_bytes(UVec3::new(x, y, 0)).ok();
            if board.contains(UVec2::new(x, y)) {
                on_board.insert(colour);
            } else {
                around_it.insert(colour);
            }
        }
    }
    on_board.len() >= LEAST_COLOURS && around_it.len() >= LEAST_COLOURS
}

#[cfg(test)]
mod tests {
    use bevy::render::render_resource::TextureFormat;

    use super::*;

    #[test]
    fn both_the_board_and_the_panels_must_be_drawn() {
        let board = URect::new(0, 0, 49, 99);
        let passes_with = |drawn_columns: &[u32]| {
            let mut picture = Image::new_target_texture(100, 100, TextureFormat::Rgba8Unorm, None);
            for &x in drawn_columns {
                for y in 0..100 {
                    picture.pixel_bytes_mut(UVec3::new(x, y, 0)).unwrap()[0] = y as u8;
                }
            }
            shows_board_and_panels(&picture, board)
        };
        assert!(passes_with(&[10, 90]));
        assert!(!passes_with(&[10]) && !passes_with(&[90]) && !passes_with(&[]));
    }
}
