//! Offering back the drafts that earlier runs left.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use language::{plural, tr};
use puzzle::level::Level;

use super::keeper::DraftKeeper;
use crate::game::base::{Mode, Notices};
use crate::game::document::{Arrival, OpenLevel, Source, one_line};
use crate::game::platform::Stamp;
use crate::game::store::{
    BookmarkKeeper, BookmarkedLevel, Draft, DraftFile, DraftSlot, Progress, PuzzleId, UserFolder,
};
use crate::game::ui::dialog::{self, Reply};
use crate::game::ui::{Controls, DialogAppExt, DialogCommandsExt, Topic, UiAppExt};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LeftDrafts>()
        .add_observer(show)
        .add_observer(answer)
        .add_observer(adopt)
        .add_dialog::<Offer, _>(draw);
    app.add_menu_entries(Topic::Open, menu);
    app.add_systems(Startup, look_for_drafts);
}

/// Those that have been neither restored nor discarded, the latest first.
#[derive(Resource, Default)]
struct LeftDrafts(Vec<(Arc<DraftSlot>, Draft)>);

/// Of the draft with this index.
#[derive(Resource)]
struct Offer(usize);

#[derive(Event, Clone, PartialEq)]
struct ShowOffer;

#[derive(Event, Clone, Copy)]
enum Answer {
    Restore,
    Discard,
    ShowOlder,
    NotNow,
}

/// Sent once the draft in this slot is open.
#[derive(Event, Clone)]
struct Restored(Arc<DraftSlot>);

fn look_for_drafts(
    folder: Res<UserFolder>,
    mut left: ResMut<LeftDrafts>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    for slot in DraftSlot::abandoned(&folder).into_iter().rev() {
        match slot.read() {
            Ok(Some(draft)) => left.0.push((slot.into(), draft)),
            Ok(None) => {}
            Err(fault) => notices.error(fault),
        }
    }
    if !left.0.is_empty() {
        commands.trigger(ShowOffer);
    }
}

fn menu(InMut(ui): InMut<Ui>, left: Res<LeftDrafts>, mut controls: Controls) {
    if !left.0.is_empty() {
        controls.button(ui, tr!("Restore unsaved work…"), ShowOffer);
    }
}

fn show(_: On<ShowOffer>, mut commands: Commands) {
    commands.open_dialog(Offer(0));
}

fn draw(InMut(ui): InMut<Ui>, left: Res<LeftDrafts>, offer: Res<Offer>, mut controls: Controls) {
    let Some(((slot, draft), older)) = left.0[offer.0..].split_first() else {
        return;
    };
    let width = if older.is_empty() { 440.0 } else { 520.0 };
    let reply = dialog::show(ui, tr!("Restore unsaved work?"), width, |ui| {
        let maze = &draft.level.maze;
        let (set, _) = draft.set();
        let name = one_line(set.name());
        let size = match set.lone_level() {
            Some(_) => format!("{} × {}", maze.rows(), maze.cols()),
            None => plural!("{n} level", "{n} levels", set.levels.len()),
        };
        ui.label(tr!("The game closed before “{name}” ({size}) was saved."));
        if left.0.len() > 1
            && let Some(time) = Stamp::of(slot.path()).and_then(Stamp::local_time)
        {
            ui.label(tr!(
                "It was last changed on {date} at {time}.",
                date = time.date(),
                time = time.strftime("%H:%M")
            ));
        }
        let mut buttons = vec![
            (tr!("Restore"), Answer::Restore),
            (tr!("Discard"), Answer::Discard),
        ];
        if !older.is_empty() {
            ui.label(plural!("You also have {n} older draft. Those that you do not restore now stay under File > Restore unsaved work.", "You also have {n} older drafts. Those that you do not restore now stay under File > Restore unsaved work.", older.len()));
            buttons.push((tr!("Show an older one"), Answer::ShowOlder));
        }
        buttons.push((tr!("Ask next time"), Answer::NotNow));
        dialog::choices(ui, &buttons)
    });
    match reply {
        Some(Reply::Chose(answer)) => controls.send(answer),
        Some(Reply::Dismissed) => controls.send(Answer::NotNow),
        None => {}
    }
}

fn answer(
    answer: On<Answer>,
    bookmarks: Res<BookmarkKeeper>,
    progress: Res<Progress>,
    offer: Res<Offer>,
    mut left: ResMut<LeftDrafts>,
    mut commands: Commands,
) {
    let index = offer.0;
    let (slot, draft) = left.0[index].clone();
    commands.close_dialog::<Offer>();
    match *answer {
        Answer::Restore => {
            let mode = if was_played_unspoilt(&draft.level, &bookmarks, &progress) {
                Mode::Play
            } else {
                Mode::Edit
            };
            commands.trigger(
                request_for(draft)
                    .arriving(Arrival::Recovered)
                    .in_mode(mode)
                    .then(Restored(slot)),
            );
        }
        Answer::Discard => {
            slot.discard();
            left.0.remove(index);
            if index < left.0.len() {
                commands.open_dialog(Offer(index));
            }
        }
        Answer::ShowOlder => commands.open_dialog(Offer(index + 1)),
        Answer::NotNow => {}
    }
}

fn adopt(restored: On<Restored>, mut left: ResMut<LeftDrafts>, mut keeper: ResMut<DraftKeeper>) {
    let is_restored = |(slot, _): &(_, Draft)| Arc::ptr_eq(slot, &restored.0);
    if let Some(index) = left.0.iter().position(is_restored) {
        let (slot, draft) = left.0.remove(index);
        keeper.adopt(slot, draft);
    }
}

/// A friend's level that was pasted in Play is unsaved too, and Edit would show its route.
fn was_played_unspoilt(level: &Level, bookmarks: &BookmarkKeeper, progress: &Progress) -> bool {
    let was_played = bookmarks
        .bookmark
        .as_ref()
        .is_some_and(|bookmark| match &bookmark.level {
            BookmarkedLevel::Text(text) => *text == level.to_ron(),
            BookmarkedLevel::InPack { .. } => bookmark.name == one_line(&level.name),
            _ => false,
        });
    was_played && !progress.revealed.contains(&PuzzleId::of(level))
}

fn request_for(draft: Draft) -> OpenLevel {
    let (set, open) = draft.set();
    let source = match draft.file {
        Some(DraftFile(path, stamp)) => Source::ron_file(path, stamp),
        None => Source::Unfiled,
    };
    OpenLevel::new(set, source).at(open)
}
