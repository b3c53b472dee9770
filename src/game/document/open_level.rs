//! The open set of levels, with its undo history and whether it is saved.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use language::{tr, translate};
use puzzle::level::{Edit, Encoding, History, Level, LevelSet, PackTitle, Revision};
use puzzle::maze::Maze;

use super::opening::{Arrival, OpenLevel, PASTED_MAZE, Source};
use crate::game::base::{MadeUpName, PuzzleKind, day_of_siege_named};
use crate::game::catalogue::LevelId;
use crate::game::platform::{Stamp, disk};

// What the game calls a level or a pack that nobody has named.
pub const UNTITLED: &str = "Untitled";
pub const UNTITLED_PACK: &str = "Untitled pack";

const LONGEST_SHOWN_NAME: usize = 80;
const HUGE_AREA: usize = 1024 * 1024;

/// Where the open set came from.
pub struct Origin {
    source: Source,
    /// A set that is built in, or too large for a pack, cannot be saved whole. So only a copy of one
    /// level is open, and this is the set with that level's index.
    copied_from: Option<(Arc<LevelSet>, usize)>,
    /// The revision that is safely stored at the source, and how many levels it has.
    saved: Option<(Revision, usize)>,
    /// The revision that pasting made.
    pasted: Option<Revision>,
    /// It may come back, as it does halfway through an editor's save.
    is_file_missing: bool,
}

impl Origin {
    fn unsaved(source: Source) -> Self {
        Self {
            source,
            copied_from: None,
            saved: None,
            pasted: None,
            is_file_missing: false,
        }
    }
}

/// The levels that a request opens, the index of the one to show, and where they are from.
fn unpack(request: &OpenLevel) -> (LevelSet, usize, Origin) {
    let mut origin = Origin::unsaved(request.source.clone());
    if matches!(origin.source, Source::BuiltIn(_)) || request.set.check_size().is_err() {
        origin.copied_from = Some((request.set.clone(), request.index));
        let mut copy = request.level().clone();
        // A lesson's words would not fit the copy once it is changed.
        if matches!(origin.source, Source::BuiltIn(_)) {
            copy.lesson = None;
        }
        return (copy.into(), 0, origin);
    }
    (LevelSet::clone(&request.set), request.index, origin)
}

#[derive(Resource)]
pub struct Document {
    pub(super) history: History<Origin>,
}

impl Document {
    pub fn new(request: &OpenLevel) -> Self {
        let (set, index, origin) = unpack(request);
        let mut document = Self {
            history: History::new(set, index, origin),
        };
        document.count_as_saved();
        document
    }

    /// All that can be changed and saved.
    pub fn set(&self) -> &LevelSet {
        self.history.set()
    }

    /// Of the open level in [`Self::set`].
    pub fn index(&self) -> usize {
        self.history.open_index()
    }

    /// The whole set that the open level belongs to, even if only that level is open, and its index there.
    pub fn place_in_set(&self) -> (&LevelSet, usize) {
        match &self.history.origin.copied_from {
            Some((set, index)) => (set, *index),
            None => (self.set(), self.index()),
        }
    }

    /// How many levels the user can page through. Built-in ones are reached by playing, or from their map.
    pub fn page_count(&self) -> usize {
        match self.source() {
            Source::BuiltIn(_) => 1,
            _ => self.place_in_set().0.levels.len(),
        }
    }

    /// Whether there are too many for a pack, so that Save writes only the open one.
    pub fn has_pages_left_out(&self) -> bool {
        self.page_count() > self.set().levels.len()
    }

    pub fn pack_title(&self) -> Option<&PackTitle> {
        self.set().title.as_ref()
    }

    /// A lesson counts as one, even if it has one page and no title.
    pub(super) fn is_pack(&self) -> bool {
        self.pack_title().is_some() || self.set().is_lesson()
    }

    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        self.set().levels.iter()
    }

    /// The set as a file, a draft or a code holds it: several mazes become a pack, named after their file.
    pub fn to_stored(&self) -> LevelSet {
        let mut set = self.set().clone();
        if set.title.is_none() && set.levels.len() > 1 {
            set.rename(self.name_of_text());
        }
        set
    }

    /// Of the file or the paste that the levels were read from.
    pub fn name_of_text(&self) -> String {
        let stem = self.source().path().and_then(Path::file_stem);
        stem.map_or(PASTED_MAZE.into(), |stem| stem.display().to_string())
    }

    /// Of what Save would write: the pack, or else the level.
    pub fn name(&self) -> String {
        one_line(self.to_stored().name())
    }

    pub fn level(&self) -> &Level {
        self.history.level()
    }

    pub fn maze(&self) -> &Maze {
        &self.level().maze
    }

    pub fn history(&self) -> &History<Origin> {
        &self.history
    }

    pub fn source(&self) -> &Source {
        &self.history.origin.source
    }

    /// The name on one line, with `*` while there are unsaved changes.
    pub fn title(&self) -> String {
        let mark = if self.is_unsaved() { "*" } else { "" };
        format!("{}{mark}", self.shown_name())
    }

    /// The open level's name on one line: in the chosen language if it is the game's own.
    pub fn shown_name(&self) -> String {
        let name = &self.level().name;
        let kind = PuzzleKind::of(self.level());
        match *self.source() {
            Source::BuiltIn(_) => one_line(self.shown_words(name)),
            // A level holds these in English, so that saving knows that it has no name yet.
            _ if name == UNTITLED => tr!("Untitled").to_owned(),
            _ if name == PASTED_MAZE => tr!("Pasted maze").to_owned(),
            // The user may have typed another name.
            _ if self.is_unsaved() => one_line(name),
            Source::Daily(date) if day_of_siege_named(name).is_some() => {
                MadeUpName::Siege(date).shown()
            }
            Source::Daily(date) => MadeUpName::Daily(kind, date).shown(),
            Source::Generated(recipe) => MadeUpName::Generated(kind, recipe).shown(),
            Source::Unfiled | Source::File(_) => one_line(name),
        }
    }

    /// Some words of the open level, such as its hint: in the chosen language if they are the game's own.
    pub fn shown_words<'a>(&self, words: &'a str) -> &'a str {
        match self.source() {
            Source::BuiltIn(_) | Source::Generated(_) | Source::Daily(_) => translate(words),
            Source::Unfiled | Source::File(_) => words,
        }
    }

    /// A copy of one of the open levels, with a built-in name in the chosen language.
    pub fn for_print(&self, level: &Level) -> Level {
        let mut copy = level.clone();
        copy.name = self.shown_words(&level.name).to_owned();
        copy
    }

    pub fn is_unsaved(&self) -> bool {
        let saved = self.history.origin.saved.map(|(revision, _)| revision);
        self.is_file_missing() || saved != Some(self.history.revision())
    }

    /// The open level's index, or the last one in the file if unsaved levels have pushed it past that.
    pub fn saved_index(&self) -> usize {
        match &self.history.origin {
            Origin {
                copied_from: Some((_, index)),
                ..
            } => *index,
            Origin {
                saved: Some((_, levels)),
                ..
            } => self.index().min(levels - 1),
            Origin { .. } => self.index(),
        }
    }

    /// The file that Save may overwrite: never a built-in level, and never judge text.
    pub fn own_file(&self) -> Option<&Path> {
        let file = self.source().file()?;
        (file.encoding == Encoding::Ron && disk::can_write_back(&file.path)).then_some(&file.path)
    }

    /// Edits are undone together until [`Self::end_stroke`].
    pub fn edit(&mut self, edit: Edit) {
        self.history.apply(edit);
    }

    /// The caller must send [`LevelOpened`](super::LevelOpened).
    pub fn go_to(&mut self, index: usize) {
        self.history.go_to(index);
    }

    /// See [`History::begin_trial`]. Saving keeps what has been tried.
    pub fn begin_trial(&mut self) {
        self.history.begin_trial();
    }

    pub fn end_trial(&mut self) {
        self.history.end_trial();
    }

    pub fn end_stroke(&mut self) {
        self.history.end_stroke();
    }

    /// Solving and the draft then wait, and leave the processor to the brush.
    pub fn is_mid_stroke_on_a_huge_maze(&self) -> bool {
        self.history.is_mid_stroke() && self.maze().area() > HUGE_AREA
    }

    /// Saving may have given the set a name, or left levels out. That is a step that can be undone.
    pub fn mark_saved(&mut self, written: LevelSet, path: PathBuf) {
        self.history.keep_what_was_tried();
        self.history.end_stroke();
        let stamp = Stamp::of(&path);
        let origin = Origin::unsaved(Source::ron_file(path, stamp));
        if self.has_pages_left_out() {
            self.history.replace(written, 0, Some(origin));
        } else {
            if written != *self.set() {
                self.history.replace(written, self.index(), None);
            }
            self.history.origin = origin;
        }
        self.count_as_saved();
    }

    /// The file changed on disk and was not reloaded, so no revision matches it now.
    pub fn mark_file_changed(&mut self) {
        self.history.origin.saved = None;
    }

    pub fn is_file_missing(&self) -> bool {
        self.history.origin.is_file_missing
    }

    pub fn set_file_missing(&mut self, is_missing: bool) {
        self.history.origin.is_file_missing = is_missing;
    }

    /// The user wants the file gone, so its loss is no change to save.
    pub fn give_up_file(&mut self) {
        if let Source::File(file) = &mut self.history.origin.source {
            file.stamp = None;
        }
        self.set_file_missing(false);
    }

    /// Also for changes that are not worth keeping, so that they bring no question and no draft.
    pub fn count_as_saved(&mut self) {
        if self.is_file_missing() {
            self.give_up_file();
        }
        self.history.origin.saved = Some((self.history.revision(), self.set().levels.len()));
    }

    pub fn is_unedited_paste(&self) -> bool {
        self.history.origin.pasted == Some(self.history.revision())
    }

    /// The pack has no file yet, so Save leaves the level's own file as it is.
    pub fn start_pack(&mut self, pack: LevelSet) {
        self.history
            .replace(pack, self.index(), Some(Origin::unsaved(Source::Unfiled)));
    }

    /// Whether the user must be asked before this arrival.
    pub(super) fn would_lose_work(&self, arrival: Arrival) -> bool {
        match arrival {
            Arrival::Reloaded => false,
            Arrival::Pasted if self.is_unedited_paste() => false,
            _ => self.is_unsaved(),
        }
    }

    pub(super) fn open(&mut self, request: &OpenLevel) {
        match request.arrival {
            Arrival::Fresh => *self = Self::new(request),
            Arrival::Recovered => {
                *self = Self::new(request);
                self.history.origin.saved = None;
            }
            Arrival::Reloaded => {
                let (set, index, origin) = unpack(request);
                self.history.replace(set, index, None);
                self.history.origin = origin;
                self.count_as_saved();
            }
            Arrival::Pasted => {
                let (set, index, origin) = unpack(request);
                self.history.replace(set, index, Some(origin));
                self.history.origin.pasted = Some(self.history.revision());
            }
        }
    }

    /// The request for another level of the set that the open one was copied from, if it was.
    pub(super) fn request_for(&self, index: usize) -> Option<OpenLevel> {
        let (set, _) = self.history.origin.copied_from.clone()?;
        let request = OpenLevel::shared(set, self.source().clone()).at(index);
        Some(match *self.source() {
            Source::BuiltIn(id) => OpenLevel::built_in(LevelId { index, ..id }),
            Source::Unfiled => request.arriving(Arrival::Pasted),
            Source::File(_) | Source::Generated(_) | Source::Daily(_) => request,
        })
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
