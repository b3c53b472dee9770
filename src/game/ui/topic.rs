//! Where a key stands in the help, and an entry in the menus.

/// In the order of the help's list of keys. The menu bar has its own arrangement of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Modes,
    Campaign,
    Puzzles,
    Progress,
    NewLevel,
    Open,
    Save,
    Export,
    History,
    Clipboard,
    Pages,
    Framing,
    FullScreen,
    Sound,
    Settings,
    Rules,
    Lessons,
    About,
    Quit,
}
