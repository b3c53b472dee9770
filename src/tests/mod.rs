//! Tests that need the command line and the game together.

mod catalogues;
mod messages;
