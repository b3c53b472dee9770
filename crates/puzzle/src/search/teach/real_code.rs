//! Each algorithm as a whole program for HDU 1242. The programs are in `programs/`.
//!
//! A line that ends with a comment such as `at: Mark Improve` is lit at those events. Nobody is shown that comment.

use strum::VariantArray;

use super::algorithm::Algorithm;
use super::search::{Event, Origin};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum CodeLanguage {
    Cpp,
    Python,
}

impl CodeLanguage {
    pub fn name(self) -> &'static str {
        match self {
            Self::Cpp => "C++",
            Self::Python => "Python",
        }
    }

    fn event_comment(self) -> &'static str {
        match self {
            Self::Cpp => "// at:",
            Self::Python => "# at:",
        }
    }

    /// The line that says where the search starts and ends.
    fn ends(self, origin: Origin) -> String {
        let [start, goal] = [origin.start(), origin.goal()].map(|cell| cell.symbol());
        match self {
            Self::Cpp => format!("const char START = '{start}', GOAL = '{goal}';"),
            Self::Python => format!("START, GOAL = \"{start}\", \"{goal}\""),
        }
    }
}

pub struct RealCode {
    pub lines: Vec<String>,
    /// For each line, the names of the events that light it.
    events: Vec<&'static str>,
}

impl RealCode {
    pub fn new(algorithm: Algorithm, language: CodeLanguage, origin: Origin) -> Self {
        let usual_ends = language.ends(Origin::Teams);
        let split = |line: &'static str| {
            let (code, events) = line
                .split_once(language.event_comment())
                .unwrap_or((line, ""));
            let code = if code == usual_ends {
                language.ends(origin)
            } else {
                code.trim_end().to_owned()
            };
            (code, events)
        };
        let (lines, events) = file_of(algorithm, language).lines().map(split).unzip();
        Self { lines, events }
    }

    /// The index of the line that does this.
    pub fn line_for(&self, event: Event) -> Option<usize> {
        let name: &str = event.into();
        let is_lit = |events: &&str| events.split_whitespace().any(|other| other == name);
        self.events.iter().position(is_lit)
    }

    /// The index of the line that opens the function `search`.
    pub fn start_of_search(&self) -> usize {
        let opens_it = |line: &String| line.contains(" search(");
        self.lines
            .iter()
            .position(opens_it)
            .expect("a test finds it in each program")
    }

    pub fn text(&self) -> String {
        self.lines.join("\n") + "\n"
    }
}

fn file_of(algorithm: Algorithm, language: CodeLanguage) -> &'static str {
    macro_rules! program {
        ($name:literal) => {
            match language {
                CodeLanguage::Cpp => include_str!(concat!("programs/", $name, ".cpp")),
                CodeLanguage::Python => include_str!(concat!("programs/", $name, ".py")),
            }
        };
    }
    match algorithm {
        Algorithm::PlainBfs => program!("plain_bfs"),
        Algorithm::PriorityQueue => program!("priority_queue"),
        Algorithm::Dijkstra => program!("dijkstra"),
        Algorithm::RequeueBfs => program!("requeue_bfs"),
        Algorithm::RelaxingBfs => program!("relaxing_bfs"),
        Algorithm::Dfs => program!("dfs"),
        Algorithm::AStar => program!("a_star"),
        Algorithm::OneTeam => program!("one_team"),
        Algorithm::EarlyAStar => program!("early_a_star"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whatever_lights_the_pseudocode_lights_a_line_of_each_program() {
        for &algorithm in Algorithm::VARIANTS {
            for &language in CodeLanguage::VARIANTS {
                let code = RealCode::new(algorithm, language, Origin::Angel);
                let events = algorithm.pseudocode().iter().flat_map(|line| line.1);
                for &event in events {
                    assert!(
                        code.line_for(event).is_some(),
                        "{algorithm:?} {language:?} {event:?}"
                    );
                }
                assert!(code.lines[code.start_of_search()].ends_with(['{', ':']));
                assert!(!code.text().contains(" at:"));
                assert!(code.lines.contains(&language.ends(Origin::Angel)));
            }
        }
    }
}
