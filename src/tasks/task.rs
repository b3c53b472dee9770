//! What every task is.

use crate::work::{Cancelled, Work};

pub(crate) trait Task: Portable {
    type Output: Portable;

    fn run(&self, work: &Work) -> Result<Self::Output, Cancelled>;
}

/// What a worker knows a task by. The game and its worker are built together, so they agree.
#[cfg(browser)]
pub(crate) fn name_of<T: Task>() -> &'static str {
    std::any::type_name::<T>()
}

/// It can be sent to where tasks run.
#[cfg(desktop)]
pub(crate) trait Portable: Send {}
#[cfg(desktop)]
impl<T: Send> Portable for T {}

/// It can be sent to where tasks run.
#[cfg(browser)]
pub(crate) trait Portable: serde::Serialize + serde::de::DeserializeOwned {}
#[cfg(browser)]
impl<T: serde::Serialize + serde::de::DeserializeOwned> Portable for T {}
