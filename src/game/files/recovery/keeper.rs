//! Writing the draft, soon after an edit and on the way out.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::base::{Clock, FrameSet, Job, Jobs, Notices, take_finished};
use crate::game::document::Document;
use crate::game::platform::IS_BROWSER;
use crate::game::store::{Draft, DraftFile, DraftSlot, StoreError, UserFolder};
use crate::level::Encoding;

/// From the first edit that the draft lacks to writing it, so that a long stroke is not written
/// every frame.
const DELAY_SECONDS: f32 = 0.8;

pub(super) fn plugin(app: &mut App) {
    let folder = app.world().resource::<UserFolder>().clone();
    let jobs = app.world().resource::<Jobs>().clone();
    app.insert_resource(DraftKeeper {
        folder,
        jobs,
        slot: None,
        wanted: None,
        kept: None,
        seconds_behind: 0.0,
        writing: None,
    });
    app.add_systems(Update, keep_draft.in_set(FrameSet::Solve));
}

#[derive(Resource)]
pub(super) struct DraftKeeper {
    folder: UserFolder,
    jobs: Jobs,
    slot: Option<Arc<DraftSlot>>,
    /// `None` while nothing is unsaved.
    wanted: Option<Draft>,
    /// What the slot holds, or will when `writing` ends.
    kept: Option<Draft>,
    seconds_behind: f32,
    writing: Option<Job<Result<(), StoreError>>>,
}

impl DraftKeeper {
    /// A restored draft stays in its own slot, so there is no moment without a copy on disk.
    pub fn adopt(&mut self, slot: DraftSlot, draft: Draft) {
        self.slot = Some(slot.into());
        self.wanted = Some(draft.clone());
        self.kept = Some(draft);
    }

    fn is_due(&self, document: &Document) -> bool {
        // A tab closes with no last word, so there only a stroke in progress can wait.
        let cannot_wait = IS_BROWSER && !document.history().is_mid_stroke();
        let has_waited =
            cannot_wait || self.wanted.is_none() || self.seconds_behind >= DELAY_SECONDS;
        self.writing.is_none() && has_waited
    }

    /// Starts to write the wanted draft, or removes one that is no longer wanted.
    fn catch_up(&mut self) -> Result<(), StoreError> {
        self.kept.clone_from(&self.wanted);
        self.seconds_behind = 0.0;
        let slot = self.slot.take();
        let Some(draft) = self.wanted.clone() else {
            if let Some(slot) = slot {
                slot.discard();
            }
            return Ok(());
        };

        let slot = match slot {
            Some(slot) => slot,
            None => DraftSlot::new(&self.folder)?.into(),
        };
        self.slot = Some(slot.clone());
        self.writing = Some(self.jobs.start(move |_| slot.write(&draft)));
        Ok(())
    }

    #[cfg(desktop)]
    fn finish_writing(&mut self) -> Result<(), StoreError> {
        self.writing.take().map_or(Ok(()), Job::wait)
    }
}

/// The game can end with no question asked: on a signal, when the renderer fails, or by macOS's own
/// Quit, which gives no last frame. Each of those still drops the world's resources.
#[cfg(desktop)]
impl Drop for DraftKeeper {
    fn drop(&mut self) {
        // Whether that earlier draft was written no longer matters.
        _ = self.finish_writing();
        let written = self.catch_up().and_then(|()| self.finish_writing());
        if let Err(fault) = written {
            error!("no draft could be kept: {fault}");
        }
    }
}

fn draft_of(document: &Document) -> Draft {
    let ron_file = document
        .source()
        .file()
        .filter(|file| file.encoding == Encoding::Ron);
    let file = ron_file.map(|file| DraftFile(file.path.clone(), file.stamp));
    let draft = Draft::new(document.level().clone(), file);
    match document.pack() {
        Some(pack) => draft.within(pack, document.opening().index),
        None => draft,
    }
}

fn keep_draft(
    document: Res<Document>,
    mut keeper: ResMut<DraftKeeper>,
    mut clock: ResMut<Clock>,
    mut notices: ResMut<Notices>,
) {
    let mut result = take_finished(&mut keeper.writing).unwrap_or(Ok(()));

    keeper.wanted = document.is_unsaved().then(|| draft_of(&document));
    if keeper.kept != keeper.wanted {
        clock.stay_awake();
        keeper.seconds_behind += clock.delta;
        if keeper.is_due(&document) && !document.is_mid_stroke_on_a_huge_maze() {
            result = result.and(keeper.catch_up());
        }
    }

    if let Err(fault) = result {
        notices.error(format!("No draft could be kept, so save soon: {fault}"));
    }
}
