//! Packs: making one, and going through one as a campaign.

mod adding;
mod editor;
mod facts;
mod overview;
mod row;

use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui};
use editor::PackEditor;
use language::{phrase, tr};
use overview::Overview;
use puzzle::level::{LevelSet, PackTitle};

use crate::game::base::{AnyAction, Mode, Notices};
use crate::game::document::{
    AnswerAtRisk, Document, EnterMode, LevelOpened, Source, SpoilerCheck, UNTITLED_PACK,
};
use crate::game::store::Settings;
use crate::game::ui::keys::{Chord, KeysAppExt, Scope};
use crate::game::ui::{Controls, DialogCommandsExt, Topic, UiAppExt};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((adding::plugin, editor::plugin, overview::plugin));
    app.add_observer(show).add_observer(edit);
    app.keys(
        Scope::Everywhere(Topic::NewLevel),
        phrase!("Start a pack, or list its levels"),
    )
    .bind(Chord::key(Key::K).ctrl(), ShowPack);
    app.add_menu_entries(Topic::NewLevel, menu);
}

/// To a player it shows the open pack's levels, and to anyone else the means to change them.
#[derive(Event, Clone, PartialEq)]
pub struct ShowPack;

/// Starts a pack if none is open.
#[derive(Event, Clone, PartialEq)]
struct EditPack;

fn menu(InMut(ui): InMut<Ui>, document: Res<Document>, mut controls: Controls) {
    let label = match document.pack_title() {
        Some(_) => tr!("This pack…"),
        None => tr!("Start a pack…"),
    };
    controls.button(ui, label, ShowPack);
}

fn show(_: On<ShowPack>, mode: Res<State<Mode>>, document: Res<Document>, mut commands: Commands) {
    if document.pack_title().is_some() && mode.tab() == Mode::Play {
        commands.open_dialog(Overview);
    } else {
        commands.trigger(EditPack);
    }
}

fn edit(
    _: On<EditPack>,
    settings: Res<Settings>,
    spoilers: SpoilerCheck,
    mut document: ResMut<Document>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    if !is_the_games(&document) && spoilers.would_spoil(document.level(), Mode::Edit) {
        commands.trigger(AnswerAtRisk {
            mode: Mode::Edit,
            action: AnyAction::new(EditPack),
        });
        return;
    }
    if document.pack_title().is_none() {
        let pack = first_pack(&document, &settings);
        let (whole, _) = document.place_in_set();
        if let Err(fault) = whole.check_size() {
            notices.error(tr!("No pack was started: {fault}"));
            return;
        }
        document.start_pack(pack);
        commands.trigger(LevelOpened);
    }
    commands.trigger(EnterMode(Mode::Edit));
    commands.open_dialog(PackEditor::default());
}

/// It holds what is open, unless that is one of the game's own levels.
fn first_pack(document: &Document, settings: &Settings) -> LevelSet {
    let levels = if is_the_games(document) {
        vec![adding::empty_level(document, settings)]
    } else {
        document.levels().cloned().collect()
    };
    let title = PackTitle {
        name: UNTITLED_PACK.to_owned(),
        author: settings.author.clone(),
    };
    LevelSet::pack(title, levels)
}

fn is_the_games(document: &Document) -> bool {
    matches!(document.source(), Source::BuiltIn(_) | Source::Daily(_)) && !document.is_unsaved()
}
