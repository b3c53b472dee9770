//! The list of levels: the map, the showcase and the user's own. Nothing is locked.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::{Align, Key, Label, Layout, Response, ScrollArea, Ui};
use language::{phrase, tr};
use puzzle::level::Place;

use super::calendar::ShowCalendar;
use super::campaign::Campaigns;
use super::card::Card;
use super::chapter_card::PlayCampaignLevel;
use super::generator_form::ShowGenerator;
use super::grid::{grid, steer_focus};
use super::map::{Map, row_heading};
use super::own::{self, FindOwnLevels, OwnLevels, OwnShelf};
use crate::game::base::{Mode, PuzzleKind};
use crate::game::catalogue::{BuiltIn, CampaignId, LevelId};
use crate::game::document::{Document, OpenLevel, Source};
use crate::game::files::OpenFile;
use crate::game::store::{Progress, Settings};
use crate::game::ui::dialog::{self, Reply};
use crate::game::ui::keys::{Chord, KeysAppExt, Scope};
use crate::game::ui::phone::is_upright;
use crate::game::ui::{Controls, DialogAppExt, DialogCommandsExt, Topic, UiAppExt, theme, widgets};

const ROOM_FOR_TALLIES: f32 = 280.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(open_own_shelf)
        .add_dialog::<LevelBrowser, _>(draw);
    app.keys(Scope::Everywhere(Topic::Campaign), phrase!("Levels"))
        .bind(Chord::key(Key::L).ctrl(), ShowLevels);
    app.add_menu_entries(Topic::Campaign, menu);
}

#[derive(Event, Clone, PartialEq)]
pub struct ShowLevels;

#[derive(Event, Clone, PartialEq)]
struct ShowOwnLevels;

#[derive(Resource)]
struct LevelBrowser {
    shelf: Shelf,
    map: Map,
    keys: Map,
    warden_with_keys: Vec<Card>,
    last_watch: Vec<Card>,
    showcase: Vec<Card>,
    own: OwnShelf,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Shelf {
    Map,
    Keys,
    Showcase,
    Own,
}

enum Answer {
    Campaign(LevelId),
    Showcase(LevelId),
    File(PathBuf),
    NewPuzzle,
    DailyPuzzle,
}

fn menu(InMut(ui): InMut<Ui>, mut controls: Controls) {
    controls.button(ui, tr!("All levels…"), ShowLevels);
    controls.button(ui, tr!("Your levels…"), ShowOwnLevels);
}

fn open(
    _: On<ShowLevels>,
    campaigns: Res<Campaigns>,
    progress: Res<Progress>,
    document: Res<Document>,
    mut commands: Commands,
) {
    let campaign = match PuzzleKind::of(document.level()) {
        PuzzleKind::Warden => CampaignId::Warden,
        PuzzleKind::Rescue => CampaignId::Rescue,
    };
    let to_play_in = |campaign: CampaignId| {
        campaigns
            .first_not_won(campaign, &progress)
            .unwrap_or(campaign.set().id(0))
    };
    let open = match *document.source() {
        Source::BuiltIn(level) if level.set == BuiltIn::LastWatch => Some(level),
        ref source => Campaigns::find(source),
    };
    let in_keys = open.filter(|level| level.set == BuiltIn::Keys);
    let is_among_keys = matches!(document.source(), Source::BuiltIn(level) if [BuiltIn::Keys, BuiltIn::WardenWithKeys].contains(&level.set));
    let cards = |set: BuiltIn| set.ids().map(Card::of_built_in).collect();
    commands.open_dialog(LevelBrowser {
        shelf: if is_among_keys {
            Shelf::Keys
        } else {
            Shelf::Map
        },
        map: Map::new(
            &[CampaignId::Rescue, CampaignId::Warden],
            open.unwrap_or(to_play_in(campaign)),
        ),
        keys: Map::new(
            &[CampaignId::Keys],
            in_keys.unwrap_or(to_play_in(CampaignId::Keys)),
        ),
        warden_with_keys: cards(BuiltIn::WardenWithKeys),
        last_watch: cards(BuiltIn::LastWatch),
        showcase: cards(BuiltIn::Showcase),
        own: OwnShelf::default(),
    });
}

fn open_own_shelf(_: On<ShowOwnLevels>, mut commands: Commands) {
    commands.trigger(ShowLevels);
    commands.trigger(FindOwnLevels);
    commands.run_system_cached(|mut browser: ResMut<LevelBrowser>| browser.shelf = Shelf::Own);
}

fn draw(
    InMut(ui): InMut<Ui>,
    mut browser: ResMut<LevelBrowser>,
    campaigns: Res<Campaigns>,
    own_levels: Res<OwnLevels>,
    progress: Res<Progress>,
    settings: Res<Settings>,
    mut controls: Controls,
    mut commands: Commands,
) {
    let reply = dialog::show(ui, tr!("Levels"), 1000.0, |ui| {
        let shelf_before = browser.shelf;
        let button = top_row(ui, &mut browser.shelf, &campaigns, &progress);
        if browser.shelf == Shelf::Own && shelf_before != Shelf::Own {
            controls.send(FindOwnLevels);
        }

        let room = dialog::room(ui, 44.0);
        let scroll = ScrollArea::vertical()
            .id_salt(browser.shelf)
            .auto_shrink(false);
        let picked = match browser.shelf {
            Shelf::Map => {
                let LevelBrowser {
                    map, last_watch, ..
                } = &mut *browser;
                let draw_last_watch = |ui: &mut Ui, place| {
                    if place != Place::Keep {
                        return Vec::new();
                    }
                    row_heading(
                        ui,
                        tr!("The Last Watch"),
                        tr!(
                            "For a warden who has won the rest. The longest walk is not the slowest."
                        ),
                    );
                    BuiltIn::LastWatch
                        .ids()
                        .zip(grid(ui, &*last_watch, &progress))
                        .collect()
                };
                dialog::scrolling_part(ui, scroll, room, |ui| {
                    map.draw(ui, draw_last_watch, &campaigns, &progress)
                })
                .map(Answer::Campaign)
            }
            Shelf::Keys => {
                let LevelBrowser {
                    keys,
                    warden_with_keys,
                    ..
                } = &mut *browser;
                let draw_warden = |ui: &mut Ui, _| {
                    row_heading(
                        ui,
                        tr!("Warden with keys"),
                        tr!("A barricade on the way to a key is paid for twice."),
                    );
                    BuiltIn::WardenWithKeys
                        .ids()
                        .zip(grid(ui, &*warden_with_keys, &progress))
                        .collect()
                };
                dialog::scrolling_part(ui, scroll, room, |ui| {
                    keys.draw(ui, draw_warden, &campaigns, &progress)
                })
                .map(Answer::Campaign)
            }
            Shelf::Showcase => dialog::scrolling_part(ui, scroll, room, |ui| {
                showcase(ui, &browser.showcase, &progress)
            }),
            Shelf::Own => own::draw(
                ui,
                &mut browser.own,
                &own_levels,
                settings.level_order,
                &progress,
                &mut controls,
            )
            .map(Answer::File),
        };
        button.or(picked)
    });
    let Some(reply) = reply else { return };
    commands.close_dialog::<LevelBrowser>();
    match reply {
        Reply::Chose(Answer::Campaign(id)) => controls.send(PlayCampaignLevel(id)),
        Reply::Chose(Answer::Showcase(id)) => {
            controls.send(OpenLevel::built_in(id).in_mode(Mode::Watch))
        }
        Reply::Chose(Answer::File(path)) => controls.send(OpenFile::to_play(path, 1)),
        Reply::Chose(Answer::NewPuzzle) => controls.send(ShowGenerator),
        Reply::Chose(Answer::DailyPuzzle) => controls.send(ShowCalendar),
        Reply::Dismissed => {}
    }
}

fn top_row(
    ui: &mut Ui,
    shelf: &mut Shelf,
    campaigns: &Campaigns,
    progress: &Progress,
) -> Option<Answer> {
    let shelves = [
        (Shelf::Map, tr!("Map")),
        (Shelf::Keys, CampaignId::Keys.name()),
        (Shelf::Showcase, tr!("Showcase")),
        (Shelf::Own, tr!("Your levels")),
    ];
    let mut answer = None;
    let mut other_puzzles = |ui: &mut Ui| {
        if ui.button(tr!("New puzzle…")).clicked() {
            answer = Some(Answer::NewPuzzle);
        }
        if ui.button(tr!("Today's puzzles…")).clicked() {
            answer = Some(Answer::DailyPuzzle);
        }
    };
    if is_upright(ui) {
        ui.horizontal_wrapped(|ui| widgets::options(ui, shelf, shelves));
        ui.horizontal(other_puzzles);
        return answer;
    }
    ui.horizontal(|ui| {
        widgets::options(ui, shelf, shelves);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            other_puzzles(ui);
            if ui.available_width() < ROOM_FOR_TALLIES {
                return;
            }
            let tally = |campaign: CampaignId| {
                format!(
                    "{} ★ {}",
                    campaign.name(),
                    campaigns.of(campaign).stars(progress)
                )
            };
            ui.add(
                Label::new(theme::muted(
                    CampaignId::ALL.map(tally).join("     ") + "  ",
                ))
                .truncate(),
            );
        });
    });
    answer
}

fn showcase(ui: &mut Ui, cards: &[Card], progress: &Progress) -> Option<Answer> {
    ui.label(theme::muted(tr!(
        "Mazes that each show one thing about the puzzle. They open in Watch."
    )));
    let responses = grid(ui, cards, progress);
    steer_focus(ui, &responses);
    let clicked = responses.iter().position(Response::clicked)?;
    Some(Answer::Showcase(BuiltIn::Showcase.id(clicked)))
}
