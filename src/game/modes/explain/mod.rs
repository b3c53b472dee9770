//! Explain: searches side by side, step by step, and why plain BFS is wrong.

mod actions;
mod clicker;
mod film;
mod lesson;
mod linking;
mod panel;
mod phone;
mod quiz;
mod screen;
mod shrinking;
mod stage;
mod table;
#[cfg(test)]
mod tests;
mod toggling;
mod toolbar;

use actions::ExplainAction;
use bevy::prelude::*;
use bevy_egui::egui::Key;
use clicker::Clicker;
use film::SearchFilm;
use language::phrase;
use lesson::LessonAction;
use shrinking::ToggleShrinking;
use stage::Stage;

use crate::game::base::Mode;
use crate::game::board::rescue::Layers;
use crate::game::export::{ExportAppExt, OnScreen, RescueFilm, SearchNotes};
use crate::game::searches::{ChooseSearch, CodeAction, Searches, Side};
use crate::game::ui::keys::{Chord, KeysAppExt, Scope};
use crate::game::ui::{UiAppExt, add_timeline_keys};
#[cfg(desktop)]
use crate::game::{
    export::FilmChoices, export::FilmMaker, searches::Comparison, searches::Program,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        stage::plugin,
        table::plugin,
        quiz::plugin,
        lesson::plugin,
        toggling::plugin,
        shrinking::plugin,
        actions::plugin,
        clicker::plugin,
        linking::plugin,
    ));
    app.add_screen(Mode::Explain, panel::draw);
    app.add_film(Mode::Explain, on_screen);
    add_keys(app);
}

fn add_keys(app: &mut App) {
    let scope = Scope::Only(Mode::Explain);
    add_timeline_keys(app, Mode::Explain);
    app.keys(scope, phrase!("Next algorithm, left or right"))
        .bind(
            Chord::place(Key::Num1),
            ChooseSearch::NextAlgorithm(Side::Left),
        )
        .bind(
            Chord::place(Key::Num2),
            ChooseSearch::NextAlgorithm(Side::Right),
        );
    app.keys(scope, phrase!("Search from the teams or Angel"))
        .bind(Chord::key(Key::A), ExplainAction::SwapOrigin);
    app.keys(scope, phrase!("Pseudocode, C++ or Python"))
        .bind(Chord::key(Key::C), CodeAction::ShowNext);
    app.keys(scope, phrase!("Show me the mistake, shrink it"))
        .bind(Chord::key(Key::M), ExplainAction::ShowMistake)
        .bind(Chord::key(Key::S), ToggleShrinking);
    app.keys(scope, phrase!("Your turn, compare all, stop"))
        .bind(Chord::key(Key::Y), ExplainAction::StartQuiz)
        .bind(Chord::key(Key::T), ExplainAction::ToggleTable)
        .bind(Chord::key(Key::Escape), ExplainAction::BackToSearches);
    app.keys(scope, phrase!("Start or leave the lesson"))
        .bind(Chord::key(Key::L), LessonAction::StartOrLeave);
    app.keys(scope, phrase!("In the lesson: next, back"))
        .bind(Chord::key(Key::PageDown), Clicker::Next)
        .bind(Chord::key(Key::PageUp), Clicker::Back)
        .replace_shared_keys();
    app.keys(scope, phrase!("A whole page on, back"))
        .bind(Chord::key(Key::Enter), Clicker::SkipOn)
        .bind(Chord::key(Key::Backspace), Clicker::SkipBack);
}

#[cfg(desktop)]
pub(super) fn film(choices: &FilmChoices) -> FilmMaker {
    let searches = match (&choices.program, &choices.algorithms[..]) {
        (Some(_), algorithms) => Comparison::program_beside(algorithms.first().copied()),
        (None, []) => Comparison::USUAL,
        (None, &[only]) => Comparison::only(only),
        (None, &[left, right, ..]) => Comparison::of(left, right),
    };
    let comparison = Comparison {
        ends: choices.origin.into(),
        ..searches
    };
    let program = choices.program.clone().map(Program::new);
    SearchFilm::maker(comparison, program, choices.notes)
}

fn on_screen(searches: Res<Searches>, stage: Res<Stage>) -> OnScreen {
    let (film, time) = match *stage {
        Stage::Searches => (
            SearchFilm::maker(
                searches.comparison,
                searches.program().cloned(),
                SearchNotes {
                    queue: true,
                    pseudocode: true,
                },
            ),
            searches.playback.count(),
        ),
        Stage::Problem { .. } | Stage::Table { .. } => {
            (RescueFilm::of_bare_maze(Layers::default()), 0)
        }
    };
    OnScreen {
        film,
        time: time.into(),
        has_labels: true,
    }
}
