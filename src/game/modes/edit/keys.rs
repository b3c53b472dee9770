//! The editor's keys.

use bevy::prelude::*;
use bevy_egui::egui::Key;
use language::phrase;
use puzzle::maze::Cell;
use puzzle::maze::transform::{Resize, Turn};
use puzzle::warden::Piece;

use super::editor::EditAction;
use super::pen::Tool;
use super::selection_clipboard::Cut;
use super::warden_facts::ChangePieces;
use crate::game::base::Mode;
use crate::game::ui::keys::{ARROWS, Chord, DIGITS, KeysAppExt, Scope};

const SCOPE: Scope = Scope::Only(Mode::Edit);

pub(super) fn plugin(app: &mut App) {
    let cells = app.keys(SCOPE, phrase!("Floor, wall, guard, team, Angel"));
    for (cell, digit) in Cell::PLAIN.into_iter().zip(DIGITS) {
        cells.bind(Chord::place(digit), EditAction::ChooseCell(cell));
    }

    app.keys(SCOPE, phrase!("Key, door; again for the next kind"))
        .bind(
            Chord::place(Key::Num6),
            EditAction::ChooseLock { is_door: false },
        )
        .bind(
            Chord::place(Key::Num7),
            EditAction::ChooseLock { is_door: true },
        );

    let tools = app.keys(
        SCOPE,
        phrase!("Brush, line, rectangle, outline, fill, move"),
    );
    for (key, tool) in [
        (Key::B, Tool::Brush),
        (Key::L, Tool::Line),
        (Key::R, Tool::Rectangle),
        (Key::O, Tool::Outline),
        (Key::G, Tool::Fill),
        (Key::M, Tool::Move),
    ] {
        tools.bind(Chord::key(key), EditAction::ChooseTool(tool));
    }

    app.keys(SCOPE, phrase!("Select, select all, cut"))
        .bind(Chord::key(Key::S), EditAction::ChooseTool(Tool::Select))
        .bind(Chord::key(Key::A).ctrl(), EditAction::SelectAll)
        .bind(Chord::key(Key::X).ctrl(), Cut);
    app.keys(SCOPE, phrase!("Mirror: left-right, up-down, both, off"))
        .bind(Chord::key(Key::Y), EditAction::NextMirror);

    app.keys(SCOPE, phrase!("Move the cursor"))
        .bind_directions(ARROWS, EditAction::MoveCursor)
        .repeat_while_held();
    app.keys(SCOPE, phrase!("Paint, or start and end a shape"))
        .bind(Chord::key(Key::Enter), EditAction::Stamp { erase: false });
    app.keys(SCOPE, phrase!("Erase"))
        .bind(Chord::key(Key::Delete), EditAction::Stamp { erase: true })
        .bind(
            Chord::key(Key::Backspace),
            EditAction::Stamp { erase: true },
        );
    app.keys(SCOPE, phrase!("Drop the shape or the selection"))
        .bind(Chord::key(Key::Escape), EditAction::DropShape);

    app.keys(SCOPE, phrase!("Flip sideways, flip upside down, rotate"))
        .bind(Chord::key(Key::H), EditAction::Turn(Turn::FlipLeftRight))
        .bind(Chord::key(Key::V), EditAction::Turn(Turn::FlipUpDown))
        .bind(Chord::key(Key::T), EditAction::Turn(Turn::Clockwise));

    app.keys(SCOPE, phrase!("Next place, for the scenery"))
        .bind(Chord::key(Key::P), EditAction::NextPlace);

    for (purpose, key, piece) in [
        (
            phrase!("More, fewer barricades for Warden"),
            Key::W,
            Piece::Wall,
        ),
        (
            phrase!("More, fewer guards for Warden"),
            Key::X,
            Piece::Guard,
        ),
    ] {
        app.keys(SCOPE, purpose)
            .bind(Chord::key(key), ChangePieces::More(piece))
            .bind(Chord::key(key).shift(), ChangePieces::Fewer(piece))
            .repeat_while_held();
    }

    let with_alt = ARROWS.map(Chord::alt);
    app.keys(SCOPE, phrase!("Grow that edge"))
        .bind_directions(with_alt, |edge| EditAction::Resize(Resize { edge, by: 1 }))
        .repeat_while_held();
    app.keys(SCOPE, phrase!("Trim that edge"))
        .bind_directions(with_alt.map(Chord::shift), |edge| {
            EditAction::Resize(Resize { edge, by: -1 })
        })
        .repeat_while_held();
}
