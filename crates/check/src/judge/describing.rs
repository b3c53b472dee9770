//! A judge's input and output in words, for a statement or a list.
//!
//! A problem package has its statement in two languages, so those sentences can be made in any.

use language::{Language, Phrase, phrase, plural, tr};

use super::{Answer, Framing, Judge};

impl Judge {
    /// The English of the built-in judges' files that a catalogue translates.
    pub fn built_in_texts() -> impl Iterator<Item = &'static str> {
        let judges = Self::built_in().iter();
        judges.flat_map(|judge| [judge.0.title.as_str(), judge.0.statement.as_str()])
    }

    pub fn shown_title(self) -> &'static str {
        self.title_in(Language::chosen())
    }

    pub(crate) fn title_in(self, language: Language) -> &'static str {
        self.translate_if_built_in(&self.0.title, language)
    }

    pub(crate) fn statement_in(self, language: Language) -> &'static str {
        self.translate_if_built_in(&self.0.statement, language)
    }

    /// A teacher's own words stay as they are.
    fn translate_if_built_in(self, text: &str, language: Language) -> &str {
        match self.source() {
            Some(_) => language.translate(text),
            None => text,
        }
    }

    /// Such as `. (floor), # (wall), r (start), a (end)`.
    pub fn legend(self) -> String {
        self.legend_in(Language::chosen())
    }

    fn legend_in(self, language: Language) -> String {
        let letters = &self.letters;
        let kinds = [
            (&letters.floor, phrase!("{letters} (floor)")),
            (&letters.wall, phrase!("{letters} (wall)")),
            (&letters.guard, phrase!("{letters} (takes one tick more)")),
            (&letters.team, phrase!("{letters} (start)")),
            (&letters.angel, phrase!("{letters} (end)")),
            (&letters.keys, phrase!("{letters} (keys)")),
            (&letters.doors, phrase!("{letters} (their doors)")),
        ];
        let used = kinds.into_iter().filter(|(letters, _)| !letters.is_empty());
        used.map(|(letters, meaning)| meaning.fill_in(language, &[("letters", letters)]))
            .reduce(|list, item| {
                phrase!("{list}, {item}").fill_in(language, &[("list", &list), ("item", &item)])
            })
            .unwrap_or_default()
    }

    /// So many of what an answer counts.
    pub(crate) fn amount(self, number: i64) -> String {
        match self.answer {
            Answer::Ticks => plural!("{n} tick", "{n} ticks", number),
            Answer::Cells => plural!("{n} cell", "{n} cells", number),
            Answer::Route => plural!("{n} step", "{n} steps", number),
        }
    }

    /// Such as `3 ticks`, for the fewest ticks of a maze.
    pub fn answer_in_words(self, ticks: Option<u32>) -> String {
        match ticks {
            Some(ticks) => self.amount(self.number_for(ticks).into()),
            None => tr!("a judge's answer" => "no route").to_owned(),
        }
    }

    /// Its input, and then its output.
    pub fn describe(self) -> String {
        one_after_another(
            &self.describe_input(),
            &self.describe_output(),
            Language::chosen(),
        )
    }

    pub fn describe_input(self) -> String {
        self.describe_input_in(Language::chosen())
    }

    pub fn describe_output(self) -> String {
        self.describe_output_in(Language::chosen())
    }

    pub(crate) fn describe_framing(self) -> Phrase {
        match self.mazes {
            Framing::One => phrase!("The input is one maze."),
            Framing::UntilEnd => phrase!("Mazes follow one another until the input ends."),
            Framing::AfterCount => {
                phrase!("The first line gives the number of mazes, which then follow.")
            }
            Framing::UntilZeros => phrase!("Mazes follow one another until the line 0 0."),
        }
    }

    pub(crate) fn describe_input_in(self, language: Language) -> String {
        let mut sentences = vec![self.describe_framing()];
        if self.blank_line_between {
            sentences.push(phrase!("A blank line stands between them."));
        }
        sentences.push(if self.deadline {
            phrase!("A maze starts with its numbers of rows and of columns, each from {shortest} to {longest}, and then a deadline.")
        } else {
            phrase!("A maze starts with its numbers of rows and of columns, each from {shortest} to {longest}.")
        });
        sentences.push(phrase!(
            "Each row is then one line, in these characters: {legend}."
        ));
        sentences.push(match (self.has_ends_in_corners(), self.several_teams) {
            (true, _) => phrase!("The route runs from the top left cell to the bottom right one."),
            (false, true) => phrase!("There is one end, and one start or more."),
            (false, false) => phrase!("There is one start, and one end."),
        });

        let (shortest, longest) = self.sides;
        let legend = self.legend_in(language);
        let fill = |sentence: Phrase| {
            sentence.fill_in(
                language,
                &[
                    ("shortest", &shortest),
                    ("longest", &longest),
                    ("legend", &legend),
                ],
            )
        };
        sentences
            .into_iter()
            .map(fill)
            .reduce(|first, second| one_after_another(&first, &second, language))
            .unwrap_or_default()
    }

    pub(crate) fn describe_output_in(self, language: Language) -> String {
        let answer = match self.answer {
            Answer::Ticks => phrase!("For each maze, print the fewest ticks on one line."),
            Answer::Cells => phrase!(
                "For each maze, print the fewest cells of a route, counting both ends, on one line."
            ),
            Answer::Route => phrase!(
                "Print three lines: YES, the fewest steps, and any route with that many. Write its steps as L, R, U and D."
            ),
        };
        let no_route = match self.no_route {
            None => phrase!("There is always a route."),
            Some(_) if self.deadline => phrase!(
                "If no route takes fewer ticks than the deadline, print this line instead: {line}"
            ),
            Some(_) => phrase!("If there is no route, print this line instead: {line}"),
        };
        let no_route = no_route.fill_in(language, &[("line", &self.no_route_line())]);
        one_after_another(answer.text_in(language), &no_route, language)
    }
}

fn one_after_another(first: &str, second: &str, language: Language) -> String {
    phrase!("{first} {second}").fill_in(language, &[("first", &first), ("second", &second)])
}
