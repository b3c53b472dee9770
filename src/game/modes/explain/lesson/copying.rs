//! Starting a lesson of one's own from a copy of a built-in one.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use language::{tr, translate};
use puzzle::level::{Level, LevelSet, PackTitle};

use super::book::Book;
use crate::game::base::Mode;
use crate::game::document::{OpenLevel, Source};
use crate::game::library::ShowPack;
use crate::game::store::Settings;
use crate::game::ui::dialog::{self, Reply};
use crate::game::ui::{Controls, DialogAppExt, DialogCommandsExt, Topic, UiAppExt, theme};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask).add_observer(open_copy);
    app.add_dialog::<WhichLesson, _>(draw);
    app.add_menu_entries(Topic::Lessons, menu);
}

#[derive(Event, Clone, PartialEq)]
struct MakeOwnLesson;

#[derive(Event, Clone)]
struct OpenCopy(Book);

#[derive(Resource)]
struct WhichLesson;

fn menu(InMut(ui): InMut<Ui>, mut controls: Controls) {
    controls.button(ui, tr!("Make your own lesson…"), MakeOwnLesson);
}

fn ask(_: On<MakeOwnLesson>, mut commands: Commands) {
    commands.open_dialog(WhichLesson);
}

fn draw(InMut(ui): InMut<Ui>, mut controls: Controls, mut commands: Commands) {
    let reply = dialog::show(ui, tr!("Make your own lesson"), 480.0, |ui| {
        ui.label(
            tr!("A lesson is a pack in which each level has a question, an answer and searches to show. \
            Which lesson do you want to copy and change?"),
        );
        ui.label(theme::muted(tr!(
            "You can also give any pack a page, with the cap button in its list of levels."
        )));
        dialog::choices(ui, &Book::ALL.map(|book| (book.name(), book)))
    });
    let Some(reply) = reply else { return };
    commands.close_dialog::<WhichLesson>();
    if let Reply::Chose(book) = reply {
        controls.send(OpenCopy(book));
    }
}

fn open_copy(request: On<OpenCopy>, settings: Res<Settings>, mut commands: Commands) {
    let book = request.0;
    let title = PackTitle {
        name: tr!("{name} (copy)", name = book.name()),
        author: settings.author.clone(),
    };
    let levels = book.pages().levels().levels.iter().cloned();
    let copy = LevelSet::pack(title, levels.map(translated).collect());
    let opening = OpenLevel::new(copy, Source::Unfiled);
    commands.trigger(opening.in_mode(Mode::Edit).then(ShowPack));
}

/// A user's own words are never translated, so the copy starts in the chosen language.
fn translated(mut level: Level) -> Level {
    let mut texts = vec![&mut level.name, &mut level.hint];
    if let Some(page) = &mut level.lesson {
        texts.extend([&mut page.title, &mut page.question, &mut page.answer]);
    }
    for text in texts {
        *text = translate(text).to_owned();
    }
    level
}
