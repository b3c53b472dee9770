//! What can be asked of the open set as a lesson. The pack's list asks, and the modes answer.

use bevy::prelude::*;

/// From the open level on.
#[derive(Event, Clone, PartialEq)]
pub struct PresentLesson;

/// Of the level with this index.
#[derive(Event, Clone, PartialEq)]
pub struct EditLessonPage(pub usize);

/// Asks for a source file, and records its search in the open level's page.
#[cfg(desktop)]
#[derive(Event, Clone, PartialEq)]
pub struct RecordProgram;
