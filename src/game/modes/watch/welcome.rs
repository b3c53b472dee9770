//! The opening screen: the classic rescue plays, and the panel offers the ways into the game.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Label, Ui};
use language::tr;

use super::state::ToggleLayer;
use crate::game::base::Mode;
use crate::game::board::icons;
use crate::game::catalogue::{CampaignId, LevelId};
use crate::game::document::{Document, EnterMode, OpenLevel, Source};
use crate::game::library::{
    Campaigns, Continue, ContinueCampaign, ShowCalendar, ShowLevels, streak_in_words,
};
use crate::game::platform::WallClock;
use crate::game::store::{BookmarkKeeper, Progress};
use crate::game::ui::phone::is_phone;
use crate::game::ui::{Controls, Emblem, Topic, UiAppExt, WaysIn, big_button, theme};

pub(super) fn plugin(app: &mut App) {
    let is_on_classic =
        *app.world().resource::<Document>().source() == Source::BuiltIn(LevelId::CLASSIC);
    app.insert_resource(IsWelcoming(is_on_classic));
    app.add_observer(go_to_opening_screen).add_observer(welcome);
    // Opening a level sets the mode too.
    app.add_observer(end_on::<EnterMode>)
        .add_observer(end_on::<ToggleLayer>);
    app.add_menu_entries(Topic::Modes, menu);
}

#[derive(Resource)]
struct IsWelcoming(bool);

#[derive(Event, Clone, PartialEq)]
struct GoToOpeningScreen;

/// Sent once the classic maze is open.
#[derive(Event, Clone)]
struct StartWelcoming;

fn menu(InMut(ui): InMut<Ui>, mut controls: Controls) {
    controls.button(ui, tr!("Opening screen"), GoToOpeningScreen);
}

fn go_to_opening_screen(_: On<GoToOpeningScreen>, mut commands: Commands) {
    let classic = OpenLevel::built_in(LevelId::CLASSIC);
    commands.trigger(classic.in_mode(Mode::Watch).then(StartWelcoming));
}

fn welcome(_: On<StartWelcoming>, mut is_welcoming: ResMut<IsWelcoming>) {
    is_welcoming.0 = true;
}

fn end_on<E: Event>(_: On<E>, mut is_welcoming: ResMut<IsWelcoming>) {
    is_welcoming.0 = false;
}

#[derive(SystemParam)]
pub(super) struct Welcome<'w> {
    is_welcoming: Res<'w, IsWelcoming>,
    campaigns: Res<'w, Campaigns>,
    progress: Res<'w, Progress>,
    keeper: Res<'w, BookmarkKeeper>,
    clock: Res<'w, WallClock>,
    ways_in: Res<'w, WaysIn>,
}

impl Welcome<'_> {
    pub fn is_shown(&self) -> bool {
        self.is_welcoming.0
    }

    fn has_stars(&self) -> bool {
        CampaignId::ALL
            .into_iter()
            .any(|campaign| self.campaigns.of(campaign).stars(&self.progress) > 0)
    }

    pub fn ways_in(&self, ui: &mut Ui, controls: &mut Controls) {
        // A newcomer has Start, which leads to these.
        if self.has_stars() {
            controls.row(ui, CampaignId::ALL.len() as u8, |row| {
                for campaign in CampaignId::ALL {
                    row.button(campaign.name(), ContinueCampaign(campaign));
                }
            });
        }

        let streak = streak_in_words(&self.progress.days, self.clock.today());
        let detail = streak.as_deref().unwrap_or(tr!("Three new ones every day"));
        let response = big_button(
            ui,
            Emblem::Icon(icons::CALENDAR_STAR),
            tr!("Today's puzzles"),
            detail,
        );
        if response.clicked() {
            controls.send(ShowCalendar);
        }

        for way in self.ways_in.iter() {
            let response = big_button(ui, way.emblem, way.title.text(), way.detail.text());
            if response.clicked() {
                controls.send_any(way.action.clone());
            }
        }
    }

    pub fn footer(&self, ui: &mut Ui, controls: &mut Controls) {
        let map = |ui: &mut Ui, controls: &mut Controls| {
            controls.row(ui, 1, |row| row.button(tr!("Map"), ShowLevels));
        };
        if is_phone(ui) {
            ui.columns_const(|[left, right]| {
                map(left, controls);
                self.continue_button(right, controls);
            });
        } else {
            map(ui, controls);
            self.continue_button(ui, controls);
        }
    }

    pub fn continue_button(&self, ui: &mut Ui, controls: &mut Controls) {
        let bookmark = self.keeper.bookmark.as_ref();
        let label = if bookmark.is_some() || self.has_stars() {
            tr!("Continue")
        } else {
            tr!("Start")
        };
        controls.primary(ui, label, Continue, ui.available_width());
        if let Some(bookmark) = bookmark.filter(|_| !is_phone(ui)) {
            ui.add(
                Label::new(theme::muted(tr!(
                    "You left off at {name}",
                    name = bookmark.shown_name()
                )))
                .truncate(),
            );
        }
    }
}
