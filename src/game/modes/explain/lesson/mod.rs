//! The guided lesson.

mod card;
mod pace;
mod pages;
mod state;
mod words;

pub(super) use card::LessonCard;
pub(super) use pace::Pace;
pub(super) use state::{Lesson, LessonAction, plugin};
