//! The open level and any pack around it, with its undo history and whether it is saved.

use std::collections::HashMap;
use std::mem;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;

use super::opening::{Opening, Source, SourceFile};
use crate::game::platform::{Stamp, disk};
use crate::level::{Edit, Encoding, History, Legend, Level, Pack, PackTitle, Revision};
use crate::maze::Maze;

// What the game calls a level or a pack that nobody has named.
pub const UNTITLED: &str = "Untitled";
pub const UNTITLED_PACK: &str = "Untitled pack";

const LONGEST_SHOWN_NAME: usize = 80;
const HUGE_AREA: usize = 1024 * 1024;

/// How a level takes the place of the open one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrival {
    /// With a history of its own, and nothing to save.
    Fresh,
    /// With a history of its own, and unsaved.
    Recovered,
    /// As an unsaved change that can be undone.
    Pasted,
    /// As a change that can be undone, to match its file.
    Reloaded,
}

/// Where a level came from.
struct Provenance {
    /// Its copy of the open level is stale once that has been edited.
    opening: Opening,
    saved: Saved,
    /// It may come back, as it does halfway through an editor's save.
    is_file_missing: bool,
}

/// What is safely stored at the source.
enum Saved {
    Nothing,
    Level(Revision),
    /// Going from level to level makes revisions but changes nothing, so a pack is compared whole.
    Pack(Pack),
}

/// What a step of the history changed besides the level. Undo and redo swap it with the present.
enum SetAside {
    /// A paste takes the level's file away.
    Paste(Provenance),
    /// So does starting a pack.
    StartOfPack(Provenance),
    Pack {
        title: Option<PackTitle>,
        levels: Arc<[Level]>,
        index: usize,
    },
}

#[derive(Resource)]
pub struct Document {
    history: History,
    provenance: Provenance,
    /// By the revision that the step made.
    set_aside: HashMap<Revision, SetAside>,
    /// While another level of the pack is only being looked at, the index of the history's own.
    history_index: Option<usize>,
    /// The step that more typing in the pack's words is added to.
    rewording: Option<Revision>,
}

impl Document {
    pub fn new(opening: Opening) -> Self {
        let mut document = Self {
            history: History::new(opening.level().clone()),
            provenance: Provenance {
                opening,
                saved: Saved::Nothing,
                is_file_missing: false,
            },
            set_aside: HashMap::new(),
            history_index: None,
            rewording: None,
        };
        document.count_as_saved();
        document
    }

    pub fn pack_title(&self) -> Option<&PackTitle> {
        self.opening().pack_title.as_ref()
    }

    /// The open level as it is now, among any others of its pack or text.
    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        let Opening { levels, index, .. } = self.opening();
        levels[..*index]
            .iter()
            .chain([self.level()])
            .chain(&levels[index + 1..])
    }

    pub fn pack(&self) -> Option<Pack> {
        Some(Pack {
            title: self.pack_title()?.clone(),
            levels: self.levels().cloned().collect(),
        })
    }

    /// Of what Save would write: the pack, or else the level.
    pub fn name(&self) -> String {
        one_line(
            self.pack_title()
                .map_or(&self.level().name, |title| &title.name),
        )
    }

    pub fn level(&self) -> &Level {
        match self.history_index {
            Some(_) => self.opening().level(),
            None => self.history.level(),
        }
    }

    pub fn maze(&self) -> &Maze {
        &self.level().maze
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn opening(&self) -> &Opening {
        &self.provenance.opening
    }

    pub fn source(&self) -> &Source {
        &self.opening().source
    }

    /// The name on one line, with `*` while there are unsaved changes.
    pub fn title(&self) -> String {
        let mark = if self.is_unsaved() { "*" } else { "" };
        format!("{}{mark}", one_line(&self.level().name))
    }

    pub fn is_unsaved(&self) -> bool {
        self.is_file_missing() || self.has_changes()
    }

    fn has_changes(&self) -> bool {
        match &self.provenance.saved {
            Saved::Nothing => true,
            Saved::Level(revision) => *revision != self.history.revision(),
            Saved::Pack(pack) => {
                Some(&pack.title) != self.pack_title() || !self.levels().eq(&pack.levels)
            }
        }
    }

    /// The open level's index, or the last one in the file if unsaved levels have pushed it past that.
    pub fn saved_index(&self) -> usize {
        match &self.provenance.saved {
            Saved::Pack(pack) => self.opening().index.min(pack.levels.len() - 1),
            Saved::Level(_) | Saved::Nothing => self.opening().index,
        }
    }

    /// The file that Save may overwrite: never a built-in level, and never judge text.
    pub fn own_file(&self) -> Option<&Path> {
        let file = self.source().file()?;
        (file.encoding == Encoding::Ron && disk::can_write_back(&file.path)).then_some(&file.path)
    }

    /// Edits are undone together until [`Self::end_stroke`].
    pub fn edit(&mut self, edit: Edit) {
        if self.history_index.is_some() {
            self.rearrange(self.opening().clone());
        }
        self.history.apply(edit);
    }

    pub fn end_stroke(&mut self) {
        self.history.end_stroke();
    }

    /// Solving and the draft then wait, and leave the processor to the brush.
    pub fn is_mid_stroke_on_a_huge_maze(&self) -> bool {
        self.history.is_mid_stroke() && self.maze().area() > HUGE_AREA
    }

    pub fn mark_saved(&mut self, path: PathBuf) {
        self.history.end_stroke();
        let source = Source::File(SourceFile {
            stamp: Stamp::of(&path),
            path,
            encoding: Encoding::Ron,
            legend: Legend::default(),
        });
        self.provenance.opening = match self.pack() {
            Some(pack) => Opening::of_pack(pack, self.opening().index, source),
            None => Opening::single(self.level().clone(), source),
        };
        self.rewording = None;
        self.set_file_missing(false);
        self.count_as_saved();
    }

    /// The file changed on disk and was not reloaded, so no revision matches it now.
    pub fn mark_file_changed(&mut self) {
        self.provenance.saved = Saved::Nothing;
    }

    pub fn is_file_missing(&self) -> bool {
        self.provenance.is_file_missing
    }

    pub fn set_file_missing(&mut self, is_missing: bool) {
        self.provenance.is_file_missing = is_missing;
    }

    /// The user wants the file gone, so its loss is no change to save.
    pub fn give_up_file(&mut self) {
        if let Source::File(file) = &mut self.provenance.opening.source {
            file.stamp = None;
        }
        self.set_file_missing(false);
    }

    /// Of what Save would write, as a step that can be undone.
    pub fn rename(&mut self, name: String) {
        self.end_stroke();
        if let Some(mut pack) = self.pack() {
            pack.title.name = name;
            self.reword_pack(pack);
        } else {
            let Level { author, hint, .. } = self.level().clone();
            self.edit(Edit::Words { name, author, hint });
        }
    }

    /// Also for changes that are not worth keeping, so that they bring no question and no draft.
    pub fn count_as_saved(&mut self) {
        if self.is_file_missing() {
            self.give_up_file();
        }
        self.provenance.saved = match self.pack() {
            Some(pack) => Saved::Pack(pack),
            None => Saved::Level(self.history.revision()),
        };
    }

    pub fn is_unedited_paste(&self) -> bool {
        matches!(
            self.set_aside.get(&self.history.revision()),
            Some(SetAside::Paste(_))
        )
    }

    /// Whether the user must be asked before this arrival.
    pub(super) fn would_lose_work(&self, arrival: Arrival) -> bool {
        match arrival {
            Arrival::Reloaded => false,
            Arrival::Pasted if self.is_unedited_paste() => false,
            _ => self.is_unsaved(),
        }
    }

    pub(super) fn open(&mut self, opening: Opening, arrival: Arrival) {
        match arrival {
            Arrival::Fresh => *self = Self::new(opening),
            Arrival::Recovered => {
                *self = Self::new(opening);
                self.provenance.saved = Saved::Nothing;
            }
            Arrival::Reloaded => {
                self.rearrange(opening);
                self.set_file_missing(false);
                self.count_as_saved();
            }
            Arrival::Pasted => self.leave_source(opening, SetAside::Paste),
        }
    }

    /// Takes on unsaved levels from elsewhere, as a step that can be undone.
    fn leave_source(&mut self, opening: Opening, kind: fn(Provenance) -> SetAside) {
        self.return_to_history();
        self.history.step_to(opening.level().clone());
        let before = mem::replace(
            &mut self.provenance,
            Provenance {
                opening,
                saved: Saved::Nothing,
                is_file_missing: false,
            },
        );
        self.set_aside.insert(self.history.revision(), kind(before));
    }

    /// The pack has no file yet, so Save leaves the level's own file as it is.
    pub fn start_pack(&mut self, pack: Pack, index: usize) {
        self.leave_source(
            Opening::of_pack(pack, index, Source::Unfiled),
            SetAside::StartOfPack,
        );
    }

    pub(super) fn change_pack(&mut self, pack: Pack, index: usize) {
        self.rearrange(Opening::of_pack(pack, index, self.source().clone()));
    }

    /// Typing is undone in one step.
    pub(super) fn reword_pack(&mut self, pack: Pack) {
        let opening = Opening::of_pack(pack, self.opening().index, self.source().clone());
        if self.rewording == Some(self.history.revision()) {
            self.history.amend_step(opening.level().clone());
            self.provenance.opening = opening;
        } else {
            self.rearrange(opening);
            self.rewording = Some(self.history.revision());
        }
    }

    /// It becomes a step in the history only once that level is edited, so looking around keeps Redo.
    pub(super) fn go_to_level(&mut self, index: usize) {
        let Some(pack) = self.pack() else { return };
        let history_index = self.history_index.unwrap_or(self.opening().index);
        self.history.end_stroke();
        self.rewording = None;
        self.provenance.opening = Opening::of_pack(pack, index, self.source().clone());
        self.history_index = (history_index != index).then_some(history_index);
    }

    fn return_to_history(&mut self) {
        if let Some(index) = self.history_index {
            self.provenance.opening.index = index;
        }
        self.history_index = None;
    }

    // A step's revision is the present one before it is undone, and after it is redone.

    /// Returns whether the open level may now be a different one.
    pub(super) fn undo(&mut self) -> bool {
        if !self.history.can_undo() {
            return false;
        }
        let was_elsewhere = self.history_index.is_some();
        self.return_to_history();
        self.rewording = None;
        let has_swapped = self.swap_with_set_aside();
        self.history.undo();
        was_elsewhere || has_swapped
    }

    /// Returns the same as [`Self::undo`].
    pub(super) fn redo(&mut self) -> bool {
        if !self.history.can_redo() {
            return false;
        }
        let was_elsewhere = self.history_index.is_some();
        self.return_to_history();
        self.history.redo();
        let has_swapped = self.swap_with_set_aside();
        was_elsewhere || has_swapped
    }

    /// Takes on other levels from the same source, as a step that can be undone.
    fn rearrange(&mut self, opening: Opening) {
        self.return_to_history();
        self.history.step_to(opening.level().clone());
        let before = mem::replace(&mut self.provenance.opening, opening);
        if before.pack_title.is_some() || self.pack_title().is_some() {
            let set_aside = SetAside::Pack {
                title: before.pack_title,
                levels: before.levels,
                index: before.index,
            };
            self.set_aside.insert(self.history.revision(), set_aside);
        }
    }

    /// Returns whether the step that made the present revision had set anything aside.
    fn swap_with_set_aside(&mut self) -> bool {
        match self.set_aside.get_mut(&self.history.revision()) {
            None => return false,
            Some(SetAside::Paste(provenance) | SetAside::StartOfPack(provenance)) => {
                mem::swap(provenance, &mut self.provenance)
            }
            Some(SetAside::Pack {
                title,
                levels,
                index,
            }) => {
                let opening = &mut self.provenance.opening;
                mem::swap(title, &mut opening.pack_title);
                mem::swap(levels, &mut opening.levels);
                mem::swap(index, &mut opening.index);
            }
        }
        true
    }
}

/// A name as a title bar or a card can show it.
pub fn one_line(name: &str) -> String {
    let shown = name.trim().chars().take(LONGEST_SHOWN_NAME);
    let name = shown.collect::<String>().replace(char::is_control, " ");
    if name.is_empty() {
        UNTITLED.to_owned()
    } else {
        name
    }
}
