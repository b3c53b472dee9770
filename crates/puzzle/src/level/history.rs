//! Undo and redo over a whole set of levels, by stroke.

use std::mem;

use super::{Edit, Level, LevelSet};

/// Identifies one state of a set. Undo and redo return to the same revisions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Revision(u64);

/// The way to another revision.
struct Stroke<Origin> {
    change: Change<Origin>,
    /// The level that is open there.
    open: usize,
    leads_to: Revision,
}

enum Change<Origin> {
    /// To the open level, last first.
    Edits(Vec<Edit>),
    /// With the origin, if that changes too.
    Set(LevelSet, Option<Origin>),
}

/// `Origin` says where the set came from, and goes back with it when a paste is undone.
pub struct History<Origin> {
    pub origin: Origin,
    set: LevelSet,
    open: usize,
    revision: Revision,
    revisions_made: u64,
    undo: Vec<Stroke<Origin>>,
    redo: Vec<Stroke<Origin>>,
    stroke_is_open: bool,
    /// The last step was typing, and more typing joins it.
    is_typing: bool,
    trial: Option<Trial<Origin>>,
}

struct Trial<Origin> {
    strokes_before: usize,
    redo_before: Vec<Stroke<Origin>>,
}

impl<Origin> History<Origin> {
    pub fn new(set: LevelSet, open: usize, origin: Origin) -> Self {
        Self {
            origin,
            set,
            open,
            revision: Revision::default(),
            revisions_made: 0,
            undo: Vec::new(),
            redo: Vec::new(),
            stroke_is_open: false,
            is_typing: false,
            trial: None,
        }
    }

    pub fn set(&self) -> &LevelSet {
        &self.set
    }

    pub fn open_index(&self) -> usize {
        self.open
    }

    pub fn level(&self) -> &Level {
        &self.set.levels[self.open]
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// It is no step, so looking around keeps Redo.
    pub fn go_to(&mut self, index: usize) {
        self.end_trial();
        self.end_stroke();
        self.open = index.min(self.set.levels.len() - 1);
    }

    /// Edits are undone together until [`Self::end_stroke`]. Returns whether the level changed.
    pub fn apply(&mut self, edit: Edit) -> bool {
        let Some(inverse) = edit.apply(&mut self.set.levels[self.open]) else {
            return false;
        };
        match self.undo.last_mut().map(|stroke| &mut stroke.change) {
            Some(Change::Edits(edits)) if self.stroke_is_open => add_to_stroke(edits, inverse),
            _ => self.begin_stroke(Change::Edits(vec![inverse])),
        }
        self.stroke_is_open = true;
        self.start_revision();
        true
    }

    /// As one step. Without a new `origin`, the set is still from the same place.
    pub fn replace(&mut self, set: LevelSet, open: usize, origin: Option<Origin>) {
        self.end_trial();
        let set = mem::replace(&mut self.set, set);
        let origin = origin.map(|origin| mem::replace(&mut self.origin, origin));
        self.begin_stroke(Change::Set(set, origin));
        self.go_to(open);
        self.start_revision();
    }

    /// For a set whose words differ. Typing is undone together until [`Self::end_stroke`].
    pub fn reword(&mut self, set: LevelSet) {
        if self.is_typing {
            self.set = set;
            self.start_revision();
        } else {
            self.replace(set, self.open, None);
            self.is_typing = true;
        }
    }

    pub fn end_stroke(&mut self) {
        self.stroke_is_open = false;
        self.is_typing = false;
    }

    pub fn is_mid_stroke(&self) -> bool {
        self.stroke_is_open
    }

    pub fn can_undo(&self) -> bool {
        self.undo.len() > self.trial.as_ref().map_or(0, |trial| trial.strokes_before)
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Returns whether the open level may now be a different one.
    pub fn undo(&mut self) -> bool {
        if !self.can_undo() {
            return false;
        }
        let stroke = self.undo.pop().expect("there is a stroke to undo");
        let (inverse, is_another_level) = self.take(stroke);
        self.redo.push(inverse);
        is_another_level
    }

    /// Returns the same as [`Self::undo`].
    pub fn redo(&mut self) -> bool {
        let Some(stroke) = self.redo.pop() else {
            return false;
        };
        let (inverse, is_another_level) = self.take(stroke);
        self.undo.push(inverse);
        is_another_level
    }

    /// Edits from now on are only tried: Undo stops here, and going to a level or replacing the set takes them back.
    pub fn begin_trial(&mut self) {
        self.end_stroke();
        self.trial = Some(Trial {
            strokes_before: self.undo.len(),
            redo_before: mem::take(&mut self.redo),
        });
    }

    /// Takes back what was tried, and leaves no trace of it.
    pub fn end_trial(&mut self) {
        while self.trial.is_some() && self.can_undo() {
            self.undo();
        }
        if let Some(trial) = self.trial.take() {
            self.redo = trial.redo_before;
        }
    }

    /// What has been tried so far becomes part of the set.
    pub fn keep_what_was_tried(&mut self) {
        if self.trial.is_some() && self.can_undo() {
            self.begin_trial();
        }
    }

    fn begin_stroke(&mut self, change: Change<Origin>) {
        self.end_stroke();
        self.undo.push(Stroke {
            change,
            open: self.open,
            leads_to: self.revision,
        });
    }

    fn start_revision(&mut self) {
        self.redo.clear();
        self.revisions_made += 1;
        self.revision = Revision(self.revisions_made);
    }

    /// Returns the stroke that leads back, and whether the open level may now be a different one.
    fn take(&mut self, stroke: Stroke<Origin>) -> (Stroke<Origin>, bool) {
        self.end_stroke();
        let was_open = mem::replace(&mut self.open, stroke.open);
        let leads_to = mem::replace(&mut self.revision, stroke.leads_to);
        let (change, open, is_another_level) = match stroke.change {
            Change::Edits(edits) => {
                let level = &mut self.set.levels[self.open];
                let inverses = edits.into_iter().rev().filter_map(|edit| edit.apply(level));
                (
                    Change::Edits(inverses.collect()),
                    self.open,
                    was_open != self.open,
                )
            }
            Change::Set(set, origin) => {
                let origin = origin.map(|origin| mem::replace(&mut self.origin, origin));
                (
                    Change::Set(mem::replace(&mut self.set, set), origin),
                    was_open,
                    true,
                )
            }
        };
        (
            Stroke {
                change,
                open,
                leads_to,
            },
            is_another_level,
        )
    }
}

/// While someone types, only the value from before the first key is needed.
fn add_to_stroke(edits: &mut Vec<Edit>, inverse: Edit) {
    let is_more_typing = matches!(
        (edits.last(), &inverse),
        (Some(Edit::Words { .. }), Edit::Words { .. })
            | (Some(Edit::Pieces(_)), Edit::Pieces(_))
            | (Some(Edit::Lesson(_)), Edit::Lesson(_))
    );
    if !is_more_typing {
        edits.push(inverse);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::level::{Pieces, Place};
    use crate::maze::transform::{Resize, Turn};
    use crate::maze::{Cell, Direction, Maze, Pos, shape};
    use crate::testing::{mazes, seeded};

    fn edits() -> impl Strategy<Value = Edit> {
        let pos = || (0..9usize, 0..9usize).prop_map(|(row, col)| Pos::new(row, col));
        let turns = &[
            Turn::FlipLeftRight,
            Turn::FlipUpDown,
            Turn::Clockwise,
            Turn::Anticlockwise,
        ][..];
        prop_oneof![
            3 => (pos(), pos(), select(&Cell::PLAIN[..])).prop_map(|(a, b, cell)| Edit::paint(shape::line(a, b), cell)),
            2 => (pos(), pos(), any::<bool>(), select(&Cell::PLAIN[..]))
                .prop_map(|(a, b, filled, cell)| Edit::paint(shape::rectangle(a, b, filled), cell)),
            1 => select(turns).prop_map(Edit::Turn),
            2 => (select(&Direction::ALL[..]), -9..5isize).prop_map(|(edge, by)| Edit::resize(Resize { edge, by })),
            1 => "[ab]{0,2}".prop_map(|name| Edit::Words { hint: name.repeat(2), author: String::new(), name }),
            1 => Just(Edit::Place(Place::Keep.next())),
            1 => (0..3u16, 0..3u16).prop_map(|(guards, walls)| Edit::Pieces(Some(Pieces { guards, walls }))),
        ]
    }

    proptest! {
        #![proptest_config(seeded(500))]
        #[test]
        fn any_edits_undo_to_the_start_and_redo_to_the_end(
            maze in mazes(8),
            strokes in prop::collection::vec((prop::collection::vec(edits(), 1..4), 0..3usize, prop::option::weighted(0.2, mazes(8))), 0..10),
        ) {
            let mut history = History::new(Level::new("start", maze).into(), 0, 0);
            let state = |history: &History<u8>| (history.set().clone(), history.origin, history.revision());
            let mut states = vec![state(&history)];
            for (stroke, index, pasted) in strokes {
                if let Some(maze) = pasted {
                    let levels = vec![Level::new("pasted", maze); index + 1];
                    history.replace(LevelSet { title: None, levels }, index, Some(history.origin + 1));
                    states.push(state(&history));
                }
                history.go_to(index);
                let mut changed = false;
                for edit in stroke {
                    changed |= history.apply(edit);
                }
                if changed {
                    states.push(state(&history));
                }
                history.end_stroke();
                let maze = &history.level().maze;
                prop_assert_eq!(maze.find(Cell::Angel).collect::<Vec<_>>(), Vec::from_iter(maze.angel()));
            }
            for _ in 0..2 {
                for expected in states.iter().rev().skip(1) {
                    history.undo();
                    prop_assert_eq!(&state(&history), expected);
                }
                prop_assert!(!history.can_undo());
                for expected in &states[1..] {
                    history.redo();
                    prop_assert_eq!(&state(&history), expected);
                }
                prop_assert!(!history.can_redo());
            }
        }
    }

    #[test]
    fn undo_keeps_runs_and_not_cells() {
        let mut level = Level::new("", Maze::filled(500, 500, Cell::Floor));
        let fill = Edit::paint(shape::flood(&level.maze, Pos::new(9, 9)), Cell::Wall);
        assert!(matches!(fill.apply(&mut level), Some(Edit::Paint(runs)) if runs.len() == 500));
        let trim = Edit::resize(Resize {
            edge: Direction::Up,
            by: -2,
        });
        assert!(matches!(trim.apply(&mut level), Some(Edit::Resize(_, runs)) if runs.len() == 2));
    }
}
