//! Setting a line of text that needs more than the built-in font.
//!
//! usvg drops glyphs from a line that has several fonts, if one is for a script whose letters join.
//! So each font's part of the line becomes a text of its own, placed by its measured width.

use std::collections::{BTreeSet, HashMap};

use fontdb::{Database, FaceInfo, Family, ID, Query};

use super::spacing::Spacing;
use super::svg::{Anchor, Line, regular};
use crate::fonts::{INTER, best_face_for, coverage};
use crate::words::shortened;

pub(super) struct Typesetter<'a> {
    fonts: &'a Database,
    /// By the word that needs them.
    faces: HashMap<Vec<char>, Option<ID>>,
    missing: BTreeSet<char>,
}

/// Part of a line, in one font.
struct Run {
    words: String,
    /// `None` for the built-in one.
    face: Option<ID>,
}

/// A [`Run`] that has been measured.
struct Part {
    line: Line,
    width: f32,
}

impl<'a> Typesetter<'a> {
    pub fn new(fonts: &'a Database) -> Self {
        Self {
            fonts,
            faces: HashMap::new(),
            missing: BTreeSet::new(),
        }
    }

    pub fn markup_for(&mut self, line: &Line) -> String {
        if line.words.chars().all(is_built_in) {
            return line.markup();
        }
        let runs = self.runs_of(&line.words);
        let parts: Vec<Part> = runs.into_iter().map(|run| self.set(run, line)).collect();
        let whole_width: f32 = parts.iter().map(|part| part.width).sum();
        let mut x = match line.anchor {
            Anchor::Start => line.at.x,
            Anchor::Middle => line.at.x - whole_width / 2.0,
            Anchor::End => line.at.x - whole_width,
        };

        let mut markup = String::new();
        for mut part in parts {
            part.line.at.x = x;
            markup += &part.line.markup();
            x += part.width;
        }
        markup
    }

    /// For the user, if no font has some of the characters.
    pub fn warning(&self) -> Option<String> {
        if self.missing.is_empty() {
            return None;
        }
        let missing = shortened(&String::from_iter(&self.missing), 20);
        Some(format!(
            "no font on this computer has {missing}, so they print as boxes. \
             Install a font that has them, and make it again"
        ))
    }

    fn runs_of(&mut self, words: &str) -> Vec<Run> {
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

    fn set(&self, run: Run, whole: &Line) -> Part {
        let face = run.face.and_then(|face| self.fonts.face(face));
        // A bold face of the same family would be another font than the one that is measured.
        let font = match face {
            Some(_) => regular(whole.font.size),
            None => whole.font,
        };
        let measure = |bytes: &[u8], index| Spacing::of(&run.words, font, bytes, index);
        let spacing = match face {
            Some(face) => self.fonts.with_face_data(face.id, measure).flatten(),
            None => measure(INTER, 0),
        };
        let Spacing { width, nudges } = spacing.unwrap_or_default();
        let family = face.and_then(|face| face.families.first());
        let line = Line {
            words: run.words,
            at: whole.at,
            font,
            anchor: Anchor::Start,
            family: family.map(|(name, _language)| name.clone()),
            nudges,
        };
        Part { line, width }
    }
}

fn is_built_in(symbol: char) -> bool {
    symbol.is_ascii() || coverage(INTER, 0, &[symbol]) > 0
}
