//! A judge's test set, in which every known mistake fails somewhere.

use std::collections::HashSet;

use language::{plural, tr};
use puzzle::generate::Dice;
use puzzle::maze::Maze;
use puzzle::search::par;

use super::judge::{Answer, Case, Framing, Judge};
use super::mazes::shapes::{Shape, corridor};
use super::mazes::{keys, random, small, turns};

/// One input file and its output file.
pub struct Test {
    pub input: String,
    pub output: String,
    /// What is in the input, in a few words.
    pub contents: String,
    /// The names of causes, which are the same in every language, or else a few words.
    pub catches: &'static str,
}

struct Plan {
    mazes: Vec<Maze>,
    kind: String,
    catches: &'static str,
}

/// Where a file holds one maze, each kind of test gets at most this many files.
const MOST_FILES_OF_A_KIND: usize = 4;

/// The first is the sample.
pub fn test_set(judge: Judge, seed: u64) -> Vec<Test> {
    let legal_cases = |mazes: &[Maze]| -> Vec<Case> {
        let fitted = mazes.iter().map(|maze| judge.fit(maze));
        fitted
            .filter(|maze| judge.allows(maze))
            .map(|maze| judge.case(maze))
            .collect()
    };
    let mut sample = judge.sample().unwrap_or_default();
    if sample.is_empty() {
        sample = legal_cases(&[small::sample()]);
    }
    let mut tests = tests_of(judge, &sample, tr!("the sample"), tr!("input and output"));
    for Plan {
        mazes,
        kind,
        catches,
    } in plans(judge, seed)
    {
        let mut cases = legal_cases(&mazes);
        if judge.mazes == Framing::One {
            // Those that stand together are often turns of one maze.
            let stride = cases.len().div_ceil(MOST_FILES_OF_A_KIND).max(1);
            cases = cases.into_iter().step_by(stride).collect();
        }
        tests.extend(tests_of(judge, &cases, &kind, catches));
    }
    if judge.deadline {
        tests.extend(tests_of(
            judge,
            &near_deadlines(judge),
            tr!("deadlines just before, at and just after the answer"),
            "at-most",
        ));
    }

    let mut inputs = HashSet::new();
    tests.retain(|test| inputs.insert(test.input.clone()));
    tests
}

/// One for all of these legal mazes, or one for each if that is all that a file holds.
pub fn tests_of(judge: Judge, cases: &[Case], kind: &str, catches: &'static str) -> Vec<Test> {
    let in_a_file = if judge.mazes == Framing::One {
        1
    } else {
        cases.len().max(1)
    };
    let test = |cases: &[Case]| Test {
        input: judge.input_of(cases),
        output: judge.output_of(cases),
        contents: plural!("{n} maze: {kind}", "{n} mazes: {kind}", cases.len()),
        catches,
    };
    cases.chunks(in_a_file).map(test).collect()
}

fn near_deadlines(judge: Judge) -> Vec<Case> {
    let maze = judge.fit(&small::simplest()[0]);
    let ticks = par(&maze).unwrap_or_default();
    let with = |deadline| Case {
        maze: maze.clone(),
        deadline: Some(deadline),
    };
    (ticks - 1..=ticks + 1).map(with).collect()
}

fn plans(judge: Judge, seed: u64) -> Vec<Plan> {
    let dice = &mut Dice::new(seed, 0);
    let side = judge.longest_side();
    let plan = |mazes, kind: &str, catches| Plan {
        mazes,
        kind: kind.to_owned(),
        catches,
    };
    let only_if = |is_of_use: bool, mazes| if is_of_use { mazes } else { Vec::new() };
    let with_guards = |mazes| only_if(judge.has_guards(), mazes);
    let square = |shape: Shape, side| shape.maze(side, side, seed);
    let largest = |shape| square(shape, side);

    let [small_extra, large_extra] = if judge.several_teams {
        [
            plan(small::several_teams(), tr!("several teams"), "one-team"),
            plan(
                turns(&largest(Shape::Crowd))[..4].to_vec(),
                &tr!("{side} x {side}, thousands of teams"),
                "search-per-team, size",
            ),
        ]
    } else {
        [
            plan(
                turns(&small::sample()),
                tr!("the sample, turned"),
                tr!("rows and columns mixed up"),
            ),
            plan(
                with_guards(vec![largest(Shape::GuardedRoom)]),
                &tr!("{side} x {side}, all guards"),
                "size",
            ),
        ]
    };
    let mut plans = vec![
        plan(
            only_if(judge.no_route.is_some(), small::no_route()[..1].to_vec()),
            tr!("a judge's answer" => "no route"),
            "no-route-line",
        ),
        plan(
            small::tiny(),
            tr!("the smallest"),
            if judge.mazes == Framing::One {
                tr!("special cases")
            } else {
                "one-maze"
            },
        ),
        plan(
            only_if(judge.mazes != Framing::One, small::one_after_another()),
            tr!("each misleads the next"),
            "leftover-state",
        ),
        plan(
            small::edges(),
            tr!("no outer wall"),
            tr!("steps off the edge"),
        ),
        plan(
            with_guards(small::guards_in_line()),
            tr!("guards in line"),
            "guard-cost",
        ),
        plan(
            with_guards(small::fewest_steps_traps()),
            tr!("the shortest is not the quickest"),
            "plain-bfs",
        ),
        plan(
            with_guards(small::nearest_first_traps()),
            tr!("a guard that looks nearer"),
            "early-a-star",
        ),
        small_extra,
        plan(
            (1..=50).map(corridor).collect(),
            tr!("every answer from 1 to 50"),
            tr!("special cases"),
        ),
        plan(
            random::SMALL.mazes(100, dice),
            tr!("small, random"),
            tr!("what a test catches" => "any"),
        ),
        plan(
            random::MEDIUM.mazes(50, dice),
            tr!("up to 30 x 30, random"),
            tr!("what a test catches" => "any"),
        ),
        plan(
            vec![square(Shape::Room, 20), square(Shape::SealedRoom, 20)],
            tr!("open 20 x 20"),
            "exponential",
        ),
        plan(
            [Shape::Row, Shape::Column, Shape::FarCorner]
                .map(largest)
                .to_vec(),
            tr!("the longest row, the longest column, the last corner"),
            "size",
        ),
        plan(
            vec![largest(Shape::Room), largest(Shape::SealedRoom)],
            &tr!("open {side} x {side}"),
            "size, leftover-state",
        ),
        plan(
            with_guards(vec![largest(Shape::HalfGuarded)]),
            &tr!("{side} x {side}, half guards"),
            "size",
        ),
        plan(
            vec![largest(Shape::Scattered)],
            &tr!("{side} x {side}, random"),
            tr!("slow searches"),
        ),
        large_extra,
        plan(
            vec![largest(Shape::Winding)],
            tr!("one long corridor"),
            if judge.answer == Answer::Route {
                tr!("deep recursion, route-copied")
            } else {
                tr!("deep recursion")
            },
        ),
        plan(
            vec![largest(Shape::Staircase)],
            if judge.has_guards() {
                tr!("a corridor of guards")
            } else {
                tr!("a slanting corridor")
            },
            tr!("a small infinity, 16-bit times"),
        ),
    ];
    if judge.has_keys() {
        let [small, larger, all_needed] = keys::for_judge(judge, dice);
        plans.extend([
            plan(
                keys::on_the_way(),
                tr!("a key on the way"),
                tr!("what a test catches" => "doors"),
            ),
            plan(
                keys::out_of_the_way(),
                tr!("a key to go back for"),
                "forgets-keys",
            ),
            plan(
                small,
                tr!("small, random, with keys"),
                tr!("what a test catches" => "any"),
            ),
            plan(
                larger,
                tr!("larger, random, with keys"),
                tr!("what a test catches" => "any"),
            ),
            plan(all_needed, tr!("every key is needed"), "size"),
        ]);
    }
    plans
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::imitation::{GUARD_TICKS, Imitation};

    #[test]
    fn every_imitation_fails_the_test_that_is_said_to_catch_it() {
        for &judge in Judge::built_in().iter().filter(|judge| judge.has_guards()) {
            let mut imitations = Imitation::of_guard_cost();
            imitations.extend(Imitation::of_search_order(GUARD_TICKS));
            if judge.several_teams {
                imitations.extend(Imitation::of_one_team());
            }
            let plans = plans(judge, 1);
            for imitation in imitations {
                let cause = imitation.finding().cause().name();
                let plan = plans.iter().find(|plan| plan.catches == cause).unwrap();
                let is_caught = plan.mazes.iter().any(|maze| imitation.shows_on(maze));
                assert!(is_caught, "{imitation:?}");
            }
        }
    }
}
