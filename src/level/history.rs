//! Undo and redo, by stroke.

use super::{Edit, Level};

/// Identifies one state of a level. Undo and redo return to the same revisions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Revision(u64);

/// The way back to a revision: edits to make, last first.
#[derive(Debug)]
struct Stroke {
    edits: Vec<Edit>,
    leads_to: Revision,
}

impl Stroke {
    fn add(&mut self, inverse: Edit) {
        // While someone types, only the value from before the first key is needed.
        let is_more_typing = matches!(
            (self.edits.last(), &inverse),
            (Some(Edit::Words { .. }), Edit::Words { .. })
                | (Some(Edit::Pieces(_)), Edit::Pieces(_))
        );
        if !is_more_typing {
            self.edits.push(inverse);
        }
    }
}

#[derive(Debug)]
pub(crate) struct History {
    level: Level,
    revision: Revision,
    revisions_made: u64,
    undo: Vec<Stroke>,
    redo: Vec<Stroke>,
    stroke_is_open: bool,
}

impl History {
    pub fn new(level: Level) -> Self {
        Self {
            level,
            revision: Revision::default(),
            revisions_made: 0,
            undo: Vec::new(),
            redo: Vec::new(),
            stroke_is_open: false,
        }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// Edits are undone together until [`Self::end_stroke`]. Returns whether the level changed.
    pub fn apply(&mut self, edit: Edit) -> bool {
        let Some(inverse) = edit.apply(&mut self.level) else {
            return false;
        };
        match self.undo.last_mut() {
            Some(stroke) if self.stroke_is_open => stroke.add(inverse),
            _ => self.undo.push(Stroke {
                edits: vec![inverse],
                leads_to: self.revision,
            }),
        }
        self.stroke_is_open = true;
        self.start_revision();
        true
    }

    /// A stroke of its own even if the level is the same, for a change to something around it.
    #[cfg(for_game)]
    pub fn step_to(&mut self, level: Level) {
        let before = std::mem::replace(&mut self.level, level);
        self.undo.push(Stroke {
            edits: vec![Edit::Replace(before)],
            leads_to: self.revision,
        });
        self.end_stroke();
        self.start_revision();
    }

    /// Changes where the last [`Self::step_to`] led. Nothing else may have happened since.
    #[cfg(for_game)]
    pub fn amend_step(&mut self, level: Level) {
        self.level = level;
    }

    fn start_revision(&mut self) {
        self.redo.clear();
        self.revisions_made += 1;
        self.revision = Revision(self.revisions_made);
    }

    pub fn end_stroke(&mut self) {
        self.stroke_is_open = false;
    }

    #[cfg(for_game)]
    pub fn is_mid_stroke(&self) -> bool {
        self.stroke_is_open
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(stroke) = self.undo.pop() {
            let inverse = self.apply_stroke(stroke);
            self.redo.push(inverse);
        }
    }

    pub fn redo(&mut self) {
        if let Some(stroke) = self.redo.pop() {
            let inverse = self.apply_stroke(stroke);
            self.undo.push(inverse);
        }
    }

    /// Returns the stroke that undoes this one.
    fn apply_stroke(&mut self, stroke: Stroke) -> Stroke {
        self.end_stroke();
        let mut inverse = Stroke {
            edits: Vec::new(),
            leads_to: self.revision,
        };
        for edit in stroke.edits.into_iter().rev() {
            inverse.edits.extend(edit.apply(&mut self.level));
        }
        self.revision = stroke.leads_to;
        inverse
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
            3 => (pos(), pos(), select(&Cell::ALL[..])).prop_map(|(a, b, cell)| Edit::paint(shape::line(a, b), cell)),
            2 => (pos(), pos(), any::<bool>(), select(&Cell::ALL[..]))
                .prop_map(|(a, b, filled, cell)| Edit::paint(shape::rectangle(a, b, filled), cell)),
            1 => select(turns).prop_map(Edit::Turn),
            2 => (select(&Direction::ALL[..]), -9..5isize).prop_map(|(edge, by)| Edit::resize(Resize { edge, by })),
            1 => "[ab]{0,2}".prop_map(|name| Edit::Words { hint: name.repeat(2), author: String::new(), name }),
            1 => Just(Edit::Place(Place::Keep.next())),
            1 => (0..3u16, 0..3u16).prop_map(|(guards, walls)| Edit::Pieces(Some(Pieces { guards, walls }))),
            1 => mazes(8).prop_map(|maze| Edit::Replace(Level { place: Place::Keep, ..Level::new("pasted", maze) })),
        ]
    }

    proptest! {
        #![proptest_config(seeded(500))]
        #[test]
        fn any_edits_undo_to_the_start_and_redo_to_the_end(
            maze in mazes(8),
            strokes in prop::collection::vec(prop::collection::vec(edits(), 1..4), 0..10),
        ) {
            let mut history = History::new(Level::new("start", maze));
            let state = |history: &History| (history.level().clone(), history.revision());
            let mut states = vec![state(&history)];
            for stroke in strokes {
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
