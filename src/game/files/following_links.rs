//! Opening what a link leads to, and keeping the address bar true.

use std::collections::HashMap;

use bevy::ecs::system::SystemId;
use bevy::prelude::*;
use language::tr;
use puzzle::level::{Encoding, Legend};

use super::link::Link;
use crate::game::base::{Action, AnyAction, Mode, Notices};
use crate::game::document::{Document, LevelOpened, OpenLevel, read_pasted};
use crate::game::platform::{AddressOpened, address};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NamedLinks>()
        .init_resource::<ViewDescribers>();
    app.add_observer(follow)
        .add_observer(show_address)
        .add_observer(clear_address);
    app.add_systems(
        Last,
        clear_outdated_address.run_if(resource_changed::<Document>),
    );
}

/// The links that lead to a part of the game, and not to a level.
#[derive(Resource, Default)]
pub(super) struct NamedLinks(Vec<(&'static str, LinkReader)>);

/// Makes an action of the parts between a link's slashes.
type LinkReader = Box<dyn Fn(&[String]) -> AnyAction + Send + Sync>;

impl NamedLinks {
    pub fn action_for(&self, link: &Link) -> Option<AnyAction> {
        // A chat can take the end of a sentence, or of its own brackets, for part of the link.
        let word = link
            .target
            .split(|letter: char| !letter.is_ascii_alphabetic() && letter != '-')
            .next()?
            .trim_end_matches('-');
        let found = self
            .0
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(word));
        found.map(|(_, read)| read(&LinkOpened::of(link).0))
    }
}

/// For each mode that has one, the system that puts its view into the words of a link.
#[derive(Resource, Default)]
pub(super) struct ViewDescribers(pub HashMap<Mode, SystemId<(), String>>);

/// Sent once a link's level is open, or its named action taken. It has the parts between the link's slashes.
#[derive(Event, Clone)]
pub struct LinkOpened(pub Vec<String>);

impl LinkOpened {
    pub(super) fn of(link: &Link) -> Self {
        Self(link.target.split('/').map(str::to_lowercase).collect())
    }
}

pub trait LinksAppExt {
    /// What `describe` gives stands before the code, in a link to this mode. [`LinkOpened`] brings it back.
    fn add_view_to_links<M>(
        &mut self,
        mode: Mode,
        describe: impl IntoSystem<(), String, M> + 'static,
    );

    /// An address that ends in `#name` takes this action.
    fn add_link(&mut self, name: &'static str, action: impl Action);

    /// The same, for an action that depends on the parts between the slashes, of which `name` is the first.
    fn add_link_with_parts<A: Action>(
        &mut self,
        name: &'static str,
        read: impl Fn(&[String]) -> A + Send + Sync + 'static,
    );
}

impl LinksAppExt for App {
    fn add_view_to_links<M>(
        &mut self,
        mode: Mode,
        describe: impl IntoSystem<(), String, M> + 'static,
    ) {
        let system = self.register_system(describe);
        let mut describers = self.world_mut().resource_mut::<ViewDescribers>();
        describers.0.insert(mode, system);
    }

    fn add_link(&mut self, name: &'static str, action: impl Action) {
        self.add_link_with_parts(name, move |_| action.clone());
    }

    fn add_link_with_parts<A: Action>(
        &mut self,
        name: &'static str,
        read: impl Fn(&[String]) -> A + Send + Sync + 'static,
    ) {
        let mut links = self.world_mut().resource_mut::<NamedLinks>();
        links
            .0
            .push((name, Box::new(move |parts| AnyAction::new(read(parts)))));
    }
}

/// Puts this after the `#` in the address bar, so that reloading the page comes back to the same place.
#[derive(Event, Clone)]
pub struct ShowAddress(pub String);

fn follow(
    opened: On<AddressOpened>,
    named: Res<NamedLinks>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    // If the link is not followed, the same one must work when it is tried again.
    address::show_fragment("");
    let link = Link::from_fragment(&opened.0);
    if let Some(action) = named.action_for(&link) {
        commands.queue(action);
        commands.trigger(LinkOpened::of(&link));
        return;
    }
    match level_of(&link) {
        Ok(opening) => commands.trigger(
            opening
                .in_mode(link.mode)
                .then(ShowAddress(opened.0.clone()))
                .then(LinkOpened::of(&link)),
        ),
        Err(cause) => notices.error(tr!("The link could not be opened: {cause}.")),
    }
}

fn level_of(link: &Link) -> Result<OpenLevel, String> {
    let has_code = link.target.to_ascii_lowercase().contains("angel-rescue");
    match read_pasted(link.target, &Legend::default()) {
        Ok(found) if found.encoding == Encoding::ShareCode => Ok(OpenLevel::unfiled(found)),
        Err(fault) if has_code => Err(fault.cause().to_owned()),
        Ok(_) | Err(_) => {
            Err(tr!("it is damaged, and holds no level. Ask for it again").to_owned())
        }
    }
}

fn show_address(show: On<ShowAddress>) {
    address::show_fragment(&show.0);
}

/// A reload must not bring back the level as it was before an edit.
fn clear_outdated_address(document: Res<Document>) {
    if document.is_unsaved() || document.own_file().is_some() {
        address::show_fragment("");
    }
}

fn clear_address(_: On<LevelOpened>) {
    address::show_fragment("");
}
