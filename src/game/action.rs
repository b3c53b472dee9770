//! What the user asked for, whether by key, button or menu.
//!
//! A request that carries a level, a path or an edit is a message of its own, beside its handler.

use bevy::prelude::*;

use super::Mode;
use super::edit::EditAction;
use super::explain::ExplainAction;
use super::files::Purpose;
use super::framing::ViewAction;
use super::play::PlayAction;
use super::playback::Transport;
use super::watch::Layer;

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Action {
    SetMode(Mode),
    ShowHelp,
    ShowSettings,
    ShowLevels,
    ShowGenerator,
    ContinueCampaign,
    DailyPuzzle,
    ToggleFullScreen,
    ToggleMute,
    Quit,

    NewLevel,
    /// Asks for a file, with the system's dialog if one will open.
    Pick(Purpose),
    /// Asks for a file with the game's own dialog.
    PickInGame(Purpose),
    Save,
    Copy,
    Paste,
    Undo,
    Redo,
    /// Forward or back through the mazes of a file, or the pages of the lesson.
    TurnPage(isize),

    View(ViewAction),
    Transport(Transport),
    Toggle(Layer),
    Play(PlayAction),
    Edit(EditAction),
    Explain(ExplainAction),
}
