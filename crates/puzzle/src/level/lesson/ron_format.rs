//! The field `lesson` of a level in RON. `docs/formats.md` describes it.

use std::sync::Arc;

use language::{plural, tr};
use ron::ser::PrettyConfig;
use ron::value::RawValue;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use strum::VariantArray;

use super::{Activity, Page};
use crate::search::teach::{Comparison, Ends, Origin, RecordedProgram, Search, Write};
use crate::words::shortened;

#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Lesson", default, deny_unknown_fields)]
struct PageFile {
    #[serde(skip_serializing_if = "String::is_empty")]
    title: String,
    question: String,
    answer: String,
    show: String,
    searches: Vec<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    from: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    program: Option<ProgramFile>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Program", deny_unknown_fields)]
struct ProgramFile {
    name: String,
    maze: String,
    variable: Option<String>,
    from: String,
    zero_time: Option<i64>,
    answer: String,
    is_right: bool,
    is_cut_short: bool,
    source: Vec<String>,
    /// Row, column, value and line.
    steps: Vec<(i64, i64, String, Option<u32>)>,
}

/// As it stands in a level, one field to a line.
pub(in crate::level) fn text_of(page: &Page) -> String {
    const INDENT_IN_LEVEL: &str = "\n    ";
    /// A page, its program, and that one's lists. Each step then takes one line.
    const DEEPEST_SPREAD: usize = 3;

    let style = PrettyConfig::new()
        .new_line(INDENT_IN_LEVEL)
        .compact_arrays(page.program.is_none())
        .depth_limit(DEEPEST_SPREAD);
    ron::ser::to_string_pretty(&PageFile::from(page), style)
        .expect("strings and numbers always serialise")
}

pub(in crate::level) fn page_of(text: &str) -> Option<Page> {
    let file: PageFile = ron::from_str(text).ok()?;
    file.try_into().ok()
}

pub(in crate::level) fn serialize<S: Serializer>(
    page: &Option<Page>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let text = text_of(&page.clone().unwrap_or_default());
    let raw = RawValue::from_ron(&text).map_err(ser::Error::custom)?;
    raw.serialize(serializer)
}

pub(in crate::level) fn deserialize<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<Page>, D::Error> {
    let file = PageFile::deserialize(deserializer)?;
    file.try_into().map(Some).map_err(de::Error::custom)
}

impl From<&Page> for PageFile {
    fn from(page: &Page) -> Self {
        let Comparison { left, right, ends } = page.comparison;
        let searches = [left].into_iter().chain(right);
        Self {
            title: page.title.clone(),
            question: page.question.clone(),
            answer: page.answer.clone(),
            show: name_of(page.activity),
            searches: searches.map(|search| search.name().to_owned()).collect(),
            from: match ends {
                Ends::Teams => String::new(),
                Ends::Angel | Ends::Both => name_of(ends),
            },
            program: page.program.as_deref().cloned().map(ProgramFile::from),
        }
    }
}

impl TryFrom<PageFile> for Page {
    type Error = String;

    fn try_from(file: PageFile) -> Result<Self, String> {
        for (field, words) in [
            ("title", &file.title),
            ("question", &file.question),
            ("answer", &file.answer),
        ] {
            if words.chars().count() > Self::MOST_CHARACTERS {
                return Err(tr!(
                    "the lesson's `{field}` has more than the limit of {limit} characters",
                    limit = Self::MOST_CHARACTERS
                ));
            }
        }
        let comparison = Comparison {
            ends: variant_named::<Ends>("from", &file.from)?,
            ..comparison_of(&file.searches)?
        };
        if comparison.has_program() && file.program.is_none() {
            return Err(tr!(
                "`searches` has \"program\", but none is recorded; trace one in the game"
            )
            .to_owned());
        }
        Ok(Self {
            title: file.title,
            question: file.question,
            answer: file.answer,
            activity: variant_named::<Activity>("show", &file.show)?,
            comparison,
            program: file
                .program
                .map(RecordedProgram::try_from)
                .transpose()?
                .map(Arc::new),
        })
    }
}

fn comparison_of(names: &[String]) -> Result<Comparison, String> {
    let known: Vec<Search> = Search::algorithms()
        .chain(Search::WITH_KEYS)
        .chain([Search::Program])
        .collect();
    let search = |name: &String| named("searches", name, &known, Search::name);
    let (left, right) = match names {
        [] => return Ok(Comparison::USUAL),
        [left] => (search(left)?, None),
        [left, right] => (search(left)?, Some(search(right)?)),
        _ => {
            return Err(plural!(
                "found {n} search; a page shows one or two",
                "found {n} searches; a page shows one or two",
                names.len()
            ));
        }
    };
    Ok(Comparison {
        left,
        right,
        ends: Ends::Teams,
    })
}

impl From<RecordedProgram> for ProgramFile {
    fn from(program: RecordedProgram) -> Self {
        let fields = |step: Write| (step.row, step.col, step.value, step.line);
        Self {
            name: program.name,
            maze: program.maze,
            variable: program.variable,
            from: name_of(program.origin),
            zero_time: program.zero_time,
            answer: program.answer,
            is_right: program.is_right,
            is_cut_short: program.is_cut_short,
            source: program.source,
            steps: program.steps.into_iter().map(fields).collect(),
        }
    }
}

impl TryFrom<ProgramFile> for RecordedProgram {
    type Error = String;

    fn try_from(file: ProgramFile) -> Result<Self, String> {
        if file.steps.len() > Self::MOST_STEPS {
            return Err(tr!(
                "the program has more than the limit of {limit} steps",
                limit = Self::MOST_STEPS
            ));
        }
        let step = |(row, col, value, line)| Write {
            row,
            col,
            value,
            line,
        };
        Ok(Self {
            name: file.name,
            maze: file.maze,
            variable: file.variable,
            origin: variant_named::<Origin>("from", &file.from)?,
            zero_time: file.zero_time,
            answer: file.answer,
            is_right: file.is_right,
            is_cut_short: file.is_cut_short,
            source: file.source,
            steps: file.steps.into_iter().map(step).collect(),
        })
    }
}

fn name_of(variant: impl Into<&'static str>) -> String {
    variant.into().to_owned()
}

/// A field that is left out has the default.
fn variant_named<T>(field: &str, name: &str) -> Result<T, String>
where
    T: VariantArray + Copy + Default + Into<&'static str>,
{
    if name.is_empty() {
        return Ok(T::default());
    }
    named(field, name, T::VARIANTS, T::into)
}

fn named<T: Copy>(
    field: &str,
    name: &str,
    known: &[T],
    name_of: fn(T) -> &'static str,
) -> Result<T, String> {
    let names: Vec<&str> = known.iter().copied().map(name_of).collect();
    let is_meant = |other: &&str| other.eq_ignore_ascii_case(name.trim());
    match names.iter().position(is_meant) {
        Some(index) => Ok(known[index]),
        None => Err(tr!(
            "found {name} in `{field}`, expected one of {known}",
            name = format!("{:?}", shortened(name, 40)),
            known = names.join(", ")
        )),
    }
}
