//! The dialog that starts a level from nothing.

use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui};
use language::{phrase, tr};
use puzzle::level::Level;
use puzzle::maze::{Cell, Maze};

use crate::game::base::{AnyAction, Mode};
use crate::game::board::icons;
use crate::game::document::{Document, EnterMode, OpenLevel, PackAction, Source, UNTITLED};
use crate::game::store::Settings;
use crate::game::ui::dialog::{self, Confirmation, Reply};
use crate::game::ui::keys::{Chord, KeysAppExt, Scope};
use crate::game::ui::{
    Controls, DialogAppExt, DialogCommandsExt, Emblem, Topic, UiAppExt, WayIn, widgets,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_dialog::<Form, _>(draw);
    app.keys(Scope::Everywhere(Topic::NewLevel), phrase!("New level"))
        .bind(Chord::key(Key::N).ctrl(), NewLevel);
    app.add_menu_entries(Topic::NewLevel, menu);
    app.add_way_in(WayIn {
        rank: 2,
        emblem: Emblem::Icon(icons::PENCIL_SIMPLE),
        title: phrase!("Make"),
        detail: phrase!("Draw a maze of your own"),
        action: AnyAction::new(NewLevel),
    });
}

#[derive(Event, Clone, PartialEq)]
struct NewLevel;

#[derive(Resource)]
struct Form {
    rows: usize,
    cols: usize,
    is_walled: bool,
    is_pack_open: bool,
    joins_pack: bool,
}

impl Form {
    fn maze(&self) -> Maze {
        if self.is_walled {
            Maze::walled_room(self.rows, self.cols)
        } else {
            Maze::filled(self.rows, self.cols, Cell::Floor)
        }
    }
}

fn menu(InMut(ui): InMut<Ui>, mut controls: Controls) {
    controls.button(ui, tr!("New level"), NewLevel);
}

fn open(_: On<NewLevel>, mode: Res<State<Mode>>, document: Res<Document>, mut commands: Commands) {
    commands.open_dialog(Form {
        rows: 15,
        cols: 15,
        is_walled: true,
        is_pack_open: document.pack_title().is_some(),
        joins_pack: *mode == Mode::Edit,
    });
}

fn draw(
    InMut(ui): InMut<Ui>,
    settings: Res<Settings>,
    mut form: ResMut<Form>,
    mut controls: Controls,
    mut commands: Commands,
) {
    let form = &mut *form;
    let reply = dialog::show(ui, tr!("New level"), 340.0, |ui| {
        widgets::size_fields(ui, &mut form.rows, &mut form.cols);
        let switch = widgets::switch(ui, tr!("With a wall all round"), None, form.is_walled);
        if switch.clicked() {
            form.is_walled = !form.is_walled;
        }
        if form.is_pack_open {
            let switch = widgets::switch(
                ui,
                tr!("As the next level of this pack"),
                None,
                form.joins_pack,
            );
            if switch.clicked() {
                form.joins_pack = !form.joins_pack;
            }
        }
        dialog::confirm_or_cancel(ui, tr!("Create"))
    });
    let Some(reply) = reply else { return };
    commands.close_dialog::<Form>();
    if reply != Reply::Chose(Confirmation::Confirm) {
        return;
    }
    let mut level = Level::new(UNTITLED, form.maze());
    level.author.clone_from(&settings.author);
    if form.is_pack_open && form.joins_pack {
        controls.send(PackAction::Add(vec![level]));
        controls.send(EnterMode(Mode::Edit));
    } else {
        controls.send(OpenLevel::new(level, Source::Unfiled).in_mode(Mode::Edit));
    }
}
