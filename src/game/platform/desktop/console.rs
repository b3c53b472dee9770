//! The console on Windows.
//!
//! The game is a console program, since only then does a terminal wait for its commands and give
//! them its input. `packaging/windows.manifest` spares a double click the console, where Windows is new enough.

#![allow(unsafe_code, reason = "the standard library has none of these calls")]

use std::io::{self, IsTerminal};
use std::ptr;
use std::sync::OnceLock;

use windows_sys::Win32::System::Console::{
    CTRL_CLOSE_EVENT, FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
    STD_OUTPUT_HANDLE, SetConsoleCtrlHandler, SetStdHandle,
};
use windows_sys::core::BOOL;

/// Closes a console that Windows opened for this program alone, as it does on a double click.
pub fn close_if_unshared() {
    if count_programs_in_console() != 1 {
        return;
    }
    let streams = [
        (STD_INPUT_HANDLE, io::stdin().is_terminal()),
        (STD_OUTPUT_HANDLE, io::stdout().is_terminal()),
        (STD_ERROR_HANDLE, io::stderr().is_terminal()),
    ];
    for (stream, is_the_consoles) in streams {
        if is_the_consoles {
            // SAFETY: a null handle means no stream. The old number could be given to a file next.
            unsafe { SetStdHandle(stream, ptr::null_mut()) };
        }
    }
    // SAFETY: nothing refers to the console any more.
    unsafe { FreeConsole() };
}

/// With no console, nobody would see why the game did not start.
pub fn show_failure_if_closed(message: &str) {
    if count_programs_in_console() == 0 {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("Angel Rescue")
            .set_description(message)
            .show();
    }
}

/// Windows ends a program as soon as its handler for a closed console returns, and `ctrlc`'s returns
/// at once. This one comes before it, and lasts as long as `end_the_game` does.
pub(super) fn on_close(end_the_game: impl Fn() + Send + Sync + 'static) -> io::Result<()> {
    static END_THE_GAME: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

    extern "system" fn handle(event: u32) -> BOOL {
        match END_THE_GAME.get() {
            Some(end_the_game) if event == CTRL_CLOSE_EVENT => {
                end_the_game();
                true.into()
            }
            _ => false.into(),
        }
    }

    END_THE_GAME.get_or_init(|| Box::new(end_the_game));
    // SAFETY: the handler is a plain function, which lasts as long as the program.
    let is_installed = unsafe { SetConsoleCtrlHandler(Some(handle), true.into()) } != 0;
    if is_installed {
        Ok(())
    } else {
        Err(io::Error::last_os_error())
    }
}

fn count_programs_in_console() -> u32 {
    let mut first_id = 0;
    // SAFETY: there is room for the one id that is asked for.
    unsafe { GetConsoleProcessList(&mut first_id, 1) }
}
