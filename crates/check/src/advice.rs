//! What a student is told about each finding.

use language::{plural, tr};

use super::finding::{Finding, WhichTeam};
use super::judge::{Answer, Framing, Judge, Letters};

pub(super) struct Advice {
    pub title: &'static str,
    pub explanation: String,
    pub remedy: String,
}

fn advice(
    title: &'static str,
    explanation: impl Into<String>,
    remedy: impl Into<String>,
) -> Advice {
    Advice {
        title,
        explanation: explanation.into(),
        remedy: remedy.into(),
    }
}

impl Finding {
    pub(super) fn advice(self, judge: Judge) -> Advice {
        let Letters {
            floor,
            wall,
            guard,
            team,
            ..
        } = &judge.letters;
        let side = judge.longest_side();
        let every_team = tr!(
            "Put every {team} in the queue at time 0 before the search begins. Or search once \
            from Angel, and stop at the first {team} that you reach."
        );
        let guard_rule = tr!(
            "Let the search enter each {guard}, and add 2 for it: 1 for the step and 1 for the fight."
        );
        let by_hand = if judge.has_guards() {
            tr!(
                "Follow the search on this maze. It must always take the waiting cell with the least \
                time, and each neighbour's time is that cell's own plus 1. A fight adds 1 more, as the \
                team enters the {guard}."
            )
        } else {
            tr!("Follow the search on this maze. It must always take the waiting cell with the least \
                time, and each neighbour's time is that cell's own plus 1.").to_owned()
        };
        match self {
            Self::OneTeam(which) => advice(
                tr!("Only one team is tried"),
                tr!(
                    "{explanation} The real judge may let this through. If it refused your \
                    program, the reason may be another fault: read on, or fix this and check again.",
                    explanation = match which {
                        WhichTeam::First => tr!(
                            "A maze can have several teams ({team}), and the quickest one counts. Your program \
                        uses only the first one in the maze."
                        ),
                        WhichTeam::Last => tr!(
                            "A maze can have several teams ({team}), and the quickest one counts. Your program \
                        uses only the last one in the maze."
                        ),
                        WhichTeam::FirstOfLastRow => tr!(
                            "A maze can have several teams ({team}), and the quickest one counts. Your program \
                        uses only the first one of the last row that has any."
                        ),
                    }
                ),
                every_team,
            ),
            Self::Exponential => advice(
                tr!("Cells are visited again and again"),
                tr!(
                    "Your program solves a long corridor, but not a small open room. It follows every \
                path to a cell, and even a small room has millions of paths."
                ),
                if judge.has_guards() {
                    tr!(
                        "Visit each cell once. Use a priority queue, not a DFS that unmarks cells, and mark \
                a cell when you put it in the queue, not when you take it out."
                    )
                } else {
                    tr!(
                        "Visit each cell once. Use a queue, not a DFS that unmarks cells, and mark \
                a cell when you put it in the queue, not when you take it out."
                    )
                },
            ),
            Self::Size => advice(
                tr!("An array or queue is too small"),
                tr!(
                    "Your program fails on this maze, but solves a smaller one of the same kind. A maze \
                can have {side} rows and {side} columns."
                ),
                tr!(
                    "Make each grid at least {room} by {room}, which leaves room for a border and the end of a \
                string. Let a queue or a list of teams grow, or give it room for every time that a \
                cell can enter it: there are {cells} cells. One byte may be too small for a row or column number.",
                    room = side + 2,
                    cells = side * side
                ),
            ),
            Self::PlainBfs => advice(
                tr!("Plain BFS ignores the time of a fight"),
                tr!(
                    "A plain queue finds the route with the fewest steps, not the least time. A route \
                through a guard marks a cell first, and a quicker route then finds it taken."
                ),
                tr!(
                    "Use a priority queue that gives the cell with the least time first. Or keep the \
                plain queue, and send a guard's cell to the back once, for the fight."
                ),
            ),
            Self::LeftoverState => advice(
                tr!("Something is kept from the maze before"),
                tr!("Your program solves each of these mazes alone, but not one after the other."),
                tr!(
                    "Before each maze, reset the marks, the queue, the list of teams, the best answer \
                and any flag. A search that stops early leaves cells in its queue."
                ),
            ),
            Self::SearchPerTeam => advice(
                tr!("Each team gets a whole search"),
                tr!(
                    "Your program solves this maze in time with one team, but not with many. It seems \
                to search again for every team."
                ),
                every_team,
            ),
            Self::EarlyAStar => advice(
                tr!("A* marks cells too early"),
                tr!(
                    "Your program answers like an A* that marks a cell when it queues it. In A*, the \
                first route to reach a cell is not always the quickest."
                ),
                tr!(
                    "Keep the best time for each cell, and queue the cell again when you find a better \
                one. Or leave out the distance estimate: a priority queue is fast enough."
                ),
            ),
            Self::GuardTicks(ticks) => advice(
                if ticks < 2 {
                    tr!("Guards cost too little")
                } else {
                    tr!("Guards cost too much")
                },
                plural!(
                    "Entering a guard's cell ({guard}) takes 2 ticks. Your program counts {n} tick.",
                    "Entering a guard's cell ({guard}) takes 2 ticks. Your program counts {n} ticks.",
                    ticks
                ),
                guard_rule,
            ),
            Self::GuardsBlock => advice(
                tr!("Guards block the way"),
                tr!(
                    "Your program finds no route when a guard ({guard}) is in the way. A team can fight a guard and go on."
                ),
                guard_rule,
            ),
            Self::OneMaze => advice(
                tr!("Only the first maze is answered"),
                tr!("The input can hold many mazes. Your program stops after the first."),
                reading_loop(judge),
            ),
            Self::NoRouteLine => advice(
                tr!("The line for no route is wrong"),
                tr!(
                    "When no team can reach Angel, the judge wants one exact line. Your program prints \
                something else, or nothing."
                ),
                tr!(
                    "Copy this line exactly, with the same capitals and punctuation: {line}",
                    line = judge.no_route_line()
                ),
            ),
            Self::NeverMarks => advice(
                tr!("Cells are never marked"),
                tr!(
                    "With no route, your search goes to and fro between the same few cells and never ends. \
                It does not remember where it has been."
                ),
                tr!("Mark a cell when you put it in the queue, and never queue a marked cell."),
            ),
            Self::OutOfBounds => advice(
                tr!("It looks outside the maze"),
                tr!(
                    "Your program uses a cell past the edge of the maze. What it finds there is left from an earlier maze, or is not in the array at all."
                ),
                tr!(
                    "Test that the row and the column are inside the maze before you use them as an index."
                ),
            ),
            Self::LargeLocals => advice(
                tr!("Local arrays are too large for the stack"),
                tr!(
                    "Your program crashes on a tiny maze, and is right when it is given a larger stack. An \
                array inside a function lives on the stack, which holds only 1 to 8 MB."
                ),
                tr!("Move the large arrays out of the function."),
            ),
            Self::TooMuchMemory => advice(
                tr!("It takes too much memory"),
                tr!("A judge refuses a program for that, even if its answers are right."),
                tr!(
                    "A maze has at most {side} by {side} cells. Make each array no larger than that needs, and \
                keep one small entry in the queue for each cell, with no copy of the maze or the route."
                ),
            ),
            Self::Leak => advice(
                tr!("Memory grows from maze to maze"),
                tr!(
                    "Each maze alone fits in the judge's memory, but what it takes is never given back."
                ),
                tr!(
                    "Free or clear what you make for a maze before you read the next, or make it once and use it again."
                ),
            ),
            Self::Files => advice(
                tr!("It uses a file for input or output"),
                tr!(
                    "A judge gives the mazes on standard input, and reads the answers from standard output."
                ),
                tr!("Remove the line that opens the file, or keep it from running on the judge."),
            ),
            Self::NoOutput => advice(
                tr!("Nothing is printed"),
                tr!(
                    "Your program reads the maze, and prints nothing on standard output. It may be writing to a file."
                ),
                tr!(
                    "Print each answer on standard output. If you collect the output, flush it before the end."
                ),
            ),
            Self::OtherJudge(other) => advice(
                tr!("Written for another judge"),
                tr!(
                    "Your program is right on the input of {other}. {other_framing} This check was for {this}. {framing}",
                    other = other.shown_title(),
                    other_framing = other.describe_framing(),
                    this = judge.shown_title(),
                    framing = judge.describe_framing()
                ),
                tr!(
                    "If you submit there, check with that judge (--judge {name}). If not, follow this one. {rules}",
                    name = other.name,
                    rules = judge.describe()
                ),
            ),
            Self::OtherCount => advice(
                tr!("The first line is misread"),
                match judge.mazes {
                    Framing::AfterCount => {
                        tr!(
                            "Your program is right when the input starts with a maze. On this judge it \
                        starts with the number of mazes."
                        )
                    }
                    Framing::One | Framing::UntilEnd | Framing::UntilZeros => {
                        tr!(
                            "Your program is right when the input starts with the number of mazes. \
                        This judge does not give that number."
                        )
                    }
                },
                reading_loop(judge),
            ),
            Self::OtherFloor(other) => advice(
                tr!("Floor is not recognised"),
                tr!(
                    "Your program is right when floor is written as '{other}'. This judge writes '{floor}'."
                ),
                tr!("Let the search enter every cell that is not a wall ({wall})."),
            ),
            Self::StepsForCells => advice(
                tr!("Steps are counted in place of cells"),
                tr!(
                    "Each answer is 1 too low. This judge counts the cells of the route, and the first is one of them."
                ),
                tr!("Start the count at 1, or add 1 to the steps."),
            ),
            Self::RouteBackwards => advice(
                tr!("The route is printed backwards"),
                tr!("Read from its last letter to its first, your route is right."),
                tr!(
                    "You collect the steps from the end back to the start. Turn them round before you print \
                them, and give each the direction in which it was walked from the start."
                ),
            ),
            Self::WrongRoute => advice(
                tr!("The route is wrong"),
                tr!("Any shortest route is right, so yours was walked."),
                tr!(
                    "For each cell, keep the step that first reached it, and never change that. Follow those steps \
                back from the end. U is one row less, and L one column less."
                ),
            ),
            Self::RouteCopied => advice(
                tr!("The route is copied at every step"),
                tr!(
                    "Your program solves an open room of this size, but not a corridor with half as many cells. \
                Its work grows with the length of the route, as it does when each cell gets its own copy."
                ),
                tr!(
                    "For each cell, keep only the one step that reached it. Follow those back from the end, once."
                ),
            ),
            Self::ForgetsKeys => advice(
                tr!("The marks forget the keys"),
                tr!(
                    "Your program takes a key that is on its way, but finds no route when it must walk back with one. \
                A cell that was seen with no key is worth seeing again with a key."
                ),
                tr!(
                    "Mark a cell together with the set of keys that is held. That set is one number, with a bit for each key."
                ),
            ),
            Self::WithKeys => advice(
                tr!("It fails on a maze with keys"),
                tr!(
                    "Your program solves this maze without its keys and doors, but not with them. No known mistake fits."
                ),
                tr!(
                    "Check that a door needs its own key, and that a key is added with | and not with +. A key that \
                one neighbour picks up must not pass to the next. The marks need room for every set of keys."
                ),
            ),
            Self::AtMost => advice(
                tr!("A rescue at the very deadline is let through"),
                tr!(
                    "A route counts only if it takes fewer ticks than the deadline. Your program also takes one that needs exactly as many."
                ),
                tr!("Compare with < in place of <=."),
            ),
            Self::NearDeadline => advice(
                tr!("It fails near the deadline"),
                tr!(
                    "Your program solves this maze with time to spare, but not with this deadline."
                ),
                tr!(
                    "Find the fewest ticks first. Print them if they are fewer than the deadline, and else the line for no route."
                ),
            ),
            Self::StopsBeforeReading => advice(
                tr!("It stops before it reads the input"),
                tr!("No maze was tried."),
                tr!(
                    "Run the command by itself, and read its error. Look for a mistyped file or class \
                name, a syntax error, or a test file that is still being opened."
                ),
            ),
            Self::IgnoresInput => advice(
                tr!("The input is never read"),
                tr!(
                    "Your program does the same for every maze, and reads nothing from standard input. \
                It may be reading a file."
                ),
                tr!(
                    "Read from standard input. Remove any file that you opened for testing, \
                and make sure that the command runs the right program."
                ),
            ),
            Self::ExtraOutput => advice(
                tr!("The output has extra text"),
                tr!(
                    "The right answer is there, but so is other text, such as a prompt, a label or debug \
                lines. A judge compares all of the output."
                ),
                tr!("Print only the answers. Send debug lines to standard error."),
            ),
            Self::MissesEndOfInput => advice(
                tr!("The end of the input is missed"),
                tr!(
                    "Your program can solve the maze, but does not stop cleanly after the last one."
                ),
                reading_loop(judge),
            ),
            Self::BadExit => advice(
                tr!("It fails after the right answer"),
                tr!(
                    "Your program prints the right answer, and then ends with an error. A judge calls \
                that a runtime error."
                ),
                tr!(
                    "End with exit status 0. {reading}",
                    reading = reading_loop(judge)
                ),
            ),
            Self::AlwaysOffBy(difference) => advice(
                tr!("Every answer is off by the same amount"),
                if difference > 0 {
                    tr!(
                        "Each answer is {amount} too high.",
                        amount = judge.amount(difference)
                    )
                } else {
                    tr!(
                        "Each answer is {amount} too low.",
                        amount = judge.amount(-difference)
                    )
                },
                match judge.answer {
                    Answer::Cells => {
                        tr!("Count each cell of the route once, with the first and the last.")
                    }
                    Answer::Ticks | Answer::Route => {
                        tr!(
                            "A team starts at time 0, and the last step, onto Angel's cell, takes 1 like any other."
                        )
                    }
                },
            ),
            Self::AlwaysFails => advice(
                tr!("Even the simplest mazes fail"),
                tr!("Your program got none of the first few mazes right, so no others were tried."),
                tr!(
                    "Run it on this input by hand. Print the maze just after reading it, to see that it \
                was read correctly: the number of rows comes first, then the number of columns."
                ),
            ),
            Self::LineBreaks => advice(
                tr!("Answers are not one to a line"),
                tr!("The answers are right, but the line breaks between them are not."),
                tr!("End each answer with one line break, and print no empty lines."),
            ),
            Self::LaterMaze => advice(
                tr!("A later maze fails"),
                tr!(
                    "Your program solves each of these mazes alone, but not in one input. No known \
                mistake fits."
                ),
                tr!(
                    "Print each maze just after reading it, and look for a line break that was read as \
                a cell. Check that nothing ends the loop early, and that every variable is reset."
                ),
            ),
            Self::WithNoRoute => advice(
                tr!("It fails when there is no route"),
                tr!(
                    "No team can reach Angel in this maze. No known mistake fits what your program does."
                ),
                tr!(
                    "Check that the search never enters a wall or leaves the maze, that it marks the \
                cells that it has seen, and that it stops when the queue is empty."
                ),
            ),
            Self::WithGuards => advice(
                tr!("It fails on a maze with guards"),
                tr!(
                    "Your program solves this maze without its guards, but not with them. No known \
                mistake gives the same answers."
                ),
                by_hand,
            ),
            Self::WithTeams => advice(
                tr!("It fails with several teams"),
                tr!(
                    "Your program solves this maze with one team, but not with all of them. No known \
                mistake gives the same answers."
                ),
                tr!("Check that every {team} is tried. {by_hand}"),
            ),
            Self::OpenEdge => advice(
                tr!("It fails at the edge of the maze"),
                tr!(
                    "Your program fails on this maze, but solves it with a wall round it. A maze need not \
                have one."
                ),
                tr!(
                    "Before you look at a cell, check that its row and its column are both inside the \
                maze. A negative index may give another cell, and no error. If you read with getchar or %c, \
                check that no line break is read as a cell."
                ),
            ),
            Self::OneAnswer(ticks) => advice(
                tr!("It fails on one particular answer"),
                tr!(
                    "Your program fails when the answer is {ticks}, even in a plain corridor. It \
                    solves a corridor that is one step longer."
                ),
                tr!(
                    "Look for a special case, or for a number that means both a time and something else."
                ),
            ),
            Self::Unsteady => advice(
                tr!("The result changes from run to run"),
                tr!("Your program failed on this input, but it does not do the same every time."),
                tr!(
                    "Look for a variable with no starting value, and for an index outside its array."
                ),
            ),
            Self::AnswerOverArea => advice(
                tr!("It fails when the answer is large for the maze"),
                tr!(
                    "Because of the fights, this answer is at least the rows times the columns. Your \
                program solves the same maze with a wall round it."
                ),
                tr!(
                    "If you use rows times columns for infinity, use 1,000,000 instead. If not, check \
                that the search never leaves the maze."
                ),
            ),
            Self::LongRoute => advice(
                tr!("It fails on a long route"),
                tr!("Your program fails when the answer is large. No known mistake fits."),
                tr!(
                    "Use 1,000,000,000 for infinity, hold each time in an int, and check how deep any recursion goes."
                ),
            ),
            Self::DeepRecursion => advice(
                tr!("The recursion goes too deep"),
                tr!(
                    "A route can cross over half of the cells, and there is no room for so many calls."
                ),
                if judge.has_guards() {
                    tr!("Use a loop and a priority queue in place of recursion.")
                } else {
                    tr!("Use a loop and a queue in place of recursion.")
                },
            ),
            Self::Slow => advice(
                tr!("It is too slow, or never ends"),
                tr!("Your program ran out of time on this input. No known mistake fits."),
                if judge.has_guards() {
                    tr!(
                        "Look for a loop that never ends. Then check that each cell is taken only once: a \
                DFS that goes back whenever it finds a better time is too slow for a large maze. So is \
                a list that is searched or sorted at every step: use a priority queue."
                    )
                } else {
                    tr!(
                        "Look for a loop that never ends. Then check that each cell is taken only once: a \
                DFS that goes back whenever it finds a better time is too slow for a large maze. So is \
                a list that is searched or sorted at every step: use a queue."
                    )
                },
            ),
            Self::SharedRows => advice(
                tr!("All the rows are one list"),
                tr!(
                    "In Python, [[0] * m] * n holds the same row n times. A mark in one row then shows in every row."
                ),
                tr!("Make a new list for each row."),
            ),
            Self::WrongStep => advice(
                tr!("The search takes a wrong step"),
                tr!(
                    "No known mistake gives the same answers, but your program's own steps show where it goes wrong."
                ),
                tr!(
                    "Check that all four directions are tried. {by_hand} Do not change the cell's own time while \
                you try its four neighbours."
                ),
            ),
            Self::Unexplained => advice(
                tr!("No known mistake fits"),
                tr!(
                    "Your program fails on this input, and no known mistake gives the same answers."
                ),
                by_hand,
            ),
        }
    }
}

fn reading_loop(judge: Judge) -> &'static str {
    match judge.mazes {
        Framing::One => tr!("Read the one maze, answer it, and then stop."),
        Framing::UntilEnd => tr!("Read mazes in a loop, and stop when the size cannot be read."),
        Framing::AfterCount => {
            tr!("Read the count on the first line, answer that many mazes, and then stop.")
        }
        Framing::UntilZeros => tr!("Read mazes in a loop, and stop when the size is 0 0."),
    }
}
