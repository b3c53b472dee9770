//! The top of the editor's panel: par, and what sort of puzzle the maze is.

use bevy_egui::egui::Ui;
use language::{Phrase, phrase, plural, tr};
use puzzle::generate::Naive;
use puzzle::maze::{Cell, Maze};

use super::insight::{Assessment, Insight, Par};
use super::pen::Pen;
use crate::game::document::{GAVE_UP, Solution, why_no_route};
use crate::game::ui::theme::Themed;
use crate::game::ui::widgets;

const PENDING: Phrase = phrase!("working…");
const NOTHING: &str = "–";

/// What stands for a figure that is not known.
pub(super) fn pending(solution: &Solution) -> &'static str {
    if solution.has_no_route() {
        NOTHING
    } else {
        PENDING.text()
    }
}

pub(super) fn par(ui: &mut Ui, maze: &Maze, solution: &Solution, insight: &Insight) {
    widgets::heading(ui, tr!("Par"));
    let change = describe_change(insight.par_before_stroke, solution.par());
    match solution.par() {
        Some(par) => widgets::big_figure(ui, &par.to_string(), &change, ui.colours().text),
        None if solution.has_no_route() => {
            widgets::big_figure(ui, NOTHING, &change, ui.colours().muted)
        }
        None if solution.has_given_up() => {
            widgets::big_figure(ui, NOTHING, tr!("unknown"), ui.colours().muted)
        }
        None => widgets::big_figure(ui, "…", PENDING.text(), ui.colours().muted),
    }

    let colours = ui.colours();
    let (sentence, colour) = match insight.assessment.get() {
        _ if solution.has_no_route() => (why_no_route(maze).to_owned(), colours.guard),
        _ if solution.has_given_up() => (GAVE_UP.to_string(), colours.guard),
        Some(Some(Assessment::Plain {
            has_one_best_route: true,
            ..
        })) => (tr!("This is the only best route").to_owned(), colours.team),
        Some(Some(Assessment::Plain { .. })) => (
            tr!("Other routes are just as quick").to_owned(),
            colours.angel,
        ),
        Some(Some(Assessment::WithKeys {
            idle: Some(Cell::Key(key)),
            ..
        })) => (
            tr!("The {key} key makes no difference to par", key = key.name()),
            colours.angel,
        ),
        Some(Some(Assessment::WithKeys {
            idle: Some(Cell::Door(key)),
            ..
        })) => (
            tr!(
                "The {key} door makes no difference to par",
                key = key.name()
            ),
            colours.angel,
        ),
        Some(Some(Assessment::WithKeys { .. })) => {
            (tr!("Every key and door matters").to_owned(), colours.team)
        }
        Some(None) => (
            tr!("Too large to measure its keys").to_owned(),
            colours.muted,
        ),
        None => (tr!("Checking the routes…").to_owned(), colours.muted),
    };
    widgets::callout(ui, sentence, colour, 1);
}

pub(super) fn rescue_rows(ui: &mut Ui, maze: &Maze, pen: &Pen, insight: &Insight) {
    let assessment = insight.assessment.get().and_then(Option::as_ref);

    let forecast = match insight.forecast.get() {
        Some(Some(par)) => par.to_string(),
        Some(None) => tr!("no route").to_owned(),
        None if pen.plan(maze).is_some() && !maze.has_keys() => PENDING.to_string(),
        None => NOTHING.to_owned(),
    };
    let (difficulty, misses_par) = match assessment {
        Some(Assessment::Plain {
            measures: Some(measures),
            ..
        }) => (
            Some(measures.difficulty()),
            Some(measures.fools(Naive::FewestSteps)),
        ),
        Some(Assessment::WithKeys { measures, .. }) => (
            Some(measures.difficulty()),
            Some(measures.fools_nearest_key_first()),
        ),
        Some(Assessment::Plain { measures: None, .. }) | None => (None, None),
    };
    let rule_of_thumb = if maze.has_keys() {
        tr!("Nearest key first")
    } else {
        tr!("The shortest walk")
    };
    let outcome = misses_par.map_or(NOTHING, |misses| {
        if misses {
            tr!("misses par")
        } else {
            tr!("makes par")
        }
    });
    widgets::facts(
        ui,
        &[
            (tr!("Par if you paint here"), forecast),
            (
                tr!("Difficulty"),
                difficulty.map_or(NOTHING.to_owned(), |difficulty| tr!("{difficulty} of 5")),
            ),
            (rule_of_thumb, outcome.to_owned()),
        ],
    );
}

/// How the last stroke moved par. `before` is `None` until there has been a stroke.
fn describe_change(before: Option<Par>, now: Par) -> String {
    match (before.flatten(), now) {
        (Some(before), Some(now)) if now > before => tr!("up {ticks}", ticks = now - before),
        (Some(before), Some(now)) if now < before => tr!("down {ticks}", ticks = before - now),
        (Some(_), Some(_)) => tr!("as before").to_owned(),
        (Some(before), None) => tr!("was {before}"),
        (None, None) => tr!("no route").to_owned(),
        (None, Some(now)) => plural!("tick", "ticks", now),
    }
}
