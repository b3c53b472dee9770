//! Ending in good order on Ctrl+C, SIGTERM, SIGHUP or a closed console.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{process, thread};

use bevy::prelude::*;

use crate::game::platform::waker::Waker;

/// A game that has not ended this long after a signal has hung, and is ended outright.
const TIME_TO_END: Duration = Duration::from_secs(10);

const INTERRUPTED: i32 = 130;

/// A process has one handler, so only the game's one window adds this. Bevy's own handler would not
/// wake a resting game.
pub fn plugin(app: &mut App) {
    let was_signalled = Arc::new(AtomicBool::new(false));
    let waker = app.world().resource::<Waker>().clone();
    let flag = was_signalled.clone();
    let end_the_game = move || {
        flag.store(true, Ordering::SeqCst);
        waker.wake();
        thread::sleep(TIME_TO_END);
        process::exit(INTERRUPTED);
    };
    if let Err(fault) = ctrlc::set_handler(end_the_game.clone()) {
        error!("a signal will end the game without a draft: {fault}");
    }
    #[cfg(windows)]
    if let Err(fault) = super::console::on_close(end_the_game) {
        error!("closing the console will end the game without a draft: {fault}");
    }

    app.add_systems(Last, move |mut exit: MessageWriter<AppExit>| {
        if was_signalled.load(Ordering::SeqCst) {
            exit.write(AppExit::Success);
        }
    });
}
