//! Binding SVG pages into a PDF, with their text kept as text.

use std::collections::{BTreeSet, HashMap};
use std::fmt::Display;
use std::sync::Arc;

use fontdb::{Database, FaceInfo};
use krilla::Document;
use krilla::geom::Size;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};

use super::error::PrintError;
use super::svg::{Point, Svg, escape};
use crate::fonts::{INTER, best_face_for, coverage};
use crate::words::shortened;
use crate::work::Work;

pub(crate) struct Pdf {
    pub bytes: Vec<u8>,
    /// For the user, if no font has some of the characters.
    pub warning: Option<String>,
}

pub(super) fn pages_to_pdf(
    title: &str,
    pages: &[Svg],
    size: Point,
    work: &Work,
) -> Result<Pdf, PrintError> {
    let mut fonts = Database::new();
    fonts.load_font_data(INTER.to_vec());
    fonts.load_system_fonts();
    let options = usvg::Options {
        fontdb: Arc::new(fonts),
        ..usvg::Options::default()
    };
    let mut chooser = FontChooser {
        fonts: &options.fontdb,
        families: HashMap::new(),
        missing: BTreeSet::new(),
    };

    let page_size = Size::from_wh(size.x, size.y).expect("paper has a size");
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title.to_owned()));
    for page in pages {
        work.check()?;
        let file = page.to_file(size, |words| chooser.markup_for(words));
        let tree = usvg::Tree::from_str(&file, &options).map_err(pdf_error)?;
        let mut page = document.start_page_with(PageSettings::new(page_size));
        page.surface()
            .draw_svg(&tree, page_size, SvgSettings::default());
    }
    Ok(Pdf {
        bytes: document.finish().map_err(pdf_error)?,
        warning: chooser.warning(),
    })
}

fn pdf_error(cause: impl Display) -> PrintError {
    PrintError::Pdf(cause.to_string())
}

/// Names a font for each word that the built-in one lacks. Left to itself, usvg gives up on a line
/// that mixes Latin with a script whose letters join.
struct FontChooser<'a> {
    fonts: &'a Database,
    /// By the word that needs them.
    families: HashMap<String, Option<String>>,
    missing: BTreeSet<char>,
}

impl FontChooser<'_> {
    fn markup_for(&mut self, words: &str) -> String {
        let is_built_in = |symbol: char| symbol.is_ascii() || coverage(INTER, 0, &[symbol]) > 0;
        let symbols: Vec<char> = words.chars().collect();
        let mut markup = String::new();
        for run in symbols.chunk_by(|&a, &b| is_built_in(a) == is_built_in(b)) {
            let text = escape(&String::from_iter(run));
            let family = if is_built_in(run[0]) {
                None
            } else {
                self.family_for(run)
            };
            markup += &match family {
                Some(family) => format!(
                    r#"<tspan font-family="'{}'">{text}</tspan>"#,
                    escape(&family)
                ),
                None => text,
            };
        }
        markup
    }

    fn family_for(&mut self, run: &[char]) -> Option<String> {
        let word = String::from_iter(run);
        if let Some(known) = self.families.get(&word) {
            return known.clone();
        }
        let face = best_face_for(self.fonts, run);
        self.note_missing(run, face);
        let family = face
            .and_then(|face| face.families.first())
            .map(|(name, _language)| name.clone());
        self.families.insert(word, family.clone());
        family
    }

    /// `face` is the run's own. Asking it first saves a look through every font.
    fn note_missing(&mut self, run: &[char], face: Option<&FaceInfo>) {
        for &symbol in run {
            let has_it = |bytes: &[u8], index| coverage(bytes, index, &[symbol]) > 0;
            let is_in_face =
                face.and_then(|face| self.fonts.with_face_data(face.id, has_it)) == Some(true);
            let is_in_some_font = is_in_face || best_face_for(self.fonts, &[symbol]).is_some();
            if !is_in_some_font {
                self.missing.insert(symbol);
            }
        }
    }

    fn warning(&self) -> Option<String> {
        if self.missing.is_empty() {
            return None;
        }
        let missing = shortened(&String::from_iter(&self.missing), 20);
        Some(format!(
            "no font on this computer has {missing}, so they print as boxes. \
             Install a font that has them, and make it again"
        ))
    }
}
