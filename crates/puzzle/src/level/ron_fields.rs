//! The fields that version 2 adds to a RON level. Each is optional, and is written with no `Some`.

use std::fmt;

use language::tr;
use ron::value::RawValue;
use serde::de::{self, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};
use strum::VariantArray;

use super::{Pieces, Place};

pub(super) fn write_place<S: Serializer>(
    place: &Option<Place>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(place.unwrap_or_default().name())
}

pub(super) fn read_place<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<Place>, D::Error> {
    let name = String::deserialize(deserializer)?;
    if let Some(place) = Place::from_name(&name) {
        return Ok(Some(place));
    }
    let start_of_name: String = name.chars().take(40).collect();
    let known: Vec<&str> = Place::VARIANTS.iter().map(|place| place.name()).collect();
    Err(de::Error::custom(tr!(
        "found the place {name}, expected one of {known}",
        name = format!("{start_of_name:?}"),
        known = known.join(", ")
    )))
}

pub(super) fn write_pieces<S: Serializer>(
    pieces: &Option<Pieces>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let Pieces { guards, walls } = pieces.unwrap_or_default();
    // As a struct it would take four lines and a name.
    let text = format!("(guards: {guards}, walls: {walls})");
    let one_line = RawValue::from_ron(&text).map_err(ser::Error::custom)?;
    one_line.serialize(serializer)
}

pub(super) fn read_pieces<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<Pieces>, D::Error> {
    #[derive(Deserialize)]
    #[serde(rename = "Pieces", deny_unknown_fields)]
    struct Counts {
        #[serde(default, deserialize_with = "read_count")]
        guards: u16,
        #[serde(default, deserialize_with = "read_count")]
        walls: u16,
    }

    let Counts { guards, walls } = Counts::deserialize(deserializer)?;
    Ok(Some(Pieces { guards, walls }))
}

/// Reads a `u16`, with an error that gives the range.
fn read_count<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u16, D::Error> {
    struct Count;

    impl Visitor<'_> for Count {
        type Value = u16;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str(&tr!(
                "a whole number of pieces from 0 to {most}",
                most = u16::MAX
            ))
        }

        fn visit_u64<E: de::Error>(self, number: u64) -> Result<u16, E> {
            u16::try_from(number).map_err(|_| E::invalid_value(Unexpected::Unsigned(number), &self))
        }
    }

    deserializer.deserialize_any(Count)
}
