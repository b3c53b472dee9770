//! Levels in RON.

use std::fmt;

use language::{plural, tr};
use serde::de::{self, DeserializeSeed, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::error::{not_a_cell, past_side_limit, too_large_for_keys, too_many_rows};
use super::lesson::ron_format as page_format;
use super::ron_fields::{read_pieces, read_place, write_pieces, write_place};
use super::ron_opening::RonKind;
use super::{Level, Page, Pieces, Place, ReadError};
use crate::maze::{Maze, MazeBuilder, RowFault};

const VERSION: u64 = 4;
/// A file that names no version has every field, but a stray letter in it is a slip and not a key.
const NEWEST_WITHOUT_KEYS: u64 = 2;

const OLDEST_WITH_LESSONS: u64 = 4;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
struct LevelFile<const ALLOWS_KEYS: bool = true> {
    #[serde(
        default,
        serialize_with = "write_version",
        deserialize_with = "read_version"
    )]
    version: Option<u64>,
    name: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    author: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    hint: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(serialize_with = "write_place", deserialize_with = "read_place")]
    place: Option<Place>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(serialize_with = "write_pieces", deserialize_with = "read_pieces")]
    warden: Option<Pieces>,
    #[serde(default, skip_serializing_if = "Option::is_none", with = "page_format")]
    lesson: Option<Page>,
    #[serde(
        serialize_with = "write_rows",
        deserialize_with = "read_rows::<_, ALLOWS_KEYS>"
    )]
    rows: Maze,
}

impl<const ALLOWS_KEYS: bool> LevelFile<ALLOWS_KEYS> {
    fn check_fields_fit_version(&self) -> Result<(), ReadError> {
        let Some(version) = self.version else {
            return Ok(());
        };
        check_version(RonKind::Level, version, VERSION)?;
        for (field, is_present, since) in [
            ("lesson", self.lesson.is_some(), OLDEST_WITH_LESSONS),
            ("warden", self.warden.is_some(), 2),
            ("place", self.place.is_some(), 2),
        ] {
            if is_present && version < since {
                return Err(ReadError::new(tr!(
                    "found `{field}` in a level of version {version}; write `version: {since}` to use it"
                )));
            }
        }
        Ok(())
    }
}

impl From<&Level> for LevelFile {
    fn from(level: &Level) -> Self {
        let Level {
            name,
            author,
            hint,
            maze,
            place,
            warden,
            lesson,
        } = level.clone();
        let place = Some(place).filter(|&place| place != Place::default());
        let warden = warden.and_then(Pieces::if_any);
        // Older games can open a level that needs nothing new.
        let version = if lesson.is_some() {
            OLDEST_WITH_LESSONS
        } else if maze.has_keys() {
            3
        } else if place.is_none() && warden.is_none() {
            1
        } else {
            2
        };
        Self {
            version: Some(version),
            name,
            author,
            hint,
            place,
            warden,
            lesson,
            rows: maze,
        }
    }
}

impl<const ALLOWS_KEYS: bool> From<LevelFile<ALLOWS_KEYS>> for Level {
    fn from(file: LevelFile<ALLOWS_KEYS>) -> Self {
        Self {
            name: file.name,
            author: file.author,
            hint: file.hint,
            maze: file.rows,
            place: file.place.unwrap_or_default(),
            warden: file.warden.and_then(Pieces::if_any),
            lesson: file.lesson,
        }
    }
}

/// For `#[serde(with)]`, where another file holds a level.
pub mod embedded {
    use super::*;

    pub fn serialize<S: Serializer>(level: &Level, serializer: S) -> Result<S::Ok, S::Error> {
        <LevelFile>::from(level).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Level, D::Error> {
        <LevelFile>::deserialize(deserializer).map(Level::from)
    }
}

/// What can be read of a level whose other fields we may not know.
#[derive(Deserialize)]
#[serde(rename = "Level")]
struct VersionOnly {
    version: u64,
}

pub(super) fn as_text(bytes: &[u8]) -> Result<&str, ReadError> {
    std::str::from_utf8(bytes).map_err(|fault| {
        let line = 1 + memchr::memchr_iter(b'\n', &bytes[..fault.valid_up_to()]).count();
        ReadError::on_line(line, not_a_cell(char::REPLACEMENT_CHARACTER))
    })
}

pub(super) fn read(text: &str) -> Result<Level, ReadError> {
    let fault = match read_as::<false>(text) {
        Ok(level) => return Ok(level),
        Err(fault) => fault,
    };
    // A newer level may have cells or fields that we do not know, and then its version is the cause.
    let Ok(VersionOnly { version }) = ron::from_str(text) else {
        // The text is not RON, and that matters more than a letter which may be a key.
        return Err(match read_as::<true>(text) {
            Ok(level) if level.lesson.is_some() => ReadError::new(tr!(
                "found keys or doors in a lesson with no version; write `version: {OLDEST_WITH_LESSONS}` in the level"
            )),
            Ok(_) => fault,
            Err(other) => other,
        });
    };
    check_version(RonKind::Level, version, VERSION)?;
    if version > NEWEST_WITHOUT_KEYS {
        read_as::<true>(text)
    } else {
        Err(fault)
    }
}

fn read_as<const ALLOWS_KEYS: bool>(text: &str) -> Result<Level, ReadError> {
    let file: LevelFile<ALLOWS_KEYS> =
        ron::from_str(text).map_err(|fault| describe_fault(fault, text))?;
    file.check_fields_fit_version()?;
    Ok(file.into())
}

pub(super) fn check_version(kind: RonKind, version: u64, newest: u64) -> Result<(), ReadError> {
    if version == 0 {
        return Err(ReadError::new(tr!(
            "found version 0, but versions start at 1"
        )));
    }
    if version > newest {
        return Err(ReadError::new(match kind {
            RonKind::Level => tr!(
                "this level is version {version}, newer than the version {newest} that this game reads; update the game"
            ),
            RonKind::Pack => tr!(
                "this pack is version {version}, newer than the version {newest} that this game reads; update the game"
            ),
        }));
    }
    Ok(())
}

pub(super) fn describe_fault(fault: ron::error::SpannedError, text: &str) -> ReadError {
    let line = fault.span.end.line;
    let column = fault.span.end.col;
    match fault.code {
        ron::Error::Message(our_own) => ReadError::on_line(line, our_own),
        syntax => {
            let with_advice = lookalike_advice(&syntax, text, line, column);
            ReadError::at(
                line,
                column,
                with_advice.unwrap_or_else(|| syntax.to_string()),
            )
        }
    }
}

/// Web pages and word processors swap in characters that look right and are not.
fn lookalike_advice(syntax: &ron::Error, text: &str, line: usize, column: usize) -> Option<String> {
    let line_text = text.lines().nth(line.saturating_sub(1))?;
    // The parser stops either on the character or just after it.
    let mut suspects = line_text.chars().skip(column.saturating_sub(2)).take(2);
    suspects.find_map(|symbol| match symbol {
        '\u{a0}' => Some(tr!(
            "{syntax}, but found a non-breaking space; type an ordinary one"
        )),
        '“' | '”' => Some(tr!(
            "{syntax}, but found a curly quote; type a straight one"
        )),
        '，' | '：' => Some(tr!(
            "{syntax}, but found a full-width comma or colon; type an ordinary one"
        )),
        _ => None,
    })
}

pub(super) fn write(level: &Level) -> String {
    let style = ron::ser::PrettyConfig::new()
        .struct_names(true)
        .new_line("\n");
    ron::ser::to_string_pretty(&<LevelFile>::from(level), style)
        .expect("strings and numbers always serialise")
        + "\n"
}

fn write_version<S: Serializer>(version: &Option<u64>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u64(version.unwrap_or(VERSION))
}

fn read_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u64>, D::Error> {
    u64::deserialize(deserializer).map(Some)
}

fn write_rows<S: Serializer>(maze: &Maze, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq((0..maze.rows()).map(|row| maze.row_text(row)))
}

/// Checks each row as it is parsed, so that an error carries its line and an endless list stops early.
fn read_rows<'de, D: Deserializer<'de>, const ALLOWS_KEYS: bool>(
    deserializer: D,
) -> Result<Maze, D::Error> {
    struct Rows {
        allows_keys: bool,
    }

    impl<'de> Visitor<'de> for Rows {
        type Value = Maze;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str(tr!("a list of rows in quotes"))
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut rows: A) -> Result<Maze, A::Error> {
            let mut builder = MazeBuilder::default();
            builder.allows_keys = self.allows_keys;
            while rows.next_element_seed(NextRow(&mut builder))?.is_some() {}
            match builder.finish() {
                None => Err(de::Error::custom(tr!("no maze: `rows` is empty"))),
                Some(maze) if maze.has_keys() && !maze.has_room_for_keys() => {
                    Err(de::Error::custom(too_large_for_keys(&maze)))
                }
                Some(maze) => Ok(maze),
            }
        }
    }

    deserializer.deserialize_seq(Rows {
        allows_keys: ALLOWS_KEYS,
    })
}

struct NextRow<'a>(&'a mut MazeBuilder);

impl<'de> DeserializeSeed<'de> for NextRow<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        push_row(self.0, &String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

fn push_row(builder: &mut MazeBuilder, text: &str) -> Result<(), String> {
    let row = builder.rows() + 1;
    let found = || plural!("{n} cell", "{n} cells", text.len());
    builder.push(text.as_bytes()).map_err(|fault| match fault {
        RowFault::NotACell { col } => {
            let symbol = text[col..].chars().next().unwrap_or_default();
            tr!(
                "row {row}, cell {cell}: {message}",
                cell = col + 1,
                message = not_a_cell(symbol)
            )
        }
        RowFault::Empty => tr!("row {row} is empty"),
        RowFault::TooWide => tr!("row {row}: {message}", message = past_side_limit(found())),
        RowFault::TooManyRows => too_many_rows(),
        RowFault::Width { expected } => {
            tr!(
                "row {row} has {found}, expected {expected} like row 1",
                found = found()
            )
        }
        RowFault::SecondAngel { first_row, col } => {
            tr!(
                "row {row}, cell {cell}: found a second Angel; the first is in row {first}",
                cell = col + 1,
                first = first_row + 1
            )
        }
    })
}

/// The fields of a level file, as serde knows them.
pub(super) fn field_names() -> &'static [&'static str] {
    /// Reads nothing, and notes the fields that it is asked for.
    struct FieldRecorder<'a>(&'a mut &'static [&'static str]);

    impl<'de> Deserializer<'de> for FieldRecorder<'_> {
        type Error = de::value::Error;

        fn deserialize_struct<V: Visitor<'de>>(
            self,
            _name: &'static str,
            fields: &'static [&'static str],
            visitor: V,
        ) -> Result<V::Value, Self::Error> {
            *self.0 = fields;
            self.deserialize_any(visitor)
        }

        fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Self::Error> {
            Err(de::Error::custom("there is nothing to read"))
        }

        serde::forward_to_deserialize_any! {
            bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf
            option unit unit_struct newtype_struct seq tuple tuple_struct map enum identifier
            ignored_any
        }
    }

    let mut fields: &[&str] = &[];
    _ = <LevelFile>::deserialize(FieldRecorder(&mut fields));
    fields
}
