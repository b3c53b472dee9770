//! A fault, laid out for a terminal.

use std::io::{self, Write};
use std::path::Path;

use check::{Fault, Judge, Verdict};
use language::{plural, tr};
use puzzle::maze::{CellKind, Direction, Maze, Route};
use puzzle::search::{par, solve};
use puzzle::words::shortened;

use super::paragraph::{WIDTH, write_paragraph};

const INDENT: &str = "  ";
const MOST_INPUT_LINES: usize = 30;
const MOST_OUTPUT_LINES: usize = 8;

pub(super) fn is_too_large_to_print(fault: &Fault) -> bool {
    fault.input.lines().count() > MOST_INPUT_LINES
        || fault.mazes.iter().any(|maze| maze.cols() > WIDTH - 4)
}

pub(super) fn write_fault(
    out: &mut impl Write,
    number: usize,
    fault: &Fault,
    saved_input: Option<&Path>,
) -> io::Result<()> {
    let heading = tr!(
        "Fault {number}: {title} ({cause}, {verdict})",
        title = fault.title(),
        cause = fault.cause.name(),
        verdict = fault.verdict.in_words()
    );
    writeln!(out, "{heading}\n")?;
    write_paragraph(out, INDENT, &fault.explanation())?;

    let maze = &fault.mazes[fault.failing];
    let is_large = is_too_large_to_print(fault);
    if is_large {
        write_block(out, tr!("Input, too large to show"), &fault.input_summary())?;
    } else {
        write_block(out, tr!("Input"), &fault.input)?;
    }
    if let Some(path) = saved_input {
        write_block(out, tr!("Saved as"), &path.display().to_string())?;
    }
    write_block(out, tr!("Expected"), &excerpt(&fault.expected))?;
    write_block(out, tr!("Your program"), &programs_output(fault))?;
    if !fault.errors.is_empty() {
        write_block(out, tr!("Standard error"), &excerpt(&fault.errors))?;
    }
    if !is_large && let Some(route) = solve(maze) {
        let heading = right_route_heading(fault, &route);
        write_block(out, &heading, &drawing(maze, &route, fault.judge))?;
    }
    if !is_large && let Some(wrong) = &fault.wrong_route {
        write_block(
            out,
            tr!("Your route, as far as it goes"),
            &drawing(maze, &wrong.walked, fault.judge),
        )?;
    }
    writeln!(out)?;
    write_own_search(out, fault)?;
    write_paragraph(
        out,
        INDENT,
        &tr!("To fix it: {remedy}", remedy = fault.remedy()),
    )?;
    if let Some(code) = fault.remedy_code() {
        code.lines()
            .try_for_each(|line| writeln!(out, "    {line}"))?;
        writeln!(out)?;
    }
    if fault.replay.is_some() || fault.model.is_some() {
        write_paragraph(
            out,
            INDENT,
            tr!("To watch this step by step, use Check my program in the game."),
        )?;
    }
    Ok(())
}

fn right_route_heading(fault: &Fault, route: &Route) -> String {
    let steps = plural!("{n} step", "{n} steps", route.steps());
    let fights = plural!("{n} fight", "{n} fights", route.fights());
    let maze = fault.failing + 1;
    match (fault.mazes.len() > 1, fault.judge.has_guards()) {
        (false, false) => tr!("The right route, with {steps}"),
        (false, true) => tr!("The right route, with {steps} and {fights}"),
        (true, false) => tr!("The right route in maze {maze}, with {steps}"),
        (true, true) => tr!("The right route in maze {maze}, with {steps} and {fights}"),
    }
}

fn write_own_search(out: &mut impl Write, fault: &Fault) -> io::Result<()> {
    if let Some(replay) = &fault.replay
        && let Some(wrong) = &replay.wrong_step
    {
        if replay.trace.maze != fault.mazes[fault.failing] {
            write_block(
                out,
                tr!("It shows best on this maze"),
                &fault.judge.rows_of(&replay.trace.maze).join("\n"),
            )?;
            let answers = tr!(
                "Expected: {right}. Your program: {programs}.",
                right = fault.judge.answer_in_words(par(&replay.trace.maze)),
                programs = replay.trace.answer
            );
            writeln!(out, "{INDENT}{answers}\n")?;
        }
        // It is not wrapped, so that it can be searched for.
        writeln!(out, "{INDENT}{}", wrong.sentence)?;
        writeln!(out, "{INDENT}{}\n", tr!("(Rows and columns count from 1.)"))?;
    }
    if let Some((number, code)) = fault.line.zip(fault.line_text.as_ref()) {
        write_block(out, &tr!("Line {number}"), &shortened(code, 3 * WIDTH))?;
        writeln!(out)?;
    }
    if let Some(reason) = &fault.why_no_replay {
        let (words, code) = reason.split_once('\n').unwrap_or((reason, ""));
        write_paragraph(out, INDENT, words)?;
        if !code.is_empty() {
            writeln!(out, "{INDENT}{code}\n")?;
        }
    }
    Ok(())
}

fn write_block(out: &mut impl Write, heading: &str, text: &str) -> io::Result<()> {
    writeln!(out, "  {}", tr!("{heading}:"))?;
    text.lines()
        .try_for_each(|line| writeln!(out, "    {line}"))
}

fn excerpt(output: &str) -> String {
    let mut lines: Vec<String> = output
        .lines()
        .map(|line| shortened(line, WIDTH - 7))
        .collect();
    if lines.len() > MOST_OUTPUT_LINES {
        lines.truncate(MOST_OUTPUT_LINES);
        lines.push("...".to_owned());
    }
    lines.join("\n")
}

fn programs_output(fault: &Fault) -> String {
    let (_, answer) = fault.answers();
    if fault.got.trim().is_empty() {
        format!("({answer})")
    } else if fault.verdict == Verdict::WrongAnswer {
        excerpt(&fault.got)
    } else {
        format!("{}\n({answer})", excerpt(&fault.got))
    }
}

/// An arrow on each floor cell of the route, and a capital for its team and each guard that it fights.
fn drawing(maze: &Maze, route: &Route, judge: Judge) -> String {
    let mut rows: Vec<Vec<char>> = judge
        .rows_of(maze)
        .iter()
        .map(|row| row.chars().collect())
        .collect();
    for &[from, to] in route.cells().array_windows() {
        let symbol = &mut rows[from.row()][from.col()];
        *symbol = match maze.cell(from).kind() {
            CellKind::Key(_) | CellKind::Door(_) => *symbol,
            CellKind::Floor => from.direction_to(to).map_or(*symbol, arrow),
            CellKind::Wall | CellKind::Guard | CellKind::Team | CellKind::Angel => {
                symbol.to_ascii_uppercase()
            }
        };
    }
    rows.iter()
        .map(|row| String::from_iter(row) + "\n")
        .collect()
}

fn arrow(direction: Direction) -> char {
    match direction {
        Direction::Up => '^',
        Direction::Left => '<',
        Direction::Right => '>',
        Direction::Down => 'v',
    }
}
