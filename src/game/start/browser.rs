//! What the page calls.

use puzzle::level::Legend;

use super::{Launch, launch};
use crate::game::base::Mode;
use crate::game::platform;

/// Starts the game on the page. If it ever fails, the page says so.
pub fn run() {
    std::panic::set_hook(Box::new(|panic| platform::show_failure(&panic.to_string())));
    let launched = launch(&Launch {
        file: None,
        case: 1,
        legend: Legend::default(),
        mazes: None,
        mode: Mode::default(),
        language: None,
    });
    if let Err(fault) = launched {
        platform::show_failure(&fault.to_string());
    }
}
