//! A level's name, author and hint: their fields, and what typing in them does.

use bevy::prelude::*;
use bevy_egui::egui::{Response, TextEdit, Ui};
use language::tr;
use puzzle::level::{Edit, Level};

use super::editor::EditAction;
use crate::game::document::Document;
use crate::game::store::ChangeSetting;
use crate::game::ui::Controls;
use crate::game::ui::text_field::{labelled_field, typed_line};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TypedAuthor>()
        .add_observer(reword)
        .add_observer(remember_author);
}

/// One of the level's words, as it is typed.
#[derive(Event, Clone)]
pub(super) enum Reword {
    Name(String),
    Author(String),
    Hint(String),
}

/// Only an author that the user typed is theirs. One that came with a file is someone else.
#[derive(Resource, Default)]
struct TypedAuthor(Option<String>);

pub(super) fn fields(ui: &mut Ui, document: &Document, controls: &mut Controls) {
    let level = document.level();
    let name = document.shown_words(&level.name);
    let hint = document.shown_words(&level.hint);
    let mut send = |(response, typed): (Response, Option<String>), reword: fn(String) -> Reword| {
        if let Some(typed) = typed {
            controls.send(reword(typed));
        }
        if response.lost_focus() {
            controls.send(EditAction::EndTyping);
        }
    };
    send(
        labelled_field(ui, tr!("Name"), name, |text| TextEdit::singleline(text)),
        Reword::Name,
    );
    send(
        labelled_field(ui, tr!("Author"), &level.author, |text| {
            TextEdit::singleline(text)
        }),
        Reword::Author,
    );
    send(
        labelled_field(ui, tr!("Hint"), hint, |text| {
            TextEdit::multiline(text).desired_rows(2)
        }),
        Reword::Hint,
    );
}

fn reword(
    typed: On<Reword>,
    mut typed_author: ResMut<TypedAuthor>,
    mut document: ResMut<Document>,
) {
    let Level {
        mut name,
        mut author,
        mut hint,
        ..
    } = document.level().clone();
    match typed.event() {
        Reword::Name(text) => name = typed_line(text),
        Reword::Author(text) => {
            author = typed_line(text);
            typed_author.0 = Some(author.clone());
        }
        Reword::Hint(text) => hint.clone_from(text),
    }
    document.edit(Edit::Words { name, author, hint });
}

fn remember_author(
    action: On<EditAction>,
    mut typed_author: ResMut<TypedAuthor>,
    mut commands: Commands,
) {
    if *action != EditAction::EndTyping {
        return;
    }
    let author = typed_author.0.take();
    if let Some(author) = author {
        commands.trigger(ChangeSetting::Author(author));
    }
}
