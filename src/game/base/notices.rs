//! Messages to the user. News fades; an error stays until it is dismissed.

use std::fmt::Display;

use bevy::prelude::*;

use super::clock::Clock;
use super::frame::FrameSet;

const NEWS_SECONDS: f32 = 3.0;
const MOST_ERRORS: usize = 3;
const MOST_CHARACTERS: usize = 600;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_observer(announce)
        .add_observer(dismiss_errors);
    app.add_systems(Update, expire_news.in_set(FrameSet::Animate));
}

#[derive(Resource, Default)]
pub struct Notices {
    /// The latest first.
    errors: Vec<String>,
    news: Option<News>,
    /// Those that a screen reader has not been told yet.
    unsaid: Vec<String>,
}

struct News {
    text: String,
    seconds_left: f32,
}

/// News as an action, for when it must wait for something else to happen first.
#[derive(Event, Clone)]
pub struct Announce(pub String);

#[derive(Event, Clone, PartialEq)]
pub struct DismissErrors;

impl Notices {
    pub fn info(&mut self, text: impl Display) {
        self.unsaid.push(text.to_string());
        self.news = Some(News {
            text: text.to_string(),
            seconds_left: NEWS_SECONDS,
        });
    }

    pub fn error(&mut self, fault: impl Display) {
        let text: String = fault.to_string().chars().take(MOST_CHARACTERS).collect();
        self.unsaid.push(text.clone());
        self.errors.retain(|other| *other != text);
        self.errors.insert(0, text);
        self.errors.truncate(MOST_ERRORS);
    }

    pub fn take_unsaid(&mut self) -> Vec<String> {
        std::mem::take(&mut self.unsaid)
    }

    pub fn clear_errors(&mut self) {
        self.errors.clear();
    }

    pub fn errors(&self) -> &[String] {
        &self.errors
    }

    pub fn news(&self) -> Option<&str> {
        self.news.as_ref().map(|news| news.text.as_str())
    }
}

/// For an error that starts in lower case to suit the command line. Never for one that may start with a file's name.
pub fn capitalised(fault: impl Display) -> String {
    let text = fault.to_string();
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

fn announce(announcement: On<Announce>, mut notices: ResMut<Notices>) {
    notices.info(&announcement.0);
}

fn dismiss_errors(_: On<DismissErrors>, mut notices: ResMut<Notices>) {
    notices.clear_errors();
}

fn expire_news(clock: Res<Clock>, mut notices: ResMut<Notices>) {
    let Some(news) = &mut notices.news else {
        return;
    };
    news.seconds_left -= clock.delta;
    if news.seconds_left <= 0.0 {
        notices.news = None;
    }
}
