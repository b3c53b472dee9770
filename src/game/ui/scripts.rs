//! Setting Chinese, Arabic and Hebrew by their own rules, where egui 0.36 does not.
//!
//! Its lines may start with a full-width comma, and it sets words from left to right whatever their
//! script. Such text is laid out again once the screen has been drawn, so no panel needs to know.

use std::sync::Arc;

use bevy_egui::egui::layers::ShapeIdx;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Context, Galley, LayerId, Rect, Shape};
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

const NEVER_STARTS_A_LINE: &str = "，。、：；！？）》”’…";
const NEVER_ENDS_A_LINE: &str = "（《“‘";
const ARABIC_COMMA: char = '\u{60c}';

/// A long text is left as it is after this many lines have been fixed.
const MOST_FIXES: usize = 12;

pub(super) fn fix_drawn_text(context: &Context) {
    // The cursor of a field would no longer match its text.
    let focused = context.memory(|memory| memory.focused());
    let field = focused.filter(|_| context.text_edit_focused());
    let field = field.and_then(|id| context.read_response(id));
    let left_out = field.map_or(Rect::NOTHING, |field| field.rect);
    let layers: Vec<LayerId> = context.memory(|memory| memory.layer_ids().collect());
    for layer in layers {
        for (index, galley) in galleys_in(context, layer, left_out) {
            let Some(fixed) =
                in_reading_order(context, &galley).or_else(|| well_broken(context, &galley))
            else {
                continue;
            };
            context.graphics_mut(|graphics| {
                graphics.entry(layer).mutate_shape(index, |clipped| {
                    if let Shape::Text(text) = &mut clipped.shape {
                        text.galley = fixed;
                    }
                });
            });
        }
    }
}

/// Those in one style that are not plain ASCII.
fn galleys_in(context: &Context, layer: LayerId, left_out: Rect) -> Vec<(ShapeIdx, Arc<Galley>)> {
    let mut galleys = Vec::new();
    context.graphics(|graphics| {
        let shapes = graphics
            .get(layer)
            .into_iter()
            .flat_map(|list| list.all_entries());
        for (index, clipped) in shapes.enumerate() {
            if let Shape::Text(text) = &clipped.shape
                && !left_out.contains(text.pos)
                && !text.galley.text().is_ascii()
                && text.galley.job.sections.len() == 1
            {
                galleys.push((ShapeIdx(index), text.galley.clone()));
            }
        }
    });
    galleys
}

fn laid_out_like(context: &Context, model: &Galley, text: String) -> Arc<Galley> {
    let section = &model.job.sections[0];
    let mut job = LayoutJob {
        text: String::new(),
        sections: Vec::new(),
        ..LayoutJob::clone(&model.job)
    };
    job.append(&text, section.leading_space, section.format.clone());
    context.fonts_mut(|fonts| fonts.layout_job(job))
}

/// `None` if no line starts or ends wrongly, or if it would then need more lines than it has room for.
fn well_broken(context: &Context, original: &Arc<Galley>) -> Option<Arc<Galley>> {
    let mut fixed: Option<Arc<Galley>> = None;
    for _ in 0..MOST_FIXES {
        let latest = fixed.as_ref().unwrap_or(original);
        let Some(text) = with_first_bad_break_moved(latest) else {
            break;
        };
        let next = laid_out_like(context, original, text);
        if next.rows.len() > original.rows.len() {
            break;
        }
        fixed = Some(next);
    }
    fixed
}

fn with_first_bad_break_moved(galley: &Galley) -> Option<String> {
    let mut letters: Vec<char> = galley.text().chars().collect();
    let is_bad = |letters: &[char], at: usize| {
        letters
            .get(at)
            .is_some_and(|&next| NEVER_STARTS_A_LINE.contains(next))
            || NEVER_ENDS_A_LINE.contains(letters[at - 1])
    };
    let mut start = 0;
    for row in &galley.rows[..galley.rows.len().saturating_sub(1)] {
        let end = start + row.glyphs.len();
        if !row.ends_with_newline
            && (start + 1..letters.len()).contains(&end)
            && is_bad(&letters, end)
        {
            let is_within_a_word = |at: usize| {
                letters[at - 1].is_ascii_alphanumeric() && letters[at].is_ascii_alphanumeric()
            };
            let better =
                (start + 1..end).rfind(|&at| !is_bad(&letters, at) && !is_within_a_word(at))?;
            letters.insert(better, '\n');
            return Some(String::from_iter(letters));
        }
        start = end + usize::from(row.ends_with_newline);
    }
    None
}

/// `None` if nothing in it reads from right to left.
fn in_reading_order(context: &Context, galley: &Galley) -> Option<Arc<Galley>> {
    if !galley.text().chars().any(reads_leftwards) {
        return None;
    }
    let fits = |line: &str| laid_out_like(context, galley, line.to_owned()).rows.len() == 1;
    let paragraphs = galley.text().lines();
    let lines = paragraphs.flat_map(|paragraph| lines_of(paragraph, fits));
    let lines: Vec<String> = lines.map(|line| words_from_the_left(&line)).collect();
    Some(laid_out_like(context, galley, lines.join("\n")))
}

/// Lines are broken before their words are turned round, or the last words would be on the first line.
fn lines_of(paragraph: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut lines = vec![String::new()];
    for word in paragraph.split_inclusive(' ') {
        match lines.last_mut() {
            Some(line) if line.is_empty() || fits(&format!("{line}{word}")) => line.push_str(word),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// For a user's name among numbers, which would otherwise turn round with it.
pub fn isolated(name: &str) -> String {
    if name.chars().any(reads_leftwards) {
        format!("\u{2068}{name}\u{2069}")
    } else {
        name.to_owned()
    }
}

fn reads_leftwards(letter: char) -> bool {
    matches!(bidi_class(letter), BidiClass::R | BidiClass::AL)
}

/// Each word's own letters stay in their order, since egui shapes a word rightly.
fn words_from_the_left(line: &str) -> String {
    let line = line.trim_end();
    if line.is_empty() {
        return String::new();
    }
    // An English sentence may start with a name.
    let leftwards = line
        .chars()
        .filter(|&letter| reads_leftwards(letter))
        .count();
    let rightwards = line
        .chars()
        .filter(|&letter| bidi_class(letter) == BidiClass::L)
        .count();
    let paragraph = ParagraphBidiInfo::new(line, (rightwards > leftwards).then(Level::ltr));
    let (levels, runs) = paragraph.visual_runs(0..line.len());
    let mut shown = String::new();
    for run in runs {
        let letters: Vec<char> = line[run.clone()].chars().collect();
        if levels[run.start].is_rtl() {
            let is_in_word = |letter: char| {
                reads_leftwards(letter)
                    || bidi_class(letter) == BidiClass::NSM
                    || letter == ARABIC_COMMA
            };
            let words = letters.chunk_by(|&a, &b| is_in_word(a) && is_in_word(b));
            shown.extend(words.rev().flatten().copied().map(mirrored));
        } else {
            shown.extend(letters);
        }
    }
    shown
}

fn mirrored(letter: char) -> char {
    match letter {
        '(' => ')',
        ')' => '(',
        '[' => ']',
        ']' => '[',
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Color32, RawInput};

    use super::*;
    use crate::game::board::fonts;

    #[test]
    fn words_that_read_leftwards_are_put_in_that_order() {
        for (typed, shown) in [
            ("שלום עולם", "עולם שלום"),
            ("by مرحبا بالعالم 12", "by 12 بالعالم مرحبا"),
            ("אב (גד)", "(גד) אב"),
            ("אב גד was not saved", "גד אב was not saved"),
        ] {
            assert_eq!(words_from_the_left(typed), shown);
        }
        let heading = words_from_the_left(&format!("{} · 1 of 2", isolated("שלום עולם")));
        assert!(heading.ends_with(" · 1 of 2"), "{heading}");
        assert_eq!(
            lines_of("אב גד הו", |line| line.chars().count() <= 6),
            ["אב גד ", "הו"]
        );
    }

    #[test]
    fn at_no_width_does_a_chinese_line_start_with_a_comma_if_there_is_room() {
        let text = "广度优先搜索给每个格子写上时间，然后让它入队：先来的先出队，对吗？是的（总是）";
        let context = Context::default();
        context.set_fonts(fonts::definitions());
        let mut fixes = 0;
        let output = context.run_ui(RawInput::default(), |ui| {
            for width in (240..330).step_by(15) {
                let font = fonts::regular(15.0);
                let galley =
                    ui.painter()
                        .layout(text.to_owned(), font, Color32::WHITE, width as f32);
                let fixed = well_broken(ui.ctx(), &galley);
                fixes += usize::from(fixed.is_some());
                let fixed = fixed.unwrap_or(galley);
                assert_eq!(fixed.text().replace('\n', ""), text);
                for row in &fixed.rows {
                    assert!(!NEVER_STARTS_A_LINE.contains(row.glyphs[0].chr), "{width}");
                }
            }
        });
        output.drop_without_applying_deltas();
        assert!(fixes > 0);
    }
}
