//! Drawings and worksheets.

use super::task::Task;
use crate::level::Level;
use crate::print::{self, Answers, Paper, Pdf, PrintError};
use crate::work::{Cancelled, Work};

#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct DrawSvg {
    pub level: Level,
    pub answers: Answers,
}

impl Task for DrawSvg {
    type Output = Result<String, PrintError>;

    fn run(&self, work: &Work) -> Result<Self::Output, Cancelled> {
        Ok(print::picture(&self.level, self.answers, work))
    }
}

#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct PrintWorksheet {
    pub puzzles: PuzzlesToPrint,
    pub paper: Paper,
    pub answers: Answers,
}

#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum PuzzlesToPrint {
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

    #[cfg(makes_pdf)]
    fn run(&self, work: &Work) -> Result<Self::Output, Cancelled> {
        let worksheet = match &self.puzzles {
            PuzzlesToPrint::Given { pack_name, levels } => {
                print::Worksheet::new(pack_name.as_deref(), levels.clone(), self.paper)
            }
            &PuzzlesToPrint::Fresh { count, seed } => print::fresh_puzzles(count, seed, work)
                .and_then(|levels| print::Worksheet::new(None, levels, self.paper)),
        };
        Ok(worksheet.and_then(|worksheet| worksheet.to_pdf(self.answers, work)))
    }

    #[cfg(not(makes_pdf))]
    fn run(&self, _: &Work) -> Result<Self::Output, Cancelled> {
        unreachable!("the game in a browser sends this task to its worker")
    }
}
