//! A judge's file, and what makes one unusable. `docs/judges.md` describes the format.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytes;
use language::tr;
use puzzle::maze::{Cell, CellKind, Key, MAX_SIDE_WITH_KEYS};
use ron::extensions::Extensions;
use serde::Deserialize;

use super::InputError;

const VERSION: u32 = 1;
const MOST_FILE_BYTES: u64 = 64 << 10;

/// The checker's own small mazes need this much room, and its large ones take too long past the other.
const LONGEST_SIDE: std::ops::RangeInclusive<usize> = 12..=1000;
const MOST_SHORTEST_SIDE: usize = 5;

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(rename = "Judge", deny_unknown_fields)]
pub struct Rules {
    version: u32,
    pub name: String,
    pub title: String,
    /// The story and the task. What is said of input and output follows from the other fields.
    #[serde(default)]
    pub statement: String,
    pub letters: Letters,
    pub mazes: Framing,
    /// The least and the most rows, and the same for columns.
    pub sides: (usize, usize),
    #[serde(default)]
    pub several_teams: bool,
    /// A third number follows the size, and only a rescue in fewer ticks than that counts.
    #[serde(default)]
    pub deadline: bool,
    #[serde(default)]
    pub blank_line_between: bool,
    pub answer: Answer,
    /// `None` promises that there is always a route.
    #[serde(default)]
    pub no_route: Option<String>,
    #[serde(default)]
    pub seconds: Option<u16>,
    #[serde(default)]
    pub megabytes: Option<u16>,
    #[serde(default = "one")]
    pub java_factor: u8,
    /// The lines of an input.
    #[serde(default)]
    pub sample: Vec<String>,
}

fn one() -> u8 {
    1
}

#[derive(Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Letters {
    pub floor: String,
    /// The only kind that may have several letters.
    pub wall: String,
    pub guard: String,
    pub team: String,
    pub angel: String,
    pub keys: String,
    /// In the order of their keys.
    pub doors: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Framing {
    One,
    UntilEnd,
    AfterCount,
    /// A size of `0 0` follows the last.
    UntilZeros,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Answer {
    Ticks,
    /// Those of the route, with both ends.
    Cells,
    /// `YES`, the steps, and any shortest route in `LRUD`, on three lines.
    Route,
}

#[derive(Debug, thiserror::Error)]
pub enum JudgeError {
    #[error("{}", tr!("there is no such judge. Give one of {names}; or a file that ends in .ron", names = .0))]
    Unknown(String),
    #[error("{}", tr!("the judge's file cannot be read: {cause}", cause = .0))]
    Unreadable(#[from] io::Error),
    #[error("{}", tr!("the judge's file, at {place_and_problem}", place_and_problem = .0))]
    Syntax(#[from] ron::error::SpannedError),
    #[error("{}", tr!("in the judge's file, {problem}", problem = .0))]
    Invalid(String),
    #[error("{}", tr!("in the judge's sample, {problem}", problem = .0))]
    Sample(InputError),
}

pub(super) fn read_file(path: &Path) -> Result<String, JudgeError> {
    let file = File::open(path)?;
    let text = io::read_to_string(DecodeReaderBytes::new(file.take(MOST_FILE_BYTES + 1)))?;
    if path.metadata()?.len() > MOST_FILE_BYTES {
        return Err(JudgeError::Invalid(
            tr!("there is more than the limit of 64 KiB").to_owned(),
        ));
    }
    Ok(text)
}

impl Rules {
    pub(super) fn parse(text: &str) -> Result<Self, JudgeError> {
        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        let rules: Self = options.from_str(text.trim_start_matches('\u{feff}'))?;
        match rules.first_problem() {
            Some(problem) => Err(JudgeError::Invalid(problem)),
            None => Ok(rules),
        }
    }

    fn first_problem(&self) -> Option<String> {
        let Letters {
            floor,
            wall,
            guard,
            team,
            angel,
            keys,
            doors,
        } = &self.letters;
        let (shortest, longest) = self.sides;
        let all_letters = [floor, wall, guard, team, angel, keys, doors]
            .map(String::as_str)
            .concat();
        let is_one_line = |text: &str| {
            !text.is_empty() && text.trim() == text && !text.contains(char::is_control)
        };
        let is_name = |symbol: char| symbol.is_ascii_alphanumeric() || symbol == '-';

        let checks = [
            (self.version == VERSION, tr!("`version` must be {version}", version = VERSION)),
            (
                !self.name.is_empty() && self.name.chars().all(is_name),
                tr!("`name` must be ASCII letters, digits and hyphens").to_owned(),
            ),
            (is_one_line(&self.title), tr!("`title` must be one line of text").to_owned()),
            (
                all_letters.chars().all(|letter| letter.is_ascii_graphic()),
                tr!("`letters` must be ASCII characters, and none may be a space").to_owned(),
            ),
            (
                all_letters.chars().collect::<BTreeSet<_>>().len() == all_letters.len(),
                tr!("a character stands for two things in `letters`").to_owned(),
            ),
            (
                floor.len() == 1 && !wall.is_empty() && guard.len() <= 1,
                tr!("`letters` needs one `floor`, one `wall` or more, and at most one `guard`").to_owned(),
            ),
            (
                team.len() == angel.len() && team.len() <= 1,
                tr!("`team` and `angel` need one letter each, or leave both out for a route from corner to corner").to_owned(),
            ),
            (
                keys.len() == doors.len() && keys.len() <= Key::ALL.len(),
                tr!("`keys` and `doors` need equally many letters, and at most {most}", most = Key::ALL.len()),
            ),
            (
                (1..=MOST_SHORTEST_SIDE).contains(&shortest) && LONGEST_SIDE.contains(&longest),
                tr!("`sides` must go from between 1 and {shortest} to between {least} and {most}", shortest = MOST_SHORTEST_SIDE,
                    least = LONGEST_SIDE.start(),
                    most = LONGEST_SIDE.end()
                ),
            ),
            (
                keys.is_empty() || (longest <= MAX_SIDE_WITH_KEYS && guard.is_empty()),
                tr!("with keys, there can be no guards, and a side is at most {most}", most = MAX_SIDE_WITH_KEYS),
            ),
            (
                !self.several_teams || !team.is_empty(),
                tr!("`several_teams` needs a letter for `team`").to_owned(),
            ),
            (
                self.answer == Answer::Ticks || guard.is_empty(),
                tr!("with guards, `answer` must be `Ticks`").to_owned(),
            ),
            (
                self.answer != Answer::Route || (self.mazes == Framing::One && !self.several_teams && keys.is_empty()),
                tr!("`answer: Route` needs `mazes: One`, one team, and no keys").to_owned(),
            ),
            (
                self.no_route.as_deref().is_none_or(|line| is_one_line(line) && !matches!(line.parse::<u32>(), Ok(1..))),
                tr!("`no_route` must be one line, which no answer could be").to_owned(),
            ),
            (
                !self.deadline || (self.no_route.is_some() && self.answer == Answer::Ticks),
                tr!("`deadline` needs `answer: Ticks`, and a `no_route` line").to_owned(),
            ),
            (
                self.seconds != Some(0) && self.megabytes != Some(0) && self.java_factor > 0,
                tr!("a limit must be above 0. Leave it out if it is not known").to_owned(),
            ),
        ];
        let (_, problem) = checks.into_iter().find(|(holds, _)| !holds)?;
        Some(problem)
    }
}

impl Letters {
    /// All that may stand for `cell`. An end in a corner is written as floor.
    pub fn of(&self, cell: Cell) -> &str {
        let of_key = |key| {
            Key::ALL
                .iter()
                .position(|&other| other == key)
                .unwrap_or_default()
        };
        match cell.kind() {
            CellKind::Floor => &self.floor,
            CellKind::Wall => &self.wall,
            CellKind::Guard => &self.guard,
            CellKind::Team | CellKind::Angel if self.team.is_empty() => &self.floor,
            CellKind::Team => &self.team,
            CellKind::Angel => &self.angel,
            CellKind::Key(key) => self.keys.get(of_key(key)..=of_key(key)).unwrap_or_default(),
            CellKind::Door(key) => self
                .doors
                .get(of_key(key)..=of_key(key))
                .unwrap_or_default(),
        }
    }

    pub fn cell_for(&self, letter: char) -> Option<Cell> {
        let plain = [
            Cell::Floor,
            Cell::Wall,
            Cell::Guard,
            Cell::Team,
            Cell::Angel,
        ];
        let locks = Key::ALL
            .into_iter()
            .flat_map(|key| [Cell::Key(key), Cell::Door(key)]);
        plain
            .into_iter()
            .chain(locks)
            .find(|&cell| self.of(cell).contains(letter))
    }
}
