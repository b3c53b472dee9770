//! Writing the draft, soon after an edit and on the way out.

use std::sync::Arc;

use bevy::prelude::*;
use language::tr;
use puzzle::level::Encoding;

use crate::game::base::{Clock, FrameSet, Job, Jobs, Notices, take_finished};
use crate::game::document::Document;
use crate::game::platform::{ABILITIES, FileWatcher, Stamp};
use crate::game::store::{Draft, DraftFile, DraftSlot, StoreError, UserFolder};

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
        stamp: None,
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
    /// Of the slot's file, as this copy of the game left it. `None` unless the last write succeeded.
    stamp: Option<Stamp>,
    seconds_behind: f32,
    writing: Option<Job<Result<Option<Stamp>, StoreError>>>,
}

impl DraftKeeper {
    /// A restored draft stays in its own slot, so there is no moment without a copy on disk.
    pub fn adopt(&mut self, slot: Arc<DraftSlot>, draft: Draft) {
        // The user has just saved or discarded what the old slot was for.
        #[cfg(desktop)]
        {
            _ = self.finish_writing();
        }
        self.writing = None;
        if let Some(old) = self.slot.take() {
            old.discard();
        }
        self.stamp = Stamp::of(slot.path());
        self.slot = Some(slot);
        self.wanted = Some(draft.clone());
        self.kept = Some(draft);
    }

    /// Where there are no locks, another tab can take or delete the draft. So can a cleaner of disks.
    fn leave_slot_if_changed(&mut self) {
        let is_changed = |slot: &Arc<DraftSlot>| Stamp::of(slot.path()) != self.stamp;
        let is_written = self.writing.is_none() && self.stamp.is_some();
        if is_written && self.slot.as_ref().is_some_and(is_changed) {
            self.slot = None;
            self.kept = None;
        }
    }

    fn note_written(
        &mut self,
        result: Result<Option<Stamp>, StoreError>,
    ) -> Result<(), StoreError> {
        self.stamp = result?;
        let is_gone_already = self.stamp.is_none();
        if is_gone_already {
            self.kept = None;
        }
        Ok(())
    }

    fn is_due(&self, document: &Document) -> bool {
        // With no time to write at the end, only a stroke in progress can wait.
        let cannot_wait = !ABILITIES.has_time_to_close && !document.history().is_mid_stroke();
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
        self.stamp = None;
        self.writing = Some(self.jobs.start(move |_| {
            slot.write(&draft)?;
            Ok(Stamp::of(slot.path()))
        }));
        Ok(())
    }

    #[cfg(desktop)]
    fn finish_writing(&mut self) -> Result<(), StoreError> {
        match self.writing.take() {
            Some(job) => self.note_written(job.wait()),
            None => Ok(()),
        }
    }
}

/// The game can end with no question asked: on a signal, when the renderer fails, or by macOS's own
/// Quit, which gives no last frame. Each of those still drops the world's resources.
#[cfg(desktop)]
impl Drop for DraftKeeper {
    fn drop(&mut self) {
        // Whether that earlier draft was written no longer matters.
        _ = self.finish_writing();
        self.leave_slot_if_changed();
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
    Draft::new(document.to_stored(), document.index(), file)
}

fn keep_draft(
    document: Res<Document>,
    mut keeper: ResMut<DraftKeeper>,
    mut watcher: ResMut<FileWatcher>,
    mut clock: ResMut<Clock>,
    mut notices: ResMut<Notices>,
) {
    let finished = take_finished(&mut keeper.writing);
    let mut result = finished.map_or(Ok(()), |written| keeper.note_written(written));
    keeper.leave_slot_if_changed();
    watcher.watch("the draft", keeper.slot.as_deref().map(DraftSlot::path));

    keeper.wanted = document.is_unsaved().then(|| draft_of(&document));
    if keeper.kept != keeper.wanted {
        clock.stay_awake();
        keeper.seconds_behind += clock.delta;
        if keeper.is_due(&document) && !document.is_mid_stroke_on_a_huge_maze() {
            result = result.and(keeper.catch_up());
        }
    }

    if let Err(fault) = result {
        notices.error(tr!("No draft could be kept, so save soon: {fault}"));
    }
}
