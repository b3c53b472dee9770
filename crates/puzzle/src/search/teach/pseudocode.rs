//! Each algorithm in a few lines, for the screen.

use language::phrase;

use super::algorithm::Algorithm;
use super::search::Event;

/// A line of pseudocode, and the events that light it up. It is in English, for `language::translate`.
pub type Line = (&'static str, &'static [Event]);

pub const MOST_CODE_LINES: usize = 7;

impl Algorithm {
    /// The index of the line that does this.
    pub fn line_for(self, event: Event) -> Option<usize> {
        self.pseudocode()
            .iter()
            .position(|(_, events)| events.contains(&event))
    }

    pub fn pseudocode(self) -> &'static [Line] {
        match self {
            Self::PlainBfs => &[
                (phrase!("queue each start at 0 ticks").0, &[Event::Start]),
                (phrase!("while the queue has cells:").0, &[Event::Fail]),
                (phrase!("  take the one that came first").0, &[Event::Take]),
                (phrase!("  for each unmarked neighbour:").0, &[]),
                (phrase!("    if it is the goal, stop").0, &[Event::Reach]),
                (
                    phrase!("    mark +1 (guard +2), queue it").0,
                    &[Event::Mark],
                ),
            ],
            Self::PriorityQueue => &[
                (phrase!("queue each start at 0 ticks").0, &[Event::Start]),
                (phrase!("while the queue has cells:").0, &[Event::Fail]),
                (phrase!("  take the fewest ticks").0, &[Event::Take]),
                (phrase!("  for each unmarked neighbour:").0, &[]),
                (phrase!("    if it is the goal, stop").0, &[Event::Reach]),
                (
                    phrase!("    mark +1 (guard +2), queue it").0,
                    &[Event::Mark],
                ),
            ],
            Self::Dijkstra => &[
                (phrase!("queue each start at 0 ticks").0, &[Event::Start]),
                (phrase!("while the queue has cells:").0, &[Event::Fail]),
                (phrase!("  take the fewest ticks").0, &[Event::Take]),
                (phrase!("  skip it if its time is stale").0, &[Event::Skip]),
                (phrase!("  if it is the goal, stop").0, &[Event::Finish]),
                (phrase!("  each neighbour it improves:").0, &[]),
                (
                    phrase!("    mark +1 (guard +2), queue it").0,
                    &[Event::Mark, Event::Improve],
                ),
            ],
            Self::RequeueBfs => &[
                (phrase!("queue each start at 0 ticks").0, &[Event::Start]),
                (phrase!("while the queue has cells:").0, &[Event::Fail]),
                (phrase!("  take the one that came first").0, &[Event::Take]),
                (
                    phrase!("  guard? fight: +1, queue again").0,
                    &[Event::Fight],
                ),
                (phrase!("  else, each unmarked neighbour:").0, &[]),
                (phrase!("    if it is the goal, stop").0, &[Event::Reach]),
                (phrase!("    mark +1, queue it").0, &[Event::Mark]),
            ],
            Self::RelaxingBfs => &[
                (phrase!("queue each start at 0 ticks").0, &[Event::Start]),
                (phrase!("while the queue has cells:").0, &[]),
                (phrase!("  take the one that came first").0, &[Event::Take]),
                (phrase!("  skip it if its time is stale").0, &[Event::Skip]),
                (phrase!("  each neighbour it improves:").0, &[]),
                (
                    phrase!("    mark +1 (guard +2), queue it").0,
                    &[Event::Mark, Event::Improve],
                ),
                (
                    phrase!("answer with the goal's time").0,
                    &[Event::Finish, Event::Fail],
                ),
            ],
            Self::Dfs => &[
                (phrase!("push a start at 0 ticks").0, &[Event::Start]),
                (phrase!("while the stack has cells:").0, &[]),
                (phrase!("  if top improves a neighbour:").0, &[]),
                (
                    phrase!("    mark +1 (guard +2), push it").0,
                    &[Event::Mark, Event::Improve],
                ),
                (phrase!("  else pop the top: back up").0, &[Event::Take]),
                (
                    phrase!("answer with the goal's time").0,
                    &[Event::Finish, Event::Fail],
                ),
            ],
            Self::AStar => &[
                (phrase!("queue each start at 0 ticks").0, &[Event::Start]),
                (phrase!("while the queue has cells:").0, &[Event::Fail]),
                (phrase!("  take least ticks + distance").0, &[Event::Take]),
                (phrase!("  skip it if its time is stale").0, &[Event::Skip]),
                (phrase!("  if it is the goal, stop").0, &[Event::Finish]),
                (phrase!("  each neighbour it improves:").0, &[]),
                (
                    phrase!("    mark +1 (guard +2), queue it").0,
                    &[Event::Mark, Event::Improve],
                ),
            ],
            Self::OneTeam => &[
                (phrase!("forget every team but the first").0, &[]),
                (phrase!("queue the start at 0 ticks").0, &[Event::Start]),
                (phrase!("while the queue has cells:").0, &[Event::Fail]),
                (phrase!("  take the fewest ticks").0, &[Event::Take]),
                (phrase!("  for each unmarked neighbour:").0, &[]),
                (phrase!("    if it is the goal, stop").0, &[Event::Reach]),
                (
                    phrase!("    mark +1 (guard +2), queue it").0,
                    &[Event::Mark],
                ),
            ],
            Self::EarlyAStar => &[
                (phrase!("queue each start at 0 ticks").0, &[Event::Start]),
                (phrase!("while the queue has cells:").0, &[Event::Fail]),
                (phrase!("  take least ticks + distance").0, &[Event::Take]),
                (phrase!("  for each unmarked neighbour:").0, &[]),
                (phrase!("    if it is the goal, stop").0, &[Event::Reach]),
                (
                    phrase!("    mark +1 (guard +2), queue it").0,
                    &[Event::Mark],
                ),
            ],
        }
    }
}
