//! Where the program starts in a browser. `scripts/web` builds it twice: as the game, and as its worker.

/// Starts the game on the page or, with the feature `web-worker`, waits for the game's tasks.
pub fn run() -> std::process::ExitCode {
    #[cfg(feature = "game")]
    crate::game::launch_in_browser();
    #[cfg(feature = "web-worker")]
    crate::tasks::worker::serve();
    std::process::ExitCode::SUCCESS
}
