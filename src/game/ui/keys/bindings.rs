//! Every key that a feature has registered.

use bevy::prelude::*;
use language::Phrase;
use puzzle::maze::Direction;

use super::chord::{Chord, Layout};
use crate::game::base::{Action, AnyAction, Mode};
use crate::game::ui::topic::Topic;

/// An action that a button can look up among the keys.
pub trait Bindable: Action + PartialEq {}

impl<A: Action + PartialEq> Bindable for A {}

/// Where a key works.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    Everywhere(Topic),
    Only(Mode),
    /// In the modes where the player is not solving the level.
    OutsidePuzzles,
}

impl Scope {
    pub(super) fn includes(self, mode: Mode) -> bool {
        match self {
            Self::Everywhere(_) => true,
            Self::Only(only) => only == mode,
            Self::OutsidePuzzles => !mode.hides_answer(),
        }
    }
}

pub(super) struct Binding {
    pub chord: Chord,
    pub action: AnyAction,
    pub repeats: bool,
}

/// The keys that share a line of the help.
pub struct KeyGroup {
    pub(super) scope: Scope,
    pub(super) purpose: Phrase,
    pub(super) bindings: Vec<Binding>,
    replaces_shared_keys: bool,
}

impl KeyGroup {
    /// An action's first key is the one that its buttons show.
    pub fn bind(&mut self, chord: Chord, action: impl Bindable) -> &mut Self {
        self.bindings.push(Binding {
            chord: chord.on_this_system(),
            action: AnyAction::new(action),
            repeats: false,
        });
        self
    }

    /// `chords` are in the order of [`Direction::ALL`]. They are listed in the order of WASD.
    pub fn bind_directions<A: Bindable>(
        &mut self,
        chords: [Chord; 4],
        action: impl Fn(Direction) -> A,
    ) -> &mut Self {
        let [up, left, right, down] = chords;
        self.bind(up, action(Direction::Up))
            .bind(left, action(Direction::Left))
            .bind(down, action(Direction::Down))
            .bind(right, action(Direction::Right))
    }

    /// In this group's mode, its keys no longer do what they do everywhere else.
    pub fn replace_shared_keys(&mut self) {
        self.replaces_shared_keys = true;
    }

    /// For the keys bound so far.
    pub fn repeat_while_held(&mut self) {
        for binding in &mut self.bindings {
            binding.repeats = true;
        }
    }
}

pub trait KeysAppExt {
    /// Starts a line of the help, which says `purpose`.
    fn keys(&mut self, scope: Scope, purpose: Phrase) -> &mut KeyGroup;
}

impl KeysAppExt for App {
    fn keys(&mut self, scope: Scope, purpose: Phrase) -> &mut KeyGroup {
        let bindings = self
            .world_mut()
            .get_resource_or_init::<Bindings>()
            .into_inner();
        bindings.groups.push_mut(KeyGroup {
            scope,
            purpose,
            bindings: Vec::new(),
            replaces_shared_keys: false,
        })
    }
}

#[derive(Resource, Default)]
pub struct Bindings {
    pub(super) groups: Vec<KeyGroup>,
}

impl Bindings {
    pub(super) fn in_mode(&self, mode: Mode) -> impl Iterator<Item = &Binding> {
        let groups = self
            .groups
            .iter()
            .filter(move |group| group.scope.includes(mode));
        let replacing = groups.clone().filter(|group| group.replaces_shared_keys);
        let replaced: Vec<Chord> = replacing
            .flat_map(|group| &group.bindings)
            .map(|binding| binding.chord)
            .collect();
        let bindings =
            groups.flat_map(|group| group.bindings.iter().map(move |binding| (group, binding)));
        bindings
            .filter(move |(group, binding)| {
                group.replaces_shared_keys || !replaced.contains(&binding.chord)
            })
            .map(|(_, binding)| binding)
    }

    /// Where the user's layout has a chord's letter on a movement key, as AZERTY has Z, movement
    /// wins. The chord then goes by its place instead.
    pub(super) fn on_layout(&self, chord: Chord, mode: Mode, layout: &Layout) -> Chord {
        let takes_its_letter = |other: Chord| {
            other.is_by_place
                && other.modifiers_text() == chord.modifiers_text()
                && layout.name(other) == layout.name(chord)
        };
        let is_taken = self
            .in_mode(mode)
            .any(|other| takes_its_letter(other.chord));
        Chord {
            is_by_place: chord.is_by_place || is_taken,
            ..chord
        }
    }

    /// Gives every action the key that it has in a browser.
    #[cfg(test)]
    pub fn move_to_a_browser(&mut self) {
        for binding in self.groups.iter_mut().flat_map(|group| &mut group.bindings) {
            binding.chord = binding.chord.in_a_browser();
        }
    }

    /// The chords that mean two things in this mode, on a US keyboard.
    #[cfg(test)]
    pub fn clashes(&self, mode: Mode) -> Vec<Chord> {
        let chords: Vec<_> = self
            .in_mode(mode)
            .map(|binding| Chord {
                is_by_place: false,
                ..binding.chord
            })
            .collect();
        let is_bound_twice =
            |chord: &Chord| chords.iter().filter(|&other| other == chord).count() > 1;
        chords.iter().copied().filter(is_bound_twice).collect()
    }
}
