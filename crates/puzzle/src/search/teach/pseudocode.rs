//! Each algorithm in a few lines, for the screen.

use super::algorithm::Algorithm;
use super::search::Event;

/// A line of pseudocode, and the events that light it up.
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
                ("queue each start at 0 ticks", &[Event::Start]),
                ("while the queue has cells:", &[Event::Fail]),
                ("  take the one that came first", &[Event::Take]),
                ("  for each unmarked neighbour:", &[]),
                ("    if it is the goal, stop", &[Event::Reach]),
                ("    mark +1 (guard +2), queue it", &[Event::Mark]),
            ],
            Self::PriorityQueue => &[
                ("queue each start at 0 ticks", &[Event::Start]),
                ("while the queue has cells:", &[Event::Fail]),
                ("  take the fewest ticks", &[Event::Take]),
                ("  for each unmarked neighbour:", &[]),
                ("    if it is the goal, stop", &[Event::Reach]),
                ("    mark +1 (guard +2), queue it", &[Event::Mark]),
            ],
            Self::Dijkstra => &[
                ("queue each start at 0 ticks", &[Event::Start]),
                ("while the queue has cells:", &[Event::Fail]),
                ("  take the fewest ticks", &[Event::Take]),
                ("  skip it if its time is stale", &[Event::Skip]),
                ("  if it is the goal, stop", &[Event::Finish]),
                ("  each neighbour it improves:", &[]),
                (
                    "    mark +1 (guard +2), queue it",
                    &[Event::Mark, Event::Improve],
                ),
            ],
            Self::RequeueBfs => &[
                ("queue each start at 0 ticks", &[Event::Start]),
                ("while the queue has cells:", &[Event::Fail]),
                ("  take the one that came first", &[Event::Take]),
                ("  guard? fight: +1, queue again", &[Event::Fight]),
                ("  else, each unmarked neighbour:", &[]),
                ("    if it is the goal, stop", &[Event::Reach]),
                ("    mark +1, queue it", &[Event::Mark]),
            ],
            Self::RelaxingBfs => &[
                ("queue each start at 0 ticks", &[Event::Start]),
                ("while the queue has cells:", &[]),
                ("  take the one that came first", &[Event::Take]),
                ("  skip it if its time is stale", &[Event::Skip]),
                ("  each neighbour it improves:", &[]),
                (
                    "    mark +1 (guard +2), queue it",
                    &[Event::Mark, Event::Improve],
                ),
                ("answer with the goal's time", &[Event::Finish, Event::Fail]),
            ],
            Self::Dfs => &[
                ("push a start at 0 ticks", &[Event::Start]),
                ("while the stack has cells:", &[]),
                ("  if top improves a neighbour:", &[]),
                (
                    "    mark +1 (guard +2), push it",
                    &[Event::Mark, Event::Improve],
                ),
                ("  else pop the top: back up", &[Event::Take]),
                ("answer with the goal's time", &[Event::Finish, Event::Fail]),
            ],
            Self::AStar => &[
                ("queue each start at 0 ticks", &[Event::Start]),
                ("while the queue has cells:", &[Event::Fail]),
                ("  take least ticks + distance", &[Event::Take]),
                ("  skip it if its time is stale", &[Event::Skip]),
                ("  if it is the goal, stop", &[Event::Finish]),
                ("  each neighbour it improves:", &[]),
                (
                    "    mark +1 (guard +2), queue it",
                    &[Event::Mark, Event::Improve],
                ),
            ],
            Self::OneTeam => &[
                ("forget every team but the first", &[]),
                ("queue the start at 0 ticks", &[Event::Start]),
                ("while the queue has cells:", &[Event::Fail]),
                ("  take the fewest ticks", &[Event::Take]),
                ("  for each unmarked neighbour:", &[]),
                ("    if it is the goal, stop", &[Event::Reach]),
                ("    mark +1 (guard +2), queue it", &[Event::Mark]),
            ],
            Self::EarlyAStar => &[
                ("queue each start at 0 ticks", &[Event::Start]),
                ("while the queue has cells:", &[Event::Fail]),
                ("  take least ticks + distance", &[Event::Take]),
                ("  for each unmarked neighbour:", &[]),
                ("    if it is the goal, stop", &[Event::Reach]),
                ("    mark +1 (guard +2), queue it", &[Event::Mark]),
            ],
        }
    }
}
