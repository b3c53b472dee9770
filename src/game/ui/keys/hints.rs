//! The keys in words, for buttons and for the help.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::bindings::{Bindable, Bindings, KeyGroup, Scope};
use super::chord::{Chord, Layout};
use crate::game::base::Mode;

pub struct HelpLine {
    pub purpose: &'static str,
    pub keys: String,
}

#[derive(SystemParam)]
pub struct KeyHints<'w> {
    bindings: Res<'w, Bindings>,
    layout: Res<'w, Layout>,
    mode: Res<'w, State<Mode>>,
}

impl KeyHints<'_> {
    /// The key to show on this action's button.
    pub fn of<A: Bindable>(&self, action: &A) -> Option<String> {
        let mode = *self.mode.get();
        let binding = self
            .bindings
            .in_mode(mode)
            .find(|binding| binding.action.downcast() == Some(action))?;
        Some(self.text(binding.chord, mode))
    }

    /// The keys that work in this mode but not in all.
    pub fn lines_for(&self, mode: Mode) -> Vec<HelpLine> {
        let groups = &self.bindings.groups;
        let own = groups
            .iter()
            .filter(|group| group.scope == Scope::Only(mode));
        let shared = groups
            .iter()
            .filter(|group| group.scope == Scope::OutsidePuzzles && group.scope.includes(mode));
        own.chain(shared)
            .map(|group| self.line(group, mode))
            .collect()
    }

    pub fn lines_for_every_mode(&self) -> Vec<HelpLine> {
        let mut lines = Vec::new();
        for group in &self.bindings.groups {
            if let Scope::Everywhere(topic) = group.scope {
                lines.push((topic, self.line(group, *self.mode.get())));
            }
        }
        lines.sort_by_key(|&(topic, _)| topic);
        lines.into_iter().map(|(_, line)| line).collect()
    }

    /// In a long list, modifiers that all the keys share are written once: `Ctrl+1  2  3  4`.
    fn line(&self, group: &KeyGroup, mode: Mode) -> HelpLine {
        let chords: Vec<_> = group.bindings.iter().map(|binding| binding.chord).collect();
        let first_modifiers = chords[0].modifiers_text();
        let all_share_them = chords
            .iter()
            .all(|chord| chord.modifiers_text() == first_modifiers);
        let keys = if chords.len() > 2 && all_share_them {
            let names: Vec<_> = chords.iter().map(|&chord| self.name(chord, mode)).collect();
            first_modifiers + &names.join("  ")
        } else {
            let texts: Vec<_> = chords.iter().map(|&chord| self.text(chord, mode)).collect();
            texts.join("   ")
        };
        HelpLine {
            purpose: group.purpose.text(),
            keys,
        }
    }

    fn text(&self, chord: Chord, mode: Mode) -> String {
        chord.modifiers_text() + self.name(chord, mode)
    }

    fn name(&self, chord: Chord, mode: Mode) -> &str {
        self.layout
            .name(self.bindings.on_layout(chord, mode, &self.layout))
    }
}
