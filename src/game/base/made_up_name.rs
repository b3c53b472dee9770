//! The names of the levels that the game makes. A level holds its name in English, since the name is read back.

use jiff::civil::Date;
use language::{plural, tr};
use puzzle::generate::Recipe;

use super::puzzle_kind::PuzzleKind;

const SIEGE_BEFORE_DATE: &str = "Siege, ";

pub fn siege_name(date: Date) -> String {
    format!("{SIEGE_BEFORE_DATE}{date}")
}

pub fn day_of_siege_named(name: &str) -> Option<Date> {
    name.strip_prefix(SIEGE_BEFORE_DATE)?.parse().ok()
}

pub fn daily_name(kind: PuzzleKind, date: Date) -> String {
    match kind {
        PuzzleKind::Rescue => format!("Daily Rescue, {date}"),
        PuzzleKind::Warden => format!("Daily Warden, {date}"),
    }
}

/// It shows in the chosen language.
#[derive(Clone, Copy)]
pub enum MadeUpName {
    Siege(Date),
    Daily(PuzzleKind, Date),
    Generated(PuzzleKind, Recipe),
}

impl MadeUpName {
    pub fn shown(self) -> String {
        match self {
            Self::Siege(date) => tr!("Siege, {date}"),
            Self::Daily(PuzzleKind::Rescue, date) => tr!("Daily Rescue, {date}"),
            Self::Daily(PuzzleKind::Warden, date) => tr!("Daily Warden, {date}"),
            Self::Generated(PuzzleKind::Rescue, recipe) => describe(recipe),
            Self::Generated(PuzzleKind::Warden, recipe) => {
                tr!("Warden {recipe}", recipe = describe(recipe))
            }
        }
    }
}

fn describe(recipe: Recipe) -> String {
    let Recipe {
        rows,
        cols,
        style,
        difficulty,
        seed,
        keys,
    } = recipe;
    let style = style.shown_name();
    if keys == 0 {
        return tr!("{style} {rows}x{cols}, difficulty {difficulty}, seed {seed}");
    }
    plural!(
        "{style} {rows}x{cols}, {n} key, difficulty {difficulty}, seed {seed}",
        "{style} {rows}x{cols}, {n} keys, difficulty {difficulty}, seed {seed}",
        keys
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_english_a_name_shows_as_the_level_holds_it() {
        let date = Date::constant(2026, 1, 31);
        assert_eq!(MadeUpName::Siege(date).shown(), siege_name(date));
        for kind in PuzzleKind::ALL {
            assert_eq!(
                MadeUpName::Daily(kind, date).shown(),
                daily_name(kind, date)
            );
        }
        for keys in 0..3 {
            let recipe = Recipe {
                keys,
                ..Recipe::daily(2026, 1, 31, 5)
            };
            assert_eq!(describe(recipe), recipe.full_name());
        }
    }
}
