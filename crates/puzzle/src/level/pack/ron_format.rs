//! Packs in RON. Each level in one is read and written as a level file would be.

use std::fmt;

use language::tr;
use ron::value::RawValue;
use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::level::ron_opening::RonKind;
use crate::level::{
    Level, LevelSet, MAX_PACK_LEVELS, PackTitle, PackTooLarge, ReadError, ron_format,
};
use crate::words::shortened;

const VERSION: u64 = 1;

/// Of a level's lines within the list.
pub(super) const LEVEL_INDENT: &str = "        ";

#[derive(Deserialize)]
#[serde(rename = "Pack", deny_unknown_fields)]
struct PackFile<'a> {
    #[serde(default = "newest_version")]
    version: u64,
    name: String,
    #[serde(default)]
    author: String,
    #[serde(borrow, deserialize_with = "read_level_texts")]
    levels: Vec<&'a RawValue>,
}

fn newest_version() -> u64 {
    VERSION
}

/// What can be read of a pack whose other fields we may not know.
#[derive(Deserialize)]
#[serde(rename = "Pack")]
struct VersionOnly {
    version: u64,
}

/// What can be read of a level that has a fault.
#[derive(Deserialize)]
#[serde(rename = "Level")]
struct NameOnly {
    name: String,
}

pub(in crate::level) fn read(text: &str) -> Result<LevelSet, ReadError> {
    let file: PackFile = match ron::from_str(text) {
        Ok(file) => file,
        Err(fault) => {
            if let Ok(VersionOnly { version }) = ron::from_str(text) {
                ron_format::check_version(RonKind::Pack, version, VERSION)?;
            }
            return Err(ron_format::describe_fault(fault, text));
        }
    };
    ron_format::check_version(RonKind::Pack, file.version, VERSION)?;

    let mut levels = Vec::new();
    for (raw, number) in file.levels.into_iter().zip(1..) {
        levels.push(read_level(raw.get_ron(), number, text)?);
    }
    let title = PackTitle {
        name: file.name,
        author: file.author,
    };
    Ok(LevelSet::pack(title, levels))
}

/// `level_text` is a part of `pack_text`.
fn read_level(level_text: &str, number: usize, pack_text: &str) -> Result<Level, ReadError> {
    ron_format::read(level_text).map_err(|fault| {
        let start = level_text.as_ptr().addr() - pack_text.as_ptr().addr();
        let lines_before = pack_text[..start].matches('\n').count();
        let which = match ron::from_str(level_text) {
            Ok(NameOnly { name }) => {
                let name = format!("{:?}", shortened(&name, 40));
                tr!("level {number}, {name}")
            }
            Err(_) => tr!("level {number}"),
        };
        fault.in_part(&which, lines_before)
    })
}

/// Stops at the limit, however long the list is.
fn read_level_texts<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<&'de RawValue>, D::Error> {
    struct LevelTexts;

    impl<'de> Visitor<'de> for LevelTexts {
        type Value = Vec<&'de RawValue>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str(tr!("a list of levels"))
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
            let mut texts = Vec::new();
            while texts.len() <= MAX_PACK_LEVELS {
                let next = list.next_element().map_err(|fault| {
                    de::Error::custom(tr!("level {number}: {fault}", number = texts.len() + 1))
                })?;
                match next {
                    Some(text) => texts.push(text),
                    None if texts.is_empty() => {
                        return Err(de::Error::custom(tr!("no maze: `levels` is empty")));
                    }
                    None => return Ok(texts),
                }
            }
            Err(de::Error::custom(PackTooLarge::Levels))
        }
    }

    deserializer.deserialize_seq(LevelTexts)
}

/// Each of `levels` is the RON of one level, with no comment after its last bracket.
pub(super) fn write(title: &PackTitle, levels: &[String]) -> String {
    let quoted = |text: &str| ron::to_string(text).expect("a string always serialises");
    let mut text = format!(
        "Pack(\n    version: {VERSION},\n    name: {},\n",
        quoted(&title.name)
    );
    if !title.author.is_empty() {
        text += &format!("    author: {},\n", quoted(&title.author));
    }
    text += "    levels: [";
    for level in levels {
        for line in level.lines() {
            text.extend(["\n", LEVEL_INDENT, line]);
        }
        text += ",";
    }
    text + "\n    ],\n)\n"
}
