//! Drawings and worksheets.

use print::{self, Answers, Exercise, Paper, Pdf, PrintError};
use puzzle::level::Level;
use puzzle::work::{Cancelled, Work};
use serde::{Deserialize, Serialize};

use super::task::Task;

#[derive(Serialize, Deserialize)]
pub struct DrawSvg {
    pub level: Level,
    pub answers: Answers,
}

impl Task for DrawSvg {
    type Output = Result<String, PrintError>;

    fn run(&self, work: &Work) -> Result<Self::Output, Cancelled> {
        Ok(print::picture(&self.level, self.answers, work))
    }
}

#[derive(Serialize, Deserialize)]
pub struct PrintWorksheet {
    pub puzzles: PuzzlesToPrint,
    pub paper: Paper,
    pub exercise: Exercise,
    pub answers: Answers,
}

#[derive(Serialize, Deserialize)]
pub enum PuzzlesToPrint {
    Given {
        pack_name: Option<String>,
        levels: Vec<Level>,
    },
    Fresh {
        count: usize,
        seed: u64,
    },
}

impl Task for PrintWorksheet {
    type Output = Result<Pdf, PrintError>;
    const SETS_TEXT: bool = true;

    fn run(&self, work: &Work) -> Result<Self::Output, Cancelled> {
        let worksheet = match &self.puzzles {
            PuzzlesToPrint::Given { pack_name, levels } => print::Worksheet::new(
                pack_name.as_deref(),
                levels.clone(),
                self.paper,
                self.exercise,
            ),
            &PuzzlesToPrint::Fresh { count, seed } => {
                print::fresh_puzzles(self.exercise, count, seed, work).and_then(|levels| {
                    print::Worksheet::new(None, levels, self.paper, self.exercise)
                })
            }
        };
        Ok(worksheet.and_then(|worksheet| worksheet.to_pdf(self.answers, work)))
    }
}
