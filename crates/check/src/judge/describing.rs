//! A judge's input and output in words, for a statement or a list.

use puzzle::words::count;

use super::{Answer, Framing, Judge};

impl Judge {
    /// Such as `. floor, # wall, r start, a end`.
    pub fn legend(self) -> String {
        let letters = &self.letters;
        let kinds = [
            (&letters.floor, "floor"),
            (&letters.wall, "wall"),
            (&letters.guard, "takes one tick more"),
            (&letters.team, "start"),
            (&letters.angel, "end"),
            (&letters.keys, "keys"),
            (&letters.doors, "their doors"),
        ];
        let used = kinds.into_iter().filter(|(letters, _)| !letters.is_empty());
        let parts: Vec<String> = used
            .map(|(letters, meaning)| format!("{letters} ({meaning})"))
            .collect();
        parts.join(", ")
    }

    /// What an answer counts.
    pub fn unit(self) -> &'static str {
        match self.answer {
            Answer::Ticks => "tick",
            Answer::Cells => "cell",
            Answer::Route => "step",
        }
    }

    /// Such as `3 ticks`, for the fewest ticks of a maze.
    pub fn answer_in_words(self, ticks: Option<u32>) -> String {
        match ticks {
            Some(ticks) => count(self.number_for(ticks), self.unit()),
            None => "no route".to_owned(),
        }
    }

    pub(crate) fn describe_framing(self) -> &'static str {
        match self.mazes {
            Framing::One => "The input is one maze.",
            Framing::UntilEnd => "Mazes follow one another until the input ends.",
            Framing::AfterCount => "The first line gives the number of mazes, which then follow.",
            Framing::UntilZeros => "Mazes follow one another until the line 0 0.",
        }
    }

    pub fn describe_input(self) -> String {
        let (shortest, longest) = self.sides;
        let mut sentences = vec![self.describe_framing().to_owned()];
        if self.blank_line_between {
            sentences.push("A blank line stands between them.".to_owned());
        }
        let deadline = if self.deadline {
            ", and then a deadline"
        } else {
            ""
        };
        sentences.push(format!(
            "A maze starts with its numbers of rows and of columns, each from {shortest} to {longest}{deadline}."
        ));
        sentences.push(format!(
            "Each row is then one line, in these characters: {}.",
            self.legend()
        ));
        sentences.push(
            match (self.has_ends_in_corners(), self.several_teams) {
                (true, _) => "The route runs from the top left cell to the bottom right one.",
                (false, true) => "There is one end, and one start or more.",
                (false, false) => "There is one start, and one end.",
            }
            .to_owned(),
        );
        sentences.join(" ")
    }

    pub fn describe_output(self) -> String {
        let answer = match self.answer {
            Answer::Ticks => "For each maze, print the fewest ticks on one line.",
            Answer::Cells => {
                "For each maze, print the fewest cells of a route, counting both ends, on one line."
            }
            Answer::Route => {
                "Print three lines: YES, the fewest steps, and any route with that many. Write its steps as L, R, U and D."
            }
        };
        match &self.no_route {
            None => format!("{answer} There is always a route."),
            Some(line) if self.deadline => {
                format!(
                    "{answer} If no route takes fewer ticks than the deadline, print this line instead: {line}"
                )
            }
            Some(line) => format!("{answer} If there is no route, print this line instead: {line}"),
        }
    }
}
