//! The dialog that copies a link to a part of the game, in a sentence for a friend.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use language::tr;

use super::link::Link;
use super::site::SiteField;
use crate::game::base::{Mode, Notices};
use crate::game::platform::Clipboard;
use crate::game::store::Settings;
use crate::game::ui::dialog::{self, Confirmation, Reply};
use crate::game::ui::{Controls, DialogAppExt, DialogCommandsExt};

/// It leads nowhere, but the game reads it when it is pasted.
const NO_SITE: &str = "angel-rescue://paste-into-the-game";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(copy)
        .add_dialog::<Form, _>(draw);
}

#[derive(Event, Clone)]
pub struct CopyNamedLink {
    pub title: &'static str,
    /// What the link does, for the one who sends it.
    pub explanation: &'static str,
    /// It is copied before the link.
    pub message: String,
    /// What comes after the `#`.
    pub target: String,
}

#[derive(Resource)]
struct Form {
    link: CopyNamedLink,
    site: SiteField,
}

#[derive(Event, Clone)]
struct CopyMessage(String);

fn open(link: On<CopyNamedLink>, settings: Res<Settings>, mut commands: Commands) {
    commands.open_dialog(Form {
        link: link.event().clone(),
        site: SiteField::new(&settings),
    });
}

fn draw(
    InMut(ui): InMut<Ui>,
    mut form: ResMut<Form>,
    mut controls: Controls,
    mut commands: Commands,
) {
    let reply = dialog::show(ui, form.link.title, 440.0, |ui| {
        ui.label(form.link.explanation);
        form.site.draw(ui);
        if form.site.is_empty() {
            ui.label(tr!(
                "With no site, your friend pastes the link into the game."
            ));
        }
        dialog::confirm_or_cancel(ui, tr!("Copy link"))
    });
    match reply {
        Some(Reply::Chose(Confirmation::Confirm)) => {
            let site = if form.site.is_empty() {
                Some(NO_SITE.to_owned())
            } else {
                form.site.confirm(&mut controls)
            };
            if let Some(site) = site {
                let link = Link {
                    mode: Mode::Play,
                    target: &form.link.target,
                };
                controls.send(CopyMessage(format!(
                    "{} {}",
                    form.link.message,
                    link.address(&site)
                )));
                commands.close_dialog::<Form>();
            }
        }
        Some(Reply::Chose(Confirmation::Cancel) | Reply::Dismissed) => {
            commands.close_dialog::<Form>()
        }
        None => {}
    }
}

fn copy(message: On<CopyMessage>, mut clipboard: Clipboard, mut notices: ResMut<Notices>) {
    clipboard.copy(&message.0);
    notices.info(tr!("Copied the link"));
}
