//! A day's Siege as a level. It is known by its name and its board, wherever it comes from.

use jiff::civil::Date;
use puzzle::level::{Level, Place};
use puzzle::warden::siege::Siege;
use strum::VariantArray;

use crate::game::base::{day_of_siege_named, siege_name};

pub fn siege_of(date: Date) -> Siege {
    Siege::of_day(
        date.year().unsigned_abs(),
        date.month().unsigned_abs(),
        date.day().unsigned_abs(),
    )
}

pub fn siege_level(date: Date) -> Level {
    let Siege { maze, pieces, .. } = siege_of(date);
    let mut level = Level::new(siege_name(date), maze);
    level.warden = Some(pieces);
    level.place = Place::VARIANTS[date.day_of_year() as usize % Place::VARIANTS.len()];
    level
}

/// `None` for any other level, and for a Siege that has been edited.
pub fn day_of_siege(level: &Level) -> Option<Date> {
    let date = day_of_siege_named(&level.name)?;
    let siege = siege_of(date);
    (level.maze == siege.maze && level.warden == Some(siege.pieces)).then_some(date)
}
