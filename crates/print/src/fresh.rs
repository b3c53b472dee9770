//! New puzzles for a worksheet.

use puzzle::generate::{Recipe, Style};
use puzzle::level::Level;
use puzzle::work::Work;
use strum::VariantArray;

use super::error::{MOST_PUZZLES, PrintError};
use super::exercise::Exercise;

/// They fit on the two sides of one sheet.
pub fn usual_count(exercise: Exercise) -> usize {
    match exercise {
        Exercise::Route => 4,
        Exercise::Times => 2,
    }
}

/// On each, every route with the fewest steps misses par. Of routes to draw, the second half is harder.
pub fn fresh_puzzles(
    exercise: Exercise,
    count: usize,
    seed: u64,
    work: &Work,
) -> Result<Vec<Level>, PrintError> {
    if count > MOST_PUZZLES {
        return Err(PrintError::TooMany);
    }
    let (rows, cols, styles) = match exercise {
        Exercise::Route => (11, 13, Style::VARIANTS),
        // On open ground the queue grows too long to write out.
        Exercise::Times => (7, 9, &[Style::Corridors][..]),
    };
    let mut levels = Vec::new();
    for (index, &style) in (0..count).zip(styles.iter().cycle()) {
        work.report(index, count);
        let is_harder = exercise == Exercise::Route && index >= count.div_ceil(2);
        let recipe = Recipe {
            rows,
            cols,
            style,
            difficulty: if is_harder { 4 } else { 3 },
            seed: seed.wrapping_add(index as u64),
            keys: 0,
        };
        // The generator reports on each level, and the progress here is over them all.
        let mut level = recipe.generate(&Work::default())?;
        level.name = format!("{} {}", style.shown_name(), recipe.seed);
        levels.push(level);
        work.check()?;
    }
    Ok(levels)
}
