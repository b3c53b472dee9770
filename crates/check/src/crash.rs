//! How a program ended with an error.

use std::fmt;

use language::tr;

use crate::error_text;
use crate::harmless::harmless;

const WINDOWS_STACK_OVERFLOW: i32 = 0xC000_00FD_u32.cast_signed();

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Crash {
    ExitStatus(i32),
    /// Windows reports a crash as a large code that is known by its hexadecimal form.
    WindowsCode(i32),
    /// In the system's words.
    Signal(String),

    // The rest happen only in a browser.
    TooManyCalls,
    BadAddress,
    DivisionByZero,
    Aborted,
    /// In the browser's words.
    OtherTrap(String),
}

impl Crash {
    /// Each browser has its own words for the same trap.
    pub(crate) fn of_trap(message: &str) -> Self {
        let message = message.to_lowercase();
        let says = |words: &[&str]| words.iter().any(|word| message.contains(word));
        if says(&["call stack", "too much recursion"]) {
            Self::TooManyCalls
        } else if says(&["out of bounds"]) {
            Self::BadAddress
        } else if says(&["by zero"]) {
            Self::DivisionByZero
        } else if says(&["unreachable"]) {
            Self::Aborted
        } else {
            Self::OtherTrap(harmless(&message))
        }
    }

    pub(crate) fn is_stack_overflow(&self) -> bool {
        match self {
            Self::TooManyCalls | Self::WindowsCode(WINDOWS_STACK_OVERFLOW) => true,
            Self::OtherTrap(message) => error_text::is_about_the_stack(message),
            _ => false,
        }
    }
}

/// A sentence without its full stop.
impl fmt::Display for Crash {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::ExitStatus(status) => tr!("The program ended with exit status {status}"),
            Self::WindowsCode(code) => tr!("The program crashed with code {code}", code = format!("{code:#X}")),
            Self::Signal(signal) => tr!("The program crashed with {signal}"),
            Self::TooManyCalls => tr!("The program crashed with a stack overflow (a browser allows fewer nested calls than a judge)").to_owned(),
            Self::BadAddress => tr!("The program crashed on memory that is not its own").to_owned(),
            Self::DivisionByZero => tr!("The program crashed on a division by zero").to_owned(),
            Self::Aborted => tr!("The program crashed").to_owned(),
            Self::OtherTrap(message) => tr!("The program crashed ({message})"),
        })
    }
}
