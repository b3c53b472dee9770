//! The address bar, which a desktop window does not have.

/// Where the game is published, if it knows.
pub fn own_site() -> Option<String> {
    None
}

pub fn show_fragment(_fragment: &str) {}
