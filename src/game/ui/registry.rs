//! The screens, menu entries and ways in that features have registered.

use std::collections::HashMap;

use bevy::ecs::system::SystemId;
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use language::Phrase;

use super::big_button::Emblem;
use super::topic::Topic;
use crate::game::base::{AnyAction, Mode};

/// A system that draws. It reads state and sends actions, and does nothing else.
pub(super) type Panel = SystemId<InMut<'static, Ui>>;

#[derive(Resource, Default)]
pub(super) struct Screens(pub HashMap<Mode, Panel>);

#[derive(Resource, Default)]
pub(super) struct MenuEntries(Vec<(Topic, Panel)>);

impl MenuEntries {
    pub fn on(&self, topic: Topic) -> impl Iterator<Item = Panel> {
        let on_topic = self.0.iter().filter(move |(other, _)| *other == topic);
        on_topic.map(|&(_, panel)| panel)
    }
}

/// A button of the opening screen.
pub struct WayIn {
    /// The lowest comes first.
    pub rank: u8,
    pub emblem: Emblem,
    pub title: Phrase,
    pub detail: Phrase,
    pub action: AnyAction,
}

#[derive(Resource, Default, Deref)]
pub struct WaysIn(Vec<WayIn>);

pub trait UiAppExt {
    fn add_way_in(&mut self, way: WayIn);
    /// `screen` fills the window below the menu bar while the game is in `mode`.
    fn add_screen<M>(
        &mut self,
        mode: Mode,
        screen: impl IntoSystem<InMut<'static, Ui>, (), M> + 'static,
    );

    /// `entries` draws its buttons in the menu that holds `topic`, after any added before.
    fn add_menu_entries<M>(
        &mut self,
        topic: Topic,
        entries: impl IntoSystem<InMut<'static, Ui>, (), M> + 'static,
    );
}

impl UiAppExt for App {
    fn add_way_in(&mut self, way: WayIn) {
        let mut ways = self.world_mut().resource_mut::<WaysIn>();
        ways.0.push(way);
        ways.0.sort_by_key(|way| way.rank);
    }
    fn add_screen<M>(
        &mut self,
        mode: Mode,
        screen: impl IntoSystem<InMut<'static, Ui>, (), M> + 'static,
    ) {
        let panel = self.register_system(screen);
        self.world_mut()
            .get_resource_or_init::<Screens>()
            .0
            .insert(mode, panel);
    }

    fn add_menu_entries<M>(
        &mut self,
        topic: Topic,
        entries: impl IntoSystem<InMut<'static, Ui>, (), M> + 'static,
    ) {
        let panel = self.register_system(entries);
        self.world_mut()
            .get_resource_or_init::<MenuEntries>()
            .0
            .push((topic, panel));
    }
}
