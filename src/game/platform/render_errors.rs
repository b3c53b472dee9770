//! Skipping a frame that could not be drawn. Bevy would quit at the first one.

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::render::error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy};

use crate::game::base::Clock;

/// After this many in a row the picture is not coming back, and the game ends with its draft kept.
const MOST_FAILED_FRAMES: u32 = 100;

/// The renderer runs beside the game, so its reports do not come exactly one a frame.
const LONGEST_GAP_IN_FRAMES: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FailedFrames>()
        .insert_resource(RenderErrorHandler(handle));
}

#[derive(Resource, Default)]
struct FailedFrames {
    in_a_row: u32,
    latest: u32,
}

fn handle(
    error: &RenderError,
    main_world: &mut World,
    render_world: &mut World,
) -> RenderErrorPolicy {
    // DirectX 12 can refuse the surface for as long as the window is minimised:
    // <https://github.com/bevyengine/bevy/issues/23399>. Restoring the window sets it up again.
    let is_about_the_surface =
        error.ty == ErrorType::Validation && error.description.contains("In Surface::");
    if is_about_the_surface {
        return RenderErrorPolicy::Ignore;
    }

    let in_a_row = count_failure(main_world);
    if error.ty != ErrorType::DeviceLost && in_a_row < MOST_FAILED_FRAMES {
        // Or the game could rest on the picture that failed.
        main_world.resource_mut::<Clock>().stay_awake();
        return RenderErrorPolicy::Ignore;
    }

    // Or the last picture would stay on the page, as if the game were still there.
    #[cfg(browser)]
    super::browser::show_failure(&error.description);
    let RenderErrorHandler(quit) = RenderErrorHandler::default();
    quit(error, main_world, render_world)
}

/// Returns how many frames in a row have now failed.
fn count_failure(world: &mut World) -> u32 {
    let frame = world.resource::<FrameCount>().0;
    let mut failed = world.resource_mut::<FailedFrames>();
    if frame.wrapping_sub(failed.latest) > LONGEST_GAP_IN_FRAMES {
        failed.in_a_row = 0;
    }
    failed.in_a_row += 1;
    failed.latest = frame;
    failed.in_a_row
}

#[cfg(test)]
mod tests {
    use bevy::diagnostic::FrameCountPlugin;

    use super::*;

    const SCISSOR: &str = "Scissor Rect is not contained in the render target";

    /// Whether the game ends, if one frame in every `period` of a thousand fails in this way.
    fn quits_on(ty: ErrorType, description: &str, period: usize) -> bool {
        let mut app = App::new();
        app.add_plugins((FrameCountPlugin, plugin))
            .init_resource::<Clock>();
        let error = RenderError {
            ty,
            description: description.to_owned(),
            source: None,
        };
        (0..1000).any(|frame| {
            app.update();
            if frame % period == 0 {
                handle(&error, app.world_mut(), &mut World::new());
            }
            app.should_exit().is_some()
        })
    }

    #[test]
    fn a_frame_that_fails_now_and_then_is_skipped() {
        assert!(!quits_on(ErrorType::Validation, SCISSOR, 5));
        assert!(!quits_on(ErrorType::OutOfMemory, "", 5));
    }

    #[test]
    fn a_minimised_window_may_fail_for_ever() {
        let minimised =
            "Validation Error\n\nCaused by:\n  In Surface::configure\n    Invalid surface\n";
        assert!(!quits_on(ErrorType::Validation, minimised, 1));
    }

    #[test]
    fn the_game_ends_if_it_can_never_draw_again() {
        assert!(quits_on(ErrorType::Validation, SCISSOR, 1));
        assert!(quits_on(ErrorType::DeviceLost, "", 1000));
    }
}
