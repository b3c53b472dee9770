//! Options and values that several commands take.

use std::time::Duration;

use check::Judge;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{ArgAction, Args};
use language::tr;
use puzzle::level::Legend;
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::failure::Failure;

// For every command that reads a maze. A doc comment here would become each command's help.
#[derive(Args)]
pub(super) struct LegendArgs {
    /// Read each character of FROM as the cell at the same place in TO, as in --legend ' AB' .ra
    #[arg(long, num_args = 2, value_names = ["FROM", "TO"], allow_hyphen_values = true, action = ArgAction::Set)]
    legend: Vec<String>,
}

impl LegendArgs {
    pub fn legend(&self) -> Result<Legend, Failure> {
        let [from, to] = self.legend.as_slice() else {
            return Ok(Legend::default());
        };
        Legend::parse(from, to).map_err(|fault| Failure::Usage(format!("--legend: {fault}")))
    }
}

// For every command that runs or tests a program.
#[derive(Args)]
pub(super) struct JudgeArgs {
    /// Whose input and output to follow: a name that `judges` lists, or a .ron file
    #[arg(long, value_name = "JUDGE", default_value = "hdu", value_parser = Judge::named)]
    pub judge: Judge,
}

/// The command line shows each variant's doc comment as its help.
#[derive(Clone, Copy, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(super) enum TestFormat {
    /// 01.in, 01.out and so on, and table.md
    Pairs,
    /// 1.in, 1.out and so on, as QingdaoU's judge needs
    Numbered,
    /// A whole problem package, for DOMjudge, Kattis and Hydro
    Icpc,
}

/// Accepts the name of any variant of `T`, and lists them all in the help with their doc comments.
pub(super) fn variant_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + EnumMessage + Into<&'static str> + Copy + Send + Sync,
{
    let name = |variant: T| -> &'static str { variant.into() };
    let listed = T::VARIANTS.iter().map(|&variant| {
        PossibleValue::new(name(variant)).help(variant.get_documentation().unwrap_or_default())
    });
    PossibleValuesParser::new(listed).try_map(move |chosen| {
        let variant = T::VARIANTS
            .iter()
            .find(|&&variant| name(variant).eq_ignore_ascii_case(&chosen));
        variant.copied().ok_or("no such name")
    })
}

pub(super) fn piece_count(text: &str) -> Result<u16, &'static str> {
    text.parse()
        .map_err(|_| tr!("expected a whole number from 0 to 65535"))
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 && seconds.is_finite() => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err(tr!(
            "expected a number of seconds above 0, such as 10 or 0.5"
        )),
    }
}

pub(super) fn size(text: &str) -> Result<(usize, usize), &'static str> {
    two_numbers(text).ok_or(tr!("expected ROWSxCOLS, such as 15x21"))
}

pub(super) fn two_numbers(text: &str) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(['x', 'X', '×', '*', ','])?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}
