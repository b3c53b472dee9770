//! Watching and stopping long work from another thread.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

use language::tr;
use serde::{Deserialize, Serialize};

/// Shared between long work, which reports its progress, and whoever waits for it.
#[derive(Debug, Default)]
pub struct Work {
    thousandths_done: AtomicU32,
    cancelled: AtomicBool,
    /// For whoever waits where this memory is not shared.
    on_progress: Option<fn(u32)>,
}

/// The work stopped early, because nobody wants its result any more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("{}", tr!("cancelled"))]
pub struct Cancelled;

impl Work {
    /// `on_progress` is told of each new thousandth.
    pub fn reporting_to(on_progress: fn(u32)) -> Self {
        Self {
            on_progress: Some(on_progress),
            ..Self::default()
        }
    }

    pub fn report(&self, done: usize, total: usize) {
        let thousandths = (done as u64 * 1000 / total.max(1) as u64) as u32;
        let before = self.thousandths_done.swap(thousandths, Relaxed);
        if let Some(on_progress) = self.on_progress
            && thousandths != before
        {
            on_progress(thousandths);
        }
    }

    /// From 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.thousandths_done.load(Relaxed) as f32 / 1000.0
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    /// For use with `?` between the stages of long work.
    pub fn check(&self) -> Result<(), Cancelled> {
        if self.is_cancelled() {
            Err(Cancelled)
        } else {
            Ok(())
        }
    }
}
