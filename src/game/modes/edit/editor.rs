//! From the user's actions, through the pen, to edits of the open level.

use bevy::prelude::*;
use language::tr;
use puzzle::level::{Edit, Place};
use puzzle::maze::region::Region;
use puzzle::maze::transform::{Resize, Turn};
use puzzle::maze::{Cell, Direction, MAX_SIDE_WITH_KEYS, Maze, Pos, outer_wall};

use super::pen::{Pen, Press, Tool};
use super::selection::{DoesNotFit, Selection};
use crate::game::base::{ActionQueue, FrameSet, Mode, Notices, Speech};
use crate::game::board::{Framing, MainView, centre_of};
use crate::game::document::{Document, HistoryAction, LevelOpened};
use crate::game::ui::Pointer;
use crate::game::ui::keys::{HeldKeys, ReadingKeys};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Editor>();
    app.add_observer(act.run_if(in_state(Mode::Edit)));
    app.add_observer(drop_shape_on::<LevelOpened>)
        .add_observer(drop_shape_on::<HistoryAction>);
    app.add_systems(
        Update,
        end_keyboard_stroke
            .in_set(FrameSet::Input)
            .before(ReadingKeys),
    );
    app.add_systems(Update, drop_stale_selection.in_set(FrameSet::Jobs));
    app.add_systems(OnExit(Mode::Edit), put_pen_down);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) enum EditAction {
    ChooseCell(Cell),
    /// The key, or its door. Chosen again, it becomes the next kind.
    ChooseLock {
        is_door: bool,
    },
    ChooseTool(Tool),
    Pointer(Pointer),
    MoveCursor(Direction),
    /// The keyboard's click. A shape or a move takes two: one to start and one to end.
    Stamp {
        erase: bool,
    },
    /// The key that stamped was let go. Held down, it is the keyboard's drag.
    LiftStamp,
    /// Or, with none under way, the selection.
    DropShape,
    SelectAll,
    NextMirror,
    /// Of the selection, or with none, of the whole maze.
    Turn(Turn),
    Resize(Resize),
    ChoosePlace(Place),
    NextPlace,
    EndTyping,
}

#[derive(Resource, Default)]
pub(super) struct Editor {
    pub pen: Pen,
    /// Only with [`Tool::Select`].
    pub selection: Option<Selection>,
    /// The maze as the selection last saw it.
    selected_in: Option<Maze>,
    /// The gesture under way was begun with the pointer, and ends on its release.
    is_by_pointer: bool,
}

fn act(
    action: On<EditAction>,
    main_view: MainView,
    mut editor: ResMut<Editor>,
    mut document: ResMut<Document>,
    mut framing: ResMut<Framing>,
    mut notices: ResMut<Notices>,
    mut speech: ResMut<Speech>,
) {
    let document = &mut *document;
    editor.drop_selection_if_stale(document);
    if editor.would_move_wall(*action, document) {
        notices.info(tr!(
            "Move takes only what stands on the floor. To move walls, select them with S"
        ));
    }
    // It may have been chosen while a smaller maze was open.
    if editor.pen.cell().is_key_or_door() && !document.maze().has_room_for_keys() {
        editor.pen.choose_cell(Cell::Wall);
    }
    match *action {
        EditAction::ChooseCell(cell) => editor.pen.choose_cell(cell),
        EditAction::ChooseLock { .. } if !document.maze().has_room_for_keys() => {
            notices.info(too_large_for_keys())
        }
        EditAction::ChooseLock { is_door } => editor.pen.choose_lock(is_door),
        EditAction::ChooseTool(tool) => editor.pen.choose_tool(tool),
        EditAction::NextMirror => editor.pen.mirror = editor.pen.mirror.next(),
        EditAction::SelectAll => editor.select_all(document),
        EditAction::Pointer(pointer) => editor.point(pointer, main_view.get().is_far(), document),
        EditAction::MoveCursor(direction) => {
            let from = editor.keyboard_cursor(document);
            let next = from.step(direction);
            let to = if document.maze().contains(next) {
                next
            } else {
                from
            };
            editor.move_to(to, true, document);
            framing.reveal(centre_of(to));
            speech.describe(to);
        }
        EditAction::Stamp { erase } => {
            editor.stamp(erase, document);
            speech.describe(editor.keyboard_cursor(document));
        }
        EditAction::LiftStamp => editor.release(document),
        EditAction::DropShape => {
            editor.drop_shape(document);
            editor.selection = None;
        }
        EditAction::Turn(turn) => editor.turn(turn, document, &mut notices),
        EditAction::Resize(resize) => {
            if document.maze().has_keys() && resize.limited(document.maze()).by < resize.by {
                notices.info(too_large_for_keys());
            }
            editor.resize(resize, document);
        }
        EditAction::ChoosePlace(place) => editor.edit_whole_maze(Edit::Place(place), document),
        EditAction::NextPlace => {
            editor.edit_whole_maze(Edit::Place(document.level().place.next()), document)
        }
        EditAction::EndTyping if editor.pen.is_down() => {}
        EditAction::EndTyping => document.end_stroke(),
    }
    if editor.pen.tool() != Tool::Select {
        editor.selection = None;
    }
}

pub(super) fn too_large_for_keys() -> String {
    tr!("A maze with keys or doors has at most {MAX_SIDE_WITH_KEYS} cells a side")
}

pub(super) fn explain_misfit(DoesNotFit { rows, cols }: &DoesNotFit) -> String {
    tr!("{rows} × {cols} does not fit in this maze. Grow the maze first")
}

impl Editor {
    /// As a stroke of its own.
    pub fn edit_selection(&mut self, edit: Edit, document: &mut Document) {
        self.edit_whole_maze(edit, document);
        self.selected_in = Some(document.maze().clone());
    }

    /// What a selection floats over is wrong once anything else has changed the maze.
    fn drop_selection_if_stale(&mut self, document: &Document) {
        if self.selection.is_none() || self.selected_in.as_ref() != Some(document.maze()) {
            self.selection = None;
            self.selected_in = None;
        }
    }

    fn select_all(&mut self, document: &mut Document) {
        self.drop_shape(document);
        self.pen.choose_tool(Tool::Select);
        let maze = document.maze();
        let whole = Region {
            corner: Pos::default(),
            rows: maze.rows(),
            cols: maze.cols(),
        };
        self.selection = Some(Selection::of(whole));
        self.selected_in = Some(maze.clone());
    }

    fn is_selection_held(&self) -> bool {
        self.selection.as_ref().is_some_and(Selection::is_held)
    }

    fn would_move_wall(&self, action: EditAction, document: &Document) -> bool {
        let at = match action {
            EditAction::Pointer(Pointer::Press {
                at,
                is_secondary: false,
            }) => at,
            EditAction::Stamp { erase: false } if !self.pen.is_down() => {
                self.keyboard_cursor(document)
            }
            _ => return false,
        };
        self.pen.tool() == Tool::Move && document.maze().cell(at) == Cell::Wall
    }

    fn turn(&mut self, turn: Turn, document: &mut Document, notices: &mut Notices) {
        let Some(selection) = &mut self.selection else {
            self.edit_whole_maze(Edit::Turn(turn), document);
            return;
        };
        match selection.turn(turn, document.maze()) {
            Ok(edit) => self.edit_selection(edit, document),
            Err(misfit) => notices.info(explain_misfit(&misfit)),
        }
    }

    fn resize(&mut self, resize: Resize, document: &mut Document) {
        self.drop_shape(document);
        let before = document.maze().clone();
        let resize = resize.limited(&before);
        document.edit(Edit::resize(resize));
        if resize.by != 0 {
            let wall = outer_wall::repaint(&before, resize, document.maze());
            document.edit(Edit::Paint(wall));
        }
        document.end_stroke();
    }
    fn point(&mut self, pointer: Pointer, is_view_far: bool, document: &mut Document) {
        match pointer {
            Pointer::Press { at, is_secondary } => {
                self.is_by_pointer = true;
                // From afar guards are too small to aim at, and a stroke must not pick one up by chance.
                self.press(
                    Press {
                        at,
                        erase: is_secondary,
                        brush_may_carry: !is_view_far,
                    },
                    document,
                );
            }
            Pointer::Move { at, is_on_maze } => self.move_to(at, is_on_maze, document),
            Pointer::Release if self.is_by_pointer => self.release(document),
            Pointer::Release => {}
        }
    }

    fn stamp(&mut self, erase: bool, document: &mut Document) {
        if erase && let Some(selection) = &mut self.selection {
            let edit = selection.clear(document.maze());
            self.edit_selection(edit, document);
            return;
        }
        let ends_a_shape = self.pen.is_down() && !self.pen.is_mid_stroke();
        if ends_a_shape || self.is_selection_held() {
            self.release(document);
            return;
        }
        self.is_by_pointer = false;
        self.press(
            Press {
                at: self.keyboard_cursor(document),
                erase,
                brush_may_carry: false,
            },
            document,
        );
        if self.pen.tool() == Tool::Fill {
            self.release(document);
        }
    }

    /// The maze may have shrunk under the cursor.
    fn keyboard_cursor(&self, document: &Document) -> Pos {
        let maze = document.maze();
        let last = self.pen.last_cell();
        Pos::new(
            last.row().min(maze.rows() - 1),
            last.col().min(maze.cols() - 1),
        )
    }

    fn press(&mut self, press: Press, document: &mut Document) {
        document.end_stroke();
        if self.pen.tool() == Tool::Select {
            let earlier = self.selection.take();
            self.selection = (!press.erase).then(|| Selection::pressed(earlier, press.at));
            self.selected_in = Some(document.maze().clone());
        }
        let edit = self.pen.press(document.maze(), press);
        apply(edit, document);
    }

    fn move_to(&mut self, at: Pos, is_on_maze: bool, document: &mut Document) {
        let edit = self.pen.move_to(document.maze(), at, is_on_maze);
        apply(edit, document);
        if let Some(selection) = &mut self.selection {
            let edit = selection.drag_to(at, document.maze());
            apply(edit, document);
            self.selected_in = Some(document.maze().clone());
        }
    }

    fn release(&mut self, document: &mut Document) {
        if self.is_selection_held() {
            self.drop_shape(document);
        }
        if self.pen.is_down() {
            let edit = self.pen.release(document.maze());
            apply(edit, document);
            document.end_stroke();
        }
    }

    fn drop_shape(&mut self, document: &mut Document) {
        self.pen.cancel();
        if let Some(selection) = &mut self.selection {
            selection.let_go();
        }
        document.end_stroke();
    }

    fn edit_whole_maze(&mut self, edit: Edit, document: &mut Document) {
        self.drop_shape(document);
        document.edit(edit);
        document.end_stroke();
    }
}

fn apply(edit: Option<Edit>, document: &mut Document) {
    if let Some(edit) = edit {
        document.edit(edit);
    }
}

fn drop_stale_selection(document: Res<Document>, mut editor: ResMut<Editor>) {
    editor.drop_selection_if_stale(&document);
}

fn end_keyboard_stroke(held: Res<HeldKeys>, editor: Res<Editor>, mut actions: ResMut<ActionQueue>) {
    let is_stamp_held = held
        .actions()
        .any(|(action, _)| matches!(action, EditAction::Stamp { .. }));
    if editor.pen.is_mid_stroke() && !editor.is_by_pointer && !is_stamp_held {
        actions.push(EditAction::LiftStamp);
    }
}

fn drop_shape_on<E: Event>(_: On<E>, mut editor: ResMut<Editor>) {
    editor.pen.cancel();
    editor.selection = None;
}

fn put_pen_down(mut editor: ResMut<Editor>, mut document: ResMut<Document>) {
    editor.drop_shape(&mut document);
}
