//! What `tr!` and `plural!` expand to.

use std::fmt::Display;

use crate::catalogue::Language;

pub fn look_up(context: Option<&'static str>, english: &'static str) -> &'static str {
    Language::chosen().look_up(context, english)
}

pub fn look_up_plural(
    one: &'static str,
    several: &'static str,
    number: impl TryInto<u64>,
) -> &'static str {
    Language::chosen().look_up_plural(one, several, number.try_into().unwrap_or(u64::MAX))
}

/// In one pass, so that braces in a value stay as they are.
pub fn fill(template: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_once('}').unwrap_or_default();
        match values.iter().find(|(other, _)| *other == name) {
            Some((_, value)) => text.extend([&value.to_string(), rest]),
            None => text.extend(["{", piece]),
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_go_where_they_are_named_and_other_braces_stay() {
        let values: [(&str, &dyn Display); 2] = [("name", &"{n}"), ("n", &2)];
        assert_eq!(fill("{n}: {name} {0, 1} {", &values), "2: {n} {0, 1} {");
    }
}
