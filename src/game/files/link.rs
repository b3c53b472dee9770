//! The address of a level on the game's site, written and read. `docs/browser.md` has the forms.

use language::tr;

use crate::game::base::Mode;

/// Some chat programs refuse or cut a longer message.
pub(super) const LONGEST_SAFE_LINK: usize = 2000;

/// What the part of an address after its `#` asks for.
#[derive(Debug, PartialEq)]
pub(super) struct Link<'a> {
    pub mode: Mode,
    /// A share code with any details of the view before it, or the name of a part of the game.
    pub target: &'a str,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub(super) enum SiteError {
    #[error("{}", tr!("Type the address at which the game is published."))]
    Empty,
    #[error("{}", tr!("An address has no spaces in it."))]
    HasSpaces,
    #[error("{}", tr!("The address must start with https:// or http://."))]
    NotOnTheWeb,
}

impl<'a> Link<'a> {
    /// A mode that this version lacks reads as Play, which gives nothing away.
    pub fn from_fragment(fragment: &'a str) -> Self {
        let fragment = fragment.trim_matches('/');
        let (first, rest) = fragment.split_once('/').unwrap_or(("", fragment));
        let is_named = |tab: &Mode| first.eq_ignore_ascii_case(tab.into());
        match Mode::tabs().find(is_named) {
            Some(mode) => Self { mode, target: rest },
            None => Self {
                mode: Mode::Play,
                target: fragment,
            },
        }
    }

    /// The first address with a `#` in a message, whatever stands around it.
    pub fn in_text(text: &'a str) -> Option<Self> {
        text.split_whitespace().find_map(|word| {
            let (_, address) = word.split_once("://")?;
            let (_, fragment) = address.split_once('#')?;
            Some(Self::from_fragment(fragment))
        })
    }

    /// `site` has been through [`tidy_site`].
    pub fn address(&self, site: &str) -> String {
        match self.mode.tab() {
            Mode::Play => format!("{site}#{}", self.target),
            tab => format!("{site}#{}/{}", <&str>::from(tab), self.target),
        }
    }
}

/// A site as people type or paste it: perhaps with no `https://`, perhaps as a link to another level.
pub(super) fn tidy_site(typed: &str) -> Result<String, SiteError> {
    let site = typed.split('#').next().unwrap_or_default().trim();
    let (scheme, rest) = site.split_once("://").unwrap_or(("https", site));
    let scheme = scheme.to_ascii_lowercase();
    if rest.is_empty() {
        Err(SiteError::Empty)
    } else if rest.contains(char::is_whitespace) {
        Err(SiteError::HasSpaces)
    } else if !["http", "https"].contains(&scheme.as_str()) {
        Err(SiteError::NotOnTheWeb)
    } else {
        Ok(format!("{scheme}://{rest}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_reads_back_from_within_a_message() {
        for mode in Mode::tabs() {
            let link = Link {
                mode,
                target: "angel-rescue:1:abc",
            };
            let message = format!(
                "Beat my #1: {} tonight",
                link.address("https://example.org/a/")
            );
            assert_eq!(Link::in_text(&message), Some(link));
        }
        assert_eq!(Link::in_text("2 3\n#r#\n#a#"), None);
    }

    #[test]
    fn a_site_is_taken_as_people_type_it() {
        for typed in [
            "https://example.org/game/",
            " example.org/game/\n",
            "HTTPS://example.org/game/#explain/angel-rescue:1:abc",
        ] {
            assert_eq!(tidy_site(typed).as_deref(), Ok("https://example.org/game/"));
        }
        assert_eq!(tidy_site(" "), Err(SiteError::Empty));
        assert_eq!(tidy_site("my site"), Err(SiteError::HasSpaces));
        assert_eq!(
            tidy_site("file:///site/index.html"),
            Err(SiteError::NotOnTheWeb)
        );
    }
}
