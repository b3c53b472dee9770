//! The open dialogs. Only the one on top is drawn, so only it can take a key or a click.
//!
//! A dialog's state is a resource, which exists for as long as the dialog is open.

use std::any::TypeId;
use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::registry::Panel;

#[derive(Resource, Default)]
pub struct DialogStack {
    panels: HashMap<TypeId, Panel>,
    /// The top one last.
    open: Vec<TypeId>,
    /// The open dialog that last came unasked.
    unasked: Option<TypeId>,
    dialogs_opened: u32,
    /// The type of every dialog that there is, for the test that opens them all.
    #[cfg(test)]
    pub names: HashMap<TypeId, &'static str>,
}

/// Whose turn it is to take input.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Turn {
    /// `None` for the screen behind the dialogs.
    pub top: Option<TypeId>,
    pub came_unasked: bool,
    /// This changes when a dialog takes the place of another of its own kind.
    dialogs_opened: u32,
}

impl DialogStack {
    pub fn is_empty(&self) -> bool {
        self.open.is_empty()
    }

    pub(super) fn top(&self) -> Option<Panel> {
        self.open.last().map(|dialog| self.panels[dialog])
    }

    pub fn turn(&self) -> Turn {
        let top = self.open.last().copied();
        Turn {
            top,
            came_unasked: top.is_some() && top == self.unasked,
            dialogs_opened: self.dialogs_opened,
        }
    }

    fn remove<Dialog: Resource>(&mut self) {
        self.open.retain(|&other| other != TypeId::of::<Dialog>());
        self.unasked = self.unasked.filter(|other| self.open.contains(other));
    }
}

pub trait DialogAppExt {
    /// `draw` runs while `Dialog` is open and on top.
    fn add_dialog<Dialog: Resource, M>(
        &mut self,
        draw: impl IntoSystem<InMut<'static, Ui>, (), M> + 'static,
    );
}

impl DialogAppExt for App {
    fn add_dialog<Dialog: Resource, M>(
        &mut self,
        draw: impl IntoSystem<InMut<'static, Ui>, (), M> + 'static,
    ) {
        let panel = self.register_system(draw);
        let mut stack = self.world_mut().get_resource_or_init::<DialogStack>();
        stack.panels.insert(TypeId::of::<Dialog>(), panel);
        #[cfg(test)]
        stack
            .names
            .insert(TypeId::of::<Dialog>(), std::any::type_name::<Dialog>());
    }
}

pub trait DialogCommandsExt {
    /// Puts it on top, in place of any open dialog of the same type.
    fn open_dialog<Dialog: Resource>(&mut self, dialog: Dialog);

    /// The same, for a dialog that no key or click has asked for.
    fn interrupt_with_dialog<Dialog: Resource>(&mut self, dialog: Dialog);

    /// It need not be open, or on top.
    fn close_dialog<Dialog: Resource>(&mut self);
}

impl DialogCommandsExt for Commands<'_, '_> {
    fn open_dialog<Dialog: Resource>(&mut self, dialog: Dialog) {
        self.queue(move |world: &mut World| {
            world.insert_resource(dialog);
            let mut stack = world.resource_mut::<DialogStack>();
            stack.remove::<Dialog>();
            stack.open.push(TypeId::of::<Dialog>());
            stack.dialogs_opened += 1;
        });
    }

    fn interrupt_with_dialog<Dialog: Resource>(&mut self, dialog: Dialog) {
        self.open_dialog(dialog);
        self.queue(|world: &mut World| {
            world.resource_mut::<DialogStack>().unasked = Some(TypeId::of::<Dialog>());
        });
    }

    fn close_dialog<Dialog: Resource>(&mut self) {
        self.queue(|world: &mut World| {
            world.remove_resource::<Dialog>();
            world.resource_mut::<DialogStack>().remove::<Dialog>();
        });
    }
}
