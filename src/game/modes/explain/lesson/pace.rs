//! How far one press of a clicker takes the searches.

use language::tr;
use puzzle::level::Activity;
use puzzle::search::teach::Event;

use crate::game::searches::Searches;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    EveryStep,
    /// A press takes a cell and marks its neighbours.
    CellByCell,
    /// One press goes to the search's mistake, or to the end if it makes none.
    ToTheMistake,
}

impl Pace {
    pub fn of(activity: Activity) -> Self {
        match activity {
            Activity::Steps => Self::EveryStep,
            Activity::Mistake => Self::ToTheMistake,
            Activity::Cells | Activity::Problem | Activity::Quiz | Activity::Table => {
                Self::CellByCell
            }
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::EveryStep | Self::CellByCell => tr!("a button" => "Step"),
            Self::ToTheMistake => tr!("Show me"),
        }
    }

    pub fn stop_after(self, searches: &Searches) -> Option<usize> {
        let mut later = searches.steps_done() + 1..=self.last_stop(searches);
        later.find(|&done| self.stops_at(done, searches))
    }

    pub fn stop_before(self, searches: &Searches) -> Option<usize> {
        (0..searches.steps_done()).rfind(|&done| self.stops_at(done, searches))
    }

    pub fn is_at_end(self, searches: &Searches) -> bool {
        searches.is_ready() && searches.steps_done() >= self.last_stop(searches)
    }

    fn last_stop(self, searches: &Searches) -> usize {
        let end = searches.playback.length() as usize;
        match self {
            Self::EveryStep | Self::CellByCell => end,
            Self::ToTheMistake => searches
                .mistake()
                .and_then(|found| found.step)
                .or(searches.wrong_step())
                .unwrap_or(end),
        }
    }

    fn stops_at(self, done: usize, searches: &Searches) -> bool {
        if done == 0 || done == self.last_stop(searches) {
            return true;
        }
        match self {
            Self::EveryStep => true,
            Self::ToTheMistake => false,
            Self::CellByCell => {
                // The first search that is still running sets the pace.
                let coming = searches
                    .recordings()
                    .find_map(|recording| recording.trace.steps().get(done));
                let queueless = searches
                    .queueless_runs()
                    .find(|run| done < run.step_count());
                match coming {
                    Some(step) => step.event == Event::Take,
                    None => queueless.is_some_and(|run| run.takes_a_cell_after(done)),
                }
            }
        }
    }
}
