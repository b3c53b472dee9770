//! The dialog that copies a link to the open level or pack.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use language::{plural, tr};
use puzzle::level::Level;
use puzzle::maze::MAX_SIDE_IN_BROWSER;

use super::clipboard::{CopyShareCode, share_code_of};
use super::following_links::ViewDescribers;
use super::link::{LONGEST_SAFE_LINK, Link};
use super::site::SiteField;
use crate::game::base::{Mode, Notices};
use crate::game::document::Document;
use crate::game::platform::Clipboard;
use crate::game::store::Settings;
use crate::game::ui::dialog::{self, Confirmation, Reply};
use crate::game::ui::{Controls, DialogAppExt, DialogCommandsExt, Topic, UiAppExt, widgets};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(copy)
        .add_dialog::<Form, _>(draw);
    app.add_menu_entries(Topic::Clipboard, menu);
}

#[derive(Event, Clone, PartialEq)]
struct ShowForm;

#[derive(Resource)]
struct Form {
    subject: CopyShareCode,
    mode: Mode,
    /// What the mode on the screen shows, with a slash after it; or nothing.
    view: String,
    site: SiteField,
}

#[derive(Event, Clone)]
struct CopyLink {
    subject: CopyShareCode,
    mode: Mode,
    view: String,
    site: String,
}

fn menu(InMut(ui): InMut<Ui>, mut controls: Controls) {
    controls.button(ui, tr!("Copy link…"), ShowForm);
}

fn open(_: On<ShowForm>, mut commands: Commands) {
    commands.queue(|world: &mut World| -> Result {
        let mode = *world.resource::<State<Mode>>().get();
        let describer = world.resource::<ViewDescribers>().0.get(&mode).copied();
        let view = match describer {
            Some(describer) => world.run_system(describer)? + "/",
            None => String::new(),
        };
        Ok(world.run_system_cached_with(open_form, view)?)
    });
}

fn open_form(
    In(view): In<String>,
    document: Res<Document>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    commands.open_dialog(Form {
        subject: match document.pack_title() {
            Some(_) => CopyShareCode::OfPack,
            None => CopyShareCode::OfLevel,
        },
        mode: Mode::Play,
        view,
        site: SiteField::new(&settings),
    });
}

fn draw(
    InMut(ui): InMut<Ui>,
    mut form: ResMut<Form>,
    document: Res<Document>,
    mode: Res<State<Mode>>,
    mut controls: Controls,
    mut commands: Commands,
) {
    let reply = dialog::show(ui, tr!("Copy a link"), 440.0, |ui| {
        ui.label(tr!(
            "It opens in a browser, with nothing to install. The whole level is in the link itself."
        ));
        if document.pack_title().is_some() {
            widgets::heading(ui, tr!("what a link leads to" => "To"));
            let subjects = [
                (CopyShareCode::OfPack, tr!("The whole pack")),
                (CopyShareCode::OfLevel, tr!("This level")),
            ];
            ui.horizontal(|ui| widgets::options(ui, &mut form.subject, subjects));
        }
        if mode.tab() != Mode::Play {
            widgets::heading(ui, tr!("Opens in"));
            let modes = [
                (Mode::Play, tr!("Play, answer hidden").to_owned()),
                (mode.tab(), mode.tab().to_string()),
            ];
            ui.horizontal(|ui| widgets::options(ui, &mut form.mode, modes));
        }
        form.site.draw(ui);
        dialog::confirm_or_cancel(ui, tr!("Copy link"))
    });
    match reply {
        Some(Reply::Chose(Confirmation::Confirm)) => {
            if let Some(site) = form.site.confirm(&mut controls) {
                controls.send(CopyLink {
                    subject: form.subject,
                    mode: form.mode,
                    view: form.view.clone(),
                    site,
                });
                commands.close_dialog::<Form>();
            }
        }
        Some(Reply::Chose(Confirmation::Cancel) | Reply::Dismissed) => {
            commands.close_dialog::<Form>()
        }
        None => {}
    }
}

fn copy(
    action: On<CopyLink>,
    document: Res<Document>,
    mut clipboard: Clipboard,
    mut notices: ResMut<Notices>,
) {
    let Some(code) = share_code_of(action.subject, &document, &mut notices) else {
        return;
    };
    // The code of a pack opens on its first level, which the view may not be of.
    let is_of_the_view = action.mode != Mode::Play
        && (action.subject == CopyShareCode::OfLevel || document.index() == 0);
    let view = if is_of_the_view { &action.view } else { "" };
    let address = Link {
        mode: action.mode,
        target: &format!("{view}{code}"),
    }
    .address(&action.site);
    clipboard.copy(&address);
    if address.len() > LONGEST_SAFE_LINK {
        notices.info(plural!(
            "Copied the link. At {n} character, it is too long for some chats",
            "Copied the link. At {n} characters, it is too long for some chats",
            address.len()
        ));
    } else {
        notices.info(tr!("Copied the link"));
    }
    let is_too_large =
        |level: &&Level| level.maze.rows().max(level.maze.cols()) > MAX_SIDE_IN_BROWSER;
    if action.subject.levels(&document).iter().any(is_too_large) {
        notices.error(tr!("A browser takes at most {MAX_SIDE_IN_BROWSER} cells a side, so this link opens only when it is pasted into the desktop program."
        ));
    }
}
