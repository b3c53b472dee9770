use proptest::prelude::*;
use strum::VariantArray;

use super::{Algorithm, Origin};
use crate::maze::Maze;
use crate::testing::{maze, mazes, oracle, oracle_from, replay, seeded};

fn answer(algorithm: Algorithm, maze: &Maze, origin: Origin) -> Option<u32> {
    let route = algorithm.run(maze, origin).expect("within the budget")?;
    Some(replay(maze, &route))
}

fn origins() -> impl Strategy<Value = Origin> {
    prop::sample::select(Origin::VARIANTS)
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn only_the_wrong_ones_miss_par_and_never_from_below(maze in mazes(16), origin in origins()) {
        let par = oracle(&maze);
        for &algorithm in Algorithm::VARIANTS {
            let ticks = answer(algorithm, &maze, origin);
            if algorithm == Algorithm::OneTeam {
                let first_team = maze.teams().next();
                prop_assert_eq!(ticks, first_team.and_then(|team| oracle_from(&maze, team)));
            } else if algorithm.is_wrong_on_purpose() {
                prop_assert!(ticks >= par && ticks.is_some() == par.is_some());
            } else {
                prop_assert_eq!(ticks, par, "{:?}", algorithm);
            }
        }
    }
}

#[test]
fn plain_bfs_is_a_tick_late_on_the_two_smallest_traps() {
    let plain_bfs = |rows| answer(Algorithm::PlainBfs, &maze(rows), Origin::Teams);
    assert_eq!(plain_bfs("rxxxa/....."), Some(7));
    assert_eq!(plain_bfs("xa/r."), Some(3));
}

#[test]
fn early_a_star_is_a_tick_late_behind_a_guard() {
    let trap = maze("rx#a/....");
    assert_eq!(answer(Algorithm::EarlyAStar, &trap, Origin::Teams), Some(6));
    assert_eq!(answer(Algorithm::AStar, &trap, Origin::Teams), Some(5));
}

mod recordings {
    use std::collections::{HashMap, HashSet};

    use super::*;
    use crate::maze::{Cell, Pos};
    use crate::search::teach::{
        Answer, Asking, Event, MAX_TRACE_STEPS, MOST_CODE_LINES, Mistake, MistakeKind, Order,
        Question, Tally, Trace,
    };
    use crate::search::{DOMINANT, cheapest};
    use crate::work::{Cancelled, Work};

    fn record(maze: &Maze, algorithm: Algorithm, origin: Origin) -> Trace {
        Trace::record(maze, algorithm, origin, &Work::default()).unwrap()
    }

    fn mistake(maze: &Maze, origin: Origin) -> Option<Mistake> {
        Mistake::find(maze, origin, &Work::default())
    }

    fn yard(side: usize) -> Maze {
        Maze::filled(side, side, Cell::Floor)
            .with([Pos::new(0, 0)], Cell::Team)
            .with([Pos::new(side - 1, side - 1)], Cell::Angel)
    }

    /// Plays a trace from its start with a queue of its own, and checks each look-up against it.
    fn assert_seeking_matches_playing(maze: &Maze, trace: &Trace) {
        let mut times = HashMap::new();
        let mut queue = Vec::new();
        let mut taken = 0;
        let mut longest_queue = 0;
        for (done, step) in (1..).zip(trace.steps()) {
            match step.event {
                Event::Start | Event::Mark | Event::Improve | Event::Fight => queue.push(step.cell),
                Event::Take | Event::Skip => {
                    let head = trace.queue(done - 1).next().unwrap();
                    assert_eq!(head.cell, step.cell, "the head leaves");
                    queue.remove(queue.iter().position(|&cell| cell == step.cell).unwrap());
                }
                Event::Reach | Event::Finish | Event::Fail => {}
            }
            if step.event != Event::Fail {
                times.insert(step.cell, step.ticks);
            }
            if matches!(step.event, Event::Take | Event::Skip) {
                taken += 1;
            }
            longest_queue = longest_queue.max(queue.len());
            let letters: Vec<_> = trace.queue(done).filter_map(|entry| entry.letter).collect();
            assert_eq!(HashSet::<&char>::from_iter(&letters).len(), letters.len());
            assert!(longest_queue > 24 || letters.len() == queue.len());

            assert_eq!(trace.taken(done), taken);
            assert_eq!(trace.queue(done).count(), queue.len());
            for pos in maze.positions() {
                let played = times.get(&pos).map(|&ticks| (ticks, queue.contains(&pos)));
                let looked_up = trace
                    .cell(pos, done)
                    .map(|state| (state.ticks, state.queued));
                assert_eq!(looked_up, played);
            }
            let code = trace.algorithm.pseudocode();
            let lit = code
                .iter()
                .filter(|(_, events)| events.contains(&step.event));
            assert_eq!(lit.count(), 1, "{:?}: {:?}", trace.algorithm, step.event);
        }

        let counted = Tally {
            taken: taken.into(),
            queued: u64::from(taken) + queue.len() as u64,
            longest_queue: longest_queue as u64,
        };
        let (_, tally) = trace
            .algorithm
            .run_and_count(maze, trace.origin, &Work::default());
        assert_eq!(tally, counted);
    }

    fn questions(maze: &Maze, trace: &Trace) -> impl Iterator<Item = Question> {
        std::iter::successors(Question::first_from(maze, trace, 0), |question| {
            Question::first_from(maze, trace, question.done + 1)
        })
    }

    /// Judges each cell as an answer from the numbers on the board alone.
    fn assert_accepts_just_the_right_cells(maze: &Maze, trace: &Trace, question: &Question) {
        let goals: Vec<Pos> = maze.find(trace.origin.goal()).collect();
        let rank = |pos: Pos| {
            // A stale entry does not count: the cell must not have been taken since its time was written.
            let mut earlier = trace.steps()[..question.done].iter().rev();
            let latest = earlier.find(|step| step.cell == pos && step.event != Event::Skip)?;
            let ticks = (latest.event != Event::Take).then_some(latest.ticks)?;
            let distance = goals
                .iter()
                .map(|goal| goal.distance(pos))
                .min()
                .unwrap_or(0);
            match trace.algorithm.order() {
                Order::FewestTicks => Some(ticks),
                Order::LeastEstimate => Some(ticks + distance),
                Order::Oldest | Order::Newest => Some(u32::from(pos != question.step.cell)),
            }
        };
        let least = maze.positions().filter_map(rank).min();
        for pos in maze.positions() {
            assert_eq!(
                question.accepts(trace, Answer::Cell(pos)),
                rank(pos) == least,
                "{:?} {pos}",
                trace.algorithm
            );
        }
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn a_mistake_is_found_just_where_plain_bfs_is_wrong(maze in mazes(16), origin in origins()) {
            let is_wrong = answer(Algorithm::PlainBfs, &maze, origin) != oracle(&maze);
            let found = mistake(&maze, origin);
            prop_assert_eq!(found.is_some(), is_wrong);
            let Some(Mistake { slow, quick }) = found else { return Ok(()) };
            prop_assert!(quick.ticks() < slow.ticks());
            let ticks_then_steps = |_, to| Some(u64::from(maze.cell(to).entry_ticks()) * DOMINANT + 1);
            let by_dijkstra = cheapest(&maze, maze.find(origin.start()), quick.end(), ticks_then_steps);
            prop_assert_eq!(by_dijkstra.as_ref(), Some(&*quick));
        }

        #[test]
        fn seeking_gives_the_same_state_as_playing(maze in mazes(6), origin in origins()) {
            for &algorithm in Algorithm::VARIANTS {
                assert_seeking_matches_playing(&maze, &record(&maze, algorithm, origin));
            }
        }

        #[test]
        fn a_question_accepts_every_right_answer_and_no_other(maze in mazes(6), origin in origins()) {
            for &algorithm in Algorithm::VARIANTS {
                let trace = record(&maze, algorithm, origin);
                for question in questions(&maze, &trace).take(30) {
                    if question.asking == Asking::NextCell {
                        assert_accepts_just_the_right_cells(&maze, &trace, &question);
                        continue;
                    }
                    let written = trace.cell(question.step.cell, question.done + 1).unwrap().ticks;
                    let mut accepted = question.times_to_offer(&trace).to_vec();
                    accepted.retain(|&ticks| question.accepts(&trace, Answer::Ticks(ticks)));
                    prop_assert_eq!(accepted, [written]);
                }
            }
        }

        #[test]
        fn only_a_wrong_search_ends_with_late_cells(maze in mazes(9), origin in origins()) {
            for &algorithm in Algorithm::VARIANTS {
                let trace = record(&maze, algorithm, origin);
                prop_assert_eq!(trace.answer, Ok(answer(algorithm, &maze, origin)));
                prop_assert_eq!(trace.is_right, answer(algorithm, &maze, origin) == oracle(&maze));
                let is_late = |pos| trace.cell(pos, trace.step_count()).is_some_and(|state| state.late);
                prop_assert!(!(trace.is_right && maze.positions().any(is_late)));
            }
        }

        #[test]
        fn a_shrunken_maze_fools_alike_with_no_cell_spare(maze in mazes(14), origin in origins()) {
            let kind = |maze: &Maze| mistake(maze, origin).map(|found| found.kind());
            if let Some(found) = mistake(&maze, origin) {
                let small = found.shrink(&maze, origin, &Work::default()).unwrap();
                prop_assert_eq!(kind(&small), kind(&maze));
                // The sizes of `xa/r.` and `rxxxa/.....`. With two teams, a few are smaller or one longer.
                let least_area = if found.kind() == MistakeKind::LostTie { 4 } else { 10 };
                prop_assert!(small.area() <= least_area + 1, "{:?}", small);
                for pos in small.find(Cell::Wall).chain(small.find(Cell::Guard)) {
                    prop_assert_ne!(kind(&small.with([pos], Cell::Floor)), kind(&maze));
                }
            }
        }
    }

    #[test]
    fn relaxing_bfs_counts_the_stale_entries_that_it_takes() {
        let open_yard = include_str!("../../../../../levels/showcase/open-yard.ron");
        let open_yard = open_yard.parse().unwrap();
        let trace = record(&open_yard, Algorithm::RelaxingBfs, Origin::Teams);
        assert_eq!(
            (trace.taken(trace.step_count()), trace.total_taken),
            (130, 130)
        );
    }

    #[test]
    fn all_pseudocode_has_its_loop_and_fits_its_box() {
        for &algorithm in Algorithm::VARIANTS {
            let code = algorithm.pseudocode();
            assert!(
                code.iter()
                    .any(|(line, _)| line.english().starts_with("while"))
            );
            assert!(code.len() <= MOST_CODE_LINES);
            assert!(
                code.iter().all(|(line, _)| line.english().len() <= 32),
                "{code:?}"
            );
        }
    }

    #[test]
    fn three_guards_fool_plain_bfs_by_a_quicker_detour() {
        let found = mistake(&maze("rxxxa/....."), Origin::Teams).unwrap();
        assert_eq!(found.kind(), MistakeKind::QuickerDetour);
        assert_eq!(found.cell(), Pos::new(0, 4));
        assert_eq!((found.slow.ticks(), found.quick.ticks()), (7, 6));
    }

    #[test]
    fn one_guard_fools_plain_bfs_by_a_lost_tie() {
        let maze = maze("xa/r.");
        assert_eq!(
            mistake(&maze, Origin::Teams).unwrap().kind(),
            MistakeKind::LostTie
        );
        let trace = record(&maze, Algorithm::PlainBfs, Origin::Teams);
        let late = |row, col| {
            trace
                .cell(Pos::new(row, col), trace.step_count())
                .unwrap()
                .late
        };
        assert_eq!([late(0, 0), late(0, 1), late(1, 1)], [false, true, false]);
    }

    #[test]
    fn a_long_search_outruns_its_recording_and_still_answers() {
        let trace = record(&yard(50), Algorithm::Dfs, Origin::Teams);
        assert!(trace.is_cut_short());
        assert_eq!(trace.step_count(), MAX_TRACE_STEPS);
        assert_eq!(trace.answer, Ok(Some(98)));
        assert_eq!(trace.route.unwrap().ticks(), 98);
    }

    #[test]
    fn a_cancelled_search_stops_at_its_next_mark() {
        let work = Work::default();
        work.cancel();
        let yard = yard(200);
        let mut search = crate::search::teach::search::Search::new(&yard, Origin::Teams, &work);
        assert!(Algorithm::Dfs.run_in(&mut search).is_err());
        assert_eq!(
            yard.positions()
                .filter(|&pos| search.is_marked(pos))
                .count(),
            2
        );
        let recording = Trace::record(&yard, Algorithm::Dfs, Origin::Teams, &work);
        assert_eq!(recording.err(), Some(Cancelled));
    }
}
