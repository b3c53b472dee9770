//! The built-in fonts, and finding another for characters that they lack.

use std::cmp::Reverse;
#[cfg(target_family = "wasm")]
use std::sync::OnceLock;

use fontdb::{Database, FaceInfo, Style};
use skrifa::{FontRef, MetadataProvider};

pub static INTER: &[u8] = include_bytes!("../fonts/InterVariable.ttf");

#[cfg(target_family = "wasm")]
static FETCHED_CHINESE: OnceLock<Vec<u8>> = OnceLock::new();

/// `scripts/chinese-font` makes it. A browser has it only once it has been fetched.
pub fn chinese() -> Option<&'static [u8]> {
    #[cfg(target_family = "wasm")]
    return FETCHED_CHINESE.get().map(Vec::as_slice);
    #[cfg(not(target_family = "wasm"))]
    Some(include_bytes!("../fonts/NotoSansCJKsc-Subset.otf"))
}

#[cfg(target_family = "wasm")]
pub fn keep_fetched_chinese(bytes: Vec<u8>) {
    FETCHED_CHINESE.get_or_init(|| bytes);
}

const REGULAR_WEIGHT: u16 = 400;

/// The face that has the most of these characters, and of those the nearest to a regular weight.
pub fn best_face_for<'a>(fonts: &'a Database, wanted: &[char]) -> Option<&'a FaceInfo> {
    let upright = fonts
        .faces()
        .filter(|face| face.style == Style::Normal && !is_placeholder(&face.post_script_name));
    let with_coverage = upright.filter_map(|face| {
        let covered =
            fonts.with_face_data(face.id, |bytes, index| coverage(bytes, index, wanted))?;
        (covered > 0).then_some((face, covered))
    });
    let (face, _) = with_coverage.max_by_key(|&(face, covered)| {
        let off_regular = face.weight.0.abs_diff(REGULAR_WEIGHT);
        (covered, Reverse(off_regular), !face.monospaced)
    })?;
    Some(face)
}

/// How many of `wanted` the face has outlines for. Colour pictures do not count.
pub fn coverage(bytes: &[u8], index: u32, wanted: &[char]) -> usize {
    let Ok(font) = FontRef::from_index(bytes, index) else {
        return 0;
    };
    let characters = font.charmap();
    let outlines = font.outline_glyphs();
    let glyphs = wanted.iter().filter_map(|&symbol| characters.map(symbol));
    glyphs
        .filter(|&glyph| outlines.get(glyph).is_some())
        .count()
}

/// These claim every character, and draw a box for it.
fn is_placeholder(name: &str) -> bool {
    name.contains("LastResort") || name.contains("AdobeBlank")
}
