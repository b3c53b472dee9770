//! Copying the maze as judge text or as a share code, and pasting a level.

use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui};
use language::{phrase, plural, tr};
use puzzle::level::{Encoding, Legend, Level, Reading};
use puzzle::search::has_route;

use super::following_links::{LinkOpened, NamedLinks};
use super::legend::{LegendForm, MazeText};
use super::link::Link;
use super::mending::{Mending, open_pasted};
use crate::game::base::{Mode, Notices, SetMode};
use crate::game::document::{Document, PackAction, one_line, read_pasted};
use crate::game::platform::Clipboard;
use crate::game::ui::keys::{Chord, KeysAppExt, Scope};
use crate::game::ui::{Controls, DialogCommandsExt, Topic, UiAppExt};

/// A text box lays out all of its text on every change.
const MOST_BYTES_TO_MEND: usize = 100_000;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(use_clipboard.run_if(not(resource_exists::<ClipboardIsClaimed>)));
    app.add_observer(paste_text).add_observer(copy_share_code);
    app.keys(
        Scope::Everywhere(Topic::Clipboard),
        phrase!("Copy, paste the maze"),
    )
    .bind(Chord::key(Key::C).ctrl(), ClipboardAction::Copy)
    .bind(Chord::key(Key::V).ctrl(), ClipboardAction::Paste);
    app.keys(
        Scope::Everywhere(Topic::Clipboard),
        phrase!("Copy the share code"),
    )
    .bind(Chord::key(Key::C).ctrl().shift(), CopyShareCode::OfLevel);
    app.add_menu_entries(Topic::Clipboard, menu);
}

#[derive(Event, Clone, Copy, PartialEq)]
pub enum ClipboardAction {
    Copy,
    Paste,
}

/// While it exists, a mode answers each [`ClipboardAction`] in its own way.
#[derive(Resource, Default)]
pub struct ClipboardIsClaimed;

#[derive(Event, Clone, Copy, PartialEq)]
pub enum CopyShareCode {
    OfLevel,
    OfPack,
}

impl CopyShareCode {
    /// Those that the code holds.
    pub(super) fn levels(self, document: &Document) -> Vec<&Level> {
        match self {
            Self::OfLevel => vec![document.level()],
            Self::OfPack => document.levels().collect(),
        }
    }
}

/// Opens the level that this text holds, or helps the user to make it one.
#[derive(Event, Clone)]
pub struct PasteText(pub String);

fn menu(
    InMut(ui): InMut<Ui>,
    document: Res<Document>,
    claim: Option<Res<ClipboardIsClaimed>>,
    mut controls: Controls,
) {
    let (copy, paste) = match claim {
        Some(_) => (tr!("Copy selection"), tr!("Paste at selection")),
        None => (tr!("Copy maze"), tr!("Paste maze")),
    };
    controls.button(ui, copy, ClipboardAction::Copy);
    controls.button(ui, paste, ClipboardAction::Paste);
    controls.button(ui, tr!("Copy share code"), CopyShareCode::OfLevel);
    if document.set().lone_level().is_none() {
        controls.button(ui, tr!("Copy the pack's share code"), CopyShareCode::OfPack);
    }
}

fn copy_share_code(
    action: On<CopyShareCode>,
    document: Res<Document>,
    mut clipboard: Clipboard,
    mut notices: ResMut<Notices>,
) {
    let Some(code) = share_code_of(*action, &document, &mut notices) else {
        return;
    };
    clipboard.copy(&code);
    notices.info(match *action {
        CopyShareCode::OfLevel => plural!(
            "Copied the level as {n} character. A friend pastes it into the game",
            "Copied the level as {n} characters. A friend pastes them into the game",
            code.len()
        ),
        CopyShareCode::OfPack => plural!(
            "Copied the pack as {n} character. A friend pastes it into the game",
            "Copied the pack as {n} characters. A friend pastes them into the game",
            code.len()
        ),
    });
}

/// The user is told why there is none, or that a level in it cannot be won.
pub(super) fn share_code_of(
    subject: CopyShareCode,
    document: &Document,
    notices: &mut Notices,
) -> Option<String> {
    let code = match subject {
        CopyShareCode::OfPack => document.to_stored().share_code(),
        CopyShareCode::OfLevel => Ok(document.level().share_code()),
    };
    if let Err(fault) = &code {
        notices.error(tr!("No code was made: {fault}"));
    }
    let mut levels = subject.levels(document).into_iter();
    if let Some(level) = levels.find(|level| !has_route(&level.maze)) {
        notices.error(tr!(
            "Your friend cannot win “{name}”: it has no route to Angel.",
            name = one_line(&level.name)
        ));
    }
    code.ok()
}

fn use_clipboard(
    action: On<ClipboardAction>,
    document: Res<Document>,
    mut clipboard: Clipboard,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    match *action {
        ClipboardAction::Copy if document.maze().has_keys() => {
            clipboard.copy(&document.level().to_ron());
            notices.info(tr!("Copied the level as RON, since judge text has no keys"));
        }
        ClipboardAction::Copy => {
            clipboard.copy(&document.maze().to_string());
            notices.info(match document.level().warden {
                Some(_) => tr!("Copied the maze as judge text, which leaves out the pieces"),
                None => tr!("Copied the maze as judge text"),
            });
        }
        ClipboardAction::Paste => clipboard.paste(PasteText, &mut commands),
    }
}

fn paste_text(
    paste: On<PasteText>,
    named_links: Res<NamedLinks>,
    mode: Res<State<Mode>>,
    document: Res<Document>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let text = &paste.0;
    if text.trim().is_empty() {
        notices.info(tr!("There is no text on the clipboard"));
        return;
    }
    let link = Link::in_text(text);
    if let Some(link) = &link
        && let Some(action) = named_links.action_for(link)
    {
        commands.queue(action);
        commands.trigger(LinkOpened::of(link));
        return;
    }
    let link = link.filter(|link| link.mode != Mode::Play);
    let is_making_pack = *mode == Mode::Edit && document.pack_title().is_some();
    match read_pasted(text, &Legend::default()) {
        Ok(found) if is_already_open(&found, &document) => {
            notices.info(match found.set.title {
                Some(_) => tr!("That pack is already open"),
                None => tr!("That maze is already open"),
            });
            if let Some(link) = link.filter(|_| found.encoding == Encoding::ShareCode) {
                commands.trigger(SetMode(link.mode));
                commands.trigger(LinkOpened::of(&link));
            }
        }
        // One maze must not take the place of a whole pack that is being made.
        Ok(found) if is_making_pack && !found.is_for_playing() => {
            notices.info(tr!(
                "Added to the pack. To paste within a level, select a cell first"
            ));
            commands.trigger(PackAction::Add(found.into_numbered().levels));
        }
        Ok(found) => commands.trigger(match link {
            Some(link) if found.encoding == Encoding::ShareCode => open_pasted(found)
                .in_mode(link.mode)
                .then(LinkOpened::of(&link)),
            _ => open_pasted(found),
        }),
        Err(fault) => match fault.unknown_letters() {
            Some(letters) => commands.open_dialog(LegendForm::new(
                MazeText::Pasted(text.as_str().into()),
                letters,
            )),
            None if text.len() <= MOST_BYTES_TO_MEND => commands.open_dialog(Mending::new(text)),
            None => notices.error(tr!("The pasted text: {fault}")),
        },
    }
}

/// Pasting it would change nothing, except to part the level from its name and its file.
fn is_already_open(found: &Reading, document: &Document) -> bool {
    match (found.encoding, &found.set.levels[..]) {
        _ if found.set.title.is_some() => found.set == *document.set(),
        (Encoding::JudgeText, [only]) => only.maze == *document.maze(),
        (Encoding::Ron | Encoding::ShareCode, [only]) => only == document.level(),
        _ => false,
    }
}
