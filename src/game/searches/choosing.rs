//! Choosing the algorithm for each side.

use bevy::prelude::*;
use bevy_egui::egui::{ComboBox, Ui};
use language::tr;
use puzzle::search::teach::{Comparison, Search, Side};

use super::state::Searches;
use super::words;
use crate::game::ui::{Controls, spoken, theme, widgets};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum ChooseSearch {
    Compare(Comparison),
    NextAlgorithm(Side),
}

fn choose(action: On<ChooseSearch>, mut searches: ResMut<Searches>) {
    searches.comparison = match *action {
        ChooseSearch::Compare(comparison) => comparison,
        ChooseSearch::NextAlgorithm(side) => with_next_search(&searches, side),
    };
}

fn choices(searches: &Searches) -> Vec<Search> {
    if let Search::WithKeys(_) = searches.comparison.left {
        return Search::WITH_KEYS.into();
    }
    let program = searches.program().is_some().then_some(Search::Program);
    Search::algorithms().chain(program).collect()
}

/// After the last one the right side is empty, and the left starts again.
fn with_next_search(searches: &Searches, side: Side) -> Comparison {
    let comparison = searches.comparison;
    let choices = choices(searches);
    let first = choices[0];
    let next = match comparison.search(side) {
        Some(current) => choices
            .into_iter()
            .skip_while(|&other| other != current)
            .nth(1),
        None => Some(first),
    };
    match side {
        Side::Left => comparison.with(side, next.or(Some(first))),
        Side::Right => comparison.with(side, next),
    }
}

/// The list from which to pick a side's search.
pub(super) fn picker(ui: &mut Ui, searches: &Searches, side: Side, controls: &mut Controls) {
    let comparison = searches.comparison;
    let current = comparison.search(side);
    let mut choices: Vec<_> = choices(searches).into_iter().map(Some).collect();
    if side == Side::Right {
        choices.push(None);
    }

    let label = match searches.name_of(side) {
        Some(name) => theme::strong(name, theme::BODY),
        None => theme::muted(tr!("Compare with…")),
    };
    let combo = ComboBox::from_id_salt(side)
        .selected_text(label)
        .height(widgets::tallest_menu(ui));
    let shown = combo.show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for choice in choices {
            if ui
                .selectable_label(choice == current, words::entry_for(choice))
                .clicked()
            {
                controls.send(ChooseSearch::Compare(comparison.with(side, choice)));
            }
        }
    });
    spoken::name(&shown.response, tr!("Algorithm"));
    let key = controls
        .key_for(&ChooseSearch::NextAlgorithm(side))
        .unwrap_or_default();
    shown
        .response
        .on_hover_text(tr!("Algorithm ({key} for the next)"));
}
