//! Changes to the open pack. They share one history with the edits to its levels.

use bevy::prelude::*;
use language::tr;
use puzzle::level::{Level, LevelSet, PackTitle};

use super::leaving::LevelOpened;
use super::open_level::Document;
use crate::game::base::{Mode, Notices, SetMode};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(act);
}

/// The numbers are indices into the pack's levels.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum PackAction {
    /// After the open level. The first of them is then opened.
    Add(Vec<Level>),
    Duplicate(usize),
    Remove(usize),
    Move {
        from: usize,
        to: usize,
    },
    Rename(usize, String),
    Retitle(PackTitle),
}

impl PackAction {
    /// Returns the index of the level that is open afterwards, or `None` if it cannot be done.
    fn apply(self, pack: &mut LevelSet, open: usize) -> Option<usize> {
        let levels = &mut pack.levels;
        let count = levels.len();
        match self {
            Self::Add(added) => {
                levels.splice(open + 1..open + 1, added);
                (levels.len() > count).then_some(open + 1)
            }
            Self::Duplicate(index) => {
                let mut copy = levels.get(index)?.clone();
                copy.name = tr!("{name} copy", name = copy.name);
                levels.insert(index + 1, copy);
                Some(index + 1)
            }
            Self::Remove(index) if count > 1 && index < count => {
                levels.remove(index);
                Some(if open > index {
                    open - 1
                } else {
                    open.min(count - 2)
                })
            }
            Self::Move { from, to } if from < count && to < count => {
                let mut order: Vec<usize> = (0..count).collect();
                order.remove(from);
                order.insert(to, from);
                *levels = order.iter().map(|&index| levels[index].clone()).collect();
                order.iter().position(|&index| index == open)
            }
            Self::Remove(_) | Self::Move { .. } => None,
            Self::Rename(index, name) => {
                levels.get_mut(index)?.name = name;
                Some(open)
            }
            Self::Retitle(title) => {
                pack.title = Some(title);
                Some(open)
            }
        }
    }

    fn opens_another_level(&self, open: usize) -> bool {
        match *self {
            Self::Add(_) | Self::Duplicate(_) => true,
            Self::Remove(index) => index == open,
            Self::Move { .. } | Self::Rename(..) | Self::Retitle(_) => false,
        }
    }
}

fn act(
    action: On<PackAction>,
    mode: Res<State<Mode>>,
    mut document: ResMut<Document>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let mut pack = document.set().clone();
    let action = action.event();
    let open = document.index();
    let Some(index) = action.clone().apply(&mut pack, open) else {
        return;
    };
    if let Err(fault) = pack.check_size() {
        notices.error(tr!("Nothing was added: {fault}"));
        return;
    }

    match action {
        PackAction::Rename(..) | PackAction::Retitle(_) => document.history.reword(pack),
        _ => document.history.replace(pack, index, None),
    }
    if action.opens_another_level(open) {
        commands.trigger(LevelOpened);
        commands.trigger(SetMode(*mode.get()));
    }
}
