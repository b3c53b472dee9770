//! A fault, laid out for a terminal.

use std::io::{self, Write};
use std::path::Path;

use check::{Fault, Judge, Verdict};
use puzzle::maze::{CellKind, Direction, Maze, Route};
use puzzle::search::{par, solve};
use puzzle::words::{count, shortened};

const WIDTH: usize = 78;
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
    let verdict = fault.verdict.in_words();
    writeln!(
        out,
        "Fault {number}: {} ({}, {verdict})\n",
        fault.title(),
        fault.cause.name()
    )?;
    write_paragraph(out, INDENT, &fault.explanation())?;

    let maze = &fault.mazes[fault.failing];
    let is_large = is_too_large_to_print(fault);
    if is_large {
        write_block(out, "Input, too large to show", &fault.input_summary())?;
    } else {
        write_block(out, "Input", &fault.input)?;
    }
    if let Some(path) = saved_input {
        write_block(out, "Saved as", &path.display().to_string())?;
    }
    write_block(out, "Expected", &excerpt(&fault.expected))?;
    write_block(out, "Your program", &programs_output(fault))?;
    if !fault.errors.is_empty() {
        write_block(out, "Standard error", &excerpt(&fault.errors))?;
    }
    if !is_large && let Some(route) = solve(maze) {
        let which = if fault.mazes.len() > 1 {
            format!(" in maze {}", fault.failing + 1)
        } else {
            String::new()
        };
        let mut heading = format!(
            "The right route{which}, with {}",
            count(route.steps(), "step")
        );
        if fault.judge.has_guards() {
            heading += &format!(" and {}", count(route.fights(), "fight"));
        }
        write_block(out, &heading, &drawing(maze, &route, fault.judge))?;
    }
    if !is_large && let Some(wrong) = &fault.wrong_route {
        write_block(
            out,
            "Your route, as far as it goes",
            &drawing(maze, &wrong.walked, fault.judge),
        )?;
    }
    writeln!(out)?;
    write_own_search(out, fault)?;
    write_paragraph(out, INDENT, &format!("To fix it: {}", fault.remedy()))?;
    if let Some(code) = fault.remedy_code() {
        code.lines()
            .try_for_each(|line| writeln!(out, "    {line}"))?;
        writeln!(out)?;
    }
    if fault.replay.is_some() || fault.model.is_some() {
        write_paragraph(
            out,
            INDENT,
            "To watch this step by step, use Check my program in the game.",
        )?;
    }
    Ok(())
}

fn write_own_search(out: &mut impl Write, fault: &Fault) -> io::Result<()> {
    if let Some(replay) = &fault.replay
        && let Some(wrong) = &replay.wrong_step
    {
        if replay.trace.maze != fault.mazes[fault.failing] {
            write_block(
                out,
                "It shows best on this maze",
                &fault.judge.rows_of(&replay.trace.maze).join("\n"),
            )?;
            let right = fault.judge.answer_in_words(par(&replay.trace.maze));
            writeln!(
                out,
                "{INDENT}Expected: {right}. Your program: {}.\n",
                replay.trace.answer.to_lowercase()
            )?;
        }
        // It is not wrapped, so that it can be searched for.
        writeln!(
            out,
            "{INDENT}{}\n{INDENT}(Rows and columns count from 1.)\n",
            wrong.sentence
        )?;
    }
    if let Some((number, code)) = fault.line.zip(fault.line_text.as_ref()) {
        write_block(out, &format!("Line {number}"), &shortened(code, 3 * WIDTH))?;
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

pub(super) fn write_paragraph(out: &mut impl Write, indent: &str, text: &str) -> io::Result<()> {
    let mut line = String::new();
    for word in text.split_whitespace() {
        if !line.is_empty() && indent.len() + line.len() + word.len() > WIDTH {
            writeln!(out, "{indent}{}", line.trim_end())?;
            line.clear();
        }
        line += word;
        line += " ";
    }
    writeln!(out, "{indent}{}\n", line.trim_end())
}

fn write_block(out: &mut impl Write, heading: &str, text: &str) -> io::Result<()> {
    writeln!(out, "  {heading}:")?;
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
