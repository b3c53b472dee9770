//! Choosing a font for each part of a line, and noting the characters that no font has.

use std::collections::{BTreeSet, HashMap};

use fontdb::{Database, FaceInfo, Family, ID, Query};
use language::tr;
use puzzle::words::shortened;

use crate::fonts::{INTER, best_face_for, coverage};

pub(super) struct FontChooser<'a> {
    fonts: &'a Database,
    /// By the word that needs them.
    faces: HashMap<Vec<char>, Option<ID>>,
    missing: BTreeSet<char>,
}

/// Part of a line, in one font.
pub(super) struct Run {
    pub words: String,
    /// `None` for the built-in one.
    pub face: Option<ID>,
}

impl<'a> FontChooser<'a> {
    pub fn new(fonts: &'a Database) -> Self {
        Self {
            fonts,
            faces: HashMap::new(),
            missing: BTreeSet::new(),
        }
    }

    /// For the user, if no font has some of the characters.
    pub fn warning(&self) -> Option<String> {
        if self.missing.is_empty() {
            return None;
        }
        let missing = shortened(&String::from_iter(&self.missing), 20);
        Some(tr!(
            "no font on this computer has {missing}, so they print as boxes. \
             Install a font that has them, and make it again"
        ))
    }

    pub fn runs_of(&mut self, words: &str) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        let symbols: Vec<char> = words.chars().collect();
        for piece in symbols.chunk_by(|&a, &b| is_built_in(a) == is_built_in(b)) {
            let face = if is_built_in(piece[0]) {
                None
            } else {
                self.face_for(piece)
            };
            match runs.last_mut() {
                Some(run) if run.face == face || self.can_carry_on(run, piece) => {
                    run.words.extend(piece)
                }
                _ => runs.push(Run {
                    words: String::from_iter(piece),
                    face,
                }),
            }
        }
        runs
    }

    /// Spaces and numbers stay with the words before them, which may read from right to left.
    fn can_carry_on(&self, run: &Run, piece: &[char]) -> bool {
        let has_letters = piece.iter().any(|symbol| symbol.is_alphabetic());
        !has_letters && run.face.is_some_and(|face| self.has_all(face, piece))
    }

    fn has_all(&self, face: ID, symbols: &[char]) -> bool {
        // A space has no outline to look for.
        let mut inked = symbols.to_vec();
        inked.retain(|&symbol| symbol != ' ');
        let count_covered = |bytes: &[u8], index| coverage(bytes, index, &inked);
        self.fonts.with_face_data(face, count_covered) == Some(inked.len())
    }

    fn face_for(&mut self, word: &[char]) -> Option<ID> {
        if let Some(&known) = self.faces.get(word) {
            return known;
        }
        let fonts = self.fonts;
        let face = best_face_for(fonts, word).and_then(|face| self.regular_face_like(face));
        for &symbol in word {
            // Asking the word's own face first saves a look through every font.
            let is_in_face = face.is_some_and(|face| self.has_all(face, &[symbol]));
            if !is_in_face && best_face_for(fonts, &[symbol]).is_none() {
                self.missing.insert(symbol);
            }
        }
        self.faces.insert(word.to_vec(), face);
        face
    }

    /// SVG names only a family, and this is the face that usvg will take from it.
    fn regular_face_like(&self, face: &FaceInfo) -> Option<ID> {
        let (name, _language) = face.families.first()?;
        self.fonts.query(&Query {
            families: &[Family::Name(name)],
            ..Query::default()
        })
    }
}

pub(super) fn is_built_in(symbol: char) -> bool {
    symbol.is_ascii() || coverage(INTER, 0, &[symbol]) > 0
}
