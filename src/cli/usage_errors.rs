//! The commonest mistakes on a command line, for languages other than English, which is all that clap speaks.

use std::error::Error;

use clap::error::{ContextKind, ErrorKind};
use language::tr;

/// `None` for help, and for a rarer mistake.
pub(super) fn translated(error: &clap::Error) -> Option<String> {
    let problem = problem(error)?;
    let suggestions = [
        ContextKind::SuggestedSubcommand,
        ContextKind::SuggestedArg,
        ContextKind::SuggestedValue,
    ];
    Some(
        match suggestions.into_iter().find_map(|kind| part(error, kind)) {
            Some(similar) => tr!("{problem}; did you mean {similar}?"),
            None => tr!("{problem}; for more information, try --help"),
        },
    )
}

fn problem(error: &clap::Error) -> Option<String> {
    if error.kind() == ErrorKind::InvalidSubcommand {
        let command = part(error, ContextKind::InvalidSubcommand)?;
        return Some(tr!("there is no command '{command}'"));
    }
    let argument = part(error, ContextKind::InvalidArg)?;
    Some(
        match (error.kind(), part(error, ContextKind::InvalidValue)) {
            (ErrorKind::UnknownArgument, _) => tr!("the argument '{argument}' was not expected"),
            (ErrorKind::MissingRequiredArgument, _) => tr!("this must be given: {argument}"),
            (ErrorKind::InvalidValue, None) => tr!("'{argument}' needs a value"),
            (ErrorKind::InvalidValue, Some(value)) => {
                let values = part(error, ContextKind::ValidValue)?;
                tr!("'{argument}' cannot be '{value}', but only one of {values}")
            }
            (ErrorKind::ValueValidation, Some(value)) => {
                let cause = error.source()?;
                tr!("'{argument}' cannot be '{value}': {cause}")
            }
            (ErrorKind::ArgumentConflict, _) => match part(error, ContextKind::PriorArg)? {
                other if other == argument => tr!("'{argument}' can be given only once"),
                other => tr!("'{argument}' cannot be used with '{other}'"),
            },
            _ => return None,
        },
    )
}

fn part(error: &clap::Error, kind: ContextKind) -> Option<String> {
    let text = error.get(kind)?.to_string();
    (!text.is_empty()).then_some(text)
}
