//! Cutting, copying and pasting a selection. With none, the clipboard's keys work on the whole maze.

use bevy::prelude::*;
use language::tr;
use puzzle::level::Legend;

use super::editor::{Editor, explain_misfit, too_large_for_keys};
use crate::game::base::{FrameSet, Mode, Notices};
use crate::game::document::{Document, read_pasted};
use crate::game::files::{ClipboardAction, ClipboardIsClaimed, PasteText};
use crate::game::platform::Clipboard;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(cut)
        .add_observer(paste_at_selection)
        .add_observer(copy_or_paste.run_if(resource_exists::<ClipboardIsClaimed>));
    app.add_systems(Update, claim_while_selecting.in_set(FrameSet::Solve));
}

#[derive(Event, Clone, PartialEq)]
pub(super) struct Cut;

#[derive(Event, Clone)]
struct PasteAtSelection(String);

fn claim_while_selecting(mode: Res<State<Mode>>, editor: Res<Editor>, mut commands: Commands) {
    if *mode == Mode::Edit && editor.selection.is_some() {
        commands.init_resource::<ClipboardIsClaimed>();
    } else {
        commands.remove_resource::<ClipboardIsClaimed>();
    }
}

fn cut(
    _: On<Cut>,
    mut editor: ResMut<Editor>,
    mut document: ResMut<Document>,
    mut clipboard: Clipboard,
    mut notices: ResMut<Notices>,
) {
    let Some(selection) = &mut editor.selection else {
        notices.info(tr!("Select what to cut first"));
        return;
    };
    clipboard.copy(&selection.as_text(document.maze()));
    let edit = selection.clear(document.maze());
    editor.edit_selection(edit, &mut document);
    notices.info(tr!("Cut. Select where it goes, and paste"));
}

fn copy_or_paste(
    action: On<ClipboardAction>,
    editor: Res<Editor>,
    document: Res<Document>,
    mut clipboard: Clipboard,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Some(selection) = &editor.selection else {
        return;
    };
    match *action {
        ClipboardAction::Copy => {
            clipboard.copy(&selection.as_text(document.maze()));
            notices.info(tr!("Copied. Select where it goes, and paste"));
        }
        ClipboardAction::Paste => clipboard.paste(PasteAtSelection, &mut commands),
    }
}

fn paste_at_selection(
    paste: On<PasteAtSelection>,
    mut editor: ResMut<Editor>,
    mut document: ResMut<Document>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Some(selection) = &mut editor.selection else {
        return;
    };
    let text = paste.0.clone();
    let found = match read_pasted(&text, &Legend::default()) {
        Ok(found) => found,
        Err(fault) => {
            notices.error(tr!("The pasted text: {fault}"));
            return;
        }
    };
    if found.is_for_playing() {
        commands.trigger(PasteText(text));
        return;
    }
    if found.set.levels[0].maze.has_keys() && !document.maze().has_room_for_keys() {
        notices.info(too_large_for_keys());
        return;
    }
    match selection.paste(found.set.levels[0].maze.clone(), document.maze()) {
        Ok(edit) => editor.edit_selection(edit, &mut document),
        Err(misfit) => notices.info(explain_misfit(&misfit)),
    }
}
