//! Waiting for an export, and writing its file.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use language::tr;
use puzzle::level::Level;

use super::render::{ExportError, Exported};
use crate::game::base::{Announce, Clock, FrameSet, Job, Notices, capitalised};
use crate::game::files::{SavePlace, WriteFile};
use crate::game::store::{PuzzleId, Record};
use crate::game::ui::{DialogAppExt, DialogCommandsExt, dialog};

pub(super) fn plugin(app: &mut App) {
    app.add_dialog::<Exporting, _>(draw_progress);
    app.add_systems(
        Update,
        finish
            .run_if(resource_exists::<Exporting>)
            .in_set(FrameSet::Jobs),
    );
}

/// The job only draws. Nothing is written until it ends, so cancelling leaves the file as it was.
#[derive(Resource)]
pub struct Exporting {
    pub place: SavePlace,
    pub job: Job<Result<Exported, ExportError>>,
    /// The levels whose answers the file gives away.
    pub reveals: Vec<Level>,
}

fn draw_progress(InMut(ui): InMut<Ui>, exporting: Res<Exporting>, mut commands: Commands) {
    let is_cancelled = dialog::progress(ui, tr!("Exporting"), exporting.job.progress());
    if is_cancelled {
        commands.close_dialog::<Exporting>();
    }
}

fn finish(
    mut exporting: ResMut<Exporting>,
    mut clock: ResMut<Clock>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    clock.look_again_soon();
    let Some(result) = exporting.job.poll() else {
        return;
    };
    commands.close_dialog::<Exporting>();

    let exported = match result {
        Ok(exported) => exported,
        Err(fault) => return notices.error(capitalised(fault)),
    };
    let name = &exporting.place;
    let news = match exported.note {
        Some(note) => tr!("Exported {name} ({note})"),
        None => tr!("Exported {name}"),
    };
    let mut write = WriteFile::new(exporting.place.clone(), exported.bytes).then(Announce(news));
    for level in &exporting.reveals {
        write = write.then(Record::Revealed(PuzzleId::of(level)));
    }
    commands.trigger(write);
}
