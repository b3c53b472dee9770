//! Surviving the renderer's errors that pass by themselves.

use bevy::prelude::*;
use bevy::render::error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(handle));
}

/// DirectX 12 can refuse the surface of a minimised window, and Bevy would quit:
/// <https://github.com/bevyengine/bevy/issues/23399>. Restoring the window sets the surface up again.
fn handle(
    error: &RenderError,
    main_world: &mut World,
    render_world: &mut World,
) -> RenderErrorPolicy {
    let is_about_the_surface =
        error.ty == ErrorType::Validation && error.description.contains("In Surface::");
    if is_about_the_surface {
        return RenderErrorPolicy::Ignore;
    }
    // Or the last picture would stay on the page, as if the game were still there.
    #[cfg(browser)]
    super::browser::show_failure(&error.description);
    let RenderErrorHandler(quit) = RenderErrorHandler::default();
    quit(error, main_world, render_world)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn quits_on(ty: ErrorType, description: &str) -> bool {
        let mut app = App::new();
        let error = RenderError {
            ty,
            description: description.to_owned(),
            source: None,
        };
        handle(&error, app.world_mut(), &mut World::new());
        app.should_exit().is_some()
    }

    #[test]
    fn only_an_error_of_the_surface_is_survived() {
        let minimised =
            "Validation Error\n\nCaused by:\n  In Surface::configure\n    Invalid surface\n";
        assert!(!quits_on(ErrorType::Validation, minimised));
        assert!(quits_on(ErrorType::Validation, "In Device::create_texture"));
        assert!(quits_on(ErrorType::DeviceLost, ""));
    }
}
