//! Binding SVG pages into a PDF, with their text kept as text.

use std::fmt::Display;
use std::sync::Arc;

use fontdb::Database;
use krilla::Document;
use krilla::geom::Size;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use puzzle::work::Work;

use super::error::PrintError;
use super::font_choice::FontChooser;
use super::printed::Pdf;
use super::svg::{Point, Svg};
use super::typesetter::markup_for;
use crate::fonts::{INTER, chinese};

pub(super) fn pages_to_pdf(
    title: &str,
    pages: &[Svg],
    size: Point,
    work: &Work,
) -> Result<Pdf, PrintError> {
    let mut fonts = Database::new();
    fonts.load_font_data(INTER.to_vec());
    fonts.load_system_fonts();
    // Last, so that a whole copy on the system is the one that its family name finds.
    if let Some(font) = chinese() {
        fonts.load_font_data(font.to_vec());
    }
    let options = usvg::Options {
        fontdb: Arc::new(fonts),
        ..usvg::Options::default()
    };
    let mut chooser = FontChooser::new(&options.fontdb);

    let page_size = Size::from_wh(size.x, size.y).expect("paper has a size");
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title.to_owned()));
    for page in pages {
        work.check()?;
        let file = page.to_file(size, |line| markup_for(line, &options.fontdb, &mut chooser));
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
