//! Each algorithm in a few lines, for the screen.

use language::{Phrase, phrase};

use super::algorithm::Algorithm;
use super::search::Event;

/// A line of pseudocode, and the events that light it up.
pub type Line = (Phrase, &'static [Event]);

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
                (phrase!("queue each start at 0 ticks"), &[Event::Start]),
                (phrase!("while the queue has cells:"), &[Event::Fail]),
                (phrase!("  take the one that came first"), &[Event::Take]),
                (phrase!("  for each unmarked neighbour:"), &[]),
                (phrase!("    if it is the goal, stop"), &[Event::Reach]),
                (phrase!("    mark +1 (guard +2), queue it"), &[Event::Mark]),
            ],
            Self::PriorityQueue => &[
                (phrase!("queue each start at 0 ticks"), &[Event::Start]),
                (phrase!("while the queue has cells:"), &[Event::Fail]),
                (phrase!("  take the fewest ticks"), &[Event::Take]),
                (phrase!("  for each unmarked neighbour:"), &[]),
                (phrase!("    if it is the goal, stop"), &[Event::Reach]),
                (phrase!("    mark +1 (guard +2), queue it"), &[Event::Mark]),
            ],
            Self::Dijkstra => &[
                (phrase!("queue each start at 0 ticks"), &[Event::Start]),
                (phrase!("while the queue has cells:"), &[Event::Fail]),
                (phrase!("  take the fewest ticks"), &[Event::Take]),
                (phrase!("  skip it if its time is stale"), &[Event::Skip]),
                (phrase!("  if it is the goal, stop"), &[Event::Finish]),
                (phrase!("  each neighbour it improves:"), &[]),
                (
                    phrase!("    mark +1 (guard +2), queue it"),
                    &[Event::Mark, Event::Improve],
                ),
            ],
            Self::RequeueBfs => &[
                (phrase!("queue each start at 0 ticks"), &[Event::Start]),
                (phrase!("while the queue has cells:"), &[Event::Fail]),
                (phrase!("  take the one that came first"), &[Event::Take]),
                (phrase!("  guard? fight: +1, queue again"), &[Event::Fight]),
                (phrase!("  else, each unmarked neighbour:"), &[]),
                (phrase!("    if it is the goal, stop"), &[Event::Reach]),
                (phrase!("    mark +1, queue it"), &[Event::Mark]),
            ],
            Self::RelaxingBfs => &[
                (phrase!("queue each start at 0 ticks"), &[Event::Start]),
                (phrase!("while the queue has cells:"), &[]),
                (phrase!("  take the one that came first"), &[Event::Take]),
                (phrase!("  skip it if its time is stale"), &[Event::Skip]),
                (phrase!("  each neighbour it improves:"), &[]),
                (
                    phrase!("    mark +1 (guard +2), queue it"),
                    &[Event::Mark, Event::Improve],
                ),
                (
                    phrase!("answer with the goal's time"),
                    &[Event::Finish, Event::Fail],
                ),
            ],
            Self::Dfs => &[
                (phrase!("push a start at 0 ticks"), &[Event::Start]),
                (phrase!("while the stack has cells:"), &[]),
                (phrase!("  if top improves a neighbour:"), &[]),
                (
                    phrase!("    mark +1 (guard +2), push it"),
                    &[Event::Mark, Event::Improve],
                ),
                (phrase!("  else pop the top: back up"), &[Event::Take]),
                (
                    phrase!("answer with the goal's time"),
                    &[Event::Finish, Event::Fail],
                ),
            ],
            Self::AStar => &[
                (phrase!("queue each start at 0 ticks"), &[Event::Start]),
                (phrase!("while the queue has cells:"), &[Event::Fail]),
                (phrase!("  take least ticks + distance"), &[Event::Take]),
                (phrase!("  skip it if its time is stale"), &[Event::Skip]),
                (phrase!("  if it is the goal, stop"), &[Event::Finish]),
                (phrase!("  each neighbour it improves:"), &[]),
                (
                    phrase!("    mark +1 (guard +2), queue it"),
                    &[Event::Mark, Event::Improve],
                ),
            ],
            Self::OneTeam => &[
                (phrase!("forget every team but the first"), &[]),
                (phrase!("queue the start at 0 ticks"), &[Event::Start]),
                (phrase!("while the queue has cells:"), &[Event::Fail]),
                (phrase!("  take the fewest ticks"), &[Event::Take]),
                (phrase!("  for each unmarked neighbour:"), &[]),
                (phrase!("    if it is the goal, stop"), &[Event::Reach]),
                (phrase!("    mark +1 (guard +2), queue it"), &[Event::Mark]),
            ],
            Self::EarlyAStar => &[
                (phrase!("queue each start at 0 ticks"), &[Event::Start]),
                (phrase!("while the queue has cells:"), &[Event::Fail]),
                (phrase!("  take least ticks + distance"), &[Event::Take]),
                (phrase!("  for each unmarked neighbour:"), &[]),
                (phrase!("    if it is the goal, stop"), &[Event::Reach]),
                (phrase!("    mark +1 (guard +2), queue it"), &[Event::Mark]),
            ],
        }
    }
}
