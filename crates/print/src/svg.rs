//! An SVG drawing. Lengths are in points, right and down from its top left corner.

use puzzle::words::shortened;
use textwrap::WordSeparator;
use textwrap::core::{Word, display_width};

pub(super) const FONT_FAMILY: &str = "Inter Variable";

/// From one line of text to the next, as a share of its size.
const LINE_SPACING: f32 = 1.35;

/// A name from someone's file can be of any length.
const MOST_CHARACTERS: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Point {
    pub x: f32,
    pub y: f32,
}

pub(super) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn moved(self, right: f32, down: f32) -> Self {
        point(self.x + right, self.y + down)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Font {
    pub size: f32,
    pub is_bold: bool,
}

pub(super) const fn regular(size: f32) -> Font {
    Font {
        size,
        is_bold: false,
    }
}

pub(super) const fn bold(size: f32) -> Font {
    Font {
        size,
        is_bold: true,
    }
}

impl Font {
    pub fn weight(self) -> u16 {
        if self.is_bold { 700 } else { 400 }
    }

    /// An estimate, in which a Chinese character is as wide as two letters.
    pub fn width_of(self, words: &str) -> f32 {
        display_width(words) as f32 * self.size * 0.54
    }

    pub fn line_height(self) -> f32 {
        self.size * LINE_SPACING
    }
}

/// Which part of a line of text stands at its position.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

/// One line of text.
pub(super) struct Line {
    pub words: String,
    /// On the baseline.
    pub at: Point,
    pub font: Font,
    pub anchor: Anchor,
    /// In place of the built-in font.
    pub family: Option<String>,
    /// Extra room before each character. It may stop short of the last.
    pub nudges: Vec<f32>,
}

impl Line {
    pub fn markup(&self) -> String {
        let Point { x, y } = self.at;
        let size = self.font.size;
        let weight = self.font.weight();
        let anchor: &str = self.anchor.into();
        let mut extras = String::new();
        if let Some(family) = &self.family {
            extras += &format!(r#" font-family="'{}'""#, escape(family));
        }
        if !self.nudges.is_empty() {
            let nudges: Vec<String> = self
                .nudges
                .iter()
                .map(|nudge| format!("{nudge:.2}"))
                .collect();
            extras += &format!(r#" dx="{}""#, nudges.join(" "));
        }
        format!(
            r#"<text x="{x:.2}" y="{y:.2}" font-size="{size:.2}" font-weight="{weight}" text-anchor="{anchor}" xml:space="preserve"{extras}>{}</text>"#,
            escape(&self.words)
        )
    }
}

enum Element {
    Markup(String),
    Text(Line),
}

/// Part of a drawing, which may be placed in another.
#[derive(Default)]
pub(super) struct Svg {
    elements: Vec<Element>,
}

impl Svg {
    /// Never for the user's own words.
    pub fn markup(&mut self, markup: impl Into<String>) {
        self.elements.push(Element::Markup(markup.into()));
    }

    pub fn place(&mut self, part: Svg, at: Point) {
        self.markup(format!(
            r#"<g transform="translate({:.2} {:.2})">"#,
            at.x, at.y
        ));
        self.elements.extend(part.elements);
        self.markup("</g>");
    }

    /// A thin line to the right of `from`, to write on.
    pub fn rule(&mut self, from: Point, length: f32) {
        let Point { x, y } = from;
        self.markup(format!(
            r#"<path d="M{x:.2} {y:.2}h{length:.2}" stroke="black" stroke-width="0.4"/>"#
        ));
    }

    /// `at` is on the baseline.
    pub fn text(&mut self, words: &str, at: Point, font: Font, anchor: Anchor) {
        self.elements.push(Element::Text(Line {
            words: words.replace(is_unprintable, " "),
            at,
            font,
            anchor,
            family: None,
            nudges: Vec::new(),
        }));
    }

    /// A paragraph from someone's file, which is cut short if need be.
    pub fn name(&mut self, name: &str, corner: Point, width: f32, font: Font) -> f32 {
        self.paragraph(&shortened(name, MOST_CHARACTERS), corner, width, font)
    }

    /// Wraps the words to `width`, below and right of `corner`. Returns the height that they take.
    pub fn paragraph(&mut self, words: &str, corner: Point, width: f32, font: Font) -> f32 {
        // Bold is for names, which may be all capitals.
        let letter_width = font.size * if font.is_bold { 0.7 } else { 0.53 };
        let words = words.replace(is_unprintable, " ");
        let options = textwrap::Options::new((width / letter_width) as usize)
            .word_separator(WordSeparator::Custom(unbroken_parts));
        let mut height = 0.0;
        for line in textwrap::wrap(&words, options) {
            self.text(
                &line,
                corner.moved(0.0, height + font.size),
                font,
                Anchor::Start,
            );
            height += font.line_height();
        }
        height
    }

    /// The whole file. `set` gives the markup for each line of text.
    pub fn to_file(&self, size: Point, mut set: impl FnMut(&Line) -> String) -> String {
        let mut content = String::new();
        for element in &self.elements {
            match element {
                Element::Markup(markup) => content += markup,
                Element::Text(line) => content += &set(line),
            }
            content += "\n";
        }
        let Point {
            x: width,
            y: height,
        } = size;
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0}pt" height="{height:.0}pt" viewBox="0 0 {width:.0} {height:.0}" font-family="'{FONT_FAMILY}', Inter, Helvetica, Arial, sans-serif">
<rect width="100%" height="100%" fill="white"/>
{content}</svg>
"#
        )
    }
}

/// By Unicode's rules, so a line of Chinese may end after any character, but none starts with a comma.
fn unbroken_parts(text: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut start = 0;
    Box::new(unicode_linebreak::linebreaks(text).map(move |(end, _)| {
        let part = &text[start..end];
        start = end;
        Word::from(part)
    }))
}

fn escape(words: &str) -> String {
    words
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// XML has no way to hold most of these.
fn is_unprintable(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{fffe}' | '\u{ffff}')
}
