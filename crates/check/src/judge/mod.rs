//! What a judge gives a program, and what it wants back. Each is a file, and `judges/` has the built-in ones.

mod comparing;
mod describing;
mod fitting;
mod reading;
mod route;
mod rules;
#[cfg(test)]
mod tests;
mod writing;

use std::ops::Deref;
use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;

pub(crate) use comparing::{first_difference, lines};
pub use fitting::Misfit;
use puzzle::maze::MAX_SIDE;
pub use reading::{Case, InputError};
pub use route::WrongRoute;
pub(crate) use route::walk;
pub use rules::{Answer, Framing, JudgeError, Letters, Rules};
pub(crate) use writing::Layout;

use crate::language::Language;
use crate::usage::Limits;

const BUILT_IN: [&str; 7] = [
    include_str!("../../judges/hdu.ron"),
    include_str!("../../judges/openjudge.ron"),
    include_str!("../../judges/one-maze.ron"),
    include_str!("../../judges/poj-2312.ron"),
    include_str!("../../judges/baekjoon-2178.ron"),
    include_str!("../../judges/cses-labyrinth.ron"),
    include_str!("../../judges/hdu-1429.ron"),
];

/// Rules that have been checked. Those from a file are small, and are kept until the program ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judge(&'static Rules);

impl Deref for Judge {
    type Target = Rules;

    fn deref(&self) -> &Rules {
        self.0
    }
}

impl Default for Judge {
    fn default() -> Self {
        Self::built_in()[0]
    }
}

impl Judge {
    pub fn built_in() -> &'static [Self] {
        static JUDGES: LazyLock<[Judge; 7]> = LazyLock::new(|| {
            BUILT_IN.map(|text| Judge::parse(text).expect("a test reads every built-in judge"))
        });
        &*JUDGES
    }

    /// The file that a built-in judge is read from.
    pub fn source(self) -> Option<&'static str> {
        let index = Self::built_in().iter().position(|&judge| judge == self)?;
        Some(BUILT_IN[index])
    }

    /// A built-in judge by its name, or a teacher's own by a path that ends in `.ron`.
    pub fn named(name: &str) -> Result<Self, JudgeError> {
        let path = Path::new(name);
        if path
            .extension()
            .is_some_and(|ending| ending.eq_ignore_ascii_case("ron"))
        {
            return Self::open(path);
        }
        let is_named = |judge: &&Self| judge.name.eq_ignore_ascii_case(name);
        let judge = Self::built_in().iter().find(is_named);
        judge.copied().ok_or_else(|| {
            let names: Vec<&str> = Self::built_in()
                .iter()
                .map(|judge| &*judge.0.name)
                .collect();
            JudgeError::Unknown(names.join(", "))
        })
    }

    pub fn open(path: &Path) -> Result<Self, JudgeError> {
        Self::parse(&rules::read_file(path)?)
    }

    pub fn parse(text: &str) -> Result<Self, JudgeError> {
        let judge = Self(Box::leak(Box::new(Rules::parse(text)?)));
        judge.sample().map_err(JudgeError::Sample)?;
        Ok(judge)
    }

    pub(crate) fn limits(self, language: Option<Language>) -> Limits {
        let factor = match language {
            Some(Language::Java) => self.java_factor,
            _ => 1,
        };
        Limits {
            time: self
                .seconds
                .map(|seconds| Duration::from_secs(seconds.into()) * factor.into()),
            memory_bytes: self
                .megabytes
                .map(|megabytes| (u64::from(megabytes) * u64::from(factor)) << 20),
        }
    }

    /// Empty where there is always a route.
    pub fn no_route_line(self) -> &'static str {
        self.0.no_route.as_deref().unwrap_or_default()
    }

    pub fn longest_side(self) -> usize {
        self.sides.1
    }

    /// Mazes are smaller in a browser than some judges allow.
    pub fn longest_tested_side(self) -> usize {
        self.longest_side().min(MAX_SIDE)
    }

    pub fn has_guards(self) -> bool {
        !self.letters.guard.is_empty()
    }

    pub fn has_keys(self) -> bool {
        !self.letters.keys.is_empty()
    }

    /// The route runs from the top left to the bottom right, and neither end has a letter.
    pub fn has_ends_in_corners(self) -> bool {
        self.letters.team.is_empty()
    }

    /// Whether an answer is the ticks, whatever they are.
    pub fn has_plain_answers(self) -> bool {
        self.answer == Answer::Ticks && !self.deadline
    }

    /// Whether its input is read as any other judge text is.
    pub fn has_usual_letters(self) -> bool {
        let Letters {
            floor,
            wall,
            guard,
            team,
            angel,
            keys,
            ..
        } = &self.letters;
        [".", "@"].contains(&floor.as_str())
            && [wall, guard, team, angel, keys] == ["#", "x", "r", "a", ""]
            && self.mazes != Framing::UntilZeros
            && !self.deadline
    }
}
