//! Keeping the bookmark on the level that is being played, and going back to it.

use bevy::prelude::*;
use puzzle::level::Legend;

use super::generator::{Generate, PlayDaily};
use super::next::ContinueCampaign;
use super::siege::PlaySiege;
use crate::game::base::{FrameSet, Mode, PuzzleKind, day_of_siege_named};
use crate::game::catalogue::{CampaignId, LevelId};
use crate::game::document::{
    Document, LevelOpened, OpenLevel, Source, day_of_siege, one_line, read_pasted,
};
use crate::game::files::OpenFile;
use crate::game::store::{Bookmark, BookmarkKeeper, BookmarkedLevel, Day, StoredWalk};

/// A larger maze with no file is left to its draft, since the bookmark is written so often.
const MOST_CELLS_AS_TEXT: usize = 500 * 500;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenLevelStatus>();
    app.add_observer(go_back).add_observer(offer_stored_walk);
    app.add_systems(Update, move_bookmark.in_set(FrameSet::Solve));
}

/// Goes back to the bookmark or, with none, on with the Rescue campaign.
#[derive(Event, Clone, PartialEq)]
pub struct Continue;

/// The bookmark's level has opened, and these were the moves made in it.
#[derive(Event)]
pub struct ResumeWalk {
    pub walk: StoredWalk,
    /// Someone who picks a level that they have just won means to play it again.
    pub even_if_finished: bool,
}

#[derive(Resource, Default)]
struct OpenLevelStatus {
    /// The open level has been in Play, so the bookmark is on it.
    has_been_played: bool,
    /// The next level to open is the one that Continue asked for.
    is_continuing: bool,
}

fn move_bookmark(
    mode: Res<State<Mode>>,
    document: Res<Document>,
    mut status: ResMut<OpenLevelStatus>,
    mut keeper: ResMut<BookmarkKeeper>,
) {
    let is_playing = mode.tab() == Mode::Play;
    status.has_been_played |= is_playing;
    // A level that is tested and then saved must not come back as it was tested.
    let is_saved_since = status.has_been_played && !document.is_unsaved();
    let has_changed = document.is_changed() || mode.is_changed();
    if !has_changed || !(is_playing || is_saved_since) {
        return;
    }

    let Some(level) = way_back_to(&document) else {
        return;
    };
    let name = one_line(&document.level().name);
    // A walk names its own puzzle, so it does no harm beside another.
    let walk = keeper.bookmark.take().and_then(|bookmark| bookmark.walk);
    keeper.bookmark = Some(Bookmark { name, level, walk });
}
fn way_back_to(document: &Document) -> Option<BookmarkedLevel> {
    let level = document.level();
    let kind = PuzzleKind::of(level);
    let as_text = || with_no_file(document);
    // Unsaved changes to a file are the draft's to keep.
    if document.is_unsaved() && document.own_file().is_none() {
        return as_text();
    }
    match document.source() {
        Source::BuiltIn(_) => Some(BookmarkedLevel::BuiltIn),
        Source::Daily(_) if day_of_siege(level).is_some() => Some(BookmarkedLevel::BuiltIn),
        &Source::Daily(date) => Some(BookmarkedLevel::Daily(kind, Day(date))),
        &Source::Generated(recipe) => Some(BookmarkedLevel::Generated(kind, recipe)),
        // A pipe has no stamp, and RON holds only a path that is text.
        Source::File(file)
            if file.stamp.is_some()
                && file.path.to_str().is_some()
                && file.legend == Legend::default() =>
        {
            Some(BookmarkedLevel::File {
                path: file.path.clone(),
                case: document.saved_index() + 1,
            })
        }
        Source::File(_) | Source::Unfiled => as_text(),
    }
}

fn with_no_file(document: &Document) -> Option<BookmarkedLevel> {
    let level = document.level();
    let set = document.to_stored();
    match set.lone_level() {
        None if set.area() <= MOST_CELLS_AS_TEXT => Some(BookmarkedLevel::InPack {
            share_code: set.share_code().ok()?,
            case: document.index() + 1,
        }),
        _ if level.maze.area() <= MOST_CELLS_AS_TEXT => Some(BookmarkedLevel::Text(level.to_ron())),
        _ => None,
    }
}

fn go_back(
    _: On<Continue>,
    keeper: Res<BookmarkKeeper>,
    mut status: ResMut<OpenLevelStatus>,
    mut commands: Commands,
) {
    let Some(bookmark) = keeper.bookmark.clone() else {
        commands.trigger(ContinueCampaign(CampaignId::Rescue));
        return;
    };
    status.is_continuing = true;
    match bookmark.level {
        BookmarkedLevel::Daily(kind, Day(date)) => commands.trigger(PlayDaily { kind, date }),
        BookmarkedLevel::Generated(kind, recipe) => commands.trigger(Generate { kind, recipe }),
        BookmarkedLevel::File { path, case } => commands.trigger(OpenFile::to_play(path, case)),
        BookmarkedLevel::BuiltIn => match day_of_siege_named(&bookmark.name) {
            Some(date) => commands.trigger(PlaySiege(date)),
            None => play(
                LevelId::named(&bookmark.name).map(OpenLevel::built_in),
                &mut commands,
            ),
        },
        BookmarkedLevel::InPack { share_code, case } => {
            let request =
                request_for(&share_code).map(|request| request.at(case.saturating_sub(1)));
            play(request, &mut commands);
        }
        BookmarkedLevel::Text(text) => play(request_for(&text), &mut commands),
    }
}

fn request_for(text: &str) -> Option<OpenLevel> {
    read_pasted(text, &Legend::default())
        .ok()
        .map(OpenLevel::unfiled)
}

/// Only a bookmark that was edited by hand has no level.
fn play(opening: Option<OpenLevel>, commands: &mut Commands) {
    match opening {
        Some(opening) => commands.trigger(opening.in_mode(Mode::Play)),
        None => commands.trigger(ContinueCampaign(CampaignId::Rescue)),
    }
}

fn offer_stored_walk(
    _: On<LevelOpened>,
    document: Res<Document>,
    keeper: Res<BookmarkKeeper>,
    mut status: ResMut<OpenLevelStatus>,
    mut commands: Commands,
) {
    let even_if_finished = status.is_continuing;
    *status = OpenLevelStatus::default();
    if let Some(bookmark) = &keeper.bookmark
        && bookmark.name == one_line(&document.level().name)
        && let Some(walk) = bookmark.walk.clone()
    {
        commands.trigger(ResumeWalk {
            walk,
            even_if_finished,
        });
    }
}
