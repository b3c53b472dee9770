//! What would be missed if a file were written over. Every command and dialog asks this first.

use std::collections::HashSet;
use std::fmt;
use std::io::{self, Read};
use std::path::Path;

use language::{plural, tr};

use super::error::MAX_TEXT_BYTES;
use super::ron_tokens::{is_comment, tokens};
use super::{Encoding, Legend, Level, PackTitle, Place, Reading, share, text};
use crate::maze::{Cell, Maze};
use crate::words::shortened;

/// A message names this many, and counts the rest.
const MOST_NAMED: usize = 3;
const LONGEST_QUOTE: usize = 40;

/// What a writer may replace without asking, besides what it writes again.
#[derive(Clone, Copy, PartialEq)]
pub enum MayReplace {
    /// An earlier picture or PDF with another, or one maze with nothing around it.
    WhatIsEasilyMadeAgain,
    Nothing,
}

/// Never empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Loss(Vec<Lost>);

#[derive(Clone, Debug, PartialEq)]
enum Lost {
    /// The file holds no levels, or could not be read.
    Everything,
    Mazes(usize),
    TextAroundMazes,
    Level(String),
    /// A part of the level with this name.
    PartOfLevel(Part, String),
    PackName(String),
    PackAuthor(String),
    Comments(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Part {
    Name,
    Author,
    Hint,
    Pieces,
    LessonPage,
    Place,
    EarlierMaze,
}

impl Loss {
    /// `old` is the outcome of opening the file. `None` if nothing in it would be missed.
    pub fn of(old: io::Result<impl Read>, new: &[u8], may_replace: MayReplace) -> Option<Self> {
        let mut old_bytes = Vec::new();
        let read = old.and_then(|file| {
            file.take(MAX_TEXT_BYTES as u64 + 1)
                .read_to_end(&mut old_bytes)
        });
        let is_lenient = may_replace == MayReplace::WhatIsEasilyMadeAgain;
        let lost = if is_lenient && is_picture(&old_bytes) && is_picture(new) {
            Vec::new()
        } else if read.is_err() || old_bytes.len() > MAX_TEXT_BYTES {
            vec![Lost::Everything]
        } else if old_bytes == new {
            Vec::new()
        } else {
            lost_from_text(&old_bytes, new, is_lenient)
        };
        (!lost.is_empty()).then_some(Self(lost))
    }

    /// For a user who has asked for another name or author.
    pub fn apart_from_title(mut self, is_renamed: bool, has_new_author: bool) -> Option<Self> {
        self.0.retain(|lost| {
            let is_asked_for = (is_renamed && matches!(lost, Lost::PackName(_)))
                || (has_new_author && matches!(lost, Lost::PackAuthor(_)));
            !is_asked_for
        });
        (!self.0.is_empty()).then_some(self)
    }

    /// It can follow "Writing over" or "writing over".
    pub fn describe(&self, file: &Path) -> String {
        let mut parts: Vec<String> = self.0.iter().map(Lost::to_string).collect();
        if parts.len() > MOST_NAMED + 1 {
            let rest = parts.split_off(MOST_NAMED);
            parts.push(plural!("{n} more", "{n} more", rest.len()));
        }
        let last = parts.pop().unwrap_or_default();
        let list = if parts.is_empty() {
            last
        } else {
            let others = parts.join(tr!("between the items of a list" => ", "));
            tr!("{others} and {last}")
        };
        tr!("{file} would lose {list}", file = file.display())
    }
}

impl fmt::Display for Lost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quoted = |name: &str| format!("{:?}", shortened(name, LONGEST_QUOTE));
        f.write_str(&match self {
            Self::Everything => tr!("all that it holds now").to_owned(),
            Self::Mazes(mazes) => plural!("{n} maze", "{n} mazes", *mazes),
            Self::TextAroundMazes => tr!("the text that is not part of a maze").to_owned(),
            Self::Level(name) => tr!("the level {name}", name = quoted(name)),
            Self::PartOfLevel(part, name) => part.of(&quoted(name)),
            Self::PackName(name) => tr!("the pack's name {name}", name = quoted(name)),
            Self::PackAuthor(name) => tr!("the pack's author {name}", name = quoted(name)),
            Self::Comments(comments) => plural!("{n} comment", "{n} comments", *comments),
        })
    }
}

impl Part {
    fn of(self, level: &str) -> String {
        match self {
            Self::Name => tr!("the name of {level}"),
            Self::Author => tr!("the author of {level}"),
            Self::Hint => tr!("the hint of {level}"),
            Self::Pieces => tr!("the pieces of {level}"),
            Self::LessonPage => tr!("the lesson page of {level}"),
            Self::Place => tr!("the place of {level}"),
            Self::EarlierMaze => tr!("the earlier maze of {level}"),
        }
    }
}

fn is_picture(bytes: &[u8]) -> bool {
    let starts: [&[u8]; 4] = [b"\x89PNG\r\n", b"GIF8", b"%PDF-", b"<svg"];
    let first_bytes = &bytes[..bytes.len().min(1000)];
    let is_declared_svg =
        bytes.starts_with(b"<?xml") && memchr::memmem::find(first_bytes, b"<svg").is_some();
    is_declared_svg || starts.iter().any(|start| bytes.starts_with(start))
}

fn lost_from_text(old_bytes: &[u8], new_bytes: &[u8], is_lenient: bool) -> Vec<Lost> {
    let old_text = text::text_of(old_bytes).unwrap_or_default();
    if old_text.trim().is_empty() {
        return Vec::new();
    }
    let read = |bytes| Reading::read(bytes, "", &Legend::default()).ok();
    let Some(old) = read(old_bytes) else {
        return vec![Lost::Everything];
    };
    // A drawing may quote a maze, and is still no copy of it.
    let new = read(new_bytes).filter(|_| !is_picture(new_bytes));
    let new_levels = new.as_ref().map_or(&[][..], |new| &new.set.levels);

    let mut lost = Vec::new();
    if old.encoding == Encoding::JudgeText {
        let is_bare = is_only_mazes(&old_text, &old);
        let is_kept = |old: &&Level| new_levels.iter().any(|new| new.maze == old.maze);
        let mazes = old.set.levels.len() - old.set.levels.iter().filter(is_kept).count();
        let is_one_bare_maze = is_bare && old.set.levels.len() == 1;
        if mazes > 0 && !(is_lenient && is_one_bare_maze) {
            lost.push(Lost::Mazes(mazes));
        }
        if !is_bare {
            lost.push(Lost::TextAroundMazes);
        }
        return lost;
    }

    for level in &old.set.levels {
        lost.extend(lost_from_level(level, new_levels));
    }
    if let Some(title) = &old.set.title {
        let new_title = new.as_ref().and_then(|new| new.set.title.clone());
        lost.extend(lost_from_title(title, &new_title.unwrap_or_default()));
    }
    if old.encoding == Encoding::Ron {
        let comments = count_lost_comments(&old_text, &String::from_utf8_lossy(new_bytes));
        lost.extend((comments > 0).then_some(Lost::Comments(comments)));
    } else if !is_only_codes(&old_text) {
        lost.push(Lost::TextAroundMazes);
    }
    lost
}

/// Against the likest of the new levels that have its maze.
fn lost_from_level(old: &Level, new_levels: &[Level]) -> Vec<Lost> {
    let lost_against = |new: &Level| {
        let parts = [
            (Part::Name, is_dropped(&old.name, &new.name)),
            (Part::Author, is_dropped(&old.author, &new.author)),
            (Part::Hint, is_dropped(&old.hint, &new.hint)),
            (
                Part::Pieces,
                old.warden.is_some() && old.warden != new.warden,
            ),
            (
                Part::LessonPage,
                old.lesson.is_some() && old.lesson != new.lesson,
            ),
            (
                Part::Place,
                old.place != Place::default() && old.place != new.place,
            ),
        ];
        let dropped = parts.into_iter().filter(|&(_, is_lost)| is_lost);
        dropped
            .map(|(part, _)| Lost::PartOfLevel(part, old.name.clone()))
            .collect()
    };
    let with_its_maze = new_levels.iter().filter(|new| new.maze == old.maze);
    if let Some(lost) = with_its_maze.map(lost_against).min_by_key(Vec::len) {
        lost
    } else if new_levels.iter().any(|new| new.name == old.name) {
        vec![Lost::PartOfLevel(Part::EarlierMaze, old.name.clone())]
    } else {
        vec![Lost::Level(old.name.clone())]
    }
}

fn lost_from_title(old: &PackTitle, new: &PackTitle) -> Vec<Lost> {
    let mut lost = Vec::new();
    if is_dropped(&old.name, &new.name) {
        lost.push(Lost::PackName(old.name.clone()));
    }
    if is_dropped(&old.author, &new.author) {
        lost.push(Lost::PackAuthor(old.author.clone()));
    }
    lost
}

fn is_dropped(old: &str, new: &str) -> bool {
    !old.is_empty() && old != new
}

/// Saving may indent a comment anew, so only its words count.
fn count_lost_comments(old: &str, new: &str) -> usize {
    let comments_of = |text| {
        let comments = tokens(text).filter(|token| is_comment(token));
        comments.map(|comment| comment.split_whitespace().collect::<Vec<_>>())
    };
    let kept: HashSet<_> = comments_of(new).collect();
    comments_of(old)
        .filter(|comment| !kept.contains(comment))
        .count()
}

/// Whether the text has nothing but the mazes' cells, their sizes and a count.
fn is_only_mazes(text: &str, found: &Reading) -> bool {
    let is_layout = |symbol: char| symbol.is_whitespace() || matches!(symbol, ',' | ';' | '"');
    let is_part_of_size = |symbol: char| symbol.is_ascii_digit() || "xX×*".contains(symbol);
    let is_size = |word: &str| {
        word.starts_with(|symbol: char| symbol.is_ascii_digit())
            && word.chars().all(is_part_of_size)
    };
    let words = text.split(is_layout).filter(|word| !is_size(word));
    let in_text = words.flat_map(str::chars).map(Cell::from_symbol);
    let in_mazes = found.set.levels.iter().flat_map(|level| cells(&level.maze));
    found.warnings.is_empty() && in_text.eq(in_mazes.map(Some))
}

fn cells(maze: &Maze) -> impl Iterator<Item = Cell> {
    maze.positions().map(|pos| maze.cell(pos))
}

fn is_only_codes(text: &str) -> bool {
    let is_code = |word: &str| share::codes_in(word.as_bytes()).next().is_some();
    text.split_whitespace().all(is_code)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::level::LevelSet;
    use crate::testing::{maze, mazes, seeded};

    const LEVEL: &str = r#"Level(name: "Yard", author: "Li", rows: ["rxa"])"#;
    const PNG: &[u8] = b"\x89PNG\r\n\x1a\n";

    fn lost(old: impl AsRef<[u8]>, new: impl AsRef<[u8]>) -> String {
        let may_replace = MayReplace::WhatIsEasilyMadeAgain;
        let loss = Loss::of(Ok(old.as_ref()), new.as_ref(), may_replace);
        let sentence = loss.map(|loss| loss.describe(Path::new("it")));
        sentence.unwrap_or_default().replace("it would lose ", "")
    }

    #[test]
    fn nothing_is_missed_from_an_empty_file_a_bare_maze_or_an_earlier_picture() {
        for old in ["", "\n", "1 2\nra\n", "1\r\n2x2\r\nR,A\r\n.,.\r\n", "r.a"] {
            assert_eq!(lost(old, LEVEL), "", "{old:?}");
        }
        assert_eq!(lost(PNG, "%PDF-1.7"), "");
    }

    #[test]
    fn each_thing_that_would_be_missed_is_named() {
        let commented = format!("// Week 3\n{LEVEL}");
        let pack = format!(r#"Pack(name: "Set", levels: [{LEVEL}])"#);
        let chat = format!("Try {}", Level::new("", maze("rxa")).share_code());
        let around = "the text that is not part of a maze";
        for (old, new, expected) in [
            ("int main() {}", LEVEL, "all that it holds now"),
            ("%PDF-1.7", LEVEL, "all that it holds now"),
            ("1 3\nrxa\n1 2\nra\n", LEVEL, "1 maze"),
            ("Week 3\n\n1 3\nrxa\n", LEVEL, around),
            ("// 1 3\n// rxa\nint main() {}", LEVEL, around),
            ("1 3\nrxa\n0 0\n1 2\nra\n", LEVEL, around),
            (&chat, LEVEL, around),
            (LEVEL, "1 2\nra\n", r#"the level "Yard""#),
            (
                LEVEL,
                "1 3\nrxa\n",
                r#"the name of "Yard" and the author of "Yard""#,
            ),
            (&commented, LEVEL, "1 comment"),
            (&pack, LEVEL, r#"the pack's name "Set""#),
            (LEVEL, &pack, ""),
        ] {
            assert_eq!(lost(old, new), expected, "{old}");
        }
    }

    #[test]
    fn a_file_that_cannot_be_read_is_not_taken_for_empty() {
        let old: io::Result<&[u8]> = Err(io::ErrorKind::PermissionDenied.into());
        assert!(Loss::of(old, PNG, MayReplace::WhatIsEasilyMadeAgain).is_some());
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_pack_loses_something_exactly_when_one_of_its_levels_is_left_out(
            levels in prop::collection::vec((mazes(3), any::<bool>()), 1..6),
        ) {
            let text_of = |has_all: bool| {
                let mut pack = LevelSet { title: Some(PackTitle::default()), levels: vec![Level::new("", maze("ra"))] };
                for (index, (maze, is_kept)) in levels.iter().enumerate() {
                    if has_all || *is_kept {
                        pack.levels.push(Level::new(index.to_string(), maze.clone()));
                    }
                }
                pack.to_ron(None::<&[u8]>).unwrap()
            };
            let is_whole = levels.iter().all(|(_, is_kept)| *is_kept);
            prop_assert_eq!(lost(text_of(true), text_of(false)).is_empty(), is_whole);
            prop_assert_eq!(lost(text_of(false), text_of(true)), "");
        }
    }
}
