//! Lessons: presenting one, and making one's own.

mod book;
mod card;
mod copying;
mod pace;
mod page_form;
mod state;
mod turning;
mod words;

use bevy::prelude::*;
pub(super) use book::Book;
pub(super) use card::LessonCard;
pub(super) use pace::Pace;
pub(super) use state::Lesson;
pub(super) use turning::LessonAction;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lesson>();
    app.add_plugins((turning::plugin, copying::plugin, page_form::plugin));
}
