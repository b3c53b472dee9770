//! The system's fonts, which a page may not read.

use crate::game::platform::types::SystemFont;

pub fn best_for(_wanted: &[char]) -> Option<SystemFont> {
    None
}
