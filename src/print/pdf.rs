//! Binding SVG pages into a PDF, with their text kept as text.

use std::collections::{BTreeSet, HashMap};
use std::fmt::Display;
use std::sync::Arc;

use fontdb::Database;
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

pub(super) fn bind(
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
    let mut setter = Setter {
        fonts: &options.fontdb,
        families: HashMap::new(),
        missing: BTreeSet::new(),
    };

    let page_size = Size::from_wh(size.x, size.y).expect("paper has a size");
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title.to_owned()));
    for page in pages {
        work.check()?;
        let file = page.to_file(size, |words| setter.markup_for(words));
        let tree = usvg::Tree::from_str(&file, &options).map_err(pdf_error)?;
        let mut page = document.start_page_with(PageSettings::new(page_size));
        page.surface()
            .draw_svg(&tree, page_size, SvgSettings::default());
    }
    Ok(Pdf {
        bytes: document.finish().map_err(pdf_error)?,
        warning: setter.warning(),
    })
}

fn pdf_error(cause: impl Display) -> PrintError {
    PrintError::Pdf(cause.to_string())
}

/// Names a font for each word that the built-in one lacks. Left to itself, usvg gives up on a line
/// that mixes Latin with a script whose letters join.
struct Setter<'a> {
    fonts: &'a Database,
    /// By the word that needs them.
    families: HashMap<String, Option<String>>,
    missing: BTreeSet<char>,
}

impl Setter<'_> {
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
        let fonts = self.fonts;
        let family = self
            .families
            .entry(String::from_iter(run))
            .or_insert_with(|| {
                let face = best_face_for(fonts, run);
                for &symbol in run {
                    let is_in_face = |bytes: &[u8], index| coverage(bytes, index, &[symbol]) > 0;
                    if face.and_then(|face| fonts.with_face_data(face.id, is_in_face)) != Some(true)
                        && best_face_for(fonts, &[symbol]).is_none()
                    {
                        self.missing.insert(symbol);
                    }
                }
                let (family, _language) = face?.families.first()?;
                Some(family.clone())
            });
        family.clone()
    }

    fn warning(&self) -> Option<String> {
        if self.missing.is_empty() {
            return None;
        }
        let missing = shortened(&String::from_iter(&self.missing), 20);
        Some(format!(
            "no font on this computer has {missing}, so they may print as boxes. \
             They are still in the PDF's text. Install a font that has them, and make it again"
        ))
    }
}
